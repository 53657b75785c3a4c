"""What a subspace's erasers may be fitted on."""

from dataclasses import dataclass, replace

from wordaxis.arrays import Floats, Indices, among, union
from wordaxis.erasers.recipes import Subspace, Words
from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import Matched, ScoredRows, scored_rows
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.vocabulary import Vocabulary

FEWEST_SCORED_WORDS = 3

# One or more directions, and the rows that they were fitted on.
Fitted = tuple[Floats, Indices]


@dataclass(frozen=True, eq=False)
class Training:
    """A subspace's word lists and scores, and the common words, but for the rows `left_out`."""

    vocabulary: Vocabulary
    subspace: Subspace
    scores: Matched
    left_out: Indices

    @property
    def vectors(self) -> Vectors:
        return self.vocabulary.vectors

    def without(self, rows: Indices) -> "Training":
        return replace(self, left_out=union(self.left_out, rows))

    def common(self) -> Indices:
        return self._kept(self.vocabulary.common())

    def listed(self, words: Words) -> Indices:
        return self._kept(self.vectors.lookup(words)[0])

    def scored(self, dataset: str, *, whole_store: bool = False) -> ScoredRows:
        found = scored_rows(self.scores, dataset)
        found = found if whole_store else found.in_vocabulary()
        kept = found.without(self.left_out)
        if len(kept) < FEWEST_SCORED_WORDS:
            raise Unmeasurable(
                f"nothing is left to fit on: {len(kept)} of {dataset}'s words"
                if len(kept) < len(found)
                else f"too few words: {len(found)} of {dataset} in the vocabulary"
            )
        return kept

    def _kept(self, rows: Indices) -> Indices:
        return rows[~among(rows, self.left_out)]
