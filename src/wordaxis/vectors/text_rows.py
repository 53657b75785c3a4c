"""One line of text vectors at a time: slow, tolerant of odd spacing, and exact about faults."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from wordaxis.errors import InputError
from wordaxis.vectors.formats import NUMBER
from wordaxis.vectors.limits import MAX_LINE_BYTES, check_shape
from wordaxis.vectors.spaces import decimals, ends_in_value

SAMPLE_LINES = 9
# So many values with the same number of decimals show that the file pads them.
PADDED_VALUES = 20


@dataclass(frozen=True)
class Layout:
    """What every row of a file must look like. In `aligned` columns, spaces pad the words."""

    name: str
    dimensions: int
    aligned: bool
    has_header: bool

    def split(self, line: bytes, number: int) -> tuple[bytes, list[bytes]]:
        """A line's word, and its values as written."""
        values = line.rsplit(None, self.dimensions)[-self.dimensions :]
        word = line.rstrip().removesuffix(b" ".join(values))
        if len(word) == len(line.rstrip()):  # The values are not one space apart.
            word = line
            for value in reversed(values):
                word = word.rstrip().removesuffix(value)
        if len(values) < self.dimensions or not word or ends_in_value(word, values):
            raise self._ragged(line, number)
        return word.strip() if self.aligned else word[:-1], values

    def check_values(self, line: bytes, number: int) -> None:
        """Raise an error if any of the line's values is no finite number."""
        _, values = self.split(line, number)
        if not all(map(NUMBER.fullmatch, values)):
            raise self._ragged(line, number)
        with np.errstate(over="ignore"):
            finite = np.isfinite(np.array(values, np.float32))
        if not finite.all():
            raise InputError(
                f"{self.name}, line {number}: {_quote(values[finite.argmin()])} is not a finite "
                "32-bit number. Delete the row, or export the vectors again."
            )

    def check_ending(self, line: bytes, number: int) -> None:
        """Raise an error if a last line with no line end stops in the middle of a value."""
        *others, last = map(decimals, self.split(line, number)[1])
        if len(others) >= PADDED_VALUES and min(others) == max(others) > last:
            raise InputError(
                f"{self.name}, line {number}: the file is truncated in the last value. "
                "Download or copy it again."
            )

    def _ragged(self, line: bytes, number: int) -> InputError:
        fields, count = line.split(), _count_values(line)
        source = "the header says" if self.has_header else "the other rows have"
        fault = f"{_quote(line)} ends in {count} numbers, but {source} {self.dimensions}"
        remedy = "Correct the header or the row." if self.has_header else "Correct or delete it."
        if number == 1 and count < self.dimensions:
            remedy = "If it is a title or column names, delete it. A header is `ROWS DIMENSIONS`."
        elif count < self.dimensions < len(fields) and NUMBER.fullmatch(fields[1]):
            fault = f"{_quote(fields[-count - 1])} is not a number"
        elif count > self.dimensions:
            remedy += " If the first number belongs to the word, join the two with _."
        if not line.endswith(b"\n") and count < self.dimensions:
            remedy = "The file seems truncated. Download or copy it again."
        return InputError(f"{self.name}, line {number}: {fault}. {remedy}")


def find_layout(body: bytes, name: str, dimensions: int | None) -> Layout:
    """The layout of the rows at the start of `body`. `dimensions` is the header's, if any."""
    lines = body.lstrip(b"\r\n").split(b"\n", SAMPLE_LINES)[:SAMPLE_LINES]
    first = 1 if dimensions is None else 2
    check_line_length(len(lines[0]), name, first)
    lines = [line for line in lines if line.strip()]
    if not lines:
        raise InputError(f"{name} holds no vectors. Check that it was saved or fetched whole.")
    # The smallest count wins a tie, because a word such as `route 66` only adds to it.
    counts = Counter(sorted(filter(None, map(_count_values, lines))))
    if not counts:
        raise InputError(
            f"{name}, line {first}: {_quote(lines[0])} is not a word and its values. Save the "
            "vectors as word2vec text: one word a line, spaces between values, decimal points."
        )
    width = dimensions or counts.most_common(1)[0][0]
    check_shape(f"{name}, line {first}", 0, width)
    if dimensions is None and _numbers_the_columns(lines, width):
        raise InputError(f"{name}, line 1: {_quote(lines[0])} numbers the columns. Delete it.")
    # Padding follows every word or shows between values; one word may just end in a space.
    padded = [b"  " in line.strip()[len(line.split()[0]) :] for line in lines]
    return Layout(name, width, sum(padded) > max(1, len(lines) // 2), dimensions is not None)


def check_line_length(size: int, name: str, number: int) -> None:
    """Refuse a line that is over the limit."""
    if size > MAX_LINE_BYTES:
        raise InputError(
            f"{name}, line {number}: it is longer than the limit of {MAX_LINE_BYTES:,} bytes. "
            "Check that this is an embedding, with one word a line."
        )


def _count_values(line: bytes) -> int:
    """How many numbers end the line. Its first field is the word, unless that is blank."""
    fields = line.split()
    count = sum(1 for _ in takewhile(NUMBER.fullmatch, reversed(fields)))
    return count - (0 < count == len(fields) and not line[:1].isspace())


def _numbers_the_columns(lines: list[bytes], width: int) -> bool:
    """Whether the first line is pandas' `word 0 1 2`, above rows of fractions."""
    if width < 2 or len(lines) < 2 or b"." not in lines[1]:
        return False
    names = [b"%d" % column for column in range(width + 1)]
    return lines[0].split()[-width:] == names[:-1]


def _quote(text: bytes) -> str:
    text = text.strip()
    return repr(text[:40].decode(errors="replace") + ("…" if len(text) > 40 else ""))
