"""The working vocabulary: the words that directions are fitted on."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from wordaxis.arrays import Flags, Floats, Indices, among, unit
from wordaxis.vectors.embedding import Vectors

# The words that most text is made of, which an eraser should move little.
COMMON_WORDS = 10_000
HAN = re.compile("[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af]+")


def _alphanumeric(word: str) -> bool:
    """Combining marks count as letters: many scripts, such as Devanagari, use them for vowels."""
    return word.isalnum() or (
        word[:1].isalnum() and all(unicodedata.category(c)[0] in "LMN" for c in word)
    )


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The `size` most frequent words that are alphanumeric (for Chinese, Han characters).

    An embedding that is not in frequency order has no such cut, and keeps all of those words.
    """

    vectors: Vectors
    language: str
    size: int

    @cached_property
    def rows(self) -> Indices:
        passes = HAN.fullmatch if self.language == "zh" else _alphanumeric
        kept = (row for row, word in enumerate(self.vectors.words) if passes(word))
        limit = self.size if self.vectors.frequency_ordered else None
        return np.fromiter(islice(kept, limit), np.intp)

    @cached_property
    def sample(self) -> Indices:
        """At most `size` rows, spread evenly over `rows`, that stand for the whole vocabulary."""
        count = min(self.size, len(self.rows))
        return self.vectors.nonzero(self.rows[np.arange(count) * len(self.rows) // max(count, 1)])

    @cached_property
    def matrix(self) -> Floats:
        """The `sample` at unit length, in float32."""
        return unit(np.asarray(self.vectors.matrix[self.sample]))

    def common(self) -> Indices:
        """The rows of the most frequent words, or an even sample where the order does not tell."""
        step = 1 if self.vectors.frequency_ordered else max(1, len(self.sample) // COMMON_WORDS)
        return self.sample[::step][:COMMON_WORDS]

    def holds(self, rows: Indices) -> Flags:
        return among(rows, self.rows)

    def most_frequent(self, count: int) -> list[str] | None:
        """The first words, each in one spelling; None if the order says nothing of frequency."""
        if not self.vectors.frequency_ordered:
            return None
        spellings: dict[str, str] = {}
        for row in self.rows:
            if len(spellings) == count:
                break
            word = self.vectors.words[row]
            spellings.setdefault(word.lower(), word)
        return list(spellings.values())
