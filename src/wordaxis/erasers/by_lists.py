"""A subspace's directions by the methods that use its word lists."""

from dataclasses import dataclass

import numpy as np

from wordaxis.arrays import Floats, Indices, among
from wordaxis.directions import listed
from wordaxis.erasers.recipes import Subspace, Words
from wordaxis.errors import Unmeasurable
from wordaxis.vectors.vocabulary import Vocabulary

SVM_CLASS_SIZE = 7500

# One or more directions, and the rows that they were fitted on.
Fitted = tuple[Floats, Indices]


@dataclass(frozen=True, eq=False)
class ByLists:
    """No direction is fitted on the rows in `left_out`."""

    vocabulary: Vocabulary
    subspace: Subspace
    left_out: Indices

    def directions(self, method: str) -> list[Fitted]:
        if method == "svm":
            return [self._svm(pair) for pair in self.subspace.svm]
        if method == "densray":
            return [self._densray(*lists) for lists in self.subspace.densray]
        return [self._tuples()]

    def _tuples(self) -> Fitted:
        found = [self._rows(words) for words in self.subspace.tuples]
        whole = [rows for rows in found if len(rows) == len(self.subspace.tuples[0])]
        if not whole:
            raise self._nothing_left("a word of every tuple is")
        groups = [self.vocabulary.vectors.unit(rows) for rows in whole]
        return listed.tuples(groups, self.subspace.rank), np.concatenate(whole)

    def _svm(self, pair: Words) -> Fitted:
        ends = self._rows(pair)
        if len(ends) < 2:
            raise self._nothing_left(f"{' or '.join(pair)} is")
        sample, X = self.vocabulary.sample, self.vocabulary.matrix
        kept = np.flatnonzero(~among(sample, self.left_out))
        places = (X @ np.subtract(*self.vocabulary.vectors.unit(ends), dtype=X.dtype))[kept]
        high, low = (kept[side] for side in listed.extremes(places, SVM_CLASS_SIZE))
        if not len(high):
            raise self._nothing_left("the vocabulary is")
        return listed.svm(X[high], X[low]), np.r_[ends, sample[high], sample[low]]

    def _densray(self, first: Words, second: Words) -> Fitted:
        high, low = self._rows(first), self._rows(second)
        if not (len(high) and len(low)):
            raise self._nothing_left("every word of a list is")
        return listed.densray(*map(self.vocabulary.vectors.unit, (high, low))), np.r_[high, low]

    def _rows(self, words: Words) -> Indices:
        rows = self.vocabulary.vectors.lookup(words)[0]
        return rows[~among(rows, self.left_out)]

    def _nothing_left(self, what: str) -> Unmeasurable:
        return Unmeasurable(
            f"nothing is left to fit on: {what} missing{' or left out' * bool(len(self.left_out))}"
        )
