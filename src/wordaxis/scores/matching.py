"""From scored words to rows of an embedding."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np

from wordaxis.arrays import RANK_CUTOFF, Flags, Floats, Indices, among, least_squares_line, union
from wordaxis.errors import Unmeasurable
from wordaxis.files import StrPath, replacing
from wordaxis.scores.scored import Scores
from wordaxis.vectors.embedding import Vectors, without_shouting
from wordaxis.vectors.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class ScoredRows:
    """Rows of an embedding with a score each, and which of them are in the working vocabulary."""

    rows: Indices
    values: Floats
    working: Flags

    def __len__(self) -> int:
        return len(self.rows)

    def where(self, kept: Flags | Indices) -> "ScoredRows":
        return ScoredRows(self.rows[kept], self.values[kept], self.working[kept])

    def in_vocabulary(self) -> "ScoredRows":
        return self.where(self.working)

    def without(self, rows: Indices) -> "ScoredRows":
        return self.where(~among(self.rows, rows))

    def beyond(self, ratings: "ScoredRows") -> "ScoredRows":
        """The part of the scores that another property's `ratings` do not explain.

        That flowers are pleasant is no bias, but that a name is, is one. So scores stay as they are
        unless people have rated most of their words.
        """
        rated = self.where(among(self.rows, ratings.rows))
        if 2 * len(rated) <= len(self):
            return self
        explaining = ratings.values[np.searchsorted(ratings.rows, rated.rows)]
        slope, intercept = least_squares_line(explaining, rated.values)
        left = rated.values - slope * explaining - intercept
        only_rounding = left.std() < RANK_CUTOFF * rated.values.std()
        return replace(rated, values=np.zeros(len(left)) if only_rounding else left)


@dataclass(frozen=True, eq=False)
class Match:
    """The words that were `found`, those `missing`, and how many `repeated` an earlier one."""

    found: ScoredRows
    missing: list[str]
    repeated: int


def find_words(words: Sequence[str], vectors: Vectors, names: bool) -> Indices:
    """Each word's row, or −1."""
    rows = []
    for word, meant in zip(words, without_shouting(words), strict=True):
        row = vectors.find(meant, name=names)
        if row is None and meant != word:  # An acronym, such as USA.
            row = vectors.find(word, name=names)
        rows.append(-1 if row is None else row)
    return np.array(rows, np.intp)


def match_scores(scores: Scores, rows: Indices, vocabulary: Vocabulary) -> Match:
    """One of the words' `rows` for each word, so that its spellings never sit in different folds.

    Spellings that reach the same vector share the mean of their scores. Where they reach different
    vectors (`Bill` and `bill`), the embedding's earlier one is kept.
    """
    missing = list(compress(scores.words, (rows < 0).tolist()))
    found, values, words = rows[rows >= 0], scores.values[rows >= 0], vocabulary.vectors.words
    # In the embedding's order, so that sorting a table changes neither its rows nor its folds.
    earliest = {words[row].lower(): row for row in union(found)[::-1].tolist()}
    kept = np.array(sorted(earliest.values()), np.intp)
    means = np.bincount(found, values)[kept] / np.bincount(found)[kept]
    return Match(ScoredRows(kept, means, vocabulary.holds(kept)), missing, len(found) - len(kept))


# Each dataset's rows, or the reason why it has none.
Matched = Mapping[str, ScoredRows | str]


def scored_rows(matched: Matched, dataset: str) -> ScoredRows:
    found = matched[dataset]
    if isinstance(found, str):
        raise Unmeasurable(found)
    return found


def save_matched(matched: Matched, path: StrPath) -> None:
    reasons = {name: found if isinstance(found, str) else "" for name, found in matched.items()}
    arrays: dict[str, Any] = {
        f"{name}/{field}": values
        for name, found in matched.items()
        if not isinstance(found, str)
        for field, values in vars(found).items()
    }
    with replacing(path) as draft:
        np.savez(draft, reasons=json.dumps(reasons), **arrays)


def load_matched(path: StrPath) -> Matched:
    with np.load(path) as saved:
        return {
            name: reason
            or ScoredRows(*(saved[f"{name}/{f}"] for f in ("rows", "values", "working")))
            for name, reason in json.loads(str(saved["reasons"])).items()
        }
