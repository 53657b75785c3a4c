"""Is a direction real? Cross-validated r, and how often shuffled scores do as well."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import ArrayLike

from wordaxis.arrays import Floats, unit
from wordaxis.directions.folds import Folds, split
from wordaxis.directions.regression import checked, standard
from wordaxis.directions.scored import method_named
from wordaxis.errors import InputError, Unmeasurable
from wordaxis.parallel import map_threads, one_blas_thread
from wordaxis.progress import progress

BLOCK_SHUFFLES = 125
BLOCK_SCORES = 4_000_000  # 32 MB a thread
TIE = 1e-12
Z_95 = 1.959964


@dataclass(frozen=True, eq=False)
class Validation:
    """One method's held-out r in each fold, and its mean held-out r on each shuffle.

    `projections` (n,) place each word along the direction that was fitted without its fold, in
    standard deviations of that fold.
    """

    fold_r: Floats
    shuffled_r: Floats
    projections: Floats
    interval: tuple[float, float]

    @property
    def r(self) -> float:
        return float(self.fold_r.mean())

    @property
    def p(self) -> float:
        """Two-sided, with the observed scores counted as one of the shuffles."""
        as_good = np.abs(self.shuffled_r) >= abs(self.r) - TIE
        return float((1 + as_good.sum()) / (1 + len(self.shuffled_r)))


def shuffle_blocks(n: int, shuffles: int) -> list[tuple[int, int]]:
    """The number and size of each block. They depend on the data alone, never on the cores."""
    size = max(1, min(BLOCK_SHUFFLES, BLOCK_SCORES // n))
    return list(enumerate(min(size, shuffles - start) for start in range(0, shuffles, size)))


def shuffled(y: Floats, block: tuple[int, int], seed: int) -> Floats:
    """A block of shuffles of `y`, one a row, from that block's own stream."""
    number, size = block
    Y = np.tile(y, (size, 1))
    return np.random.default_rng([seed, number]).permuted(Y, axis=1, out=Y)


def permutation_test(
    X: ArrayLike,
    y: ArrayLike,
    methods: Sequence[str],
    *,
    folds: int = 4,
    shuffles: int = 1000,
    seed: int = 0,
    threads: int = -1,
) -> dict[str, Validation]:
    """Cross-validate each method on vectors `X` (n, d) with scores `y` (n,), and on shuffles."""
    if not methods or folds < 2 or shuffles < 1 or not 0 <= seed < 2**32:
        raise InputError(
            "Use a method, at least 2 folds and 1 shuffle, and a seed from 0 to 2³² − 1."
        )
    functions = [method_named(name) for name in methods]
    X, y = checked(X, y)
    held_out = split(len(y), folds, seed)
    y = standard(y)

    with one_blas_thread(), progress("Shuffling", shuffles) as advance:
        if len(X) < X.shape[1]:
            X = _in_own_span(X)
        factorised = Folds(X, held_out, threads)
        y = y[factorised.order]
        observed = factorised.correlations(y[None], functions)[:, 0]
        # A fold whose scores are constant has no r. The other folds stand for it, in shuffles too.
        varies = np.isfinite(observed[0])
        if varies.sum() < 2:
            raise Unmeasurable("the scores vary within fewer than 2 folds: too few words differ")
        observed = observed[:, varies]

        def mean_r(block: tuple[int, int]) -> Floats:
            r = factorised.correlations(shuffled(y, block, seed), functions)
            advance(block[1])
            defined = np.isfinite(r).sum(axis=2)
            return np.where(defined < 2, 0, np.nansum(r, axis=2) / np.maximum(defined, 1))

        null = np.hstack(map_threads(mean_r, shuffle_blocks(len(y), shuffles), threads))
        projections = factorised.projections(y, functions)

        results = {}
        scores = [_standardised(part) for part in factorised.by_fold(y)]
        for index, name in enumerate(methods):
            parts = [_standardised(part) for part in factorised.by_fold(projections[index])]
            in_order = np.empty(len(y))
            in_order[factorised.order] = np.concatenate(parts)
            pairs = list(compress(zip(parts, scores, strict=True), varies))
            interval = _interval(float(observed[index].mean()), pairs)
            results[name] = Validation(observed[index], null[index], in_order, interval)
    return results


def _in_own_span(X: Floats) -> Floats:
    """The same distances and angles, in as many dimensions as there are words."""
    centred = X - X.mean(axis=0, dtype=np.float64)
    return np.transpose(np.linalg.qr(centred.T, mode="r"))


def _standardised(values: Floats) -> Floats:
    return unit(values - values.mean()) * np.sqrt(len(values))


def _interval(r: float, folds: list[tuple[Floats, Floats]]) -> tuple[float, float]:
    """A 95% interval for the mean held-out r, by the jackknife on Fisher's scale.

    The jackknife sees a word only where it is held out. Each word also trains the other folds,
    which can add as much variance again (it does when there is no signal), so the variance is
    doubled.
    """
    variance = 0.0
    for x, y in folds:
        n = len(x)
        inflation = n / (n - 1)
        spreads = (n - inflation * x**2) * (n - inflation * y**2)
        without_each = (x @ y - inflation * x * y) / np.sqrt(np.maximum(spreads, 1e-300))
        variance += (n - 1) * np.clip(without_each, -1, 1).var() / len(folds) ** 2
    r = float(np.clip(r, -1 + TIE, 1 - TIE))
    margin = Z_95 * np.sqrt(2 * variance) / (1 - r**2)
    return float(np.tanh(np.arctanh(r) - margin)), float(np.tanh(np.arctanh(r) + margin))
