"""Fitting one set of scores on one set of vectors."""

import numpy as np
from numpy.typing import ArrayLike

from wordaxis.arrays import RANK_CUTOFF, Floats, unit
from wordaxis.directions.ridge import ridge_without
from wordaxis.directions.scored import method_named
from wordaxis.directions.spectrum import Spectrum, scatter_of
from wordaxis.errors import InputError, Unmeasurable


class Regression:
    """Scores `y` (n,) and their `covariance` (d,) with vectors whose `spectrum` is known."""

    def __init__(self, spectrum: Spectrum, covariance: Floats, y: Floats) -> None:
        self.spectrum, self.covariance = spectrum, covariance
        self.cross, self.squares = (covariance @ spectrum.axes)[None], np.array([len(y) * y.var()])

    @classmethod
    def of(cls, X: ArrayLike, y: ArrayLike) -> "Regression":
        """That of vectors `X` (n, d) with scores `y` (n,)."""
        X, y = checked(X, y)
        return cls(Spectrum.of(X), covariance_with(X, y), y)

    def coefficients(self, method: str) -> Floats:
        """The method's coefficients (d,), which point toward high scores."""
        return self.spectrum.axes @ method_named(method)(self.spectrum, self.cross, self.squares)[0]

    def ridge_without(self, read: Floats, write: Floats) -> Floats:
        """Ridge on X − X @ read.T @ write instead. The coefficients (d,) apply to X itself."""
        return ridge_without(self.spectrum, self.cross, self.squares, read, write)


def fit_direction(X: ArrayLike, y: ArrayLike, method: str) -> Floats:
    """The method's unit direction (d,), which points toward high scores."""
    X, y = checked(X, y)
    y = standard(y)
    # Two methods can do without the principal axes, which take most of the time.
    if method == "maxcov":
        coefficients = covariance_with(X, y)
    elif method == "maxcorr" and len(X) > X.shape[1] and _has_full_rank(scatter := scatter_of(X)):
        coefficients = np.linalg.solve(scatter, covariance_with(X, y))
    else:
        coefficients = Regression.of(X, y).coefficients(method)
    require_covariance(coefficients)
    return unit(coefficients)


def covariance_with(X: Floats, y: Floats) -> Floats:
    """The centred scores' product with the vectors (d,), which is MaxCov's direction."""
    return (y - y.mean()) @ X


def _has_full_rank(scatter: Floats) -> bool:
    """Cholesky's factorisation exists only if every eigenvalue is above what is taken away."""
    try:
        np.linalg.cholesky(scatter - RANK_CUTOFF**2 * np.trace(scatter) * np.eye(len(scatter)))
    except np.linalg.LinAlgError:
        return False
    return True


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


def require_covariance(direction: Floats, rounding: float = 0) -> None:
    if np.abs(direction).max() <= rounding:
        raise Unmeasurable("no direction has any covariance with the scores")


def standard(y: Floats) -> Floats:
    """Scores without origin or scale: no direction depends on those, and precision does."""
    y = y / np.abs(y).max()
    return unit(y - y.mean())


def all_alike(X: Floats) -> bool:
    return bool((X[-1] == X[0]).all() and (X[0] == X).all())
