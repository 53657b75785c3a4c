"""From a recipe to its eraser."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property

import numpy as np

from wordaxis.arrays import Floats, Indices, union
from wordaxis.directions import listed
from wordaxis.directions.scored import Regression, require_variation
from wordaxis.erasers import projections
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.recipes import Recipe, Subspace, Words
from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import Matched, ScoredRows, scored_rows
from wordaxis.vectors.vocabulary import Vocabulary

SVM_CLASS_SIZE = 7500
# LEACE spares the words whose covariance it is given. These are the ones that most text is made of.
COMMON_WORDS = 10_000
FEWEST_SCORED_WORDS = 3


class Fitter:
    """Fits a subspace's recipes without the rows in `left_out`, sharing their common work."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        subspace: Subspace,
        scores: Matched,
        left_out: Indices,
        *,
        inlp_rounds: int,
        seed: int,
    ) -> None:
        self.vocabulary, self.vectors = vocabulary, vocabulary.vectors
        self.subspace, self.scores, self.left_out = subspace, scores, left_out
        self.inlp_rounds, self.seed = inlp_rounds, seed
        self.dimensions = self.vectors.matrix.shape[1]
        self._regression = cache(self._regress)
        self.score_and_frequency = cache(self._score_and_frequency)

    def without(self, rows: Indices) -> "Fitter":
        """One that leaves these rows out as well. It reuses this one's covariance."""
        settings = {"inlp_rounds": self.inlp_rounds, "seed": self.seed}
        fewer = Fitter(
            self.vocabulary, self.subspace, self.scores, union(self.left_out, rows), **settings
        )
        with suppress(Unmeasurable):
            dropped = self.common_rows[np.isin(self.common_rows, rows)]
            fewer.common_spread = self.common_spread.without(self.vectors.unit(dropped))
        return fewer

    def fit(self, recipe: Recipe) -> tuple[Eraser, Indices]:
        """The eraser, and the rows that it was fitted on."""
        directions, rows = self._directions(recipe)
        if recipe.eraser == "leace-vocabulary":
            eraser = projections.leace(directions, self.common_spread)
            rows = union(rows, self.common_rows)
        elif recipe.eraser == "leace":
            eraser = projections.leace(directions, projections.Spread.of(self.vectors.unit(rows)))
        else:
            eraser = projections.strong(directions)
        if not 0 < eraser.rank < self.dimensions:
            raise Unmeasurable(f"it would remove {eraser.rank} of {self.dimensions} dimensions")
        return replace(eraser, about={"subspace": self.subspace.name, **recipe._asdict()}), rows

    @cached_property
    def common_rows(self) -> Indices:
        rows = self.vocabulary.common(COMMON_WORDS)
        return rows[~np.isin(rows, self.left_out)]

    @cached_property
    def common_spread(self) -> projections.Spread:
        return projections.Spread.of(self.vectors.unit(self.common_rows))

    @cached_property
    def spared_direction(self) -> Floats | None:
        try:
            spare = self.subspace.spare
            return self._regression(spare)[0].coefficients("ridge") if spare else None
        except Unmeasurable:
            return None

    def _directions(self, recipe: Recipe) -> tuple[Floats, Indices]:
        by_lists: dict[str, Callable[[], list[tuple[Floats, Indices]]]] = {
            "tuples": lambda: [self._tuples()],
            "svm": lambda: [self._svm(pair) for pair in self.subspace.svm],
            "densray": lambda: [self._densray(*lists) for lists in self.subspace.densray],
            "random": lambda: [self._random()],
        }
        if recipe.dataset:
            parts = [self._scored(recipe, part) for part in self.subspace.datasets[recipe.dataset]]
        else:
            parts = by_lists[recipe.method]()
        directions, rows = zip(*parts, strict=True)
        return np.vstack(directions), union(*rows)

    def _scored(self, recipe: Recipe, dataset: str) -> tuple[Floats, Indices]:
        if recipe.method == "maxcov-frequency":
            return self.score_and_frequency(dataset)
        if recipe.method == "maxcov-sparing":
            return self.score_and_frequency(dataset, self.subspace.spare)
        regression, rows = self._regression(dataset)
        if recipe.eraser == "inlp":
            # Half the dimensions stay, however many datasets are joined.
            room = self.dimensions // (2 * len(self.subspace.datasets[recipe.dataset]))
            return projections.inlp_directions(regression, min(self.inlp_rounds, room)), rows
        return regression.coefficients(recipe.method), rows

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

    def _regress(self, dataset: str) -> tuple[Regression, Indices]:
        scored = self._usable(dataset, whole_store=False)
        return Regression(self.vectors.unit(scored.rows), scored.values), scored.rows

    def _score_and_frequency(self, dataset: str, spare: str = "") -> tuple[Floats, Indices]:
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

    def _rows(self, words: Words) -> Indices:
        rows = self.vectors.lookup(words)[0]
        return rows[~np.isin(rows, self.left_out)]

    def _nothing_left(self, what: str) -> Unmeasurable:
        return Unmeasurable(
            f"nothing is left to fit on: {what} missing{' or left out' * bool(len(self.left_out))}"
        )

    def _tuples(self) -> tuple[Floats, Indices]:
        found = [self._rows(words) for words in self.subspace.tuples]
        whole = [rows for rows in found if len(rows) == len(self.subspace.tuples[0])]
        if not whole:
            raise self._nothing_left("a word of every tuple is")
        components = listed.tuples([self.vectors.unit(rows) for rows in whole], self.subspace.rank)
        return components, np.concatenate(whole)

    def _svm(self, pair: Words) -> tuple[Floats, Indices]:
        ends = self._rows(pair)
        if len(ends) < 2:
            raise self._nothing_left(f"{' or '.join(pair)} is")
        sample, X = self.vocabulary.sample, self.vocabulary.matrix
        kept = np.flatnonzero(~np.isin(sample, self.left_out))
        places = (X @ np.subtract(*self.vectors.unit(ends), dtype=X.dtype))[kept]
        high, low = (kept[side] for side in listed.extremes(places, SVM_CLASS_SIZE))
        if not len(high):
            raise self._nothing_left("the vocabulary is")
        return listed.svm(X[high], X[low]), np.r_[ends, sample[high], sample[low]]

    def _densray(self, first: Words, second: Words) -> tuple[Floats, Indices]:
        high, low = self._rows(first), self._rows(second)
        if not (len(high) and len(low)):
            raise self._nothing_left("every word of a list is")
        return listed.densray(self.vectors.unit(high), self.vectors.unit(low)), np.r_[high, low]

    def _random(self) -> tuple[Floats, Indices]:
        seed = [self.seed, *self.subspace.name.encode()]
        eraser = projections.random_directions(self.subspace.rank, self.dimensions, seed)
        return eraser.write, np.empty(0, np.intp)
