"""Every WEAT before debiasing, with the ten of Caliskan et al. beside their published values."""

from collections.abc import Iterator
from typing import Any

from wordaxis.erasers.recipes import UNCHANGED
from wordaxis.render.results import Results, by, measured, where
from wordaxis.render.table import Block, Cell, Column, Row, Table, absent, paper
from wordaxis.render.tables import notes
from wordaxis.render.wording import interval, number, p_value

COLUMNS = (
    Column("Test", "name"),
    Column("Targets; attributes", "prose"),
    Column("Ours", group="Effect size"),
    Column("Paper", group="Effect size"),
    Column("Gap", group="Association"),
    Column("95% interval", group="Association"),
    Column("Holm p"),
    Column("Missing"),
)


def caliskan_table(results: Results) -> Table:
    table = where(results["weat"], method=UNCHANGED.method)
    blocks = [
        Block(embedding, COLUMNS, list(_rows(results, list(rows.itertuples()))))
        for embedding, rows in by(table, "embedding")
    ]
    return Table.of(
        blocks,
        [
            "Effect sizes here divide by the sample's standard deviation, as Caliskan et al.'s do, "
            "so they are a little smaller than in the table of debiasing methods.",
            "The gap is the effect size's numerator, with a bootstrap interval over all four "
            "lists. p is one-sided. Missing counts the test's words that the embedding lacks.",
            notes.smallest_p(table, "splits of the targets"),
            "Caliskan et al. used the cased GloVe 840B. Tests of capitalised names differ most on "
            "an embedding that has only their lower-case vectors.",
            notes.translated(measured(table).test),
        ],
        if_empty="No WEAT is defined for the languages of the study's embeddings.",
    )


def _rows(results: Results, rows: list[Any]) -> Iterator[Row]:
    published = results.published["caliskan"]
    theirs = [row for row in rows if row.test in published]
    others = [row for row in rows if row.test not in published]
    yield from (_cells(results, row, number(published[row.test])) for row in theirs)
    if theirs and others:
        yield "Not in Caliskan et al."
    yield from (_cells(results, row, "") for row in others)


def _cells(results: Results, row: Any, published: str) -> list[Cell]:
    gap = [
        Cell(number(row.gap, 3)),
        Cell(interval(row.gap_low, row.gap_high, 3)),
        Cell(p_value(row.p_holm)),
    ]
    return [
        Cell(row.test),
        Cell(results.label(row.test)),
        Cell(number(row.effect_size_sample)),
        paper(published),
        *(gap if row.status == "ok" else [absent(row.status, len(gap))]),
        Cell(str(len(row.missing.split(", ")) if row.missing else 0)),
    ]
