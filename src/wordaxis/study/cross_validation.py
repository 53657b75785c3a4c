"""`cross_validation`: which properties have a direction, and by which method."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from wordaxis.directions.permutation import Validation, permutation_test
from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import Matched, scored_rows
from wordaxis.study.rows import Row, frame, with_holm
from wordaxis.vectors.embedding import Vectors

_COLUMNS = ("method", "n", "r", "r_sd", "r_low", "r_high", "baseline", "p", "status")


def cross_validate(
    X: ArrayLike,
    y: ArrayLike,
    methods: Sequence[str] = ("maxcov", "maxcorr"),
    folds: int = 4,
    shuffles: int = 1000,
    seed: int = 0,
    *,
    threads: int = -1,
) -> pd.DataFrame:
    """Held-out Pearson's r of vectors `X` (n, d) with scores `y` (n,), and its two-sided p.

    One row a method. Where nothing can be measured, `status` says why.
    """
    methods = [methods] if isinstance(methods, str) else list(methods)
    try:
        results = permutation_test(
            X, y, methods, folds=folds, shuffles=shuffles, seed=seed, threads=threads
        )
    except Unmeasurable as reason:
        rows = unmeasured(methods, reason, np.size(y))
    else:
        rows = validation_rows(results)
    return pd.DataFrame(rows, columns=list(_COLUMNS))


def cross_validation_table(
    embedding: str, vectors: Vectors, matched: Matched, methods: Sequence[str], **settings: int
) -> pd.DataFrame:
    """Every dataset by every method. `settings` are those of `permutation_test`."""
    rows = []
    for dataset in matched:
        n = None
        try:
            scored = scored_rows(matched, dataset).in_vocabulary()
            n = len(scored)
            X = vectors.unit(scored.rows)
            found = validation_rows(permutation_test(X, scored.values, methods, **settings))
        except Unmeasurable as reason:
            found = unmeasured(methods, reason, n)
        rows += [row | {"dataset": dataset} for row in found]
    return frame("cross_validation", with_holm(rows), embedding=embedding)


def validation_rows(results: Mapping[str, Validation]) -> list[Row]:
    return [
        {
            "method": method,
            "n": len(result.projections),
            "r": result.r,
            "r_sd": result.fold_r.std(ddof=1),
            "r_low": result.interval[0],
            "r_high": result.interval[1],
            "baseline": result.shuffled_r.mean(),
            "p": result.p,
            "p_floor": 1 / (1 + len(result.shuffled_r)),
            "status": "ok",
        }
        for method, result in results.items()
    ]


def unmeasured(methods: Sequence[str], reason: Exception, n: int | None) -> list[Row]:
    return [{"method": method, "n": n, "status": str(reason)} for method in methods]
