"""The Word Embedding Association Test (Caliskan, Bryson & Narayanan 2017).

A target word's association is its mean cosine with attributes A, minus that with B. The gap is the
mean association of targets X minus that of Y, and the effect size is the gap over the associations'
standard deviation.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from wordaxis.arrays import Floats, lengths
from wordaxis.errors import InputError, Unmeasurable
from wordaxis.measures.splits import split_p
from wordaxis.measures.statistics import NO_SPREAD


@dataclass(frozen=True, eq=False)
class Weat:
    """`associations` are those of X's words and then Y's. `p` is one-sided, out of `splits`.

    The effect size is scale-free, and can stay large when the `gap` is almost gone.
    """

    effect_size: float
    gap: float
    p: float
    splits: int
    associations: Floats
    zero_vectors: int


def weat(
    X: ArrayLike,
    Y: ArrayLike,
    A: ArrayLike,
    B: ArrayLike,
    ddof: int = 0,
    *,
    permutations: int = 10_000,
    seed: int = 0,
) -> Weat:
    """Test target vectors X and Y against attribute vectors A and B, each (words, d).

    `ddof=0` divides by the population's standard deviation, as WEFE does, and 1 by the sample's.
    Zero vectors are left out and counted.
    """
    if permutations < 1 or ddof not in (0, 1):
        raise InputError("Use at least 1 permutation, and a ddof of 0 or 1.")
    (x, y, a, b), zero_vectors = _unit_lists(X, Y, A, B)
    values = associations(x, y, a, b)
    gap, size = effect(values, len(x), ddof)
    return Weat(size, gap, *split_p(values, len(x), permutations, seed), values, zero_vectors)


def associations(X: Floats, Y: Floats, A: Floats, B: Floats) -> Floats:
    """The association of each word of X and then of Y. All vectors have unit length."""
    return np.vstack([X, Y]) @ (A.mean(axis=0) - B.mean(axis=0))


def effect(values: Floats, first: int, ddof: int) -> tuple[float, float]:
    """The gap and the effect size, where the `first` associations are those of X."""
    spread = float(values.std(ddof=ddof))
    if spread < NO_SPREAD:
        raise Unmeasurable("every target word has the same association")
    gap = float(values[:first].mean() - values[first:].mean())
    return gap, gap / spread


def weat_intervals(
    X: ArrayLike, Y: ArrayLike, A: ArrayLike, B: ArrayLike, *, resamples: int = 1000, seed: int = 0
) -> tuple[Floats, Floats]:
    """95% bootstrap intervals for the effect size (ddof 0) and for the gap.

    All four lists are resampled, since each is only one choice of words for its concept.
    """
    (x, y, a, b), _ = _unit_lists(X, Y, A, B)
    x_counts, y_counts, a_counts, b_counts = _resampled(
        (len(x), len(y), len(a), len(b)), resamples, seed
    )
    targets = np.vstack([x, y]).T
    values = a_counts @ (a @ targets) / len(a) - b_counts @ (b @ targets) / len(b)
    counts = np.hstack([x_counts, y_counts])
    weighted = counts * values
    gaps = weighted[:, : len(x)].sum(axis=1) / len(x) - weighted[:, len(x) :].sum(axis=1) / len(y)
    n = len(x) + len(y)
    variances = (weighted * values).sum(axis=1) / n - (weighted.sum(axis=1) / n) ** 2
    sizes = gaps / np.sqrt(np.maximum(variances, NO_SPREAD**2))
    size_interval, gap_interval = np.quantile([sizes, gaps], [0.025, 0.975], axis=1).T
    return size_interval, gap_interval


@lru_cache(maxsize=16)
def _resampled(sizes: tuple[int, ...], resamples: int, seed: int) -> list[Floats]:
    """How often each word of each list is drawn, in each resample."""
    rng = np.random.default_rng(seed)
    return [rng.multinomial(n, np.full(n, 1 / n), resamples).astype(float) for n in sizes]


def _unit_lists(*lists: ArrayLike) -> tuple[list[Floats], int]:
    arrays = [np.asarray(vectors) for vectors in lists]
    if any(array.ndim != 2 or array.shape[1] != arrays[0].shape[1] for array in arrays):
        shapes = ", ".join(str(array.shape) for array in arrays)
        raise InputError(f"X, Y, A and B must each be (words, dimensions), but they are {shapes}.")
    units, zero_vectors = [], 0
    for name, array in zip("XYAB", arrays, strict=True):
        array = array.astype(np.float64, copy=False)
        length = lengths(array)
        if not np.isfinite(array).all():
            raise InputError(f"{name} holds NaN or infinity. Leave those words out.")
        kept = array.any(axis=1)
        if not kept.any():
            raise Unmeasurable(f"{name} has no vector but zero")
        units.append((array / length)[kept])
        zero_vectors += len(array) - len(units[-1])
    return units, zero_vectors
