"""From a file in any packaging to the reader of its format."""

import errno
import zipfile
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path, PurePosixPath

from wordaxis.errors import InputError
from wordaxis.progress import progress
from wordaxis.vectors import formats, spacy_model
from wordaxis.vectors.binary import read_binary
from wordaxis.vectors.limits import MAX_LINE_BYTES, check_unpacked_size
from wordaxis.vectors.packing import damaged, unpack
from wordaxis.vectors.stream import Block
from wordaxis.vectors.text_rows import find_layout

LISTED_MEMBERS = 20


def read_file(path: Path, member: str | None) -> Iterator[Block]:
    """The rows of a file, or of one `member` of a zip."""
    size = path.stat().st_size
    check_unpacked_size(str(path), size, size)
    with path.open("rb") as file, progress(f"Reading {path.name}", size) as advance:
        if file.peek().startswith((b"PK\x03\x04", b"PK\x05\x06")):
            blocks = _read_zip(file, str(path), member)
        elif member is None:
            blocks = _read_content(unpack(file, str(path), file.tell), str(path))
        else:
            raise InputError(f"{path} is not a zip, so it has no member {member!r}. Name none.")
        position = 0
        for block in blocks:
            advance(file.tell() - position)
            position = file.tell()
            yield block


def _read_content(content: BufferedReader, name: str) -> Iterator[Block]:
    head = content.peek()
    if formats.is_tar(head):
        return spacy_model.read_tar(content, name)
    header, start = formats.read_header(head, name)
    rows, dimensions = header or (None, None)
    content.read(start)
    if header is None:
        formats.refuse_foreign(head, name)
    elif formats.is_binary(head[start:], header[1]):
        return read_binary(content, name, *header)
    layout = find_layout(head[start:], name, dimensions)

    from wordaxis.vectors.text import read_text  # Only text pays for importing polars.

    return read_text(content, layout, rows)


def _read_zip(file: BufferedReader, name: str, member: str | None) -> Iterator[Block]:
    try:
        with zipfile.ZipFile(file) as archive:
            files = list(filter(_is_content, archive.namelist()))
            parts = [path for path in files if spacy_model.is_part(path)]
            chosen = parts if parts and not member else [_choose(archive, files, name, member)]
            for info in map(archive.getinfo, chosen):
                check_unpacked_size(name, info.file_size, info.compress_size)
            if parts and not member:
                members = ((path, unpack(archive.open(path), name, file.tell)) for path in parts)
                yield from spacy_model.read_members(members, name)
            else:
                place = f"{name} ({chosen[0]})"
                yield from _read_content(unpack(archive.open(chosen[0]), place, file.tell), place)
    except (zipfile.BadZipFile, UnicodeDecodeError, OSError) as error:
        if isinstance(error, OSError) and error.errno != errno.EINVAL:  # A seek to a bad offset.
            raise
        raise damaged(name, error) from error
    except RuntimeError as error:  # A password, or a compression method that Python lacks.
        raise InputError(f"{name} cannot be opened ({error}). Unpack it yourself.") from error


def _choose(archive: zipfile.ZipFile, files: list[str], name: str, member: str | None) -> str:
    """The member that was asked for, or else the only one that can hold vectors."""
    if member is not None:
        if member not in files:
            raise InputError(f"{name} has no member {member!r}. Choose from: {_listing(files)}.")
        return member
    conda = [path for path in files if path.startswith("pkg-") and path.endswith(".tar.zst")]
    candidates = files if len(files) == 1 else conda or _holding_vectors(archive, files, name)
    if len(candidates) > 1:
        raise InputError(
            f"{name} holds several embeddings: {_listing(candidates)}. "
            "Choose one with the `member` option, or unpack it."
        )
    if not candidates:
        raise InputError(
            f"{name} holds no word vectors, only: {_listing(files)}. If it is another tool's "
            "model or workbook, open it there and save the vectors as word2vec text."
        )
    return candidates[0]


def _holding_vectors(archive: zipfile.ZipFile, files: list[str], name: str) -> list[str]:
    heads = ((path, unpack(archive.open(path), name, lambda: 0).peek()) for path in files)
    return [path for path, head in heads if formats.resembles_vectors(head[:MAX_LINE_BYTES])]


def _is_content(path: str) -> bool:
    """False for a folder, and for what macOS adds to a zip."""
    return not (path.endswith("/") or PurePosixPath(path).name.startswith(("._", ".DS_Store")))


def _listing(files: list[str]) -> str:
    more = ", …" if len(files) > LISTED_MEMBERS else ""
    return ", ".join(files[:LISTED_MEMBERS]) + more or "nothing"
