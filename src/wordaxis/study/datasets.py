"""Each dataset's words in one embedding, and the tables that say how many were found."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pandas as pd

from wordaxis.errors import Unmeasurable
from wordaxis.scores.datasets import dataset_sources, read_dataset
from wordaxis.scores.matching import Matched, ScoredRows, find_words, match_scores
from wordaxis.sources.record import Record, available
from wordaxis.study.rows import Row, frame
from wordaxis.vectors.vocabulary import Vocabulary

WORD_LENGTH_WORDS = 1000
# The Census alone has 125,000 surnames that no embedding knows. `coverage` counts them all.
MOST_MISSING_LISTED = 1000


@dataclass(frozen=True)
class Datasets:
    matched: Matched
    tables: dict[str, pd.DataFrame]


def match_datasets(
    embedding: str,
    vocabulary: Vocabulary,
    entries: Mapping[str, Mapping[str, Any]],
    records: Mapping[str, Record],
) -> Datasets:
    """Read and look up each dataset, and make `datasets`, `coverage` and `missing_words`."""
    language = vocabulary.language
    frequent = vocabulary.most_frequent(WORD_LENGTH_WORDS)
    find = lru_cache(1)(find_words)  # The columns of one source have the same words.
    matched: dict[str, ScoredRows | str] = {}
    rows: list[Row] = []
    missing: list[Row] = []
    for name, entry in entries.items():
        row = {**entry, "dataset": name, "language": language, "status": "ok"}
        rows.append(row)
        try:
            files = {
                source: available(records[source]) for source in dataset_sources(entry, language)
            }
            scores = read_dataset(entry, language, files, frequent)
        except Unmeasurable as reason:
            row["status"] = matched[name] = str(reason)
            continue
        found = find(tuple(scores.words), vocabulary.vectors, entry.get("names", False))
        match = match_scores(scores, found, vocabulary)
        matched[name] = match.found
        row |= {
            "n_source": len(scores),
            "n_found": len(match.found),
            "n": match.found.working.sum(),
            "n_repeated": match.repeated,
            "n_missing": len(match.missing),
        }
        missing += [{"dataset": name, "word": word} for word in match.missing[:MOST_MISSING_LISTED]]
    tables = {"datasets": rows, "coverage": rows, "missing_words": missing}
    return Datasets(
        matched, {name: frame(name, tables[name], embedding=embedding) for name in tables}
    )
