"""Directions fitted on scores: MaxCov, MaxCorr and ridge.

All three reweight the covariance of vectors and scores along the vectors' principal axes. So one
factorisation serves every method, and any number of sets of scores.
"""

from collections.abc import Callable

import numpy as np

from wordaxis.arrays import Floats
from wordaxis.directions.ridge import ridge_weights
from wordaxis.directions.spectrum import Spectrum
from wordaxis.errors import InputError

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
