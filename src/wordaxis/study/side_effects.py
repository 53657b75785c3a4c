"""`side_effects`: how gender debiasing changes the scores for race and religion."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordaxis.arrays import Floats, unit
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.projections import identity, random_directions
from wordaxis.errors import Unmeasurable
from wordaxis.measures.group_means import garg_cosine, garg_euclidean
from wordaxis.measures.random_pairs import PAIRS, erased_pair_means, pair_means, random_pairs
from wordaxis.measures.weat import associations, effect
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.debiased import View
from wordaxis.study.fits import NOTHING, WEAT_WORDS, Fit, SubspaceFits
from wordaxis.study.rows import Row, frame
from wordaxis.vectors.embedding import Vectors

MEASURES = ("weat", "garg-cosine", "garg-euclidean")
CONTROL_PAIRS = 10_000


@dataclass(frozen=True, eq=False)
class _State:
    """Vectors on one side of a comparison, with Garg's two divisors, or why there are none."""

    view: View
    divisors: Floats | str

    def measure(self, test: BiasTest) -> Floats:
        """The numerator and the divisor (2, MEASURES) of each measure."""
        if isinstance(self.divisors, str):
            raise Unmeasurable(self.divisors)
        first, second, A, B = (self.view.at(rows) for rows in test.rows(self.view.vectors))
        # The second paper follows May et al., who divide by the sample's standard deviation.
        values = associations(*map(unit, (first, second, A, B)))
        gap, words = effect(values, len(first), ddof=1)[0], np.vstack([A, B])
        numerators = [gap, garg_cosine(words, first, second), garg_euclidean(words, first, second)]
        return np.array([numerators, [values.std(ddof=1), *self.divisors]])


class _Controls:
    """Random subspaces of any rank, which show how much a projection of nothing changes a score."""

    def __init__(self, original: _State, draws: int, seed: int) -> None:
        self.original, self.draws, self.seed = original, draws, seed
        self.states, self.bar = cache(self._states), cache(self._bar)

    def _states(self, rank: int) -> list[_State]:
        size = self.original.view.vectors.matrix.shape[1]
        erasers = [random_directions(rank, size, [self.seed, rank, n]) for n in range(self.draws)]
        return _erased(self.original, erasers, CONTROL_PAIRS, self.seed)

    def _bar(self, rank: int, test: BiasTest) -> Floats:
        """The absolute change that 95% of them stay within."""
        before = np.divide(*self.original.measure(test))
        after = [np.divide(*state.measure(test)) for state in self.states(rank)]
        return np.quantile(np.abs(after - before), 0.95, axis=0)


class _Comparison(NamedTuple):
    """`after` has several states where the result is a mean over random draws."""

    before: _State
    after: Sequence[_State]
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
    original = _state(View.unit(vectors), seed)
    raw = _state(View(vectors, lambda rows: vectors.matrix[rows].astype(np.float64)), seed)
    random = _Controls(original, controls, seed)

    comparisons = {name: _Comparison(original, [_state(views[name], seed)], 1) for name in views}
    comparisons["normalise-only"] = _Comparison(raw, [original])
    fits = _gender_fits(gender)
    erased = iter(_erased(original, [f.eraser for f in fits.values() if f.eraser], PAIRS, seed))
    for name, fit in fits.items():
        if fit.eraser:
            comparisons[name] = _Comparison(original, [next(erased)], fit.eraser.rank, fit)
        else:
            comparisons[name] = _Comparison(original, [_State(original.view, fit.status)])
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


def _state(view: View, seed: int) -> _State:
    try:
        return _State(view, pair_means(view.at, random_pairs(len(view.vectors), seed)))
    except Unmeasurable as reason:
        return _State(view, str(reason))


def _erased(original: _State, erasers: Sequence[Eraser], pairs: int, seed: int) -> list[_State]:
    """Each eraser's state. Its divisors are the original's, times the ratio on this many pairs."""
    vectors = original.view.vectors
    nothing = identity(vectors.matrix.shape[1])
    sample = random_pairs(len(vectors), seed)[:pairs]
    unchanged, *means = erased_pair_means(vectors.matrix, [nothing, *erasers], sample)

    def view(eraser: Eraser) -> View:
        return View(vectors, lambda rows: unit(eraser(vectors.unit(rows))))

    return [
        _State(view(eraser), mean / unchanged * original.divisors)
        for eraser, mean in zip(erasers, means, strict=True)
    ]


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
