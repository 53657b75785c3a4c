"""What tables, figures and the report are made from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd

from wordaxis.erasers.recipes import Recipe
from wordaxis.files import StrPath
from wordaxis.render.privacy import without_locations
from wordaxis.scores.matching import Matched, load_matched
from wordaxis.sources.record import Record, load_records
from wordaxis.study.rows import read_table
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.store import open_store


@dataclass(frozen=True)
class Results:
    """Tidy `tables` by name, the `config` behind them, and each embedding's store and scores."""

    config: Mapping[str, Any]
    tables: Mapping[str, pd.DataFrame]
    records: Mapping[str, Record] = field(default_factory=dict)
    files: Mapping[str, tuple[StrPath, StrPath]] = field(default_factory=dict)

    @classmethod
    def read(cls, config: Mapping[str, Any], paths: Mapping[str, Sequence[StrPath]]) -> "Results":
        """`paths` has `tables`, and may have `records`, and `stores` with their `scores`."""
        tables = {Path(path).stem: _shareable(read_table(path)) for path in paths["tables"]}
        pairs = zip(paths.get("stores", ()), paths.get("scores", ()), strict=True)
        files = dict(zip(config["study"]["embeddings"], pairs, strict=False))
        return cls(config, tables, load_records(paths.get("records", ())), files)

    def __getitem__(self, table: str) -> pd.DataFrame:
        return self.tables[table]

    @property
    def published(self) -> Mapping[str, Any]:
        return self.config["published"]

    def language(self, embedding: str) -> str:
        return self.config["embeddings"][embedding]["language"]

    def is_own(self, dataset: str) -> bool:
        """A user's table is not the paper's, even under the same name."""
        return "path" in self.config["datasets"].get(dataset, ())

    def label(self, test: str) -> str:
        return self.config["weat_tests"].get(test, {}).get("label", "")

    def contrast(self, embedding: str, subspace: str) -> str:
        """Which way the gap between a subspace's groups is taken."""
        entry = self.config["subspaces"][subspace][self.language(embedding)]
        return " minus ".join(entry["groups"])

    def scored(self, embedding: str) -> tuple[Vectors, Matched]:
        store, scores = self.files[embedding]
        return open_store(store), load_matched(scores)

    def recommended(self, embedding: str, subspace: str) -> Recipe | None:
        picked = where(self["selection"], embedding=embedding, subspace=subspace, recommended=True)
        return next(map(recipe_of, picked.itertuples()), None)

    def papers_datasets(self, embedding: str) -> list[str]:
        """What the paper fitted on in the embedding's language."""
        return self.published["fitted_on"].get(self.language(embedding), [])

    def featured_dataset(self, fits: pd.DataFrame) -> str | None:
        """Of these rows' datasets, the one that the paper fitted on, or else the first."""
        fitted = fits[fits.dataset != ""]
        papers = (
            row for row in fitted.itertuples() if row.dataset in self.papers_datasets(row.embedding)
        )
        return next((row.dataset for row in chain(papers, fitted.itertuples())), None)


def where(table: pd.DataFrame, **values: Any) -> pd.DataFrame:
    """The rows that have all of these values."""
    for column, value in values.items():
        table = table[table[column] == value]
    return table


def measured(table: pd.DataFrame) -> pd.DataFrame:
    return where(table, status="ok")


def by(table: pd.DataFrame, *columns: str) -> Iterable[tuple[Any, pd.DataFrame]]:
    """The groups of rows, in the table's order."""
    return table.groupby(list(columns) if len(columns) > 1 else columns[0], sort=False)


def recipe_of(row: Any) -> Recipe:
    return Recipe(row.method, row.dataset, row.eraser)


def _shareable(table: pd.DataFrame) -> pd.DataFrame:
    if "status" not in table:
        return table
    cleaned = {status: without_locations(status) for status in table.status.unique()}
    return table.assign(status=table.status.map(cleaned))
