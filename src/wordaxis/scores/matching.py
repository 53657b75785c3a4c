"""From scored words to rows of an embedding."""

from dataclasses import dataclass

import numpy as np

from wordaxis.arrays import Flags, Floats, Indices
from wordaxis.scores.scored import Scores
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


@dataclass(frozen=True, eq=False)
class Match:
    """The words that were `found`, those `missing`, and how many `repeated` an earlier one."""

    found: ScoredRows
    missing: list[str]
    repeated: int


def match_scores(scores: Scores, vocabulary: Vocabulary, *, names: bool = False) -> Match:
    """One row a word, so that two spellings of it never sit in different folds.

    Spellings that reach the same vector share the mean of their scores. Where they reach different
    vectors (`Bill` and `bill`), the first is kept.
    """
    vectors = vocabulary.vectors
    row_of_word: dict[str, int] = {}
    values: dict[int, list[float]] = {}
    missing = []
    for word, value in zip(scores.words, scores.values.tolist(), strict=True):
        row = vectors.find(word, name=names)
        if row is None:
            missing.append(word)
        elif row_of_word.setdefault(word.lower(), row) == row:
            values.setdefault(row, []).append(value)
    # In the embedding's order, so that sorting a table does not change its folds.
    rows = np.array(sorted(values), dtype=np.intp)
    means = np.array([sum(values[row]) / len(values[row]) for row in rows.tolist()])
    repeated = len(scores) - len(missing) - len(rows)
    return Match(ScoredRows(rows, means, vocabulary.holds(rows)), missing, repeated)
