"""From a user's text file or workbook to rows of cells, whatever they mean."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

from wordaxis.errors import InputError
from wordaxis.files import StrPath
from wordaxis.scores.dialect import decode, find_separator, quotes_enclose

MAX_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_ROWS = 1_000_000
MAX_CELLS = 5_000_000
MAX_LINE_LENGTH = 100_000

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PADDING = " \t\n\xa0\u202f\u3000\u200b\ufeff"
# Never content: NUL padding, a chat's code fence, and the line that tells Excel the separator.
_WRAPPING = re.compile(r"\x00|^```\w*$|\Asep=.$", re.MULTILINE)


class Row(NamedTuple):
    """A row's cells without padding, and its number as an editor or a spreadsheet shows it."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    """The rows that are not empty. `name` is for messages; a workbook has no `separator`."""

    name: str
    rows: list[Row]
    separator: str | None = None

    def place(self, row: Row) -> str:
        return f"{self.name}, {'row' if self.separator is None else 'line'} {row.number}"


def read_table(path: StrPath, *, word_list: bool = False) -> Table:
    """A text file or a workbook, by its content and not its name.

    Only a `word_list` may have a single column. Of a workbook, the first visible sheet that is
    wide enough is read, which passes over a sheet of notes.
    """
    path = Path(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Give the path of a readable file.") from error
    _limit(path, len(data), MAX_BYTES, "bytes")
    if data.startswith((_ZIP, _OLD_EXCEL)):
        table = _from_workbook(path, data, columns=1 if word_list else 2)
    else:
        table = _from_text(path, data, word_list)
    if not table.rows:
        raise InputError(f"{path} is empty. Save or export it again.")
    return table


def _from_text(path: Path, data: bytes, word_list: bool) -> Table:
    text = decode(data)
    if text is None:
        raise InputError(f"{path} is not text or a workbook. Save it as UTF-8 CSV or as xlsx.")
    if re.match(r"\s*<(!doctype html|html)", text, re.IGNORECASE):
        raise InputError(f"{path} is a web page. Download the table itself, or save it as CSV.")
    height = text.count("\n", 0, -1) + 1
    _limit(path, height, MAX_ROWS, "rows")
    lines = _WRAPPING.sub("", text).split("\n")
    _limit(path, max(map(len, lines)), MAX_LINE_LENGTH, "characters in one line")

    separator = find_separator(lines, word_list=word_list)
    if separator is None:
        raise InputError(f"{path}: its separator is unclear. Save it with tabs, or as xlsx.")
    _limit(path, text.count(separator) + height, MAX_CELLS, "cells")
    reader = csv.reader(
        (f"{line.strip() if separator == ' ' else line}\n" for line in lines),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quotes_enclose(lines, separator) else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    try:
        return Table(str(path), _tidy((reader.line_num, cells) for cells in reader), separator)
    except csv.Error as error:
        raise InputError(
            f"{path}, line {reader.line_num}: {error}. Look above it for an unclosed quote."
        ) from error


def _from_workbook(path: Path, data: bytes, columns: int) -> Table:
    table = Table(str(path), [])
    try:
        if data.startswith(_ZIP):
            _limit_workbook(path, data)
        workbook = load_workbook(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            values = sheet.to_python(skip_empty_area=False)
            if rows := _tidy(enumerate((map(_as_text, row) for row in values), start=1)):
                table = Table(f"{path}, sheet {about.name!r}", rows)
                if any(len(row.filled) >= columns for row in rows):
                    break
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, OSError) as error:
        raise InputError(
            f"{path} is not a readable workbook ({error}). "
            "Unpack it if it is an archive, or save it again as xlsx with no password."
        ) from error
    return table


def _limit_workbook(path: Path, data: bytes) -> None:
    """Measure before loading: a sheet is held as a full grid out to its farthest cell."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
        _limit(path, unpacked, MAX_UNPACKED_BYTES, "bytes when unpacked")
        for name in archive.namelist():
            if "worksheets/" in name:
                height, width = _extent(archive.read(name))
                _limit(path, height, MAX_ROWS, "rows")
                _limit(path, height * width, MAX_CELLS, "cells, counting empty ones")


def _extent(sheet_xml: bytes) -> tuple[int, int]:
    """The last row and the last column that hold a value. Merely formatted cells end in />."""
    height, columns = 0, set()
    for cell in re.finditer(rb' r="([A-Z]{1,9})(\d{1,15})"[^<>/]*>', sheet_xml):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
    last = max(columns, key=lambda letters: (len(letters), letters), default=b"")
    return height, sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last)))


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _tidy(rows: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """Strip cells, compose accents that macOS stores apart, and drop empty rows."""
    return [
        Row(number, tidied)
        for number, cells in rows
        if any(tidied := [unicodedata.normalize("NFC", cell.strip(_PADDING)) for cell in cells])
    ]


def _limit(path: Path, amount: int, most: int, unit: str) -> None:
    if amount > most:
        raise InputError(
            f"{path} has more than {most:,} {unit}, the limit for a table of words. "
            "Check that it is the right file, and keep only the rows and columns that you need."
        )
