"""Debiased embeddings that are no eraser's work: hard debiasing, and those that came debiased."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordaxis.arrays import Floats, Indices
from wordaxis.erasers.hard import hard_debias
from wordaxis.errors import Unmeasurable
from wordaxis.files import StrPath
from wordaxis.scores.benchmarks import read_bolukbasi
from wordaxis.sources.record import Record, available
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.store import open_store


@dataclass(frozen=True, eq=False)
class View:
    """The words of `vectors`, with the vectors that `at` gives for their rows."""

    vectors: Vectors
    at: Callable[[Indices], Floats]

    @classmethod
    def unit(cls, vectors: Vectors) -> "View":
        return cls(vectors, vectors.unit)

    def of(self, words: Sequence[str]) -> Floats:
        return self.at(np.array([self.vectors.find(word) for word in words], dtype=np.intp))


def open_debiased(
    vectors: Vectors,
    drops_last: Mapping[str, bool],
    stores: Sequence[StrPath],
    lists: Sequence[StrPath],
) -> dict[str, View]:
    """`hard`, given the record of its `lists`, and each named embedding that came debiased."""
    views = {"hard": _hard(vectors, Record.load(lists[0]))} if lists else {}
    for (name, drop_last), other in zip(drops_last.items(), map(open_store, stores), strict=True):
        views[name] = View.unit(without_last_coordinate(other) if drop_last else other)
    return views


def without_last_coordinate(vectors: Vectors) -> Vectors:
    """GN-GloVe's debiasing (Zhao et al. 2018), whose training puts gender in that coordinate."""
    return replace(vectors, matrix=vectors.matrix[:, :-1])


def _hard(vectors: Vectors, source: Record) -> View:
    try:
        lists = read_bolukbasi(available(source))
        pairs = lists.definitional_pairs, lists.equalize_pairs
        return View(vectors, hard_debias(vectors, *pairs, lists.gender_specific))
    except Unmeasurable as error:
        reason = str(error)

        def absent(rows: Indices) -> Floats:
            raise Unmeasurable(reason)

        return View(vectors, absent)
