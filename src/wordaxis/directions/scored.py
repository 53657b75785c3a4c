"""Directions fitted on scores: MaxCov, MaxCorr and ridge.

All three reweight the covariance of vectors and scores along the vectors' principal axes. So one
factorisation serves every method, and any number of sets of scores.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from wordaxis.arrays import RANK_CUTOFF, Floats, unit
from wordaxis.errors import InputError, Unmeasurable

# Ridge's penalties, as multiples of the mean eigenvalue. The ends are MaxCorr and MaxCov.
PENALTIES = np.logspace(-4, 4, 65)


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The principal `axes` (d, k) of `n` centred vectors, and the scatter along each (k,)."""

    n: int
    axes: Floats
    eigenvalues: Floats

    @classmethod
    def of(cls, scatter: Floats, n: int) -> "Spectrum":
        eigenvalues, axes = np.linalg.eigh(scatter)
        kept = eigenvalues > RANK_CUTOFF**2 * eigenvalues[-1]
        return cls(n, np.ascontiguousarray(axes[:, kept]), eigenvalues[kept])

    @classmethod
    def of_rows(cls, X: Floats, n: int) -> "Spectrum":
        """That of the scatter X.T @ X, from the smaller of X's two products with itself."""
        if len(X) >= X.shape[1]:
            return cls.of(X.T @ X, n)
        dual = cls.of(X @ X.T, n)
        return cls(n, X.T @ dual.axes / np.sqrt(dual.eigenvalues), dual.eigenvalues)

    @cached_property
    def ridge_path(self) -> tuple[Floats, Floats, Floats]:
        """For each penalty: each axis's weight and unexplained share, and the Occam factor."""
        penalties = PENALTIES[:, None] * self.eigenvalues.mean()
        weights = 1 / (self.eigenvalues + penalties)
        occam = np.exp(np.log1p(self.eigenvalues / penalties).sum(axis=1) / (self.n - 1))
        return weights, penalties * weights, occam


# A method takes b sets of scores, as their cross-products with the axes (b, k) and their centred
# sums of squares (b,). It returns coefficients on the axes (b, k).
Method = Callable[[Spectrum, Floats, Floats], Floats]


def maxcov(spectrum: Spectrum, cross: Floats, squares: Floats) -> Floats:
    """The direction of greatest covariance with the scores."""
    return cross


def maxcorr(spectrum: Spectrum, cross: Floats, squares: Floats) -> Floats:
    """The direction of greatest correlation: least squares, of minimum norm."""
    return cross / spectrum.eigenvalues


def ridge(spectrum: Spectrum, cross: Floats, squares: Floats) -> Floats:
    """Ridge regression, with its own penalty for each set of scores."""
    return cross * ridge_weights(spectrum, cross, squares)


def ridge_weights(spectrum: Spectrum, cross: Floats, squares: Floats) -> Floats:
    """1 / (eigenvalue + penalty) on each axis, for the penalty of greatest marginal likelihood."""
    weights, unexplained, occam = spectrum.ridge_path
    along_axes = cross**2 / spectrum.eigenvalues
    residual = np.maximum(squares - along_axes.sum(axis=1), 0)
    # With the noise variance profiled out, the likelihood falls as this product rises.
    cost = (residual[:, None] + along_axes @ unexplained.T) * occam
    return weights[cost.argmin(axis=1)]


def random(spectrum: Spectrum, cross: Floats, squares: Floats) -> Floats:
    """The control: a random direction in the words' span. The scores decide only its sign."""
    direction = np.random.default_rng(0).normal(size=len(spectrum.axes)) @ spectrum.axes
    return np.where(cross @ direction < 0, -1, 1)[:, None] * direction


METHODS: dict[str, Method] = {
    "maxcov": maxcov,
    "maxcorr": maxcorr,
    "ridge": ridge,
    "random": random,
}


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise InputError(f"There is no method {name!r}. Choose from {', '.join(METHODS)}.")
    return METHODS[name]


def checked(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    """`X` (n, d) and `y` (n,) as floats, if a direction can be fitted on them."""
    try:
        X, y = np.asarray(X), np.asarray(y, dtype=np.float64)
        X = X if X.dtype.kind == "f" else X.astype(np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"X and y must be arrays of numbers ({error}).") from None
    if X.ndim != 2 or y.shape != X.shape[:1]:
        raise InputError(
            f"X needs one row for each score in y, but their shapes are {X.shape} and {y.shape}."
        )
    if len(y) == 0:
        raise Unmeasurable("no word is in the vocabulary")
    if not (np.isfinite(X).all() and np.isfinite(y).all()):
        raise InputError("X and y must be finite. Drop the rows that hold NaN or infinity.")
    require_variation(y)
    if all_alike(X):
        raise Unmeasurable("the vectors are all the same")
    return X, y


def require_variation(y: Floats) -> None:
    if y.min() == y.max():
        raise Unmeasurable("the scores are constant")


def standard(y: Floats) -> Floats:
    """Scores without origin or scale: no direction depends on those, and precision does."""
    y = y / np.abs(y).max()
    return unit(y - y.mean())


def all_alike(X: Floats) -> bool:
    return bool((X[-1] == X[0]).all() and (X[0] == X).all())


class Regression:
    """Vectors `X` (n, d) with scores `y` (n,), factorised once for every method."""

    def __init__(self, X: ArrayLike, y: ArrayLike) -> None:
        X, y = checked(X, y)
        X, y = X - X.mean(axis=0, dtype=np.float64), y - y.mean()
        self.spectrum = Spectrum.of_rows(X, len(y))
        self.covariance, self.squares = y @ X, np.array([y @ y])
        self.cross = (self.covariance @ self.spectrum.axes)[None]

    def coefficients(self, method: str) -> Floats:
        """The method's coefficients (d,), which point toward high scores."""
        return self.spectrum.axes @ method_named(method)(self.spectrum, self.cross, self.squares)[0]

    def coefficients_without(self, read: Floats, write: Floats, method: str) -> Floats:
        """Fit on X − X @ read.T @ write instead. The coefficients (d,) apply to X itself."""
        rows = (self.spectrum.axes * np.sqrt(self.spectrum.eigenvalues)).T
        spectrum = Spectrum.of_rows(rows - rows @ read.T @ write, self.spectrum.n)
        cross = (self.covariance - self.covariance @ read.T @ write) @ spectrum.axes
        fitted = spectrum.axes @ method_named(method)(spectrum, cross[None], self.squares)[0]
        return fitted - fitted @ write.T @ read


def fit_direction(X: ArrayLike, y: ArrayLike, method: str) -> Floats:
    """The method's unit direction (d,), which points toward high scores."""
    X, y = checked(X, y)
    y = standard(y)
    # MaxCov weights every axis alike, so it needs no factorisation.
    coefficients = y @ X if method == "maxcov" else Regression(X, y).coefficients(method)
    if not coefficients.any():
        raise Unmeasurable("no direction has any covariance with the scores")
    return unit(coefficients)
