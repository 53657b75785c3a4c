"""From scored words to rows of an embedding."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from wordaxis.arrays import RANK_CUTOFF, Flags, Floats, Indices, least_squares_line
from wordaxis.errors import Unmeasurable
from wordaxis.files import StrPath, replacing
from wordaxis.scores.scored import Scores
from wordaxis.vectors.embedding import without_shouting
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
        return self.where(~np.isin(self.rows, rows))

    def beyond(self, ratings: "ScoredRows") -> "ScoredRows":
        """The part of the scores that another property's `ratings` do not explain.

        That flowers are pleasant is no bias, but that a name is, is one. So scores stay as they are
        unless people have rated most of their words.
        """
        rated = self.where(np.isin(self.rows, ratings.rows))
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


def match_scores(scores: Scores, vocabulary: Vocabulary, *, names: bool = False) -> Match:
    """One row a word, so that two spellings of it never sit in different folds.

    Spellings that reach the same vector share the mean of their scores. Where they reach different
    vectors (`Bill` and `bill`), the embedding's earlier one is kept.
    """
    vectors = vocabulary.vectors
    values: dict[int, list[float]] = {}
    missing = []
    plain = without_shouting(scores.words)
    for word, meant, value in zip(scores.words, plain, scores.values.tolist(), strict=True):
        row = vectors.find(meant, name=names)
        if row is None and meant != word:  # An acronym, such as USA.
            row = vectors.find(word, name=names)
        if row is None:
            missing.append(word)
        else:
            values.setdefault(row, []).append(value)
    # In the embedding's order, so that sorting a table changes neither its rows nor its folds.
    earliest = {vectors.words[row].lower(): row for row in sorted(values, reverse=True)}
    rows = np.array(sorted(earliest.values()), dtype=np.intp)
    means = np.array([sum(values[row]) / len(values[row]) for row in rows.tolist()])
    repeated = len(scores) - len(missing) - len(rows)
    return Match(ScoredRows(rows, means, vocabulary.holds(rows)), missing, repeated)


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
