"""Ways to build an eraser from directions or from scored vectors."""

import numpy as np

from wordaxis.arrays import RANK_CUTOFF, Floats, orthonormal_basis, unit
from wordaxis.directions.regression import Regression
from wordaxis.directions.ridge import ridge_weights
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.spread import Spread


def strong(directions: Floats) -> Eraser:
    """Strong debiasing (Prost et al. 2019): afterwards, every vector is orthogonal to the span."""
    basis = orthonormal_basis(directions)
    return Eraser(basis, basis, np.zeros(basis.shape[1]))


def leace(covariances: Floats, spread: Spread) -> Eraser:
    """LEACE (Belrose et al. 2023), from each property's covariance (k, d) with the vectors.

    Afterwards no direction has any covariance with a property. Of all affine maps that achieve
    this, it moves vectors with this `spread` least.
    """
    write = orthonormal_basis(covariances)
    read = spread.solve(write)
    return Eraser(np.linalg.solve(read @ write.T, read), write, spread.mean)


def inlp_directions(regression: Regression, rounds: int) -> Floats:
    """INLP (Ravfogel et al. 2020) for scores: fit ridge, project its direction out, and repeat.

    Ridge on the projected vectors is ridge constrained to be orthogonal to the earlier directions,
    so with the first round's penalty no round needs a new factorisation.
    """
    spectrum, cross = regression.spectrum, regression.cross[0]
    weights = ridge_weights(spectrum, regression.cross, regression.squares)[0]
    found = unit(cross * weights)[None]
    while len(found) < rounds:
        pulled = np.linalg.solve((found * weights) @ found.T, (found * weights) @ cross)
        left = cross - pulled @ found
        if np.linalg.norm(left) <= RANK_CUTOFF * np.linalg.norm(cross):
            break
        found = np.vstack([found, unit(left * weights)])
    return found @ spectrum.axes.T


def identity(dimensions: int) -> Eraser:
    """The eraser of rank 0, which changes nothing."""
    return Eraser(np.empty((0, dimensions)), np.empty((0, dimensions)), np.zeros(dimensions))
