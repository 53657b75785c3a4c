"""A user's vectors and scores, in whichever form they come, made ready for the study."""

import os
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from wordaxis.config.defaults import with_defaults
from wordaxis.config.plan import Plan
from wordaxis.errors import InputError, Unmeasurable
from wordaxis.scores.matching import Match, find_words, match_scores
from wordaxis.scores.scored import Scores
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.vocabulary import Vocabulary


@cache
def default_plan() -> Plan:
    return Plan(with_defaults({}))


def tested_languages() -> list[str]:
    return list(dict.fromkeys(t["language"] for t in default_plan().config["weat_tests"].values()))


def likely_language(vectors: Vectors) -> str:
    """The language of whose built-in tests the embedding has the largest share of words."""

    def share_missing(language: str) -> float:
        tests = default_plan().tests(language)
        words = {word for test in tests for words in test["lists"] for word in words}
        return len(vectors.lookup(words)[1]) / len(words)

    best = min(tested_languages(), key=share_missing)
    return best if share_missing(best) <= 0.5 else "en"


def vocabulary_of(vectors: Vectors, language: str | None, size: int | None) -> Vocabulary:
    size = default_plan().config["vocabulary_size"] if size is None else size
    if size < 2:
        raise InputError(f"The vocabulary size must be at least 2, not {size}.")
    return Vocabulary(vectors, language or likely_language(vectors), size)


def as_scores(scores: Any) -> Scores:
    """Scores from a table's path, or from a dict or a pandas Series of word to number."""
    if isinstance(scores, Scores):
        return scores
    if isinstance(scores, str | os.PathLike):
        from wordaxis.scores.tables import read_scores

        return read_scores(scores)
    try:
        items = list(scores.items())
        values = np.array([float(value) for _, value in items])
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError(f"Give scores as a path, or a dict of word to number ({error}).") from None
    for (word, _), value in zip(items, values, strict=True):
        if not np.isfinite(value):
            raise InputError(f"The score of {word!r} is {value}. Leave that word out.")
    return Scores([str(word) for word, _ in items], values)


@dataclass(frozen=True, eq=False)
class Coverage:
    """How many of a table's words are `used`, and what became of the rest."""

    listed: int
    used: int
    missing: list[str]
    outside_vocabulary: list[str]
    repeated: int
    without_score: int

    def require_words(self) -> None:
        if not self.used:
            raise Unmeasurable(
                f"no word is in the vocabulary: of {self.listed}, {len(self.missing)} are not in "
                f"the embedding, and {len(self.outside_vocabulary)} are too rare for the "
                "vocabulary size or not alphanumeric"
            )


def covered(scores: Scores, vocabulary: Vocabulary, *, names: bool) -> tuple[Match, Coverage]:
    match = match_scores(scores, find_words(scores.words, vocabulary.vectors, names), vocabulary)
    found = match.found
    outside = [vocabulary.vectors.words[row] for row in found.rows[~found.working]]
    used = len(found) - len(outside)
    return match, Coverage(
        len(scores), used, match.missing, outside, match.repeated, scores.skipped
    )
