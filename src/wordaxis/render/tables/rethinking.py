"""The second paper's Tables 1 and 2: scores for race and religion after gender debiasing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from wordaxis.erasers.recipes import Recipe
from wordaxis.render.results import Results, by, measured, where
from wordaxis.render.table import Block, Cell, Column, Row, Table, absent, paper
from wordaxis.render.wording import count, counted, described, number, reasons

MEASURES = ("WEAT", "Garg cosine", "Garg Euclidean")
DIGITS = 4
# Our hard debiasing stands beside the paper's hard-debiased word2vec.
ANALOGUES = {"hard": "hard-w2v"}

NOTES = (
    "WEAT divides by the sample's standard deviation, as May et al. do. The paper gives no formula "
    "for Garg's scores: ours are a mean difference between the groups, divided by the mean cosine "
    "or distance of random pairs of words.",
    "The paper's text says White and Hispanic surnames (race), and its appendix prints Hispanic "
    "and Asian ones (race-appendix). Its values stand under race.",
    "We measure unit vectors. The paper's changes mix debiasing with normalisation (hard-w2v) or "
    "with another training run (GN-GloVe). Normalising alone compares raw with unit vectors.",
    "The paper's values are of word2vec and GloVe. The tidy table has every eraser, its held-out "
    "twin, and each score's numerator and divisor.",
)
NOTHING = "No side-effect test is defined for the languages of the study's embeddings."


@dataclass(frozen=True)
class _Layout:
    """How a table shows one test's rows, one a measure, and the paper's values for that test."""

    columns: Sequence[Column]
    ours: Callable[[Sequence[Any]], list[Cell]]
    papers: Callable[[Mapping[str, Sequence[float]]], list[str]]
    divisors: bool = False


def scores_table(results: Results) -> Table:
    def ours(rows: Sequence[Any]) -> list[Cell]:
        return [Cell(number(value, DIGITS)) for row in rows for value in (row.before, row.after)]

    def papers(values: Mapping[str, Sequence[float]]) -> list[str]:
        pairs = zip(values["before"], values["after"], strict=True)
        return [number(value, DIGITS) for pair in pairs for value in pair]

    layout = _Layout(_columns("Before", "After"), ours, papers, divisors=True)
    note = "A divisor near zero makes a score large and unsteady. Random rows are means of draws."
    return Table.of(list(_blocks(results, layout)), [note, *NOTES], if_empty=NOTHING)


def changes_table(results: Results) -> Table:
    def ours(rows: Sequence[Any]) -> list[Cell]:
        if _is_control(rows[0].debiased):
            bounds = (Cell(f"±{number(row.control_change, DIGITS)}") for row in rows)
            return [*(cell for bound in bounds for cell in (bound, Cell())), Cell()]
        cells = []
        for row in rows:
            beyond = pd.notna(row.beyond_control) and bool(row.beyond_control)
            change = Cell(number(row.change, DIGITS, signed=True), "*" * beyond)
            cells += [change, Cell(number(row.change_percent))]
        return [*cells, Cell(number(rows[0].average_percent))]

    def papers(values: Mapping[str, Sequence[float]]) -> list[str]:
        *shares, average = map(number, values["percent"])
        pairs = zip(values["before"], values["after"], strict=True)
        changes = [number(after - before, DIGITS, signed=True) for before, after in pairs]
        return [*(text for pair in zip(changes, shares, strict=True) for text in pair), average]

    layout = _Layout([*_columns("Change", "%"), Column("%", group="Average")], ours, papers)
    note = (
        "*: beyond the control, whose rows give the change that 95% of random subspaces of that "
        "rank stay within. A percentage is large wherever the score before is near zero."
    )
    blocks = [*_blocks(results, layout), *_other_erasers(results)]
    return Table.of(blocks, [note, *NOTES], if_empty=NOTHING)


def _columns(*headings: str) -> list[Column]:
    values = [Column(heading, group=measure) for measure in MEASURES for heading in headings]
    return [Column("Attributes / target", "name"), *values]


def _is_control(debiased: str) -> bool:
    return debiased.startswith("random-") and debiased.removeprefix("random-").isdigit()


def _featured(results: Results, table: pd.DataFrame) -> dict[str, str]:
    """The heading of each debiaser that is shown in full."""
    recipes = [Recipe(method, "", "strong") for method in ("tuples", "svm", "densray")] + [
        Recipe(method, dataset, "strong")
        for dataset in results.papers_datasets(table.embedding.iloc[0])
        for method in ("maxcov", "maxcorr")
    ]
    headings = {name: name for name in results.config["study"]["debiased"]}
    headings |= {"hard": "Hard debiasing", "recommended": "Recommended eraser"}
    headings |= {recipe.name: described(recipe) for recipe in recipes}
    ranks = table[table.debiased.isin(headings)]["rank"].dropna()
    headings["normalise-only"] = "Normalising alone"
    headings |= {f"random-{rank}": f"Random, rank {rank}" for rank in sorted({1, *ranks})}
    present = set(table.debiased)
    return {name: heading for name, heading in headings.items() if name in present}


def _blocks(results: Results, layout: _Layout) -> Iterator[Block]:
    published, unseen = results.published["side_effects"], dict(results.published["side_effects"])
    for embedding, table in by(results["side_effects"], "embedding"):
        if measured(table).empty:
            unchanged = where(table, debiased="normalise-only")
            yield Block(f"{embedding}. Not measured: {reasons(unchanged) or reasons(table)}.")
            continue
        rows: list[Row] = []
        for name, heading in _featured(results, table).items():
            analogue = ANALOGUES.get(name, name)
            unseen.pop(analogue, None)
            own = where(table, debiased=name)
            rows += [heading, *_rows(layout, own, analogue, published.get(analogue, {}))]
        yield Block(embedding, layout.columns, rows)
    if unseen and not measured(results["side_effects"]).empty:
        rows = []
        for name, tests in unseen.items():
            rows += [name, *(_paper_row(layout, _spaced(test), tests[test]) for test in tests)]
        yield Block("In the paper, and not in this study", layout.columns, rows)


def _rows(
    layout: _Layout, table: pd.DataFrame, analogue: str, published: Mapping[str, Any]
) -> Iterator[Row]:
    for (attributes, target), own in by(table, "attributes", "target"):
        rows, test = list(own.itertuples()), f"{attributes}/{target}"
        missing = [absent(rows[0].status, len(layout.columns) - 1)]
        yield [Cell(_spaced(test)), *(layout.ours(rows) if rows[0].status == "ok" else missing)]
        if test in published:
            yield _paper_row(layout, f"paper, {analogue}", published[test])
    # Garg's divisors are the same in every test. WEAT's is not.
    garg = list(measured(table).itertuples())[1 : len(MEASURES)]
    if layout.divisors and garg:
        values = (value for row in garg for value in (row.divisor_before, row.divisor_after))
        yield [Cell("divisor"), Cell(), Cell(), *(Cell(number(value, DIGITS)) for value in values)]


def _spaced(test: str) -> str:
    return test.replace("/", " / ")


def _paper_row(layout: _Layout, name: str, values: Mapping[str, Sequence[float]]) -> Row:
    return [paper(text) for text in (name, *layout.papers(values))]


def _other_erasers(results: Results) -> Iterator[Block]:
    headings = ("Rank", "Mean WEAT change", "Average %", "Beyond control")
    columns = [Column("Eraser", "name"), *map(Column, headings)]
    for embedding, table in by(results["side_effects"], "embedding"):
        featured, rows = _featured(results, table), []
        for name, own in by(table, "debiased"):
            if not (name in featured or _is_control(name) or name.endswith("_held-out")):
                rows.append([Cell(name), *_summary(own, len(headings))])
        if rows and not measured(table).empty:
            heading = f"{embedding}: {counted(len(rows), 'other eraser')}, in absolute changes"
            yield Block(heading, columns, rows)


def _summary(table: pd.DataFrame, width: int) -> list[Cell]:
    found = measured(table)
    if found.empty:
        return [absent(table.status.iloc[0], width)]
    return [
        Cell(count(found["rank"].iloc[0])),
        Cell(number(where(found, measure="weat").change.abs().mean(), DIGITS)),
        Cell(number(found.change_percent.mean())),
        Cell(f"{found.beyond_control.sum()} of {len(found)}"),
    ]
