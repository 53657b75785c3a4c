"""From a recipe to its eraser."""

from dataclasses import dataclass, replace

import numpy as np

from wordaxis.arrays import Indices, among, union
from wordaxis.directions.listed import random_directions
from wordaxis.erasers import projections
from wordaxis.erasers.by_lists import ByLists, Fitted
from wordaxis.erasers.by_scores import ByScores
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.recipes import Recipe, Subspace
from wordaxis.erasers.spread import Spread
from wordaxis.erasers.spreads import Spreads
from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import Matched
from wordaxis.vectors.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Fitter:
    """Fits a subspace's recipes without the rows that are left out."""

    by_lists: ByLists
    by_scores: ByScores
    common_rows: Indices
    seed: int

    @classmethod
    def of(
        cls,
        vocabulary: Vocabulary,
        subspace: Subspace,
        scores: Matched,
        *,
        inlp_rounds: int,
        seed: int,
        threads: int,
    ) -> "Fitter":
        """One that leaves nothing out. Those that come from it share its passes over the words."""
        vectors, common, nothing = vocabulary.vectors, vocabulary.common(), union()
        spreads = Spreads(vectors, [common, *_fitted_rows(subspace, scores)], threads)
        by_scores = ByScores(vectors, subspace, scores, spreads, inlp_rounds, nothing)
        return cls(ByLists(vocabulary, subspace, nothing), by_scores, common, seed)

    @property
    def common_spread(self) -> Spread:
        return self.by_scores.spread(self.common_rows)

    def without(self, rows: Indices) -> "Fitter":
        """One that leaves these rows out as well."""
        left_out = union(self.by_scores.left_out, rows)
        return Fitter(
            replace(self.by_lists, left_out=left_out),
            replace(self.by_scores, left_out=left_out),
            self.common_rows[~among(self.common_rows, rows)],
            self.seed,
        )

    def fit(self, recipe: Recipe) -> tuple[Eraser, Indices]:
        """The eraser, and the rows that it was fitted on."""
        parts, used = zip(*self._directions(recipe), strict=True)
        directions, rows = np.vstack(parts), union(*used)
        if recipe.eraser == "leace-vocabulary":
            eraser = projections.leace(directions, self.common_spread)
            rows = union(rows, self.common_rows)
        elif recipe.eraser == "leace":
            eraser = projections.leace(directions, self.by_scores.spread(rows))
        else:
            eraser = projections.strong(directions)
        if not 0 < eraser.rank < eraser.dimensions:
            raise Unmeasurable(f"it would remove {eraser.rank} of {eraser.dimensions} dimensions")
        about = {"subspace": self.by_lists.subspace.name, **recipe._asdict()}
        return replace(eraser, about=about), rows

    def _directions(self, recipe: Recipe) -> list[Fitted]:
        if recipe.dataset:
            return self.by_scores.directions(recipe)
        if recipe.method != "random":
            return self.by_lists.directions(recipe.method)
        subspace, dimensions = self.by_lists.subspace, self.by_scores.vectors.dimensions
        seed = [self.seed, *subspace.name.encode()]
        return [(random_directions(subspace.rank, dimensions, seed), union())]


def _fitted_rows(subspace: Subspace, scores: Matched) -> list[Indices]:
    """The rows of each dataset that can be had, and of those that are joined."""
    joined = [*subspace.datasets.values(), [subspace.spare]]
    found = {name: scores.get(name, "") for parts in joined for name in parts}
    rows = {name: s.in_vocabulary().rows for name, s in found.items() if not isinstance(s, str)}
    whole = (parts for parts in joined if rows.keys() >= set(parts))
    return [*rows.values(), *(union(*(rows[name] for name in parts)) for parts in whole)]
