"""The report's last sections: what was missing, and where everything came from."""

import platform
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from typing import Any

import yaml

from wordaxis.render.privacy import without_folders, without_locations
from wordaxis.render.results import Results, by, measured
from wordaxis.render.table import Block, Cell, Column, Table, absent
from wordaxis.render.tables.datasets import remedy, why_absent
from wordaxis.render.wording import count

PACKAGES = ("wordaxis", "snakemake", "numpy", "scipy", "scikit-learn", "pandas", "matplotlib")
LISTED_WORDS = 100
COVERAGE = {
    "n_source": "In the dataset",
    "n_missing": "Missing",
    "n_repeated": "Repeated",
    "n_found": "Found",
    "n": "In the vocabulary",
}


def unavailable(results: Results) -> list[tuple[str, str]]:
    """Each dataset that has no scores, then each other source that could not be had, and why."""
    table = results["datasets"]
    rows = list(table[table.status != "ok"].drop_duplicates("dataset").itertuples())
    entries = (results.config["datasets"][row.dataset] for row in rows)
    explained = {source for entry in entries for source in entry.get("sources", ())}
    return [(row.dataset, why_absent(results, row.dataset, row.status)) for row in rows] + [
        (name, f"unavailable: {remedy(record)}")
        for name, record in results.records.items()
        if record.status != "ok" and name not in explained
    ]


def coverage_table(results: Results) -> Table:
    def cells(row: Any) -> list[Cell]:
        if row.status != "ok":
            return [absent(row.status, len(COVERAGE))]
        return [Cell(count(getattr(row, column))) for column in COVERAGE]

    columns = [Column("Dataset", "name"), *map(Column, COVERAGE.values())]
    blocks = [
        Block(name, columns, [[Cell(row.dataset), *cells(row)] for row in rows.itertuples()])
        for name, rows in by(results["coverage"], "embedding")
    ]
    note = "Directions are cross-validated on the found words that are in the working vocabulary."
    return Table.of(blocks, [note], if_empty="The study has no dataset.")


def missing_words(results: Results) -> dict[str, list[tuple[str, str]]]:
    """For each embedding: each test and dataset that lost words, and those words."""
    missing: dict[str, list[tuple[str, str]]] = {}
    for embedding, name, words in (*_missing_from_tests(results), *_missing_from_datasets(results)):
        missing.setdefault(embedding, []).append((name, words))
    return missing


def _missing_from_tests(results: Results) -> Iterator[tuple[str, str, str]]:
    effects = results["side_effects"]
    for table in (
        results["weat"],
        results["ect"],
        results["occupations"].rename(columns={"group": "test"}),
        effects.assign(test=effects.attributes + " / " + effects.target),
    ):
        lost = table.loc[table.missing != "", ["embedding", "test", "missing"]]
        yield from lost.drop_duplicates().itertuples(index=False)


def _missing_from_datasets(results: Results) -> Iterator[tuple[str, str, str]]:
    totals = measured(results["coverage"]).set_index(["embedding", "dataset"]).n_missing.to_dict()
    for (embedding, dataset), rows in by(results["missing_words"], "embedding", "dataset"):
        words = rows.word.tolist()[:LISTED_WORDS]
        more = totals[embedding, dataset] - len(words)
        yield embedding, dataset, ", ".join(words) + (f" and {count(more)} more" if more else "")


def sources(results: Results, own_files: Sequence[Mapping[str, str]]) -> list[dict[str, Any]]:
    """Every file that was read, with its origin, checksum, citation and terms."""
    own = [
        {"name": file["use"], "origin": f"Your own: {file['file']}", "sha256": file["sha256"]}
        for file in own_files
    ]
    fetched = [
        {key: getattr(record, key) for key in ("name", "sha256", "citation", "terms")}
        | {"origin": without_locations(record.origin)}
        for record in results.records.values()
        if record.status == "ok"
    ]
    return own + fetched


def citations(results: Results) -> list[tuple[str, str, str]]:
    """The datasets that share each citation and its terms."""
    table = measured(results["datasets"])
    cited = by(table[(table.citation != "") | (table.terms != "")], "citation", "terms")
    return [(", ".join(rows.dataset.unique()), text, terms) for (text, terms), rows in cited]


def versions() -> str:
    packages = (f"{name} {version(name)}" for name in PACKAGES)
    return ", ".join([*packages, f"Python {platform.python_version()}"])


def config_text(config: Mapping[str, Any]) -> str:
    """The settings first. The catalogues follow, without the papers' values."""
    shown = {key: value for key, value in without_folders(config).items() if key != "published"}
    return yaml.safe_dump(shown, sort_keys=False, allow_unicode=True, default_flow_style=None)
