"""Where a score table's header, words and scores are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wordaxis.errors import InputError
from wordaxis.scores.cells import Row, Table
from wordaxis.scores.numerals import is_missing, is_number

Column = str | int | None

# Headers that settle the choice among several columns, and headers of row numbers.
WORD_HEADERS = {"word", "words", "mot", "mots", "词", "词语", "单词"}
_SCORE_HEADERS = {"score", "scores", "分数"}
_COUNTER_HEADERS = {"", "#", "id", "index", "no", "no.", "n°", "unnamed: 0", "序号"}

_HEADER_ROWS = 50
_TYPED_ROWS = 2000
_YEAR = re.compile(r"(19|20)\d\d")


@dataclass(frozen=True)
class Layout:
    """A table's `header` (with no cells if there is none), its `body`, and its columns by kind."""

    table: Table
    header: Row
    body: list[Row]
    numeric: list[int]
    textual: list[int]

    def word_column(self, wanted: Column) -> int:
        return self._choose("word", wanted, self.textual, WORD_HEADERS)

    def score_column(self, wanted: Column, word_column: int) -> int:
        numeric = [column for column in self.numeric if column != word_column]
        named = [column for column in numeric if self._key(column) not in _COUNTER_HEADERS]
        # An unnamed column that is not the first holds values, not row numbers.
        named += [column for column in numeric if column > 0 and not self._key(column)]
        return self._choose("score", wanted, sorted(named) or numeric, _SCORE_HEADERS)

    def _choose(self, role: str, wanted: Column, likely: list[int], usual: set[str]) -> int:
        headed = [column for column, name in enumerate(self.header.cells) if name]
        everything = sorted({*self.numeric, *self.textual, *headed})
        if wanted is None:
            found = [column for column in everything if self._key(column) in usual] or likely
            problem = f"{'several columns' if found else 'no column'} could hold the {role}s"
        else:
            found = [column for column in everything if self._key(column) == _key(wanted)]
            if _is_position(wanted, everything):
                found = [int(wanted) - 1]
            problem = f"{'several columns are' if found else 'no column is'} {str(wanted)!r}"
        if len(found) == 1:
            return found[0]
        choices = ", ".join(map(self._describe, found or everything))
        raise InputError(
            f"{self.table.name}: {problem}. A score table needs a column of words and one of "
            f"numbers; choose by name or number with --{role}-column (config key {role}_column) "
            f"among: {choices}."
        )

    def _key(self, column: int) -> str:
        return _key(self.header.cell(column))

    def _describe(self, column: int) -> str:
        if name := self.header.cell(column):
            return f"{column + 1} {name[:40]!r}"
        example = next((row.cell(column) for row in self.body if row.cell(column)), "")
        return f"{column + 1} (starts with {example[:40]!r})"


def find_layout(table: Table, wanted: Sequence[Column] = ()) -> Layout:
    """Tell titles, header and body apart. A `wanted` name helps to find the header."""
    numeric, textual = _column_kinds(table.rows)
    names = {_key(name) for name in wanted if name and not _is_position(name, numeric + textual)}
    header, start = _find_header(table.rows[:_HEADER_ROWS], numeric, names)
    body = table.rows[start:]
    if not body:
        raise InputError(f"{table.name} has a header and no rows. Save or export it again.")
    if header.cells:
        header = _aligned(table, header, body)
    return Layout(table, header, body, *_column_kinds(body))


def _column_kinds(rows: list[Row]) -> tuple[list[int], list[int]]:
    """The columns that hold mostly numbers, and the others that hold anything."""
    numeric: list[int] = []
    textual: list[int] = []
    columns: dict[int, list[str]] = {}
    for row in rows[:_TYPED_ROWS]:
        for column, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(column, []).append(cell)
    for column, cells in sorted(columns.items()):
        numbers = sum(map(is_number, cells))
        present = sum(not is_missing(cell) for cell in cells)
        (numeric if numbers and 2 * numbers >= present else textual).append(column)
    return numeric, textual


def _find_header(top: list[Row], numeric: list[int], names: set[str]) -> tuple[Row, int]:
    """The header, and the index of the first row after it."""

    def has_score(row: Row) -> bool:
        return len(row.filled) > 1 and any(is_number(row.cell(column)) for column in numeric)

    def has_label(row: Row) -> bool:
        return any(not is_missing(row.cell(column)) for column in numeric)

    # A known name marks the header even below a title that holds a number. A row of data may hold
    # the word "word" too, but beside a score rather than beside a name or a year.
    for index, row in enumerate(top):
        keys = set(map(_key, row.filled))
        only_names = not any(map(is_number, row.filled)) or (index == 0 and _has_years(row))
        known = names <= keys if names else keys & (WORD_HEADERS | _SCORE_HEADERS)
        if known and only_names and (has_label(row) or not numeric):
            return row, index + 1

    start = next((index for index, row in enumerate(top) if has_score(row)), 0)
    if top[start + 1 :] and _has_years(top[start]) and not any(map(_has_years, top[start + 1 :])):
        return top[start], start + 1  # such as: country, 2020
    labelled = [index for index in range(start) if has_label(top[index])]
    if not labelled:
        return Row(0, []), start
    # Titles end at the last empty line. Below it, a header is at least as full as a title.
    lines_apart = top[labelled[-1]].number - labelled[-1]
    block = [index for index in labelled if top[index].number - index == lines_apart]
    index = max(block, key=lambda index: len(top[index].filled))
    return top[index], index + 1


def _has_years(row: Row) -> bool:
    numbers = list(filter(is_number, row.filled))
    return bool(numbers) and all(map(_YEAR.fullmatch, numbers))


def _aligned(table: Table, header: Row, body: list[Row]) -> Row:
    """Refuse numbers beyond the header's end, which mean that a cell was split in two."""
    width = len(header.cells)
    if all(len(row.cells) == width + 1 and row.cells[0].isdigit() for row in body):
        return Row(header.number, ["", *header.cells])  # R's write.table names no row numbers
    for row in body:
        if len(row.cells) > width and any(map(is_number, row.cells[width:])):
            raise InputError(
                f"{table.place(row)} has {len(row.cells)} cells and the header has {width}. "
                f"Put quotes around any word or number that contains {table.separator!r}."
            )
    return header


def _is_position(wanted: str | int, columns: list[int]) -> bool:
    """Whether 2 means the second column. A larger number, such as 2020, can be a name."""
    return str(wanted).isdecimal() and int(wanted) - 1 in columns


def _key(name: str | int) -> str:
    return " ".join(str(name).casefold().split())
