"""Every tidy table as a sheet of one workbook, where no word becomes a formula or a number."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

import pandas as pd
import xlsxwriter

from wordaxis.files import StrPath, replacing

# Excel's limit, less the header. A longer table goes on in another sheet.
ROWS_A_SHEET = 1_048_575
WIDEST_COLUMN = 40


def write_workbook(tables: Mapping[str, pd.DataFrame], path: StrPath) -> None:
    options = {"in_memory": True, "nan_inf_to_errors": True}
    with replacing(path) as draft, draft.open("wb") as file:
        book = xlsxwriter.Workbook(file, options)
        # A fixed date, so that equal tables give equal files.
        book.set_properties({"created": datetime(2000, 1, 1)})
        for name, table in tables.items():
            for part, start in enumerate(range(0, max(len(table), 1), ROWS_A_SHEET), 1):
                title = name if part == 1 else f"{name} {part}"
                _fill(book, book.add_worksheet(title), table.iloc[start : start + ROWS_A_SHEET])
        book.close()


def _fill(book: Any, sheet: Any, table: pd.DataFrame) -> None:
    bold, as_text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})

    def write_text(row: int, column: int, text: str) -> None:
        if text.startswith("<r>"):  # XlsxWriter would take it for its own markup.
            sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:])
        elif text:
            sheet.write_string(row, column, text)

    for column, (name, values) in enumerate(table.items()):
        is_text, is_flag = values.dtype == "str", pd.api.types.is_bool_dtype(values)
        write = write_text if is_text else sheet.write_boolean if is_flag else sheet.write_number
        longest = max(map(len, [name, *(values.unique() if is_text else ["-0.123456"])]))
        sheet.set_column(
            column, column, min(longest + 3, WIDEST_COLUMN), as_text if is_text else None
        )
        sheet.write_string(0, column, name, bold)
        present = values.reset_index(drop=True).dropna()
        for row, value in zip(present.index.tolist(), present.tolist(), strict=True):
            write(row + 1, column, value)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)
