"""Ways to build an eraser from directions or from scored vectors."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordaxis.arrays import Floats, orthonormal_basis
from wordaxis.directions.scored import Spectrum, fit_direction
from wordaxis.erasers.eraser import Eraser
from wordaxis.errors import Unmeasurable


@dataclass(frozen=True, eq=False)
class Moments:
    """The count, sum (d,) and uncentred scatter (d, d) of some vectors."""

    n: int
    total: Floats
    products: Floats

    @classmethod
    def of(cls, X: Floats) -> "Moments":
        total, products = np.zeros(X.shape[1]), np.zeros((X.shape[1],) * 2)
        for start in range(0, len(X), 4096):
            block = X[start : start + 4096].astype(np.float64)
            total += block.sum(axis=0)
            products += block.T @ block
        return cls(len(X), total, products)

    def without(self, X: Floats) -> "Moments":
        """The moments after some of the vectors are taken out again."""
        part = Moments.of(X)
        return Moments(self.n - part.n, self.total - part.total, self.products - part.products)

    @cached_property
    def mean(self) -> Floats:
        return self.total / self.n

    @cached_property
    def spectrum(self) -> Spectrum:
        return Spectrum.of(self.products - np.outer(self.total, self.mean), self.n)


def strong(directions: Floats) -> Eraser:
    """Strong debiasing (Prost et al. 2019): afterwards, every vector is orthogonal to the span."""
    basis = orthonormal_basis(directions)
    return Eraser(basis, basis, np.zeros(basis.shape[1]))


def leace(covariances: Floats, moments: Moments) -> Eraser:
    """LEACE (Belrose et al. 2023), from each property's covariance (k, d) with the vectors.

    Afterwards no direction has any covariance with a property. Of all affine maps that achieve
    this, it moves the vectors with these `moments` least.
    """
    if moments.n < 2:
        raise Unmeasurable("too few words to estimate a covariance")
    axes, scales = moments.spectrum.axes, np.sqrt(moments.spectrum.eigenvalues)
    whitened = orthonormal_basis(np.atleast_2d(covariances) @ axes / scales)
    return Eraser((whitened / scales) @ axes.T, (whitened * scales) @ axes.T, moments.mean)


def inlp(scored: list[tuple[Floats, Floats]], rounds: int) -> Eraser:
    """INLP (Ravfogel et al. 2020) for scores: fit ridge, project its direction out, and repeat.

    `scored` holds vectors (n, d) and scores (n,) for each property. Afterwards every one of the
    fitted models gives all vectors the same score. It never takes more than half the dimensions.
    """
    dimensions = scored[0][0].shape[1]
    # Least squares sees the vectors only through R of their QR, so the rounds can run on that.
    eraser = strong(np.array([fit_direction(X, y, "ridge") for X, y in scored]))
    for _ in range(min(rounds, dimensions // (2 * len(scored))) - 1):
        found = [fit_direction(eraser(X), y, "ridge") for X, y in scored]
        eraser = strong(np.vstack([eraser.write, *found]))
    return eraser


def random_directions(rank: int, dimensions: int, seed: list[int]) -> Eraser:
    """The control: strong debiasing of directions that encode nothing."""
    return strong(np.random.default_rng(seed).normal(size=(rank, dimensions)))
