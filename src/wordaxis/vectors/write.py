"""Saving vectors as word2vec text or binary."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray
from xopen import xopen

from wordaxis.arrays import Floats
from wordaxis.errors import InputError
from wordaxis.files import StrPath, replacing
from wordaxis.progress import progress
from wordaxis.vectors.spaces import STAND_IN, ends_in_value
from wordaxis.vectors.stream import Block, blocks_of


def write_vectors(
    path: StrPath,
    words: Sequence[str],
    blocks: Iterable[Floats],
    *,
    dimensions: int,
    binary: bool,
) -> None:
    """Write the words with the rows of `blocks`, which may have any sizes, in the same order.

    The file appears whole or not at all. A suffix .gz, .bz2, .xz or .zst compresses it. Text has
    the fewest digits that read back as the same float32.
    """
    suffix = str(path).lower().rpartition(".")[2]
    if suffix == "zip":
        raise InputError(f"{path}: a zip cannot be written. Use .gz, .bz2 or .xz to compress.")
    compression = suffix if suffix in ("gz", "bz2", "xz", "zst") else None
    format_rows = _binary_rows if binary else _text_rows
    with (
        replacing(path) as draft,
        xopen(draft, "wb", threads=0, format=compression) as file,
        progress(f"Writing {path}", len(words)) as advance,
        # One block is compressed and written while the next is made.
        ThreadPoolExecutor(1) as writer,
    ):
        writing = writer.submit(file.write, b"%d %d\n" % (len(words), dimensions))
        for block_words, matrix in _paired(words, blocks, dimensions):
            _check(block_words, matrix, path)
            data = format_rows(block_words, matrix)
            writing.result()
            writing = writer.submit(file.write, data)
            advance(len(matrix))
        writing.result()


def _paired(words: Sequence[str], blocks: Iterable[Floats], dimensions: int) -> Iterator[Block]:
    """Each block with its words, in pieces of a bounded size."""
    done = 0
    for block in blocks:
        if block.shape[1:] != (dimensions,):
            raise ValueError(f"A block of shape {block.shape} for {dimensions} dimensions")
        yield from blocks_of(words[done : done + len(block)], block)
        done += len(block)
    if done != len(words):
        raise ValueError(f"{done:,} vectors for {len(words):,} words")


def _check(words: list[str], matrix: NDArray[np.float32], path: StrPath) -> None:
    if np.isfinite(matrix).all() and "\n" not in "".join(words):
        return
    for word, finite in zip(words, np.isfinite(matrix).all(axis=1).flat, strict=True):
        if "\n" in word or not finite:
            fault = "holds a newline" if finite else "has a value that is not finite"
            raise InputError(f"{path} was not written: {word!r} {fault}. Leave the word out.")


def _binary_rows(words: list[str], matrix: NDArray[np.float32]) -> bytes:
    encoded = "\n".join(words).replace(" ", STAND_IN).encode().split(b"\n")
    vectors = np.ascontiguousarray(matrix, "<f4").view(f"V{4 * matrix.shape[1]}").ravel().tolist()
    return b"".join(chain.from_iterable(zip(encoded, repeat(b" "), vectors, repeat(b"\n"))))


def _text_rows(words: list[str], matrix: NDArray[np.float32]) -> bytes:
    import polars as pl  # Only text pays for the import.

    lines = BytesIO()
    pl.from_numpy(matrix, orient="row").write_csv(lines, separator=" ", include_header=False)
    lines.seek(0)
    return b"".join(
        b"%b %b" % (_text_word(word, values), values)
        for word, values in zip(words, lines, strict=True)
    )


def _text_word(word: str, values: bytes) -> bytes:
    """The word as it is, unless its spaces would be read as padding or as the start of a value."""
    if " " in word and (
        word.endswith(" ") or "  " in word or ends_in_value(word.encode(), values.split())
    ):
        word = word.replace(" ", STAND_IN)
    return word.encode()
