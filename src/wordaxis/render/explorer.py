"""The data behind the report's view of the words along each direction."""

import base64
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from wordaxis.arrays import Flags, Floats, Indices, among
from wordaxis.directions.regression import fit_direction
from wordaxis.errors import Unmeasurable
from wordaxis.render.results import Results, by, measured, where
from wordaxis.render.wording import counted, has_direction, number
from wordaxis.scores.matching import ScoredRows, scored_rows
from wordaxis.vectors.vocabulary import Vocabulary

SCORED_WORDS = 5000
STEPS_A_DEVIATION = 500


def explorer_data(results: Results) -> dict[str, Any]:
    """It holds no scores, because some datasets may not be passed on."""
    table = measured(results["cross_validation"])
    embeddings = [_embedding(results, name, rows) for name, rows in by(table, "embedding")]
    return {"steps": STEPS_A_DEVIATION, "embeddings": [e for e in embeddings if e["directions"]]}


def _embedding(results: Results, name: str, table: pd.DataFrame) -> dict[str, Any]:
    vectors, matched = results.scored(name)
    vocabulary = Vocabulary(vectors, results.language(name), results.config["vocabulary_size"])
    scored = {each: scored_rows(matched, each).in_vocabulary() for each in table.dataset.unique()}
    frequent = vocabulary.common()
    rows = np.r_[frequent, _rarer_rows(scored.values(), frequent)]
    X = vectors.unit(rows)

    directions = []
    for dataset, own in scored.items():
        with suppress(Unmeasurable):
            places = X @ fit_direction(vectors.unit(own.rows), own.values, "ridge")
            entry = results.config["datasets"][dataset]
            directions.append(
                {
                    "dataset": dataset,
                    "low": entry.get("low", "low scores"),
                    "high": entry.get("high", "high scores"),
                    "about": _about(where(table, dataset=dataset, method="ridge"), len(own)),
                    "places": _packed(places, len(frequent), among(rows, own.rows)),
                }
            )
    words = [vectors.words[row] for row in rows]
    return {
        "name": name,
        "language": vocabulary.language,
        "words": words,
        "directions": directions,
        "clearest": table.dataset[table.r.idxmax()],
    }


def _rarer_rows(datasets: Iterable[ScoredRows], frequent: Indices) -> Indices:
    """Datasets take turns to add a word, so that the small ones are shown whole."""
    rare = [np.setdiff1d(scored.rows, frequent) for scored in datasets]
    turns = np.concatenate([np.arange(len(rows)) for rows in rare])
    in_turn = np.concatenate(rare)[np.argsort(turns, kind="stable")]
    return np.array(list(dict.fromkeys(in_turn.tolist()))[:SCORED_WORDS], np.intp)


def _about(ridge: pd.DataFrame, words: int) -> str:
    fitted = f"Fitted on {counted(words, 'scored word')}."
    for row in ridge.itertuples():
        doubt = (
            "" if has_direction(row) else ", which shows no direction, so this order may be noise"
        )
        return f"{fitted} Held-out r is {number(row.r)}{doubt}."
    return f"{fitted} Ridge was not cross-validated in this study."


def _packed(places: Floats, frequent: int, fitted: Flags) -> str:
    """Base64 of an int16 a word: twice its place in steps, plus 1 if it was fitted on."""
    standard = (places - places[:frequent].mean()) / (places[:frequent].std() or 1)
    steps = np.clip(np.rint(standard * STEPS_A_DEVIATION), -(2**14), 2**14 - 1)
    return base64.b64encode((2 * steps + fitted).astype("<i2").tobytes()).decode()
