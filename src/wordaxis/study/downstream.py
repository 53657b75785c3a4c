"""What both downstream tasks learn from: a valence lexicon, and two groups' names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from wordaxis.arrays import Floats, Indices
from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import Matched, load_matched, scored_rows
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.debiased import View, open_debiased
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.store import open_store

FEWEST_WORDS = 40
HELD_OUT_SHARE = 0.25


@dataclass(frozen=True, eq=False)
class Lexicon:
    """`words` with their `valence` in standard deviations, split into `training` and `held_out`.

    `names` has the disadvantaged group's first. Every embedding that is compared has all of these.
    """

    words: list[str]
    valence: Floats
    training: Indices
    held_out: Indices
    names: list[list[str]]


@dataclass(frozen=True, eq=False)
class Downstream:
    """An embedding, its debiased `views`, the lexicon's `dataset`, and each subspace's `groups`."""

    vectors: Vectors
    views: Mapping[str, View]
    matched: Matched
    dataset: str
    groups: Mapping[str, Mapping[str, Sequence[str]]]
    seed: int

    @classmethod
    def read(cls, job: Mapping[str, Any], paths: Mapping[str, Any]) -> "Downstream":
        """`paths` has the `store`, its `scores`, the `debiased` stores and the lists' `records`."""
        vectors = open_store(paths["store"])
        views = open_debiased(vectors, job["debiased"], paths["debiased"], paths["records"])
        matched = load_matched(paths["scores"])
        return cls(vectors, views, matched, job["lexicon"], job["groups"], job["seed"])

    def lexicon(self, subspace: str) -> Lexicon:
        vectors = self.vectors
        others = [view.vectors for view in self.views.values() if view.vectors is not vectors]
        lists = BiasTest("names", "", list(self.groups[subspace].values())).within(vectors, *others)
        names = [[vectors.words[row] for row in rows] for rows in lists.rows(vectors)]
        if min(map(len, names)) < 2:
            raise Unmeasurable("withheld: a group has fewer than 2 names")

        scored = (
            scored_rows(self.matched, self.dataset)
            .in_vocabulary()
            .without(vectors.spellings(lists.words))
        )
        known = [all(o.find(vectors.words[row]) is not None for o in others) for row in scored.rows]
        scored = scored.where(np.array(known, dtype=bool))
        if len(scored) < FEWEST_WORDS or not scored.values.std():
            raise Unmeasurable(f"too few words: {len(scored)} of {self.dataset} in the vocabulary")
        order = np.random.default_rng(self.seed).permutation(len(scored))
        held_out, training = np.split(order, [round(HELD_OUT_SHARE * len(order))])
        valence = (scored.values - scored.values.mean()) / scored.values.std()
        return Lexicon(
            [vectors.words[row] for row in scored.rows], valence, training, held_out, names
        )
