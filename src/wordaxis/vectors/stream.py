"""An embedding on its way through, block by block, with the checks that every source gets."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from wordaxis.errors import InputError
from wordaxis.vectors.limits import check_shape, check_useless_rows
from wordaxis.vectors.order import is_frequency_ordered

Block = tuple[list[str], NDArray[np.float32]]

BLOCK_BYTES = 2**23


class Stream:
    """Blocks of distinct words and their finite float32 vectors, in the source's order.

    Iterate once. After that `words`, `skipped` and `frequency_ordered` describe the whole source.
    Readers mark bytes that are not UTF-8 as surrogates, and such words are dropped here.
    """

    def __init__(
        self, name: str, blocks: Iterable[Block], frequency_ordered: bool | None = None
    ) -> None:
        blocks = (block for block in blocks if block[0])
        first = next(blocks, None)
        if first is None:
            raise InputError(f"{name} holds no vectors. Check that it was saved or fetched whole.")
        self.name = name
        self.dimensions: int = first[1].shape[1]
        self.words: list[str] = []
        self.skipped: Counter[str] = Counter()
        self._blocks = chain([first], blocks)
        self._frequency_ordered = frequency_ordered

    @property
    def frequency_ordered(self) -> bool:
        """What the caller said, or else what the words suggest."""
        if self._frequency_ordered is None:
            return is_frequency_ordered(self.words)
        return self._frequency_ordered

    def __iter__(self) -> Iterator[Block]:
        seen: set[str] = set()
        rows = 0
        for words, matrix in self._blocks:
            check_shape(self.name, rows + len(words), self.dimensions)
            self._check_finite(words, matrix, rows)
            rows += len(words)
            kept = self._admit(words, seen)
            if len(kept) < len(words):
                words, matrix = [words[row] for row in kept], matrix[kept]
            # Few rows start with a zero, and only those need a closer look.
            if zeros := int((~matrix[matrix[:, 0] == 0].any(axis=1)).sum()):
                self.skipped["zero vectors"] += zeros
            self.words += words
            check_useless_rows(self.name, rows - len(self.words), len(self.words))
            if words:
                yield words, np.ascontiguousarray(matrix)
        if not self.words:
            raise InputError(f"{self.name} has no word that can be read. Save it as UTF-8.")

    def _admit(self, words: list[str], seen: set[str]) -> Sequence[int]:
        """The rows to keep. The others are counted by reason."""
        distinct = set(words)
        all_new = len(distinct) == len(words) and seen.isdisjoint(distinct)
        if all_new and "".join(words).isprintable():
            seen |= distinct
            return range(len(words))
        kept = []
        for row, word in enumerate(words):
            if word in seen:
                self.skipped["repeated words"] += 1
            elif "\n" in word:
                self.skipped["words with a newline"] += 1
            elif not (word.isprintable() or _is_encodable(word)):
                self.skipped["broken UTF-8"] += 1
            else:
                seen.add(word)
                kept.append(row)
        return kept

    def _check_finite(self, words: list[str], matrix: NDArray[np.float32], before: int) -> None:
        if not np.isfinite(matrix).all():
            row = int(np.isfinite(matrix).all(axis=1).argmin())
            raise InputError(
                f"{self.name}, row {before + row + 1}: the vector of {words[row]!r} has a value "
                "that is not a finite 32-bit number. Remove the word, or export the vectors again."
            )


def blocks_of(
    words: Sequence[str], matrix: NDArray, rows: Sequence[int] | None = None
) -> Iterator[Block]:
    """Float32 blocks of a matrix, or of the given `rows` of it, with one of `words` for each."""
    step = max(1, BLOCK_BYTES // (4 * matrix.shape[1]))
    for start in range(0, len(words), step):
        part = slice(start, start + step)
        with np.errstate(over="ignore"):  # Stream names the word.
            block = np.asarray(matrix[part if rows is None else rows[part]], np.float32)
        yield list(words[part]), block


def _is_encodable(word: str) -> bool:
    return not any("\ud800" <= character <= "\udfff" for character in word)
