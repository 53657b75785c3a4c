"""Array types, and the few operations that every part needs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

# A singular value below this share of the largest is the rounding of float32 vectors.
RANK_CUTOFF = 1e-6
NO_ROWS: Indices = np.empty(0, np.intp)


def row_dots(X: Floats, Y: Floats) -> Floats:
    return np.einsum("...i,...i->...", X, Y)


def lengths(X: Floats, of_zero: float = 1) -> Floats:
    """The length of each row, shaped to divide by. A zero row counts as 1, so it stays zero."""
    length = np.sqrt(row_dots(X, X))[..., None]
    return np.where(length > 0, length, of_zero)


def unit(X: Floats) -> Floats:
    """A copy with each row at unit length."""
    return X / lengths(X)


def union(*rows: Indices) -> Indices:
    """The sorted rows that any array holds. It is many times faster than np.unique."""
    return np.flatnonzero(np.bincount(np.concatenate([NO_ROWS, *rows])) > 0)


def among(rows: Indices, others: Indices) -> Flags:
    """Which of the rows `others` holds. Left to choose, numpy would often sort them."""
    return np.isin(rows, others, kind="table")


def pearson(x: Floats, y: Floats) -> float:
    """Pearson's r of two series, neither of which is constant."""
    return float(np.clip(unit(x - x.mean()) @ unit(y - y.mean()), -1, 1))


def least_squares_line(x: Floats, y: Floats) -> tuple[float, float]:
    """The slope and the intercept."""
    centred = x - x.mean()
    slope = float(centred @ (y - y.mean()) / (centred @ centred)) if centred.any() else 0.0
    return slope, float(y.mean() - slope * x.mean())


def orthonormal_basis(directions: Floats) -> Floats:
    """Orthonormal rows that span the rows of `directions`, and no more. One row keeps its sign."""
    directions = unit(np.atleast_2d(directions).astype(np.float64))
    if len(directions) == 1:
        return directions[directions.any(axis=1)]
    _, singular, basis = np.linalg.svd(directions, full_matrices=False)
    return basis[singular > RANK_CUTOFF * singular[0]]
