"""WEAT's permutation test: how many ways of splitting the target words give as large a gap."""

from functools import lru_cache
from math import comb

import numpy as np

from wordaxis.arrays import Floats, Indices

# Enumerating this many partial sums costs about as much as sampling one split.
SUMS_PER_SAMPLE = 8
TIE = 1e-11


def split_p(values: Floats, size: int, permutations: int, seed: int) -> tuple[float, int]:
    """The share of `size`-subsets whose sum is at least that of the first `size` values.

    Returns it with the number of splits that it is a share of. It is exact where that is no slower
    than sampling. Else it counts the observed split and `permutations` other distinct ones.
    """
    n = len(values)
    values = values - values.mean()
    values = values / np.abs(values).sum()
    if size > n - size:  # A subset's sum is high when its complement's is low.
        values, size = -values[::-1], n - size
    observed = values[:size].sum() - TIE
    if _partial_sums(n, size) <= SUMS_PER_SAMPLE * permutations:
        return _count_at_least(values, size, observed) / comb(n, size), comb(n, size)
    as_large = np.count_nonzero(_distinct_splits(n, size, permutations, seed) @ values >= observed)
    return (1 + int(as_large)) / (1 + permutations), 1 + permutations


def _partial_sums(n: int, size: int) -> int:
    return sum(comb(n - n // 2, taken) for taken in range(size + 1))


def _subset_sums(values: Floats, most: int) -> tuple[Floats, Indices]:
    """The sum and the size of every subset of at most `most` values."""
    sums, sizes = np.zeros(1), np.zeros(1, np.intp)
    for seen, value in enumerate(values.tolist()):
        room = slice(None) if seen < most else sizes < most
        sums = np.concatenate([sums, sums[room] + value])
        sizes = np.concatenate([sizes, sizes[room] + 1])
    return sums, sizes


def _count_at_least(values: Floats, size: int, bar: float) -> int:
    """Meet in the middle: pair each subset of one half with those of the other that complete it."""
    left, left_sizes = _subset_sums(values[::2], size)
    right, right_sizes = _subset_sums(values[1::2], size)
    # Sums lie within ±1/2, so adding 4 × size sorts by size and then by sum.
    keys = np.sort(4 * right_sizes + right)
    wanted = size - left_sizes
    ends = np.cumsum(np.bincount(right_sizes, minlength=size + 1))[wanted]
    return int(ends.sum() - np.searchsorted(keys, np.sort(4 * wanted + bar - left)).sum())


@lru_cache(maxsize=8)
def _distinct_splits(n: int, size: int, count: int, seed: int) -> np.ndarray:
    """Flags (count, n) of distinct random subsets, none of them the observed one."""
    rng = np.random.default_rng(seed)
    splits = (np.arange(n) < size)[None]
    # Whole numbers this small add up exactly, so equal subsets have equal signatures.
    weights = np.floor(rng.random(n) * 2**52 / n)
    while (lacking := count + 1 - len(splits)) > 0:
        keys = rng.random((min(lacking, 2**22 // n + 1), n))
        drawn = keys <= np.partition(keys, size - 1, axis=1)[:, size - 1, None]
        splits = np.vstack([splits, drawn])
        signatures = splits @ weights
        if (np.diff(np.sort(signatures)) == 0).any():
            splits = splits[np.sort(np.unique(signatures, return_index=True)[1])]
    return splits[1:]
