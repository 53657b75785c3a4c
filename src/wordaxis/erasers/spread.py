"""The mean and covariance of a set of words, in whichever form is the smaller."""

from abc import ABC, abstractmethod

import numpy as np

from wordaxis.arrays import Floats
from wordaxis.directions.spectrum import Spectrum, scatter_of
from wordaxis.errors import Unmeasurable

# Added to a diagonal, so that vectors which lack a dimension, or repeat, can be inverted too. The
# words' products with each other are inverted twice, and need more.
JITTER, JITTER_BY_WORDS = 1e-12, 1e-10
# A triangular system is solved for this many unknowns at a time.
BLOCK = 64


class Spread(ABC):
    """The `mean` (d,) and the covariance of `n` unit vectors in float64."""

    n: int
    mean: Floats
    _factor: Floats | None = None

    @staticmethod
    def of(X: Floats) -> "Spread":
        return ByWords(X) if len(X) <= X.shape[1] else ByScatter.of(X)

    @abstractmethod
    def times(self, directions: Floats) -> Floats:
        """The directions (k, d) times the covariance."""

    @abstractmethod
    def solve(self, directions: Floats) -> Floats:
        """The directions (k, d) times the covariance's inverse, within the words' span."""

    @abstractmethod
    def spectrum(self) -> Spectrum:
        """The principal axes."""


class ByWords(Spread):
    """With no more words than dimensions, the vectors themselves stand in for a d × d matrix."""

    def __init__(self, X: Floats) -> None:
        if len(X) < 2:
            raise Unmeasurable("too few words to estimate a covariance")
        self.n, self.mean = len(X), X.mean(axis=0)
        self._centred = X - self.mean

    def times(self, directions: Floats) -> Floats:
        return directions @ self._centred.T @ self._centred / self.n

    def solve(self, directions: Floats) -> Floats:
        """With G = X Xᵀ, the pseudo-inverse is n Xᵀ G⁻² X, and Xᵀ G⁻¹ X projects on the span."""
        X = self._centred
        if self._factor is None:
            self._factor = _cholesky(X @ X.T, JITTER_BY_WORDS)
        once = _cholesky_solve(self._factor, X @ directions.T)
        twice = _cholesky_solve(self._factor, once)
        # Other words do vary where these do not, so there the variance counts as the greatest: 1.
        return directions + (self.n * twice - once).T @ X

    def spectrum(self) -> Spectrum:
        return Spectrum.of(self._centred)


class ByScatter(Spread):
    """`scatter` (d, d) is n times the covariance."""

    def __init__(self, n: int, mean: Floats, scatter: Floats) -> None:
        self.n, self.mean, self.scatter = n, mean, scatter

    @staticmethod
    def of(X: Floats) -> "ByScatter":
        mean = X.mean(axis=0)
        return ByScatter(len(X), mean, scatter_of(X, mean))

    def pooled(self, other: "ByScatter", sign: int = 1) -> "ByScatter":
        """The spread with the other's words as well. With a `sign` of −1, it is without them."""
        n, apart = self.n + sign * other.n, other.mean - self.mean
        share = sign * other.n / n
        scatter = np.outer(self.n * share * apart, apart)
        scatter += self.scatter
        (np.add if sign > 0 else np.subtract)(scatter, other.scatter, out=scatter)
        return ByScatter(n, self.mean + share * apart, scatter)

    def times(self, directions: Floats) -> Floats:
        return directions @ self.scatter / self.n

    def solve(self, directions: Floats) -> Floats:
        return self.n * _cholesky_solve(self.factor(), directions.T).T

    def factor(self) -> Floats:
        if self._factor is None:
            self._factor = _cholesky(self.scatter.copy(), self.n * JITTER)
        return self._factor

    def spectrum(self) -> Spectrum:
        return Spectrum.of_scatter(self.scatter, self.n)


class Without(Spread):
    """The `whole` without a few of its vectors `X`. It shares the whole's matrix and factor."""

    def __init__(self, whole: ByScatter, X: Floats) -> None:
        self._whole, self.n = whole, whole.n - len(X)
        offsets = X - whole.mean
        drift = offsets.sum(axis=0) / self.n
        self.mean = whole.mean - drift
        # The scatter is the whole's less Rᵀ R, for these rows R.
        self._removed = np.vstack([offsets, np.sqrt(self.n) * drift])
        self._whitened: Floats | None = None

    def times(self, directions: Floats) -> Floats:
        R = self._removed
        return (directions @ self._whole.scatter - directions @ R.T @ R) / self.n

    def solve(self, directions: Floats) -> Floats:
        """Woodbury's identity: with L the factor and W = L⁻¹ Rᵀ, the scatter is L (1 − W Wᵀ) Lᵀ."""
        lower = self._whole.factor()
        if self._whitened is None:
            self._whitened = _forward(lower, self._removed.T)
        W, x = self._whitened, _forward(lower, directions.T)
        x += W @ np.linalg.solve(np.eye(W.shape[1]) - W.T @ W, W.T @ x)
        return self.n * _backward(lower, x).T

    def spectrum(self) -> Spectrum:
        return Spectrum.of_scatter(self._whole.scatter - self._removed.T @ self._removed, self.n)


def _cholesky(matrix: Floats, jitter: float) -> Floats:
    """The lower factor. The matrix is changed."""
    matrix[np.diag_indices(len(matrix))] += jitter
    return np.linalg.cholesky(matrix.T)  # The same matrix, in the order that LAPACK wants.


def _cholesky_solve(lower: Floats, right: Floats) -> Floats:
    """scipy's cho_solve, whose import takes longer than a small command's work."""
    return _backward(lower, _forward(lower, right))


def _forward(lower: Floats, right: Floats) -> Floats:
    """The factor's inverse times `right`."""
    x = right.copy()
    for start in range(0, len(lower), BLOCK):
        rows, known = slice(start, start + BLOCK), slice(start)
        x[rows] = np.linalg.solve(lower[rows, rows], x[rows] - lower[rows, known] @ x[known])
    return x


def _backward(lower: Floats, right: Floats) -> Floats:
    """The inverse of the factor's transpose times `right`."""
    x = right.copy()
    for start in reversed(range(0, len(lower), BLOCK)):
        rows, known = slice(start, start + BLOCK), slice(start + BLOCK, None)
        x[rows] = np.linalg.solve(lower[rows, rows].T, x[rows] - lower[known, rows].T @ x[known])
    return x
