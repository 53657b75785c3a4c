"""A subspace's directions by the methods that use its scores."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from wordaxis.arrays import Floats, Indices
from wordaxis.directions.regression import Regression, require_covariance, require_variation
from wordaxis.erasers.projections import inlp_directions
from wordaxis.erasers.recipes import Recipe
from wordaxis.erasers.spread import Spread
from wordaxis.erasers.spread_cache import SpreadCache
from wordaxis.erasers.training import Fitted, Training
from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import ScoredRows, scored_rows

Result = TypeVar("Result")


class ByScores:
    """Recipes share each pass over the words, and each factorisation."""

    def __init__(self, training: Training, spreads: SpreadCache, inlp_rounds: int) -> None:
        self._training, self._spreads, self._inlp_rounds = training, spreads, inlp_rounds
        self._results: dict[Hashable, Any] = {}

    def directions(self, recipe: Recipe) -> list[Fitted]:
        parts = self._training.subspace.datasets[recipe.dataset]
        if recipe.method == "maxcov-frequency":
            return [self._with_frequency(part, "") for part in parts]
        if recipe.method == "maxcov-sparing":
            return [self._with_frequency(part, self._training.subspace.spare) for part in parts]
        # Half the dimensions stay, however many datasets are joined.
        rounds = min(self._inlp_rounds, self._training.vectors.dimensions // (2 * len(parts)))

        def fit(dataset: str) -> Floats:
            if recipe.eraser == "inlp":
                return inlp_directions(self.regression(dataset), rounds)
            if recipe.method == "maxcov":  # It needs no factorisation.
                return self._maxcov(dataset)[0]
            return self.regression(dataset).coefficients(recipe.method)

        return [(fit(part), self._maxcov(part)[1].rows) for part in parts]

    def regression(self, dataset: str) -> Regression:
        covariance, scored = self._maxcov(dataset)
        return self._once(
            ("regression", dataset),
            lambda: Regression(self.spread(scored.rows).spectrum(), covariance, scored.values),
        )

    def spread(self, rows: Indices) -> Spread:
        return self._once(rows.tobytes(), lambda: self._spreads.of(rows))

    def _maxcov(self, dataset: str) -> tuple[Floats, ScoredRows]:
        def fit() -> tuple[Floats, ScoredRows]:
            scored = self._training.scored(dataset)
            return self._covariances([scored])[0], scored

        return self._once(("maxcov", dataset), fit)

    def _with_frequency(self, dataset: str, spare: str) -> Fitted:
        """MaxCov of the scores and of the log frequency rank, on rare words too.

        A minority's names are rarer than the majority's, and embeddings encode rarity. So part of
        the difference between two lists of names lies along a direction that no score explains.
        """

        def fit() -> Fitted:
            scored = self._training.scored(dataset, whole_store=True)
            targets = [scored]
            if self._training.vectors.frequency_ordered:
                targets.append(replace(scored, values=np.log1p(scored.rows)))
            elif not spare:
                raise Unmeasurable("the embedding is not in frequency order")
            if spare:
                ratings = scored_rows(self._training.scores, spare)
                targets = [each.beyond(ratings) for each in targets]
            return self._covariances(targets), targets[0].rows

        return self._once(("frequency", dataset, spare), fit)

    def _covariances(self, targets: list[ScoredRows]) -> Floats:
        """MaxCov of each set of values on the same rows. The first are the scores."""
        require_variation(targets[0].values)
        centred = np.array([each.values - each.values.mean() for each in targets])
        covariances = self._training.vectors.unit_sums(centred, targets[0].rows)
        require_covariance(covariances[0], rounding=1e-12 * np.abs(centred[0]).sum())
        return covariances

    def _once(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """functools.cache would keep this object, with its matrices, alive after its last use."""
        if key not in self._results:
            self._results[key] = work()
        return self._results[key]
