"""Measures that compare words with the mean vector of each group's words."""

from collections.abc import Sequence

import numpy as np

from wordaxis.arrays import Floats, unit
from wordaxis.measures.statistics import correlation, spearman


def relative_norm_distance(words: Floats, group: Floats, others: Sequence[Floats]) -> Floats:
    """RND (Garg et al. 2018): how much nearer each word is to the group than to the others."""
    return np.mean([_distances(words, other) for other in others], axis=0) - _distances(
        words, group
    )


def occupation_r2(rnd: Floats, share: Floats, majority_share: Floats) -> float:
    """R² between occupations' RND and (share − majority's) / (share + majority's)."""
    imbalance = (share - majority_share) / (share + majority_share)
    reason = "RND is constant: the subspace holds the whole difference between the groups' words"
    return correlation(rnd, imbalance, if_constant=reason) ** 2


def coherence(words: Floats, first: Floats, second: Floats) -> float:
    """ECT (Dev & Phillips 2019): Spearman's ρ of the words' cosines with the two groups."""
    return spearman(
        _cosines(words, first), _cosines(words, second), if_constant="the cosines are constant"
    )


def garg_cosine(words: Floats, first: Floats, second: Floats) -> float:
    """The mean absolute difference between a word's cosines with the two groups."""
    return float(np.abs(_cosines(words, first) - _cosines(words, second)).mean())


def garg_euclidean(words: Floats, first: Floats, second: Floats) -> float:
    """The mean absolute difference between a word's distances to the two groups."""
    return float(np.abs(_distances(words, first) - _distances(words, second)).mean())


def _cosines(words: Floats, group: Floats) -> Floats:
    return unit(words) @ unit(group.mean(axis=0))


def _distances(words: Floats, group: Floats) -> Floats:
    return np.linalg.norm(words - group.mean(axis=0), axis=1)
