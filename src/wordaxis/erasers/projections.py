"""Ways to build an eraser from directions or from scored vectors."""

from dataclasses import dataclass

import numpy as np

from wordaxis.arrays import RANK_CUTOFF, Floats, orthonormal_basis, unit
from wordaxis.directions.scored import Regression, ridge_weights
from wordaxis.erasers.eraser import Eraser
from wordaxis.errors import Unmeasurable

# Added to a covariance's diagonal, as a share of its trace, so that few words can be inverted too.
JITTER = 1e-12


@dataclass(frozen=True, eq=False)
class Spread:
    """The `mean` (d,) and `covariance` (d, d) of `n` unit vectors in float64."""

    n: int
    mean: Floats
    covariance: Floats

    @classmethod
    def of(cls, X: Floats) -> "Spread":
        if len(X) < 2:
            raise Unmeasurable("too few words to estimate a covariance")
        mean = X.mean(axis=0)
        return cls(len(X), mean, X.T @ X / len(X) - np.outer(mean, mean))

    def without(self, X: Floats) -> "Spread":
        """The spread of the others, after some of the vectors are taken out."""
        n, centred = self.n - len(X), X - self.mean
        if n < 2:
            raise Unmeasurable("too few words to estimate a covariance")
        move = -centred.sum(axis=0) / n
        removed = np.vstack([centred, np.sqrt(n) * move])
        return Spread(n, self.mean + move, (self.n * self.covariance - removed.T @ removed) / n)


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
    jitter = JITTER * (np.trace(spread.covariance) or 1) * np.eye(len(spread.mean))
    read = np.linalg.solve(spread.covariance + jitter, write.T).T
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


def random_directions(rank: int, dimensions: int, seed: list[int]) -> Eraser:
    """The control: strong debiasing of directions that encode nothing."""
    return strong(np.random.default_rng(seed).normal(size=(rank, dimensions)))
