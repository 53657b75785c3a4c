"""Telling a source's file from a damaged copy or a web page."""

import bz2
import gzip
import hashlib
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable
from io import BufferedIOBase
from pathlib import Path, PurePath

ZIP, GZIP, BZIP2, XZ = b"PK\x03\x04", b"\x1f\x8b", b"BZh", b"\xfd7zXZ"
MAGIC_OF_SUFFIX = {
    **dict.fromkeys((".zip", ".whl", ".conda", ".xlsx"), ZIP),
    ".gz": GZIP,
    ".bz2": BZIP2,
    ".xz": XZ,
}
DECOMPRESSORS: dict[bytes, Callable[[Path], BufferedIOBase]] = {
    GZIP: gzip.GzipFile,
    BZIP2: bz2.BZ2File,
    XZ: lzma.LZMAFile,
}
HEAD_BYTES = 1024
# Enough for a score table. Gigabytes would take minutes, and their reader meets any damage anyway.
TRIAL_BYTES = 1 << 24

WEB_PAGE = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(!doctype\s+html|html|head|body)[\s>]",
    re.IGNORECASE | re.DOTALL,
)


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_web_page(head: bytes) -> bool:
    return WEB_PAGE.match(head) is not None


def shape_problem(path: Path, name: str) -> str | None:
    """What `path` is, if it cannot be a file called `name`: "an empty file", for example."""
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if not head.strip():
        return "an empty file"
    if is_web_page(head):
        return "a web page"
    suffix = PurePath(name).suffix.lower()
    if not head.startswith(MAGIC_OF_SUFFIX.get(suffix, b"")):
        return f"something other than a {suffix} file"
    return None if _opens(path, head) else "a damaged archive"


def _opens(path: Path, head: bytes) -> bool:
    try:
        if head.startswith(ZIP):
            zipfile.ZipFile(path).close()
        for magic, decompressor in DECOMPRESSORS.items():
            if head.startswith(magic):
                with decompressor(path) as file:
                    file.read(TRIAL_BYTES)
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError):
        return False
    return True
