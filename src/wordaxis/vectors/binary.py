"""word2vec binary: after the header, each word, a space, raw floats and perhaps a newline."""

import re
from collections.abc import Iterator
from io import BufferedReader

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from wordaxis.errors import InputError
from wordaxis.vectors.limits import MAX_LINE_BYTES
from wordaxis.vectors.spaces import decode_words
from wordaxis.vectors.stream import Block

CHUNK_BYTES = 2**20
_REST_OF_A_WORD = re.compile(rb"[^\0- ]{0,60} ")


def read_binary(file: BufferedReader, name: str, rows: int, dimensions: int) -> Iterator[Block]:
    """The rows that follow the header."""
    done = 0
    rest = b""
    while done < rows:
        chunk = file.read(CHUNK_BYTES)
        if not chunk:
            raise InputError(
                f"{name}, row {done + 1}: the file ends, but its header says {rows:,} rows of "
                f"{dimensions} values. If it is truncated, download or copy it again. "
                "Otherwise correct the header."
            )
        gaps, matrix, rest = _split(rest + chunk, dimensions, rows - done)
        words = [gap[:-1].removeprefix(b"\n") for gap in gaps]
        if (row := _first_misaligned(words, matrix, [*gaps[1:], rest])) is not None:
            raise InputError(
                f"{name}, row {done + row + 1}: the vector does not end where the header says. "
                "Either the header's dimensions are wrong, or a word holds a space, which "
                "word2vec binary cannot. Save the vectors as text."
            )
        done += len(words)
        if done < rows and len(rest) > MAX_LINE_BYTES:
            raise InputError(
                f"{name}, row {done + 1}: it is longer than the limit of {MAX_LINE_BYTES:,} "
                "bytes. The file is damaged: download or copy it again."
            )
        yield decode_words(words), matrix
    if (rest + file.read(CHUNK_BYTES)).strip():
        raise InputError(
            f"{name}, row {rows + 1}: the file goes on after the {rows:,} rows of {dimensions} "
            "values that its header says. Correct the header, or export the vectors again."
        )


def _split(
    data: bytes, dimensions: int, most: int
) -> tuple[list[bytes], NDArray[np.float32], bytes]:
    """What precedes each complete vector, the vectors, and the bytes that are left."""
    width = 4 * dimensions
    # The second branch takes an incomplete last row, which would else be searched byte by byte.
    gaps = list(filter(None, re.findall(rb"(?s)([^ ]*+ ).{%d}|.+" % width, data)))[:most]
    if not gaps:
        return [], np.empty((0, dimensions), np.float32), data
    ends = np.cumsum(np.fromiter(map(len, gaps), np.intp) + width)
    windows = sliding_window_view(np.frombuffer(data, np.uint8), width)
    return gaps, windows[ends - width].view("<f4"), data[ends[-1] :]


def _first_misaligned(
    words: list[bytes], matrix: NDArray[np.float32], after: list[bytes]
) -> int | None:
    """The first row that was cut in the wrong place, which the format itself never shows.

    Then the next word swallows a line end, or the vector starts with the rest of a word and its
    bytes make values that no embedding has.
    """
    if b"\n" in b"".join(words):
        return max(0, next(row for row, word in enumerate(words) if b"\n" in word) - 1)
    size = np.abs(matrix[:, :16])
    with np.errstate(invalid="ignore"):
        wild = ((size > 1e15) | ((size > 0) & (size < 1e-18))).any(axis=1)
    suspects = [row for row in np.flatnonzero(wild).tolist() if after[row][:1] != b"\n"]
    return next((row for row in suspects if _REST_OF_A_WORD.match(matrix[row].tobytes())), None)
