"""From a recipe to its eraser."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from wordaxis.arrays import NO_ROWS, Floats, Indices, union
from wordaxis.directions.listed import random_directions
from wordaxis.erasers import projections
from wordaxis.erasers.by_lists import by_lists
from wordaxis.erasers.by_scores import ByScores
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.recipes import Recipe
from wordaxis.erasers.spread import Spread
from wordaxis.erasers.spread_cache import SpreadCache
from wordaxis.erasers.training import Fitted, Training
from wordaxis.errors import Unmeasurable


class Fitter:
    """Fits any recipe on one `training` set."""

    def __init__(
        self, training: Training, spreads: SpreadCache, inlp_rounds: int, seed: int
    ) -> None:
        self.training, self.seed = training, seed
        self._spreads, self._inlp_rounds = spreads, inlp_rounds
        self._by_scores = ByScores(training, spreads, inlp_rounds)

    @classmethod
    def of(cls, training: Training, *, inlp_rounds: int, seed: int, threads: int) -> "Fitter":
        """The first fitter, which measures the words for all that leave out more of them."""
        spreads = SpreadCache(training.vectors, _sets_of_rows(training), threads)
        return cls(training, spreads, inlp_rounds, seed)

    def without(self, rows: Indices) -> "Fitter":
        return Fitter(self.training.without(rows), self._spreads, self._inlp_rounds, self.seed)

    def fit(self, recipe: Recipe) -> tuple[Eraser, Indices]:
        """The eraser, and the rows that it was fitted on."""
        parts, used = zip(*self._directions(recipe), strict=True)
        directions, rows = np.vstack(parts), union(*used)
        if recipe.eraser == "leace-vocabulary":
            eraser = projections.leace(directions, self.common_spread())
            rows = union(rows, self.training.common())
        elif recipe.eraser == "leace":
            eraser = projections.leace(directions, self._by_scores.spread(rows))
        else:
            eraser = projections.strong(directions)
        if not 0 < eraser.rank < eraser.dimensions:
            raise Unmeasurable(f"it would remove {eraser.rank} of {eraser.dimensions} dimensions")
        about = {"subspace": self.training.subspace.name, **recipe._asdict()}
        return replace(eraser, about=about), rows

    def common_spread(self) -> Spread:
        return self._by_scores.spread(self.training.common())

    def spared_direction(self) -> Floats | None:
        """The direction of the property that erasers should leave alone, if it has one."""
        if spare := self.training.subspace.spare:
            with suppress(Unmeasurable):
                return self._by_scores.regression(spare).coefficients("ridge")
        return None

    def _directions(self, recipe: Recipe) -> list[Fitted]:
        if recipe.dataset:
            return self._by_scores.directions(recipe)
        if recipe.method != "random":
            return by_lists(self.training, recipe.method)
        subspace, dimensions = self.training.subspace, self.training.vectors.dimensions
        seed = [self.seed, *subspace.name.encode()]
        return [(random_directions(subspace.rank, dimensions, seed), NO_ROWS)]


def _sets_of_rows(training: Training) -> list[Indices]:
    """The common words, and the scored words of each dataset and of each join that can be had."""
    joins = list(training.subspace.datasets.values())
    singles = [part for parts in joins for part in parts]
    singles += filter(None, [training.subspace.spare])
    sets = [training.common()]
    for parts in [*([name] for name in singles), *joins]:
        with suppress(Unmeasurable):
            sets.append(union(*(training.scored(part).rows for part in parts)))
    return sets
