"""`side_effects`: how gender debiasing changes the scores for race and religion."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from wordaxis.arrays import Floats, unit
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.projections import random_directions
from wordaxis.errors import Unmeasurable
from wordaxis.measures.group_means import garg_cosine, garg_euclidean
from wordaxis.measures.random_pairs import erased_pair_means, pair_means, random_pairs
from wordaxis.measures.weat import associations, effect
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.debiased import View
from wordaxis.study.fits import NOTHING, WEAT_WORDS, Fit, SubspaceFits
from wordaxis.study.rows import Row, frame
from wordaxis.vectors.embedding import Vectors

MEASURES = ("weat", "garg-cosine", "garg-euclidean")
# A control's divisor is the unchanged one, times the ratio that it causes on this many pairs.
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
    tests = [test for test in tests if test.kind == "side_effects"]
    fits = _gender_fits(gender)
    pairs = random_pairs(len(vectors), seed)
    original = _state(View.unit(vectors), seed)

    def erased(erasers: Sequence[Eraser], count: int) -> list[_State]:
        nothing = random_directions(1, vectors.matrix.shape[1], [seed]).with_strength(0)
        unchanged, *means = erased_pair_means(vectors.matrix, [nothing, *erasers], pairs[:count])
        return [
            _State(_erased_view(vectors, eraser), mean / unchanged * original.divisors)
            for eraser, mean in zip(erasers, means, strict=True)
        ]

    @cache
    def random_states(rank: int) -> list[_State]:
        size = vectors.matrix.shape[1]
        draws = [random_directions(rank, size, [seed, rank, draw]) for draw in range(controls)]
        return erased(draws, CONTROL_PAIRS)

    @cache
    def control_change(rank: int, index: int) -> Floats:
        """The absolute change that 95% of random subspaces of this rank stay within."""
        before = np.divide(*original.measure(tests[index]))
        after = [np.divide(*state.measure(tests[index])) for state in random_states(rank)]
        return np.quantile(np.abs(after - before), 0.95, axis=0)

    raw = _state(View(vectors, lambda rows: vectors.matrix[rows].astype(np.float64)), seed)
    erasers = {name: fit.eraser for name, fit in fits.items() if fit.eraser}
    ranks = dict.fromkeys(views, 1) | {name: eraser.rank for name, eraser in erasers.items()}
    after = {name: [_state(view, seed)] for name, view in views.items()}
    after |= {"normalise-only": [original]}
    after |= {name: [_State(original.view, fit.status)] for name, fit in fits.items()}
    after |= zip(erasers, ([s] for s in erased(list(erasers.values()), len(pairs))), strict=True)
    for rank in sorted({1, *ranks.values()}):
        after[f"random-{rank}"], ranks[f"random-{rank}"] = random_states(rank), rank

    rows = []
    for name, states in after.items():
        for index, whole in enumerate(tests):
            test = whole.within(vectors, states[0].view.vectors)
            attributes, target = test.name.split("/")
            key: Row = {"debiased": name, "attributes": attributes, "target": target}
            key |= {"rank": ranks.get(name), "missing": test.missing(vectors)}
            if name in erasers:
                key["n_overlap"] = test.overlap(vectors, fits[name].test_rows)
            try:
                before = (raw if name == "normalise-only" else original).measure(test)
                measured = np.mean([state.measure(test) for state in states], axis=0)
                control = control_change(ranks[name], index) if name in ranks else None
                rows += [key | row for row in _changes(before, measured, control)]
            except Unmeasurable as reason:
                rows += [key | {"measure": each, "status": str(reason)} for each in MEASURES]
    return frame("side_effects", rows, embedding=embedding)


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


def _erased_view(vectors: Vectors, eraser: Eraser) -> View:
    return View(vectors, lambda rows: unit(eraser(vectors.unit(rows))))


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
