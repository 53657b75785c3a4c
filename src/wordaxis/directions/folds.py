"""Cross-validation of many sets of scores on one set of vectors.

The vectors do not change between sets, so each fold is factorised once. After that, a set of scores
costs one product with the vectors, and work that does not grow with the number of words.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordaxis.arrays import Floats, Indices, row_dots
from wordaxis.directions.regression import all_alike
from wordaxis.directions.scored import Method
from wordaxis.directions.spectrum import Spectrum
from wordaxis.errors import Unmeasurable
from wordaxis.parallel import map_threads

# Pearson's r of two points is always 1 or -1.
FEWEST_IN_A_FOLD = 3
# Scores whose spread is below this share of their sum of squares differ only by rounding.
FLAT = 1e-13


def split(n: int, folds: int, seed: int) -> list[Indices]:
    """The held-out rows of each fold: those of scikit-learn's shuffled KFold with this seed."""
    if n < FEWEST_IN_A_FOLD * folds:
        raise Unmeasurable(
            f"too few words: {n}, and {folds} folds need at least {FEWEST_IN_A_FOLD * folds}"
        )
    return np.array_split(np.random.RandomState(seed).permutation(n), folds)


@dataclass(frozen=True, eq=False)
class _Part:
    """One fold's own words: their mean, their centred vectors, and the scatter of those."""

    mean: Floats
    vectors: Floats
    scatter: Floats


@dataclass(frozen=True, eq=False)
class _Training:
    """The factorisation of the other folds' words, and the held-out words as it sees them.

    `held_out` is their coordinates on the axes if the fold `is_small`, and else only the scatter of
    those: whichever makes the cheaper product.
    """

    spectrum: Spectrum
    offsets: Floats
    is_small: bool
    held_out: Floats


class Folds:
    """Vectors `X` (n, d), split and factorised. Scores come in `order`: fold after fold."""

    def __init__(self, X: Floats, held_out: Sequence[Indices], threads: int) -> None:
        self.order = np.concatenate(held_out)
        self.sizes = np.array([len(rows) for rows in held_out])
        self._bounds = np.cumsum(self.sizes)[:-1]
        self._X = X
        self._parts = map_threads(self._part, held_out, threads if X.size > 1e6 else 1)
        self._scatter = sum(part.scatter for part in self._parts)
        self._trainings = map_threads(self._training, range(len(held_out)), threads)

    def _part(self, rows: Indices) -> _Part:
        vectors = self._X[rows].astype(np.float64, copy=False)
        if all_alike(vectors):
            raise Unmeasurable("the vectors of a fold are all the same")
        mean = vectors.mean(axis=0)
        vectors -= mean
        return _Part(mean, vectors, vectors.T @ vectors)

    def _training(self, fold: int) -> _Training:
        own = self._parts[fold]
        sizes = np.where(np.arange(len(self.sizes)) == fold, 0, self.sizes)
        means = np.array([part.mean for part in self._parts])
        offsets = (means - sizes @ means / sizes.sum()) * (sizes > 0)[:, None]
        between = (offsets.T * sizes) @ offsets
        spectrum = Spectrum.of_scatter(self._scatter - own.scatter + between, int(sizes.sum()))
        axes = spectrum.axes
        if len(own.vectors) < 1.5 * len(axes):
            return _Training(spectrum, offsets, True, own.vectors @ axes)
        return _Training(spectrum, offsets, False, axes.T @ own.scatter @ axes)

    def by_fold(self, values: Floats) -> list[Floats]:
        """The last axis of `values`, cut into folds."""
        return np.split(values, self._bounds, axis=-1)

    def _fits(
        self, Y: Floats, methods: Sequence[Method]
    ) -> Iterator[tuple[list[Floats], Floats, Floats]]:
        """For each fold: each method's coefficients, and the held-out cross-products and spread."""
        scores = self.by_fold(Y)
        crosses = [own @ part.vectors for own, part in zip(scores, self._parts, strict=True)]
        sums = np.stack([own.sum(axis=1) for own in scores], axis=1)
        squares = np.stack([row_dots(own, own) for own in scores], axis=1)
        spreads = squares - sums**2 / self.sizes
        spreads[spreads <= FLAT * squares] = np.nan
        all_cross = sum(crosses)
        other_sums = sums.sum(axis=1, keepdims=True) - sums
        other_squares = squares.sum(axis=1, keepdims=True) - squares
        for fold, training in enumerate(self._trainings):
            spectrum = training.spectrum
            cross = (all_cross - crosses[fold] + sums @ training.offsets) @ spectrum.axes
            spread = other_squares[:, fold] - other_sums[:, fold] ** 2 / spectrum.n
            fits = [method(spectrum, cross, spread) for method in methods]
            yield fits, crosses[fold], spreads[:, fold]

    def correlations(self, Y: Floats, methods: Sequence[Method]) -> Floats:
        """Held-out r (methods, b, folds) of b sets of scores `Y` (b, n).

        It is NaN where a fold's scores are constant.
        """
        r = np.empty((len(methods), len(Y), len(self.sizes)))
        scores = self.by_fold(Y)
        for fold, (fits, cross, spread) in enumerate(self._fits(Y, methods)):
            training = self._trainings[fold]
            target = scores[fold] if training.is_small else cross @ training.spectrum.axes
            for index, fit in enumerate(fits):
                if training.is_small:
                    predicted = fit @ training.held_out.T
                    covariance, variance = (
                        row_dots(predicted, target),
                        row_dots(predicted, predicted),
                    )
                else:
                    covariance, variance = (
                        row_dots(fit, target),
                        row_dots(fit @ training.held_out, fit),
                    )
                r[index, :, fold] = covariance / np.sqrt(np.maximum(variance, 1e-300) * spread)
        return np.clip(r, -1, 1)

    def projections(self, y: Floats, methods: Sequence[Method]) -> Floats:
        """Each word's place (methods, n) along the direction that was fitted without its fold."""
        return np.hstack(
            [
                np.vstack(fits) @ training.spectrum.axes.T @ part.vectors.T
                for (fits, _, _), training, part in zip(
                    self._fits(y[None], methods), self._trainings, self._parts, strict=True
                )
            ]
        )
