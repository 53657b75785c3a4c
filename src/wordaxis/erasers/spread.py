"""The mean and covariance of a set of words, in whichever form is the smaller."""

from abc import ABC, abstractmethod

import numpy as np

from wordaxis.arrays import Floats
from wordaxis.directions.spectrum import Spectrum
from wordaxis.errors import Unmeasurable

# Added to a covariance's diagonal, so that vectors which lack a dimension can be inverted too.
JITTER = 1e-12
BLOCK = 64


class Spread(ABC):
    """The `mean` (d,) and the covariance of `n` unit vectors in float64."""

    def __init__(self, n: int, mean: Floats) -> None:
        self.n, self.mean = n, mean

    @staticmethod
    def of(X: Floats) -> "Spread":
        if len(X) <= X.shape[1]:
            return ByWords(X)
        mean, covariance = X.mean(axis=0), X.T @ X
        covariance /= len(X)
        covariance -= np.outer(mean, mean)
        return ByCovariance(len(X), mean, covariance)

    @abstractmethod
    def times(self, directions: Floats) -> Floats:
        """The directions (k, d) times the covariance."""

    @abstractmethod
    def solve(self, directions: Floats) -> Floats:
        """The directions (k, d) times the covariance's inverse."""


class ByWords(Spread):
    """For few words or few products, the vectors themselves stand in for a d × d matrix."""

    def __init__(self, X: Floats) -> None:
        if len(X) < 2:
            raise Unmeasurable("too few words to estimate a covariance")
        super().__init__(len(X), X.mean(axis=0))
        self._centred = X - self.mean
        self._spectrum: Spectrum | None = None

    def times(self, directions: Floats) -> Floats:
        return directions @ self._centred.T @ self._centred / self.n

    def solve(self, directions: Floats) -> Floats:
        self._spectrum = spectrum = self._spectrum or Spectrum.of(self._centred)
        along = directions @ spectrum.axes
        # Other words do vary where these do not, so there the variance counts as the greatest: 1.
        return directions + (along * self.n / spectrum.eigenvalues - along) @ spectrum.axes.T


class ByCovariance(Spread):
    def __init__(self, n: int, mean: Floats, covariance: Floats) -> None:
        super().__init__(n, mean)
        covariance[np.diag_indices(len(mean))] += JITTER
        self._covariance = covariance
        self._factor: Floats | None = None

    def without(self, X: Floats) -> "ByCovariance":
        """The spread of the others, after some of the vectors are taken out."""
        n, centred = self.n - len(X), X - self.mean
        move = -centred.sum(axis=0) / n
        removed = np.vstack([centred, np.sqrt(n) * move]) / np.sqrt(self.n)
        covariance = removed.T @ removed
        np.subtract(self._covariance, covariance, out=covariance)
        covariance *= self.n / n
        return ByCovariance(n, self.mean + move, covariance)

    def times(self, directions: Floats) -> Floats:
        return directions @ self._covariance

    def solve(self, directions: Floats) -> Floats:
        if self._factor is None:
            # The transpose is the same matrix, in the order that LAPACK wants.
            self._factor = np.linalg.cholesky(self._covariance.T)
        return _cholesky_solve(self._factor, directions.T).T


def _cholesky_solve(lower: Floats, right: Floats) -> Floats:
    """scipy's cho_solve, whose import takes longer than a small command's work."""
    blocks = [slice(start, start + BLOCK) for start in range(0, len(lower), BLOCK)]
    x = right.copy()
    for rows in blocks:
        known = slice(rows.start)
        x[rows] = np.linalg.solve(lower[rows, rows], x[rows] - lower[rows, known] @ x[known])
    for rows in reversed(blocks):
        known = slice(rows.stop, None)
        x[rows] = np.linalg.solve(lower[rows, rows].T, x[rows] - lower[known, rows].T @ x[known])
    return x
