"""Vectors on one side of a comparison of side effects, and the three scores of a test on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from wordaxis.arrays import Floats, unit
from wordaxis.erasers.projections import identity
from wordaxis.measures.group_means import garg_cosine, garg_euclidean
from wordaxis.measures.random_pairs import erased_pair_means, pair_means, random_pairs
from wordaxis.measures.weat import associations, effect
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.debiased import View
from wordaxis.study.fits import Fit
from wordaxis.vectors.embedding import Vectors

MEASURES = ("weat", "garg-cosine", "garg-euclidean")


@dataclass(frozen=True, eq=False)
class State:
    """Garg's two `divisors` take a pass over many pairs, so only a test that runs asks for them."""

    view: View
    divisors: Callable[[], Floats]

    def measure(self, test: BiasTest) -> Floats:
        """The numerator and the divisor (2, MEASURES) of each measure."""
        first, second, A, B = (self.view.at(rows) for rows in test.rows(self.view.vectors))
        # The second paper follows May et al., who divide by the sample's standard deviation.
        values = associations(*map(unit, (first, second, A, B)))
        gap, words = effect(values, len(first), ddof=1)[0], np.vstack([A, B])
        numerators = [gap, garg_cosine(words, first, second), garg_euclidean(words, first, second)]
        return np.array([numerators, [values.std(ddof=1), *self.divisors()]])


def raw_and_unit(vectors: Vectors, seed: int) -> tuple[State, State]:
    """The vectors as they are in the file, and at unit length."""
    raw = View(vectors, lambda rows: vectors.matrix[rows].astype(np.float64))
    means = cache(lambda: pair_means(raw.at, random_pairs(len(vectors), seed)))
    scaled = State(View.unit(vectors), lambda: means().at_unit_length)
    return State(raw, lambda: means().as_given), scaled


def debiased(view: View, seed: int) -> State:
    words = len(view.vectors)
    return State(view, cache(lambda: pair_means(view.at, random_pairs(words, seed)).as_given))


def erased(original: State, fits: Sequence[Fit], pairs: int, seed: int) -> list[State]:
    """Each fit's state. Its divisors are the original's, times the ratio on this many pairs."""
    vectors = original.view.vectors
    nothing = identity(vectors.dimensions)

    @cache
    def divisors() -> Floats:
        erasers = [nothing, *(fit.eraser or nothing for fit in fits)]
        means = erased_pair_means(vectors.matrix, erasers, random_pairs(len(vectors), seed)[:pairs])
        return means[1:] / means[0] * original.divisors()

    def state(index: int, fit: Fit) -> State:
        view = View(vectors, lambda rows: unit(fit(vectors.unit(rows))))
        return State(view, lambda: divisors()[index])

    return [state(index, fit) for index, fit in enumerate(fits)]
