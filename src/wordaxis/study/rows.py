"""Rows of result tables: a value, or the reason why there is none."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from wordaxis.errors import Unmeasurable
from wordaxis.files import StrPath, replacing
from wordaxis.measures.statistics import holm
from wordaxis.study.columns import COUNTS, FLAGS, TABLES, TEXT

Row = dict[str, Any]


def attempt(measure: Callable[..., Mapping[str, Any]], *arguments: Any) -> Row:
    """The measure's values with the status `ok`, or only a status that says why not."""
    try:
        return {"status": "ok", **measure(*arguments)}
    except Unmeasurable as reason:
        return {"status": str(reason)}


def with_holm(rows: list[Row]) -> list[Row]:
    """Add Holm's adjusted p within each method, and the smallest that it could have been."""
    for method in dict.fromkeys(row["method"] for row in rows):
        family = [row for row in rows if row["method"] == method and row["status"] == "ok"]
        adjusted = holm(np.array([row["p"] for row in family]))
        floors = holm(np.array([row["p_floor"] for row in family]))
        for row, p, floor in zip(family, adjusted, floors, strict=True):
            row |= {"p_holm": p, "p_holm_floor": floor}
    return rows


def frame(table: str, rows: Iterable[Mapping[str, Any]], **constants: Any) -> pd.DataFrame:
    """A table with all of its columns, in order and with their types, even when it has no rows."""
    columns = TABLES[table]
    built = pd.DataFrame([{**constants, **row} for row in rows], columns=columns)
    return built.astype(_types(columns)).fillna(dict.fromkeys(TEXT.intersection(columns), ""))


def as_tsv(table: pd.DataFrame) -> str:
    """Tab-separated text at full precision. A cell with a tab or a quote in it is quoted."""
    flags = {name: table[name].map({True: "true", False: "false"}) for name in _flags(table)}
    # The csv module quotes a carriage return in a word only if the line ending has one too.
    text = table.assign(**flags).to_csv(sep="\t", index=False, lineterminator="\r\n")
    return text.replace("\r\n", "\n")


def write_table(table: pd.DataFrame, path: StrPath) -> None:
    with replacing(path) as draft:
        draft.write_text(as_tsv(table), encoding="utf-8", newline="")


def read_table(path: StrPath) -> pd.DataFrame:
    """A result table, named by its file. Words such as `NA` and `007` stay words."""
    types = _types(TABLES[Path(path).stem])
    empty_is_absent = {name: [""] for name, kind in types.items() if kind != "str"}
    return pd.read_csv(
        path,
        sep="\t",
        dtype=types,
        keep_default_na=False,
        na_values=empty_is_absent,
    )


def _flags(table: pd.DataFrame) -> list[str]:
    return list(table.select_dtypes(["bool", "boolean"]))


def _types(columns: Iterable[str]) -> dict[str, str]:
    kinds = dict.fromkeys(TEXT, "str") | dict.fromkeys(COUNTS, "Int64")
    kinds |= dict.fromkeys(FLAGS, "boolean")
    return {name: kinds.get(name, "float64") for name in columns}
