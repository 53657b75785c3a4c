"""Numbers as people write them: 1.5, 1,5, 1 234,5, −2, 1e-3, 40%."""

import math
import re
import unicodedata
from typing import NamedTuple

from wordaxis.errors import InputError
from wordaxis.scores.cells import Row, Table

_MISSING = {
    "", "na", "n/a", "n.a.", "<na>", "nan", "null", "none", "-", "--", "–", "—", ".", "?",
    "#n/a", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!",
}  # fmt: skip
# What programs write. Only semicolons could suggest that such a point groups thousands.
_PLAIN = re.compile(r"-?[0-9]{1,99}(\.[0-9]+)?(e[+-]?[0-9]{1,2})?")
_NUMERALS = {
    decimal: re.compile(
        rf"[+-]?((\d+|[1-9]\d{{0,2}}([{grouping} '’]\d{{3}})+)([{decimal}]\d*)?|[{decimal}]\d+)"
        r"(e[+-]?\d+)?|[+-]?(inf|infinity)",
        re.IGNORECASE,
    )
    for decimal, grouping in (".,", ",.")
}
_WITHOUT_GROUPING = {
    ".": str.maketrans("", "", ", '’"),
    ",": str.maketrans(",", ".", ". '’"),
}


class Readings(NamedTuple):
    """A cell's value if its decimal mark is a point, and if it is a comma."""

    point: float | None
    comma: float | None


def is_missing(cell: str) -> bool:
    """Whether a score cell says that there is no score."""
    return cell.lower() in _MISSING


def is_number(cell: str) -> bool:
    return _readings(cell) != (None, None)


def read_numbers(table: Table, rows: list[Row], column: int) -> list[float]:
    """A column's finite values. Its other cells settle what 1,234 means, or it is refused."""
    cells = [row.cell(column) for row in rows]
    if table.separator != ";" and all(map(_PLAIN.fullmatch, cells)):
        return list(map(float, cells))
    readings = {cell: _readings(cell) for cell in set(cells)}
    decimal_mark = _decimal_marks(readings, table.separator)
    values = []
    for row, cell in zip(rows, cells, strict=True):
        point, comma = readings[cell]
        if point is not None and comma is not None and point != comma:
            mark = decimal_mark.get("," if "," in unicodedata.normalize("NFKC", cell) else ".")
            if mark is None:
                raise InputError(
                    f"{table.place(row)}: {cell!r} could mean {point:g} or {comma:g}. Save the "
                    "file as xlsx, or as CSV with decimal points and no thousands separator."
                )
            value: float | None = point if mark == "." else comma
        else:
            value = comma if point is None else point
        if value is None or not math.isfinite(value):
            raise InputError(
                f"{table.place(row)}: the score {cell!r} is not a finite number. Correct it or "
                "leave it empty. If this is a header, keep only one header above the scores."
            )
        values.append(value)
    return values


def _readings(cell: str) -> Readings:
    text = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-")
    divisor = 100 if text.endswith("%") else 1
    text = text.removesuffix("%").rstrip()
    point, comma = (
        float(text.translate(_WITHOUT_GROUPING[mark])) / divisor
        if _NUMERALS[mark].fullmatch(text)
        else None
        for mark in ".,"
    )
    return Readings(point, comma)


def _decimal_marks(readings: dict[str, Readings], separator: str | None) -> dict[str, str]:
    """The decimal mark to read 1.234 and 1,234 with, by the mark they hold, where it is known."""
    only_point = "".join(c for c, r in readings.items() if r.comma is None and r.point is not None)
    only_comma = "".join(c for c, r in readings.items() if r.point is None and r.comma is not None)
    marks = {}
    for mark in ".,":
        if (mark in only_point) != (mark in only_comma):
            marks[mark] = "." if mark in only_point else ","
    # A point is decimal unless something suggests a locale that groups with it: decimal commas,
    # or semicolons and counts such as 987 beside 1.234.
    has_counts = any(r.point == r.comma and abs(r.point or 0) >= 10 for r in readings.values())
    if not only_comma and not (separator == ";" and has_counts):
        marks.setdefault(".", ".")
    return marks
