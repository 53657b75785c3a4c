"""The first paper's Tables 3 to 5: a bias measure before and after strong debiasing."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from wordaxis.directions import scored
from wordaxis.erasers.recipes import UNCHANGED
from wordaxis.render.results import Results, by, measured, where
from wordaxis.render.table import Block, Cell, Column, Table, absent, paper
from wordaxis.render.tables import notes
from wordaxis.render.wording import ALPHA, listed, named, number, reasons

PUBLISHED = ("none", "tuples", "svm", "densray", "maxcov", "maxcorr")
METHODS = sorted(dict.fromkeys([*PUBLISHED, *scored.METHODS]), key=lambda name: name == "random")
# More would not fit on a page.
TESTS_A_BLOCK = 3

OVERLAP = (
    "†: the subspace was fitted on some of the test's own words (n_overlap in the tidy table). "
    "Held out: the same method, fitted without them."
)
DENSRAY = (
    "DensRay is solved as the paper prints it. The paper's own DensRay values barely differ from "
    "no debiasing, as a random direction's do."
)
DATASETS = "The paper's value stands only beside the dataset that the paper fitted on."


@dataclass(frozen=True)
class _Measure:
    """The tidy `table`, its column of values, and the `digits` that the paper prints."""

    table: str
    value: str
    digits: int


def weat_table(results: Results) -> Table:
    table = results["weat"]
    tests = measured(table[table.subspace != ""]).test.unique()
    labels = [
        f"{listed(test for test in tests if results.label(test) == label)}: {label}."
        for label in dict.fromkeys(filter(None, map(results.label, tests)))
    ]
    race = bool({"weat3", "weat4", "weat5"}.intersection(tests))
    own_notes = [
        f"*: significant (one-sided, Holm-adjusted p at most {ALPHA}), so a reversed bias has no "
        "star. Effect sizes divide by the population's standard deviation, as in the paper.",
        " ".join(labels),
        "WEAT 4 and 5 have Caliskan et al.'s 16 names a group. The paper has WEFE's 18." * race,
        "DensRay's Black and White names are all among those of WEAT 3 to 5." * race,
        notes.translated(tests),
    ]
    return _table(results, _Measure("weat", "effect_size", 2), table, own_notes)


def occupations_table(results: Results) -> Table:
    table = results["occupations"].rename(columns={"group": "test"})
    surnames = measured(table).test.isin(["asian", "hispanic"]).any()
    note = "DensRay is fitted on the surnames that this analysis uses." * int(surnames)
    return _table(results, _Measure("occupations", "r2", 3), table, [note])


def ect_table(results: Results) -> Table:
    pairs = "gender-pairs" in set(measured(results["ect"]).test)
    note = "The groups of gender-pairs are the pairs that Tuples is fitted on." * pairs
    return _table(results, _Measure("ect", "spearman", 3), results["ect"], [note])


def _table(
    results: Results, measure: _Measure, table: pd.DataFrame, own_notes: Sequence[str]
) -> Table:
    shown = table[table.method.isin(METHODS) & table.eraser.isin(["strong", UNCHANGED.eraser])]
    if measure.table == "weat":  # Caliskan's table has the tests that nothing is erased for.
        shown = shown[shown.subspace != ""]
    blocks = [
        block
        for (embedding, subspace), rows in by(shown, "embedding", "subspace")
        for block in _blocks(results, measure, ": ".join(filter(None, [embedding, subspace])), rows)
    ]
    compared = any(column.heading == "Paper" for block in blocks for column in block.columns)
    differences = [DATASETS, DENSRAY, notes.EMBEDDINGS, notes.WHOLE_STORE]
    return Table.of(
        blocks,
        [
            OVERLAP,
            *own_notes,
            notes.unavailable(shown),
            *(differences if compared else ()),
            notes.editions(measured(shown).dataset.unique()),
        ],
        if_empty="No test of this kind is defined for the study's languages and subspaces.",
    )


def _blocks(results: Results, measure: _Measure, name: str, table: pd.DataFrame) -> Iterator[Block]:
    before = where(table, method=UNCHANGED.method)
    if withheld := reasons(before, "test"):
        yield Block(f"{name}. Not measured: {withheld}.")
    tests = list(measured(before).test)
    found = {(row.test, row.method, row.dataset, row.held_out): row for row in table.itertuples()}
    fits = dict.fromkeys((method, dataset) for _, method, dataset, _ in found)
    published = results.published[measure.table]
    papers_datasets = results.papers_datasets(table.embedding.iloc[0])

    def cells(test: str, method: str, dataset: str) -> Iterator[Cell]:
        ours, twin = (found.get((test, method, dataset, held_out)) for held_out in (False, True))
        if ours and twin and ours.status == twin.status != "ok":
            yield absent(ours.status, 2)
        else:
            yield from (_cell(measure, row) for row in (ours, twin))
        if test in published:
            same = method in PUBLISHED and dataset in ("", *papers_datasets)
            same = same and not results.is_own(dataset)
            value = published[test][PUBLISHED.index(method)] if same else None
            yield paper(number(value, measure.digits) if same else "")

    blocks = math.ceil(len(tests) / TESTS_A_BLOCK)
    for index in range(blocks):
        some = tests[index * len(tests) // blocks : (index + 1) * len(tests) // blocks]
        columns = [Column("Method", "name")] + [
            Column(heading, group=test)
            for test in some
            for heading in ("Ours", "Held out", "Paper")[: 2 + (test in published)]
        ]
        rows = [
            [
                Cell(f"{named(method)}, {dataset}" if dataset else named(method)),
                *(cell for test in some for cell in cells(test, method, dataset)),
            ]
            for method, dataset in sorted(fits, key=lambda fit: METHODS.index(fit[0]))
        ]
        yield Block(name, columns, rows)


def _cell(measure: _Measure, row: Any) -> Cell:
    if row is None:
        return Cell()
    if row.status != "ok":
        return absent(row.status)
    significant = getattr(row, "p_holm", 1) <= ALPHA
    marks = "*" * significant + "†" * bool(row.n_overlap)
    return Cell(number(getattr(row, measure.value), measure.digits), marks)
