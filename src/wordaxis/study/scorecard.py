"""`scorecard`: each held-out eraser's bias left, recoverability, side effects and utility."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache

import numpy as np
import pandas as pd

from wordaxis.arrays import Floats
from wordaxis.directions.regression import fit_direction
from wordaxis.erasers.projections import identity
from wordaxis.erasers.recipes import UNCHANGED, Recipe
from wordaxis.erasers.spread import Spread
from wordaxis.errors import Unmeasurable
from wordaxis.measures.linear import moved, shift
from wordaxis.scores.matching import Matched, scored_rows
from wordaxis.study.bias import weat_effect
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.fits import WEAT_WORDS, Fit, SubspaceFits
from wordaxis.study.rows import Row, attempt, frame
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.vocabulary import Vocabulary

KEY = ["subspace", *Recipe._fields]
REASONS = {
    "bias_left": "no WEAT could be run",
    "recoverable": "no biased words to check",
    "side_effect": "no other property has scores",
    "utility_change": "no similarity benchmark could be run",
}


def scorecard_table(
    embedding: str,
    vocabulary: Vocabulary,
    subspaces: Mapping[str, SubspaceFits],
    matched: Matched,
    other_datasets: Mapping[str, list[str]],
    unrelated_tests: Sequence[BiasTest],
    *,
    weat: pd.DataFrame,
    residual: pd.DataFrame,
    utility: pd.DataFrame,
) -> pd.DataFrame:
    """Erasers should leave alone each subspace's `other_datasets`, and the `unrelated_tests`."""
    columns = {
        "bias_left": bias_left(weat),
        "recoverable": residual.set_index(KEY)[["linear", "non_linear"]].max(axis=1),
        "utility_change": utility[utility.benchmark == "MEN"].set_index(KEY).change,
    }
    measured = {name: column.dropna().to_dict() for name, column in columns.items()}
    vectors = vocabulary.vectors
    directions = _directions(vectors, matched, set().union(*other_datasets.values()))
    words = cache(lambda: Spread.of(vectors.unit(vocabulary.common())))
    gaps_before = _gaps(unrelated_tests, vectors, Fit(None))

    def measure(subspace: str, recipe: Recipe, fit: Fit) -> Row:
        key = (subspace, *recipe)
        row = {column: found[key] for column, found in measured.items() if key in found}
        eraser = identity(vectors.dimensions) if recipe == UNCHANGED else fit.required()
        if others := [directions[name] for name in other_datasets[subspace] if name in directions]:
            row["side_effect"] = np.mean([shift(eraser, words(), other) for other in others])
        if gaps_before:
            gaps = _gaps(unrelated_tests, vectors, fit)
            row["unrelated_change"] = np.mean([abs(gaps[t] / gaps_before[t] - 1) for t in gaps])
        absent = "; ".join(reason for column, reason in REASONS.items() if column not in row)
        return row | {
            "rank": eraser.rank,
            "moved": moved(eraser, words()),
            "status": absent or "ok",
        }

    rows = [
        {"subspace": name, **recipe._asdict(), "recommended": recipe == subspace.recommended}
        | attempt(measure, name, recipe, fit)
        for name, subspace in subspaces.items()
        for recipe, fit in subspace.with_unchanged(WEAT_WORDS).items()
    ]
    return frame("scorecard", rows, embedding=embedding)


def bias_left(weat: pd.DataFrame) -> pd.Series:
    """The mean, over a subspace's WEATs, of |gap after| / |gap before|, for the held-out fits."""
    unchanged = weat.method == UNCHANGED.method
    before = weat.test.map(weat[unchanged].set_index("test").gap).astype(float)
    shares = weat.assign(left=(weat.gap / before).abs())[weat.held_out | unchanged]
    return shares.groupby(KEY).left.mean()


def _gaps(tests: Sequence[BiasTest], vectors: Vectors, fit: Fit) -> dict[str, float]:
    gaps = {}
    for test in tests:
        with suppress(Unmeasurable):
            gaps[test.name] = weat_effect(test, vectors, fit)["gap"]
    return gaps


def _directions(vectors: Vectors, matched: Matched, datasets: set[str]) -> dict[str, Floats]:
    directions = {}
    for dataset in datasets:
        with suppress(Unmeasurable):
            scored = scored_rows(matched, dataset).in_vocabulary()
            directions[dataset] = fit_direction(vectors.unit(scored.rows), scored.values, "ridge")
    return directions
