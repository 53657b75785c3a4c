"""The first paper's Table 1: the datasets."""

import re
from collections.abc import Iterator
from typing import Any

from wordaxis.render.privacy import without_locations
from wordaxis.render.results import Results, by, measured
from wordaxis.render.table import Block, Cell, Column, Table, paper
from wordaxis.render.tables import notes
from wordaxis.render.wording import DASH, count
from wordaxis.sources.record import Record

COLUMNS = (
    Column("Dataset", "name"),
    Column("Source", "prose"),
    Column("Property", "name"),
    Column("Language", "name"),
    Column("Ours", group="Words"),
    Column("Paper", group="Words"),
)


def datasets_table(results: Results) -> Table:
    table = results["datasets"]
    rows = [row for _, editions in by(table, "dataset") for row in _rows(results, editions)]
    published = [name for name in measured(table).dataset if not results.is_own(name)]
    return Table.of(
        [Block("", COLUMNS, rows)] if rows else [],
        [notes.editions(published), "A dataset with no count from the paper is not in its table."],
        if_empty="The study has no dataset in the language of any of its embeddings.",
    )


def why_absent(results: Results, dataset: str, status: str) -> str:
    """The status, with what kept each of the dataset's sources away and the file to supply."""
    sources = results.config["datasets"][dataset].get("sources", ())
    records = [results.records[name] for name in sources if name in results.records]
    remedies = [remedy(record) for record in records if record.status != "ok"]
    return f"{status}: {' '.join(remedies)}" if remedies and status == "unavailable" else status


def remedy(record: Record) -> str:
    return f"{without_locations(record.reason)}. Put {record.mirror_file} in the mirror folder."


def _rows(results: Results, editions: Any) -> Iterator[list[Cell]]:
    """One row for the languages in which a dataset has the same size."""
    for _, alike in editions.groupby(["n_source", "status"], sort=False, dropna=False):
        row = next(alike.itertuples())
        sizes = {} if results.is_own(row.dataset) else results.published["n_source"]
        key = notes.family(row.dataset, sizes)
        why = why_absent(results, row.dataset, row.status)
        missing = Cell(
            row.status if row.status == "unavailable" else DASH, style="absent", reason=why
        )
        yield [
            Cell(row.dataset),
            Cell(_authors(row.citation) or "Your own table"),
            Cell(row.property),
            Cell(", ".join(alike.language.unique())),
            Cell(count(row.n_source)) if row.status == "ok" else missing,
            paper(count(sizes[key]) if key else ""),
        ]


def _authors(citation: str) -> str:
    """A citation up to its year, or else its first clause."""
    found = re.match(r".*?\(\d{4}\)|.*?(?=[.;] |\.$)", citation)
    return re.sub(r"^([^\s,]+), .* and .*(?= \()", r"\1 et al.", found[0] if found else citation)
