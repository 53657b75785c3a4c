"""The principal axes of a set of vectors, which every method that is fitted on scores works on."""

from dataclasses import dataclass
from functools import reduce
from operator import iadd

import numpy as np

from wordaxis.arrays import RANK_CUTOFF, Floats

BLOCK_ROWS = 4096


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The principal `axes` (d, k) of `n` centred vectors, with their falling `eigenvalues` (k,)."""

    n: int
    axes: Floats
    eigenvalues: Floats

    @classmethod
    def of_scatter(cls, scatter: Floats, n: int) -> "Spectrum":
        eigenvalues, axes = np.linalg.eigh(scatter)
        kept = np.flatnonzero(eigenvalues > RANK_CUTOFF**2 * eigenvalues[-1])[::-1]
        return cls(n, np.ascontiguousarray(axes[:, kept]), eigenvalues[kept])

    @classmethod
    def of(cls, X: Floats) -> "Spectrum":
        """That of vectors (n, d), from the smaller of their two products with themselves."""
        if len(X) >= X.shape[1]:
            return cls.of_scatter(scatter_of(X), len(X))
        X = X - X.mean(axis=0, dtype=np.float64)
        dual = cls.of_scatter(X @ X.T, len(X))
        return cls(len(X), X.T @ (dual.axes / np.sqrt(dual.eigenvalues)), dual.eigenvalues)

    @property
    def most_axes(self) -> int:
        """How many axes so many centred vectors can span."""
        return min(self.n - 1, len(self.axes))


def scatter_of(X: Floats, mean: Floats | None = None) -> Floats:
    """The centred vectors' X.T @ X, without a centred copy of them all."""
    mean = X.mean(axis=0, dtype=np.float64) if mean is None else mean
    blocks = (X[start : start + BLOCK_ROWS] - mean for start in range(0, len(X), BLOCK_ROWS))
    return reduce(iadd, (block.T @ block for block in blocks))
