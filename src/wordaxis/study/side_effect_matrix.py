"""`side_effect_matrix`: erase one property, then try to read each of the others."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pandas as pd

from wordaxis.arrays import NO_ROWS, Floats, Indices, among, unit
from wordaxis.directions.folds import split
from wordaxis.directions.listed import random_directions
from wordaxis.directions.regression import Regression, checked, covariance_with
from wordaxis.errors import Unmeasurable
from wordaxis.measures.statistics import correlation
from wordaxis.scores.matching import Matched, ScoredRows, scored_rows
from wordaxis.study.rows import Row, attempt, frame
from wordaxis.vectors.embedding import Vectors

CONTROL = "random"


def side_effect_matrix(
    embedding: str,
    vectors: Vectors,
    matched: Matched,
    datasets: Sequence[str],
    *,
    folds: int,
    seed: int,
) -> pd.DataFrame:
    """Held-out r of ridge, refitted after strong debiasing of another dataset's MaxCov direction.

    In each fold the eraser, too, is fitted without the held-out words. Where a dataset is erased
    from itself, the eraser and the reader each get half of the training words: on the same words,
    the eraser would leave the reader no covariance by construction.
    """

    @cache
    def data(dataset: str) -> tuple[ScoredRows, Floats]:
        scored = scored_rows(matched, dataset).in_vocabulary()
        return scored, checked(vectors.unit(scored.rows), scored.values)[0]

    def maxcov(dataset: str, without: Indices) -> Floats:
        if dataset == CONTROL:
            return unit(random_directions(1, vectors.dimensions, [seed])[0])
        scored, X = data(dataset)
        kept = ~among(scored.rows, without)
        if len(np.unique(scored.values[kept])) < 2:
            raise Unmeasurable("nothing is left to fit the eraser on")
        # A word at the others' mean score has no weight, so X need not be copied without it.
        return unit(covariance_with(X, np.where(kept, scored.values, scored.values[kept].mean())))

    def column(read: str) -> list[Row]:
        @cache
        def readers(halved: bool) -> list[tuple[Indices, Indices, Regression]]:
            """Each fold's held-out positions, the rows that the eraser must not see, and a fit."""
            scored, X = data(read)
            fitted = []
            for held_out in split(len(scored), folds, seed):
                training = np.delete(np.arange(len(scored)), held_out)[:: 2 if halved else 1]
                unseen = np.r_[held_out, training] if halved else held_out
                regression = Regression.of(X[training], scored.values[training])
                fitted.append((held_out, scored.rows[unseen], regression))
            return fitted

        def cell(erased: str) -> Row:
            scored, X = data(read)
            r = []
            for held_out, unseen, reader in readers(erased == read):
                basis = maxcov(erased, unseen)[None]
                models = (reader.coefficients("ridge"), reader.ridge_without(basis, basis))
                y = unit(scored.values[held_out])
                reason = "the scores or the vectors are constant within a fold"
                r.append(
                    [correlation(X[held_out] @ unit(m), y, if_constant=reason) for m in models]
                )
            before, after = np.mean(r, axis=0)
            cosine = np.clip(np.abs(maxcov(erased, NO_ROWS) @ maxcov(read, NO_ROWS)), 0, 1)
            angle = 0.0 if erased == read else np.degrees(np.arccos(cosine))
            values = {"before": before, "after": after, "change": after - before}
            return {"n": len(scored), "angle": angle, **values}

        return [{"erased": e, "read": read, **attempt(cell, e)} for e in [*datasets, CONTROL]]

    rows = [row for read in datasets for row in column(read)]
    return frame("side_effect_matrix", rows, embedding=embedding)
