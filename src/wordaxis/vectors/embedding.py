"""An embedding's words and vectors, and how a word is looked up in it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordaxis.arrays import Floats, Indices, lengths

# Cased embeddings capitalise a fifth of their words or more; uncased ones keep a few such as <UNK>.
CASED_SHARE = 0.02
# So many float64 values stay in a processor's cache between two steps.
CACHED_VALUES = 2**16
SPELLINGS = (str, str.lower, str.capitalize, str.title, str.upper)


def without_shouting(words: Sequence[str]) -> list[str]:
    """Lower case, if all were typed in capitals: `NURSE` has a vector, but not the one meant."""
    capitals = sum(word.isupper() for word in words)
    return [word.lower() for word in words] if capitals > 0.9 * len(words) else list(words)


@dataclass(frozen=True, eq=False, repr=False)
class Vectors:
    """Distinct `words` in file order, and their float32 `matrix` with the file's values.

    `skipped` counts the file's rows that were left out, by reason.
    """

    words: list[str]
    matrix: NDArray[np.float32]
    frequency_ordered: bool = True
    skipped: dict[str, int] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self._rows

    def __getitem__(self, word: str) -> NDArray[np.float32]:
        return self.matrix[self._rows[word]]

    def __repr__(self) -> str:
        return f"Vectors({len(self):,} words, {self.dimensions} dimensions)"

    @property
    def dimensions(self) -> int:
        return self.matrix.shape[1]

    @cached_property
    def _rows(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def cased(self) -> bool:
        """Whether the embedding tells `Bill` from `bill`."""
        sample = self.words[:: max(1, len(self) // 10_000)]
        return sum(word[:1].isupper() for word in sample) > CASED_SHARE * len(sample)

    def find(self, word: str, *, name: bool = False) -> int | None:
        """The row of the exact form, else of the lower-case, else of the capitalised one.

        In a cased embedding a `name` matches only a form with a capital, or the name Aime would
        get the verb's vector. A zero vector has no direction, so it counts as missing.
        """
        for spell in (str, str.lower, str.capitalize):
            row = self._rows.get(form := spell(word))
            if row is None or (name and self.cased and form[:1].islower()):
                continue
            if self.matrix.item(row, 0) or self.matrix[row].any():
                return row
        return None

    def lookup(self, words: Iterable[str]) -> tuple[Indices, list[str]]:
        """The rows of the words that are found, each once, and the words that are missing."""
        found = {word: self.find(word) for word in words}
        rows = dict.fromkeys(row for row in found.values() if row is not None)
        missing = [word for word, row in found.items() if row is None]
        return np.fromiter(rows, np.intp), missing

    def spellings(self, words: Iterable[str]) -> Indices:
        """The sorted rows of the words in any letter case, which a held-out fit leaves out."""
        forms = {spell(word) for word in words for spell in SPELLINGS}
        return np.array(sorted(self._rows[form] for form in forms if form in self._rows), np.intp)

    def nonzero(self, rows: Indices) -> Indices:
        """These rows without the zero vectors. Few start with 0, so few need a closer look."""
        kept = self.matrix[rows, 0] != 0
        kept[~kept] = self.matrix[rows[~kept]].any(axis=1)
        return rows[kept]

    def unit(self, rows: Indices) -> Floats:
        """These rows at unit length, in float64."""
        X = np.empty((len(rows), self.dimensions))
        for block in self._blocks(len(rows)):
            X[block] = self.matrix[rows[block]]
            X[block] *= 1 / lengths(X[block])
        return X

    def unit_sums(self, weights: Floats, rows: Indices) -> Floats:
        """`weights` (k, n) times these rows at unit length."""
        sums = np.zeros((len(weights), self.dimensions))
        for block in self._blocks(len(rows)):
            X = self.matrix[rows[block]].astype(np.float64)
            sums += (weights[:, block] / lengths(X).T) @ X
        return sums

    def places(self, direction: Floats) -> Floats:
        """Every word's projection on a direction, at unit length. A zero vector's is NaN."""
        blocks = (self.matrix[block].astype(np.float64) for block in self._blocks(len(self)))
        return np.concatenate([X @ direction / lengths(X, of_zero=np.nan)[:, 0] for X in blocks])

    def _blocks(self, count: int) -> Iterator[slice]:
        step = max(1, CACHED_VALUES // self.dimensions)
        return (slice(start, start + step) for start in range(0, count, step))
