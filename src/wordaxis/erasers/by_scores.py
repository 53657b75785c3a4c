"""A subspace's directions by the methods that use its scores."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from wordaxis.arrays import Floats, Indices
from wordaxis.directions.regression import Regression, require_variation
from wordaxis.erasers import projections
from wordaxis.erasers.by_lists import Fitted
from wordaxis.erasers.recipes import Recipe, Subspace
from wordaxis.erasers.spread import Spread
from wordaxis.erasers.spreads import Spreads
from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import Matched, ScoredRows, scored_rows
from wordaxis.vectors.embedding import Vectors

FEWEST_SCORED_WORDS = 3
ROUNDING = 1e-12

Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class ByScores:
    """No direction is fitted on the rows in `left_out`. Recipes share their common work."""

    vectors: Vectors
    subspace: Subspace
    scores: Matched
    spreads: Spreads
    inlp_rounds: int
    left_out: Indices
    _results: dict[tuple[Any, ...], Any] = field(default_factory=dict, init=False)

    def directions(self, recipe: Recipe) -> list[Fitted]:
        return [self._scored(recipe, part) for part in self.subspace.datasets[recipe.dataset]]

    def spared_direction(self) -> Floats | None:
        """The direction of the property that erasers should leave alone, if it has one."""
        if not self.subspace.spare:
            return None
        try:
            return self._regression(self.subspace.spare).coefficients("ridge")
        except Unmeasurable:
            return None

    def spread(self, rows: Indices) -> Spread:
        return self._once(("spread", rows.tobytes()), lambda: self.spreads.of(rows))

    def _scored(self, recipe: Recipe, dataset: str) -> Fitted:
        if recipe.method in ("maxcov-frequency", "maxcov-sparing"):
            spare = self.subspace.spare if recipe.method == "maxcov-sparing" else ""
            key = (recipe.method, dataset)
            return self._once(key, lambda: self.score_and_frequency(dataset, spare))
        scored = self._usable(dataset, whole_store=False)
        if recipe.eraser == "inlp":
            # Half the dimensions stay, however many datasets are joined.
            room = self.vectors.dimensions // (2 * len(self.subspace.datasets[recipe.dataset]))
            rounds = min(self.inlp_rounds, room)
            return projections.inlp_directions(self._regression(dataset), rounds), scored.rows
        if recipe.method == "maxcov":  # It needs no factorisation.
            return self._maxcov(dataset), scored.rows
        return self._regression(dataset).coefficients(recipe.method), scored.rows

    def _maxcov(self, dataset: str) -> Floats:
        scored = self._usable(dataset, whole_store=False)
        return self._once(("maxcov", dataset), lambda: self._covariances([scored])[0])

    def _regression(self, dataset: str) -> Regression:
        scored, covariance = self._usable(dataset, whole_store=False), self._maxcov(dataset)
        return self._once(
            ("regression", dataset),
            lambda: Regression(self.spread(scored.rows).spectrum(), covariance, scored.values),
        )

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
        return self._covariances(targets), targets[0].rows

    def _covariances(self, targets: list[ScoredRows]) -> Floats:
        """MaxCov of each set of values on the same rows. The first are the scores."""
        require_variation(targets[0].values)
        centred = np.array([each.values - each.values.mean() for each in targets])
        covariances = self.vectors.unit_sums(centred, targets[0].rows)
        if np.abs(covariances[0]).max() <= ROUNDING * np.abs(centred[0]).sum():
            raise Unmeasurable("no direction has any covariance with the scores")
        return covariances

    def _usable(self, dataset: str, *, whole_store: bool) -> ScoredRows:
        return self._once(("rows", dataset, whole_store), lambda: self._kept(dataset, whole_store))

    def _kept(self, dataset: str, whole_store: bool) -> ScoredRows:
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

    def _once(self, key: tuple[Any, ...], work: Callable[[], Result]) -> Result:
        """functools.cache would keep the fitter, with its matrices, alive after its last use."""
        if key not in self._results:
            self._results[key] = work()
        return self._results[key]
