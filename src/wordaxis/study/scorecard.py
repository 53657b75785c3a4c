"""`scorecard`: each held-out eraser's bias left, recoverability, side effects and utility."""

from collections.abc import Mapping
from contextlib import suppress

import numpy as np
import pandas as pd

from wordaxis.arrays import Floats
from wordaxis.directions.scored import fit_direction
from wordaxis.erasers.projections import Spread
from wordaxis.erasers.recipes import COMMON_WORDS, UNCHANGED, Recipe
from wordaxis.errors import Unmeasurable
from wordaxis.measures.linear import moved, shift
from wordaxis.scores.matching import Matched, scored_rows
from wordaxis.study.fits import WEAT_WORDS, SubspaceFits
from wordaxis.study.rows import Row, frame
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
    *,
    weat: pd.DataFrame,
    residual: pd.DataFrame,
    utility: pd.DataFrame,
) -> pd.DataFrame:
    """`other_datasets` names, for each subspace, the properties that it should leave alone."""
    columns = {
        "bias_left": bias_left(weat),
        "recoverable": residual.set_index(KEY)[["linear", "non_linear"]].max(axis=1),
        "utility_change": utility[utility.benchmark == "MEN"].set_index(KEY).change,
    }
    measured = {name: column.dropna().to_dict() for name, column in columns.items()}
    directions = _directions(vocabulary, matched, set().union(*other_datasets.values()))
    words = Spread.of(vocabulary.vectors.unit(vocabulary.common(COMMON_WORDS)))

    rows = []
    for name, subspace in subspaces.items():
        others = [directions[dataset] for dataset in other_datasets[name] if dataset in directions]
        for recipe, fit in subspace.with_unchanged(WEAT_WORDS).items():
            row: Row = {"subspace": name, **recipe._asdict(), "status": fit.status}
            rows.append(row | {"recommended": recipe == subspace.recommended})
            if fit.status != "ok":
                continue
            key, eraser = (name, *recipe), fit.eraser
            values = {column: found[key] for column, found in measured.items() if key in found}
            values |= {
                "rank": eraser.rank if eraser else 0,
                "moved": eraser and moved(eraser, words),
            }
            if others:
                shifts = [shift(eraser, words, other) for other in others] if eraser else [0.0]
                values["side_effect"] = np.mean(shifts)
            absent = [reason for column, reason in REASONS.items() if column not in values]
            rows[-1] |= values | {
                "moved": values["moved"] or 0.0,
                "status": "; ".join(absent) or "ok",
            }
    return frame("scorecard", rows, embedding=embedding)


def bias_left(weat: pd.DataFrame) -> pd.Series:
    """The mean, over a subspace's WEATs, of |gap after| / |gap before|, for the held-out fits."""
    unchanged = weat.method == UNCHANGED.method
    before = weat.test.map(weat[unchanged].set_index("test").gap).astype(float)
    shares = weat.assign(left=(weat.gap / before).abs())[weat.held_out | unchanged]
    return shares.groupby(KEY).left.mean()


def _directions(vocabulary: Vocabulary, matched: Matched, datasets: set[str]) -> dict[str, Floats]:
    directions = {}
    for dataset in datasets:
        with suppress(Unmeasurable):
            scored = scored_rows(matched, dataset).in_vocabulary()
            X = vocabulary.vectors.unit(scored.rows)
            directions[dataset] = fit_direction(X, scored.values, "ridge")
    return directions
