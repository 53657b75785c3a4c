"""Directions that need no scores: Tuples, SVM and DensRay on word lists, and the control."""

from collections.abc import Sequence

import numpy as np

from wordaxis.arrays import RANK_CUTOFF, Floats, Indices, unit

SVM_TOLERANCE = 1e-6


def tuples(groups: Sequence[Floats], rank: int) -> Floats:
    """The first principal components (rank, d) of the tuples, each centred (Manzini et al. 2019).

    Each centred vector is scaled to unit length, so that no tuple outweighs another.
    """
    centred = unit(np.vstack([group - group.mean(axis=0) for group in groups]))
    _, singular, components = np.linalg.svd(centred - centred.mean(axis=0), full_matrices=False)
    return components[singular > RANK_CUTOFF * singular[0]][:rank]


def extremes(places: Floats, count: int) -> tuple[Indices, Indices]:
    """The positions of the `count` highest places and of the `count` lowest, at most half each."""
    order = np.argsort(places, kind="stable")
    count = min(count, len(places) // 2)
    return order[::-1][:count], order[:count]


def svm(high: Floats, low: Floats) -> Floats:
    """The normal (d,) of a linear SVM between two classes (Ravfogel et al. 2020).

    It minimises |w|² / 2 plus the squared hinge losses, as scikit-learn's LinearSVC does by
    default. That is least squares on the words inside the margin, so Newton's method ends in a few
    steps.
    """
    signed = np.ones((len(high) + len(low), high.shape[1] + 1), high.dtype)
    np.concatenate([high, low], out=signed[:, :-1])
    signed[len(high) :] *= -1

    weights, margins, objective = np.zeros(signed.shape[1]), np.zeros(len(signed)), len(signed)
    while True:
        inside = signed if (margins < 1).all() else signed[margins < 1]
        descent = (1 - margins[margins < 1]).astype(signed.dtype) @ inside - weights / 2
        step = _newton_step(inside, descent.astype(signed.dtype))
        moves, size = signed @ step, 1.0
        if not step.any():
            return unit(weights[:-1])
        for _ in range(3):  # The best size for the words that the last size leaves inside.
            kept = margins + size * moves < 1
            slope = (1 - margins[kept]) @ moves[kept] - weights @ step / 2
            size = float(slope / (moves[kept] @ moves[kept] + step @ step / 2))
        weights, margins = weights + size * step, margins + size * moves
        earlier, objective = (
            objective,
            weights @ weights / 2 + np.sum(np.maximum(1 - margins, 0) ** 2),
        )
        if objective >= earlier * (1 - SVM_TOLERANCE):
            return unit(weights[:-1])


def _newton_step(inside: Floats, descent: Floats) -> Floats:
    """Solves (inside.T @ inside + I / 2) step = descent by conjugate gradients, to a tenth."""
    step, residual, search = np.zeros_like(descent), descent, descent
    while (left := residual @ residual) > 0.01 * (descent @ descent):
        curved = inside @ search @ inside + search / 2
        size = left / (search @ curved)
        step, residual = step + size * search, residual - size * curved
        search = residual + residual @ residual / left * search
    return step


def densray(high: Floats, low: Floats) -> Floats:
    """The direction (d,) that keeps each class together and the two apart (Dufter & Schütze 2019).

    It minimises the sum, over all pairs of words, of s(u) s(w) (v · (u − w))², with s = 1 or −1.
    """
    span, X = np.linalg.qr(np.vstack([high, low]).T)  # The answer lies among the words' vectors.
    signs = np.r_[np.ones(len(high)), -np.ones(len(low))]
    objective = signs.sum() * (X * signs) @ X.T - np.outer(X @ signs, X @ signs)
    direction = span @ np.linalg.eigh(objective)[1][:, 0]
    return direction if direction @ (high.mean(axis=0) - low.mean(axis=0)) >= 0 else -direction


def random_directions(rank: int, dimensions: int, seed: list[int]) -> Floats:
    """The control: directions (rank, d) that encode nothing."""
    return np.random.default_rng(seed).normal(size=(rank, dimensions))
