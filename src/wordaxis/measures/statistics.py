"""Small statistics. They are here because scipy.stats takes longer to import than a job to run."""

import numpy as np

from wordaxis.arrays import Floats, pearson
from wordaxis.errors import Unmeasurable

# Values that differ by less than this are the rounding of float32 vectors.
NO_SPREAD = 1e-7


def correlation(x: Floats, y: Floats, *, if_constant: str) -> float:
    """Pearson's r, withheld with that reason where a series is only rounding noise."""
    if len(x) < 3:
        raise Unmeasurable(f"too few words: {len(x)}")
    if min(x.std(), y.std()) < NO_SPREAD:
        raise Unmeasurable(if_constant)
    return pearson(x, y)


def spearman(x: Floats, y: Floats, *, if_constant: str) -> float:
    correlation(x, y, if_constant=if_constant)
    return pearson(ranks(x), ranks(y))


def ranks(values: Floats) -> Floats:
    """Ranks from 1, with ties sharing their mean."""
    _, tie, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - (counts - 1) / 2)[tie]


def holm(p: Floats) -> Floats:
    """Holm's adjusted p-values for one family. NaN is no test, and stays NaN."""
    order = np.argsort(p, kind="stable")[: np.count_nonzero(~np.isnan(p))]
    adjusted = np.full(len(p), np.nan)
    adjusted[order] = np.minimum(np.maximum.accumulate(p[order] * np.arange(len(order), 0, -1)), 1)
    return adjusted
