"""Array types, and the few operations that every part needs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]


def lengths(X: Floats) -> Floats:
    """The length of each row, shaped to divide by. A zero row counts as 1, so it stays zero."""
    length = np.sqrt(np.einsum("...i,...i->...", X, X))[..., None]
    return np.where(length > 0, length, 1)


def unit(X: Floats) -> Floats:
    """A copy with each row at unit length."""
    return X / lengths(X)
