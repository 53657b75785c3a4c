"""The first paper's Table 2: held-out correlations."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from wordaxis.render.results import Results, by, measured
from wordaxis.render.table import Block, Cell, Column, Table, absent, paper
from wordaxis.render.tables import notes
from wordaxis.render.wording import (
    ALPHA,
    count,
    interval,
    lead_method,
    named,
    number,
    p_value,
)

# What the paper gives for a dataset, in its order.
PUBLISHED = ("n", "maxcov", "maxcorr")


def cross_validation_table(results: Results) -> Table:
    table = results["cross_validation"]
    found = measured(table)
    blocks = [_block(results, embedding, rows) for embedding, rows in by(table, "embedding")]
    compared = any(column.heading == "Paper" for block in blocks for column in block.columns)
    french = "fr" in map(results.language, found.embedding.unique())
    differences = [
        notes.EMBEDDINGS,
        notes.editions(name for name in found.dataset if not results.is_own(name)),
        "A French noun's two spellings give one row here, and two in the paper." * french,
        "The paper's text heads both of its columns MaxCov. The second is MaxCorr.",
    ]
    return Table.of(
        blocks,
        [
            f"Bold: the highest r of the row. ns: not significant (Holm-adjusted p above {ALPHA}).",
            _shuffles(results, found),
            notes.smallest_p(found, "shuffles"),
            notes.unavailable(table),
            *(differences if compared else ()),
        ],
        if_empty="The study has no dataset to cross-validate in the language of its embeddings.",
    )


def _block(results: Results, embedding: str, table: pd.DataFrame) -> Block:
    language, methods = results.language(embedding), list(table.method.unique())
    papers = results.published["cross_validation"].get(language, {})
    published = {
        name: dict(zip(PUBLISHED, papers[name], strict=True))
        for name in table.dataset.unique()
        if name in papers and not results.is_own(name)
    }
    lead, compared = lead_method(methods), PUBLISHED if published else ()

    columns = [Column("Dataset", "name")]
    for key in ("n", *methods):
        group = "Words" if key == "n" else named(key)
        columns.append(Column("N" if key == "n" else "r", group=group))
        columns += [Column("Paper", group=group)] * (key in compared)
        columns += [Column("95% interval", group=group), Column("Holm p", group=group)] * (
            key == lead
        )
    rows = [
        [Cell(dataset), *_cells(list(own.itertuples()), published.get(dataset, {}), compared, lead)]
        for dataset, own in by(table, "dataset")
    ]
    return Block(f"{embedding} ({language})", columns, rows)


def _cells(
    rows: Sequence[Any], published: Mapping[str, float], compared: Sequence[str], lead: str
) -> list[Cell]:
    def beside(key: str, digits: int) -> list[Cell]:
        return [paper(number(published[key], digits) if key in published else "")] * (
            key in compared
        )

    best = max((row.r for row in rows if row.status == "ok"), default=None)
    cells = [Cell(count(rows[0].n)), *beside("n", 0)]
    for row in rows:
        if row.status == "ok":
            style: Any = "best" if row.r == best and len(rows) > 1 else ""
            ours = Cell(number(row.r, 3), "ns" * (row.p_holm > ALPHA), style)
            tested = [Cell(interval(row.r_low, row.r_high)), Cell(p_value(row.p_holm))]
        else:
            ours, tested = Cell(number(None), style="absent"), [absent(row.status, 2)]
        cells += [ours, *beside(row.method, 3), *(tested if row.method == lead else ())]
    return cells


def _shuffles(results: Results, found: pd.DataFrame) -> str:
    fitted = found[found.method != "random"]
    if fitted.empty:
        return ""
    return (
        f"{results.config['folds']} folds, and a two-sided test with "
        f"{count(results.config['shuffles'])} shuffles of the scores. With shuffled scores, the "
        f"fitted methods' mean r is {interval(fitted.baseline.min(), fitted.baseline.max(), 3)}."
    )
