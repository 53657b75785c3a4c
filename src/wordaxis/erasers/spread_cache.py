"""The spreads of many sets of rows that differ little, as a subspace's held-out fits do."""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from wordaxis.arrays import Indices, among
from wordaxis.directions.spectrum import BLOCK_ROWS
from wordaxis.erasers.spread import ByScatter, ByWords, Spread, Without
from wordaxis.parallel import map_threads
from wordaxis.vectors.embedding import Vectors

# A large set is measured in this many parts on any number of threads, so that no bit changes.
SHARES = 4


class SpreadCache:
    """Each of the `known` sets of rows is measured once. Most of one then costs only the rest."""

    def __init__(self, vectors: Vectors, known: Iterable[Indices], threads: int) -> None:
        self._vectors = vectors
        large = {
            rows.tobytes(): rows for rows in known if len(rows) > max(SHARES, vectors.dimensions)
        }
        self._known = [
            (rows, _pooled(map_threads(self._measure, np.array_split(rows, SHARES), threads)))
            for rows in sorted(large.values(), key=len)
        ]

    def of(self, rows: Indices) -> Spread:
        if len(rows) <= self._vectors.dimensions:
            return ByWords(self._vectors.unit(rows))
        for more, whole in self._known:
            if len(more) < 2 * len(rows) and among(rows, more).all():
                return self._without(whole, more[~among(more, rows)])
        return self._measure(rows)

    def _without(self, whole: ByScatter, rows: Indices) -> Spread:
        if len(rows) == 0:
            return whole
        if 2 * len(rows) < self._vectors.dimensions:
            return Without(whole, self._vectors.unit(rows))
        return whole.pooled(self._measure(rows), -1)

    def _measure(self, rows: Indices) -> ByScatter:
        blocks = np.split(rows, range(BLOCK_ROWS, len(rows), BLOCK_ROWS))
        return _pooled(ByScatter.of(self._vectors.unit(block)) for block in blocks)


def _pooled(parts: Iterable[ByScatter]) -> ByScatter:
    return reduce(ByScatter.pooled, parts)
