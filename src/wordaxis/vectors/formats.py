"""Telling from a file's first bytes what it is, and what to do if it holds no word vectors."""

import re
from codecs import BOM_UTF8

from wordaxis.errors import InputError
from wordaxis.vectors.limits import check_shape

NUMBER = re.compile(rb"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan|inf|infinity)", re.IGNORECASE)
_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?\s*(\d{1,30})[ \t]+(\d{1,30})[ \t\r]*(?:\n|\Z)")
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x1f\udc80-\udcff]")

_EXPORT = "Load it with the tool that made it, and save the vectors as word2vec text."
_FOREIGN = {
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|head|body|\?xml)[ >\r\n]": (
        "a web page. Open its address in a browser, and download the file that it offers."
    ),
    rb"version https://git-lfs": "a Git LFS pointer. Run `git lfs pull` to get the file.",
    rb"\x80[\x02-\x05]|\(dp\d+\n": (
        "a pickle, such as a gensim or torch model. A pickle can run code, so it is never opened. "
        "If you trust it, load it there and save it as text (gensim: `save_word2vec_format`)."
    ),
    rb"\xba\x16\x4f\x2f": "a fastText model. Use the .vec file that comes with it.",
    rb"\x93NUMPY": "a NumPy matrix, which has no words. Use `wordaxis.as_vectors(matrix, words)`.",
    rb"(?s).{4}\0{4}\{": "a safetensors file. Name the model's folder, which has the tokenizer.",
    rb"\x89HDF": f"an HDF5 file. {_EXPORT}",
    rb"SQLite format 3\0": f"an SQLite database, such as a Magnitude file. {_EXPORT}",
    rb"GGUF.\0": f"a GGUF model. {_EXPORT}",
    rb"PAR1\x15": f"a Parquet table. {_EXPORT}",
    rb"\{\s*\"[^\"\n]*\"\s*:\s*[\[{\"]": f"a JSON file. {_EXPORT}",
    rb"PK\x03\x04|7z\xbc\xaf|Rar!\x1a": "an archive that is cut short, nested, or no zip. "
    "Download it again, or unpack it and name the file of vectors.",
    rb"\xff\xfe.\0|\xfe\xff\0": "UTF-16 text. Save it as UTF-8.",
}


def refuse_foreign(head: bytes, name: str) -> None:
    """Raise an error with the remedy if this is a known kind of file that is no embedding."""
    for signature, explanation in _FOREIGN.items():
        # A first word may look like markup.
        if re.match(signature, head) and not _ends_in_numbers(head.partition(b"\n")[0], 2):
            raise InputError(f"{name} is {explanation}")
    if b"\r" in head and b"\n" not in head:
        raise InputError(f"{name}, line 1: lines end in CR alone. Save it with LF or CRLF.")


def is_tar(head: bytes) -> bool:
    """Whether this is a tar archive, in its POSIX or GNU form."""
    return head[257:265] in (b"ustar\x0000", b"ustar  \0")


def read_header(head: bytes, name: str) -> tuple[tuple[int, int] | None, int]:
    """The rows and dimensions that a word2vec header claims, and where the first row starts."""
    header = _HEADER.match(head)
    if header is None:
        return None, len(BOM_UTF8) if head.startswith(BOM_UTF8) else 0
    rows, dimensions = map(int, header.groups())
    check_shape(f"{name}, line 1 (the header)", rows, dimensions)
    return (rows, dimensions), header.end()


def is_binary(body: bytes, dimensions: int) -> bool:
    """Whether the rows after a header are raw floats. Words may hold any bytes, so numbers win."""
    if any(_ends_in_numbers(line, min(dimensions, 2)) for line in body.split(b"\n", 3)[:3]):
        return False
    return _NOT_TEXT.search(body[:4096].decode(errors="surrogateescape")) is not None


def resembles_vectors(head: bytes) -> bool:
    """Whether a zip's member is worth reading, unlike a README or a list of word counts."""
    return bool(_HEADER.match(head)) or _ends_in_numbers(head.lstrip().partition(b"\n")[0], 2)


def _ends_in_numbers(line: bytes, count: int) -> bool:
    fields = line.rsplit(None, count)
    return len(fields) >= count and all(map(NUMBER.fullmatch, fields[-count:]))
