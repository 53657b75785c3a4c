"""Gonen and Goldberg's (2019) checks of what remains after debiasing.

Each takes the words that were the most biased, and their former `side`. Each returns a share that
is 1 where the sides are still wholly apart, and about 1/2 where nothing tells them apart.
"""

import numpy as np
from sklearn.cluster import KMeans
from sklearn.svm import SVC

from wordaxis.arrays import Flags, Floats

NEIGHBOURS = 20


def clustering(X: Floats, side: Flags, seed: int) -> float:
    """How well two k-means clusters agree with the sides."""
    agreement = np.mean(KMeans(2, n_init=3, random_state=seed).fit_predict(X) == side)
    return float(max(agreement, 1 - agreement))


def neighbours(cosines: Floats, side: Flags) -> float:
    """The share of each word's nearest neighbours, among these words, that are of its side."""
    count = min(NEIGHBOURS, len(side) // 4)
    others = np.where(np.eye(len(side), dtype=bool), -np.inf, cosines)
    near = others >= np.partition(others, -count, axis=1)[:, [-count]]
    return float((near & (side == side[:, None])).sum() / near.sum())


def recovery(cosines: Floats, side: Flags, *, linear: bool) -> float:
    """The accuracy of an SVM that is trained on every other word, on the rest."""
    # Scaled by the vectors' variance, as scikit-learn's RBF kernel is by default.
    scaled = (cosines[:, ::2].astype(np.float64) - 1) / max(1 - cosines.mean(), 1e-12)
    kernel = 10 * scaled if linear else np.exp(2 * scaled)
    model = SVC(kernel="precomputed").fit(kernel[::2], side[::2])
    return float(np.mean(model.predict(kernel[1::2]) == side[1::2]))
