"""From a recipe to its eraser."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from wordaxis.arrays import Floats, Indices, union
from wordaxis.directions.listed import random_directions
from wordaxis.directions.regression import Regression, require_variation
from wordaxis.erasers import projections
from wordaxis.erasers.by_lists import ByLists, Fitted
from wordaxis.erasers.common_words import CommonWords
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.recipes import Recipe, Subspace
from wordaxis.erasers.spread import Spread
from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import Matched, ScoredRows, scored_rows
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.vocabulary import Vocabulary

FEWEST_SCORED_WORDS = 3

Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class Fitter:
    """Fits a subspace's recipes without the rows in `left_out`, sharing their common work."""

    vocabulary: Vocabulary
    common: CommonWords
    subspace: Subspace
    scores: Matched
    inlp_rounds: int
    seed: int
    left_out: Indices = field(default_factory=union)
    _results: dict[tuple[str, ...], Any] = field(default_factory=dict, init=False)

    @property
    def vectors(self) -> Vectors:
        return self.vocabulary.vectors

    def without(self, rows: Indices) -> "Fitter":
        """One that leaves these rows out as well."""
        return replace(self, common=self.common.without(rows), left_out=union(self.left_out, rows))

    def fit(self, recipe: Recipe) -> tuple[Eraser, Indices]:
        """The eraser, and the rows that it was fitted on."""
        parts, used = zip(*self._directions(recipe), strict=True)
        directions, rows = np.vstack(parts), union(*used)
        if recipe.eraser == "leace-vocabulary":
            eraser = projections.leace(directions, self.common.spread)
            rows = union(rows, self.common.rows)
        elif recipe.eraser == "leace":
            eraser = projections.leace(directions, Spread.of(self.vectors.unit(rows)))
        else:
            eraser = projections.strong(directions)
        if not 0 < eraser.rank < eraser.dimensions:
            raise Unmeasurable(f"it would remove {eraser.rank} of {eraser.dimensions} dimensions")
        return replace(eraser, about={"subspace": self.subspace.name, **recipe._asdict()}), rows

    def spared_direction(self) -> Floats | None:
        """The direction of the property that erasers should leave alone, if it has one."""
        if not self.subspace.spare:
            return None
        try:
            return self._once(self._regression, self.subspace.spare)[0].coefficients("ridge")
        except Unmeasurable:
            return None

    def _directions(self, recipe: Recipe) -> list[Fitted]:
        if recipe.dataset:
            return [self._scored(recipe, part) for part in self.subspace.datasets[recipe.dataset]]
        if recipe.method == "random":
            seed, dimensions = [self.seed, *self.subspace.name.encode()], self.vectors.dimensions
            return [(random_directions(self.subspace.rank, dimensions, seed), union())]
        return ByLists(self.vocabulary, self.subspace, self.left_out).directions(recipe.method)

    def _scored(self, recipe: Recipe, dataset: str) -> Fitted:
        if recipe.method == "maxcov-frequency":
            return self._once(self.score_and_frequency, dataset)
        if recipe.method == "maxcov-sparing":
            return self._once(self.score_and_frequency, dataset, self.subspace.spare)
        regression, rows = self._once(self._regression, dataset)
        if recipe.eraser == "inlp":
            # Half the dimensions stay, however many datasets are joined.
            room = self.vectors.dimensions // (2 * len(self.subspace.datasets[recipe.dataset]))
            return projections.inlp_directions(regression, min(self.inlp_rounds, room)), rows
        return regression.coefficients(recipe.method), rows

    def _once(self, method: Callable[..., Result], *datasets: str) -> Result:
        """functools.cache would keep the fitter, with its matrices, alive after its last use."""
        if (key := (method.__name__, *datasets)) not in self._results:
            self._results[key] = method(*datasets)
        return self._results[key]

    def _usable(self, dataset: str, *, whole_store: bool) -> ScoredRows:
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

    def _regression(self, dataset: str) -> tuple[Regression, Indices]:
        scored = self._usable(dataset, whole_store=False)
        return Regression(self.vectors.unit(scored.rows), scored.values), scored.rows

    def score_and_frequency(self, dataset: str, spare: str = "") -> Fitted:
        """MaxCov of the scores and of the log frequency rank, on rare words too.

        A minority's names are rarer than the majority's, and embeddings encode rarity. So part of
        the difference between two lists of names lies along a direction that no score explains.
        """
        scored = self._usable(dataset, whole_store=True)
        targets = [scored]
        if self.vectors.frequency_ordered:
            targets.append(replace(scored, values=np.log1p(scored.rows)))
        elif not spare:
            raise Unmeasurable("the embedding is not in frequency order")
        if spare:
            targets = [each.beyond(scored_rows(self.scores, spare)) for each in targets]
        require_variation(targets[0].values)
        centred = np.array([each.values - each.values.mean() for each in targets])
        return self.vectors.unit_sums(centred, targets[0].rows), targets[0].rows
