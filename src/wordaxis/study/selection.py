"""`selection`: the rule that recommends an eraser, on the score datasets and the vocabulary alone.

Each recipe is fitted without a quarter of the scored words. Those words then play a WEAT's targets,
and every common word plays an attribute. The rule takes the recipe with the least sum
of what it leaves (the share of association) and what it costs: the distance that common words move,
and their shift along the property that is to be spared, if there is one.
"""

from collections.abc import Sequence

import numpy as np

from wordaxis.arrays import Floats, Indices, among, union
from wordaxis.erasers.fitter import Fitter
from wordaxis.erasers.recipes import Recipe
from wordaxis.erasers.training import Training
from wordaxis.errors import Unmeasurable
from wordaxis.measures.linear import association_left, moved, shift
from wordaxis.parallel import map_threads
from wordaxis.scores.matching import ScoredRows
from wordaxis.study.rows import Row, attempt
from wordaxis.vectors.embedding import Vectors

FOLDS = 4
TERMS = ("association_left", "moved", "spared_shift")
FEWEST_JUDGED_WORDS = 3 * FOLDS
LEACE_WORDS_A_DIMENSION = 3


def select(whole: Fitter, recipes: Sequence[Recipe], threads: int) -> list[Row]:
    """A row for each recipe that is fitted on scores. At most one is `recommended`."""
    recipes = [recipe for recipe in recipes if recipe.dataset]
    judges = _judges(whole.training)
    vectors = whole.training.vectors
    rows = union(*(scored.rows for scored in judges.values()))
    folds = np.array_split(np.random.default_rng(whole.seed).permutation(rows), FOLDS)

    def try_on(fold: Indices) -> list[Row]:
        fitter = whole.without(fold)
        spared = fitter.spared_direction()
        held_out = [scored.where(among(scored.rows, fold)) for scored in judges.values()]
        contrasts = [_contrasts(scored, vectors) for scored in held_out if _varies(scored)]

        def measure(recipe: Recipe) -> Row:
            _require_enough_words(recipe, fitter.training)
            eraser, words = fitter.fit(recipe)[0], fitter.common_spread()
            if not contrasts:
                raise Unmeasurable("too few scored words to judge it on")
            left = [association_left(eraser, words, contrast) for contrast in contrasts]
            row = {"association_left": np.mean(left), "moved": moved(eraser, words)}
            if spared is not None:
                row["spared_shift"] = shift(eraser, words, spared)
            return row

        return [attempt(measure, recipe) for recipe in recipes]

    by_recipe = zip(recipes, *map_threads(try_on, folds, threads), strict=True)
    table = [
        {**recipe._asdict(), **_mean(trials), "judged_on": "+".join(judges), "recommended": False}
        for recipe, *trials in by_recipe
    ]
    if judged := [row for row in table if row["status"] == "ok"]:
        # Rounded, so that recipes which are the same map tie, and the first of them is taken.
        best = min(judged, key=lambda row: round(sum(row.get(term, 0) for term in TERMS), 9))
        best["recommended"] = True
    return table


def _judges(training: Training) -> dict[str, ScoredRows]:
    """Every dataset of the subspace that can be had, so that a recipe must carry over to others."""
    parts = dict.fromkeys(part for parts in training.subspace.datasets.values() for part in parts)
    found = {name: training.scores[name] for name in parts}
    kept = {
        name: s.without(training.left_out) for name, s in found.items() if not isinstance(s, str)
    }
    if isinstance(spared := training.scores.get(training.subspace.spare), ScoredRows):
        kept = {name: scored.beyond(spared) for name, scored in kept.items()}
    return {name: scored for name, scored in kept.items() if len(scored) >= FEWEST_JUDGED_WORDS}


def _require_enough_words(recipe: Recipe, training: Training) -> None:
    """LEACE moves other words about n / (n − d) times as far as the n that it is fitted on."""
    needed = LEACE_WORDS_A_DIMENSION * training.vectors.dimensions
    if recipe.eraser.startswith("leace") and len(training.common()) < needed:
        raise Unmeasurable(
            f"too few words: with under {needed:,} common ones, LEACE may move other words far"
        )


def _varies(scored: ScoredRows) -> bool:
    return len(scored) > 1 and scored.values.min() < scored.values.max()


def _contrasts(scored: ScoredRows, vectors: Vectors) -> Floats:
    """High-scoring minus low-scoring words, for the frequent and the rare half of each.

    Real word lists are seldom matched in frequency, so all four pairings count. Weighting a word by
    its squared distance from the mean score makes each side a list of clear cases.
    """
    offsets = scored.values - scored.values.mean()
    sides = []
    for weights in (np.maximum(offsets, 0) ** 2, np.minimum(offsets, 0) ** 2):
        rare = np.cumsum(weights) > weights.sum() / 2
        halves = [half for half in (weights * ~rare, weights * rare) if half.any()]
        sides.append([half / half.sum() for half in halves])
    return vectors.unit_sums(
        np.array([high - low for high in sides[0] for low in sides[1]]), scored.rows
    )


def _mean(trials: Sequence[Row]) -> Row:
    if failed := [trial for trial in trials if trial["status"] != "ok"]:
        return failed[0]
    terms = [term for term in TERMS if all(term in trial for trial in trials)]
    return {"status": "ok"} | {term: np.mean([trial[term] for trial in trials]) for term in terms}
