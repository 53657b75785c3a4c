"""GloVe and word2vec text: a word and its values on each line, with or without a header."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from io import BufferedReader, BytesIO

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordaxis.errors import InputError
from wordaxis.vectors.limits import MAX_LINE_BYTES, check_useless_rows
from wordaxis.vectors.spaces import decode_words
from wordaxis.vectors.stream import Block
from wordaxis.vectors.text_rows import Layout, check_line_length

CHUNK_BYTES = 2**22
# Short lines cost more memory than their bytes suggest.
CHUNK_BYTES_PER_DIMENSION = 2**16
CHUNKS_AHEAD = 2


def read_text(file: BufferedReader, layout: Layout, claimed_rows: int | None) -> Iterator[Block]:
    """The rows that follow the header, if there was one."""
    number = 1 + layout.has_header
    rows = 0
    for chunk, matrix in _parse_ahead(file, layout.dimensions):
        words = _first_fields(chunk, layout.name, number)
        first, number = number, number + len(words)
        if matrix is None or len(matrix) != len(words) or layout.aligned:
            words, matrix = _parse_irregular(chunk, layout, first)
        rows += len(words)
        check_useless_rows(f"{layout.name}, line {number - 1}", number - 1 - rows, rows)
        if not chunk[-1:].isspace():
            layout.check_ending(chunk.rpartition(b"\n")[2], number - 1)
        yield decode_words(words), matrix
    if claimed_rows not in (None, rows):
        raise InputError(
            f"{layout.name}, line 1: the header says {claimed_rows:,} rows, but the file ends on "
            f"line {number - 1} after {rows:,}. If it is truncated, download or copy it again. "
            "If rows were added or removed, correct the header."
        )


def _parse_ahead(
    file: BufferedReader, dimensions: int
) -> Iterator[tuple[bytes, NDArray[np.float32] | None]]:
    """Each chunk with its values. polars parses the next ones while Python handles this one."""
    size = min(CHUNK_BYTES, CHUNK_BYTES_PER_DIMENSION * dimensions)
    ahead = CHUNKS_AHEAD if pl.thread_pool_size() > 1 else 0  # One thread means one at a time.
    pending: deque[tuple[bytes, Future]] = deque()
    with ThreadPoolExecutor(min(CHUNKS_AHEAD, pl.thread_pool_size())) as pool:
        while (chunk := _read_lines(file, size)) or pending:
            if chunk:
                pending.append((chunk, pool.submit(_parse, chunk, dimensions)))
            if not chunk or len(pending) > ahead:
                oldest, parsed = pending.popleft()
                yield oldest, parsed.result()


def _read_lines(file: BufferedReader, size: int) -> bytes:
    """Whole lines, after an empty one, so that polars takes no first word for a magic number."""
    start = file.read(size)
    return start and b"".join([b"\n", start, file.readline(MAX_LINE_BYTES + 1)])


def _first_fields(chunk: bytes, name: str, number: int) -> list[bytes]:
    """Each line up to its first space. polars would alter odd words."""
    fields: list[bytes] = []
    start, size = 1, len(chunk)
    while start < size:
        end = chunk.find(b"\n", start) + 1 or size
        if end - start > MAX_LINE_BYTES:
            check_line_length(end - start, name, number + len(fields))
        fields.append(chunk[start : max(start, chunk.find(b" ", start, end))])
        start = end
    return fields


def _parse(chunk: bytes, dimensions: int) -> NDArray[np.float32] | None:
    """The values, if each line is a word without spaces and finite numbers one space apart."""
    # polars would fill lines that are too short with nulls, at a cost in memory that has no bound.
    if np.count_nonzero(np.frombuffer(chunk, np.uint8)[1:] == ord("\n")) * dimensions > len(chunk):
        return None
    values = {str(column): pl.Float32 for column in range(dimensions)}
    try:
        table = pl.read_csv(
            chunk,
            has_header=False,
            skip_lines=1,
            separator=" ",
            quote_char=None,
            # fastText ends each line with a space, which makes an empty last column.
            schema={"word": pl.String, **values, "surplus": pl.String},
            missing_columns="insert",
            encoding="utf8-lossy",
        )
    except pl.exceptions.PolarsError:
        return None
    if table["surplus"].count():
        return None
    matrix = np.ascontiguousarray(table.drop("word", "surplus").to_numpy())
    return matrix if np.isfinite(matrix).all() else None


def _parse_irregular(
    chunk: bytes, layout: Layout, first: int
) -> tuple[list[bytes], NDArray[np.float32]]:
    """Rewrite the lines in the regular form and parse that, or name the first faulty line."""
    lines = {n: line for n, line in enumerate(BytesIO(chunk[1:]), first) if not line.isspace()}
    if not lines:
        return [], np.empty((0, layout.dimensions), np.float32)
    words, regular = [], [b""]
    for number, line in lines.items():
        word, values = layout.split(line, number)
        words.append(word)
        regular.append(b" ".join([b"_", *values]))
    matrix = _parse(b"\n".join(regular), layout.dimensions)
    if matrix is None:
        for number, line in lines.items():
            layout.check_values(line, number)
        raise InputError(f"{layout.name}, from line {first}: unreadable numbers. Export it again.")
    return words, matrix
