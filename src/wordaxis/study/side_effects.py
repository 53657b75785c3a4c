"""`side_effects`: how gender debiasing changes the scores for race and religion."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordaxis.arrays import Floats
from wordaxis.directions.listed import random_directions
from wordaxis.erasers.projections import strong
from wordaxis.errors import Unmeasurable
from wordaxis.measures.random_pairs import PAIRS
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.debiased import View
from wordaxis.study.fits import NOTHING, WEAT_WORDS, Fit, SubspaceFits
from wordaxis.study.rows import Row, frame
from wordaxis.study.side_effect_states import MEASURES, State, debiased, erased, raw_and_unit
from wordaxis.vectors.embedding import Vectors

CONTROL_PAIRS = 10_000


class _Controls:
    """Random subspaces of any rank, which show how much a projection of nothing changes a score."""

    def __init__(self, original: State, draws: int, seed: int) -> None:
        self.original, self.draws, self.seed = original, draws, seed
        self.states, self.bar = cache(self._states), cache(self._bar)

    def _states(self, rank: int) -> list[State]:
        size = self.original.view.vectors.dimensions
        draws = (random_directions(rank, size, [self.seed, rank, n]) for n in range(self.draws))
        fits = [Fit(strong(directions)) for directions in draws]
        return erased(self.original, fits, CONTROL_PAIRS, self.seed)

    def _bar(self, rank: int, test: BiasTest) -> Floats:
        """The absolute change that 95% of them stay within."""
        before = np.divide(*self.original.measure(test))
        after = [np.divide(*state.measure(test)) for state in self.states(rank)]
        return np.quantile(np.abs(after - before), 0.95, axis=0)


class _Comparison(NamedTuple):
    """`after` has several states where the result is a mean over random draws."""

    before: State
    after: Sequence[State]
    rank: int | None = None
    fit: Fit | None = None


def side_effects_table(
    embedding: str,
    vectors: Vectors,
    tests: Sequence[BiasTest],
    views: Mapping[str, View],
    gender: SubspaceFits | None,
    *,
    controls: int,
    seed: int,
) -> pd.DataFrame:
    """Each test before and after each of the `views`, each gender eraser, and the controls."""
    raw, original = raw_and_unit(vectors, seed)
    random = _Controls(original, controls, seed)

    comparisons = {name: _Comparison(original, [debiased(views[name], seed)], 1) for name in views}
    comparisons["normalise-only"] = _Comparison(raw, [original])
    fits = _gender_fits(gender)
    states = erased(original, list(fits.values()), PAIRS, seed)
    for (name, fit), state in zip(fits.items(), states, strict=True):
        fitted = (fit.eraser.rank, fit) if fit.eraser else (None, None)
        comparisons[name] = _Comparison(original, [state], *fitted)
    for rank in sorted({each.rank or 1 for each in comparisons.values()}):
        comparisons[f"random-{rank}"] = _Comparison(original, random.states(rank), rank)

    rows = [
        {"debiased": name, **row}
        for name, comparison in comparisons.items()
        for test in tests
        for row in _compare(comparison, test, random)
    ]
    return frame("side_effects", rows, embedding=embedding)


def _compare(comparison: _Comparison, test: BiasTest, random: _Controls) -> list[Row]:
    before, after, rank, fit = comparison
    shared = test.within(before.view.vectors, after[0].view.vectors)
    attributes, target = test.name.split("/")
    key = {
        "attributes": attributes,
        "target": target,
        "rank": rank,
        "missing": shared.missing(before.view.vectors),
        "n_overlap": test.overlap(before.view.vectors, fit.test_rows) if fit else None,
    }
    try:
        measured = np.mean([state.measure(shared) for state in after], axis=0)
        rows = _changes(before.measure(shared), measured, random.bar(rank, test) if rank else None)
    except Unmeasurable as reason:
        rows = [{"measure": measure, "status": str(reason)} for measure in MEASURES]
    return [key | row for row in rows]


def _gender_fits(gender: SubspaceFits | None) -> dict[str, Fit]:
    if gender is None:
        return {}
    fits = {
        recipe.name + suffix: gender.fits[left_out][recipe]
        for recipe in gender.fits[NOTHING]
        if recipe.method != "random"
        for left_out, suffix in ((NOTHING, ""), ("side_effects", "_held-out"))
    }
    if gender.recommended:
        fits = {"recommended": gender.fits[WEAT_WORDS][gender.recommended], **fits}
    return fits


def _changes(before: Floats, after: Floats, control: Floats | None) -> list[Row]:
    old, new = np.divide(*before), np.divide(*after)
    percent = 100 * np.abs((new - old) / old)
    columns = {
        "measure": MEASURES,
        "before": old,
        "after": new,
        "change": new - old,
        "change_percent": percent,
        "numerator_before": before[0],
        "numerator_after": after[0],
        "divisor_before": before[1],
        "divisor_after": after[1],
    }
    if control is not None:
        columns |= {"control_change": control, "beyond_control": np.abs(new - old) > control}
    shared = {"average_percent": percent.mean(), "status": "ok"}
    return [
        dict(zip(columns, row, strict=True)) | shared for row in zip(*columns.values(), strict=True)
    ]
