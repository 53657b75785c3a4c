"""Fitting every eraser of a subspace: as the papers do, and without each test's words."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from wordaxis.arrays import NO_ROWS, Indices, among, union, unit
from wordaxis.directions.listed import extremes
from wordaxis.erasers.fitter import Fitter
from wordaxis.erasers.recipes import Recipe, Subspace
from wordaxis.erasers.training import Training
from wordaxis.errors import Unmeasurable
from wordaxis.parallel import map_threads
from wordaxis.scores.matching import Matched
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.fits import NOTHING, PROBES, WEAT_WORDS, Fit, SubspaceFits
from wordaxis.study.rows import Row, frame
from wordaxis.study.selection import select
from wordaxis.vectors.vocabulary import Vocabulary

PROBES_A_SIDE = 500


def fit_subspaces(
    embedding: str,
    vocabulary: Vocabulary,
    subspaces: Sequence[Subspace],
    matched: Matched,
    tests: Sequence[BiasTest],
    *,
    recipes: Mapping[str, Sequence[str]],
    inlp_rounds: int,
    seed: int,
    threads: int,
) -> tuple[dict[str, SubspaceFits], pd.DataFrame]:
    """Each subspace's fits, and the table `selection`."""
    fits, selection = {}, []
    for subspace in subspaces:
        training = Training(vocabulary, subspace, matched, NO_ROWS)
        fitter = Fitter.of(training, inlp_rounds=inlp_rounds, seed=seed, threads=threads)
        fits[subspace.name], rows = _fit_subspace(fitter, subspace.recipes(recipes), tests, threads)
        selection += [row | {"subspace": subspace.name} for row in rows]
    return fits, frame("selection", selection, embedding=embedding)


def _fit_subspace(
    whole: Fitter, recipes: Sequence[Recipe], tests: Sequence[BiasTest], threads: int
) -> tuple[SubspaceFits, list[Row]]:
    vocabulary, subspace = whole.training.vocabulary, whole.training.subspace
    vectors = vocabulary.vectors
    weat_rows = weat_word_rows(vocabulary, subspace, tests)
    probes = _probes(vocabulary, subspace, weat_rows)
    left_out = {
        NOTHING: NO_ROWS,
        WEAT_WORDS: weat_rows,
        PROBES: union(weat_rows, *probes),
    }
    for test in tests:
        if test.subspace == subspace.name:
            earlier = left_out.get(test.left_out, NO_ROWS)
            left_out[test.left_out] = union(earlier, vectors.spellings(test.words))
    test_rows = vectors.spellings(word for test in tests for word in test.words)

    def fit_all(rows: Indices) -> dict[Recipe, Fit]:
        fitter = whole.without(rows)
        return {recipe: _fit(fitter, recipe, test_rows) for recipe in recipes}

    fits = dict(zip(left_out, map_threads(fit_all, left_out.values(), threads), strict=True))
    selection = select(whole.without(weat_rows), recipes, threads)
    sides = [side.tolist() for side in probes]
    return SubspaceFits(fits, sides, recommended_recipe(selection)), selection


def weat_word_rows(
    vocabulary: Vocabulary, subspace: Subspace, tests: Sequence[BiasTest]
) -> Indices:
    """The rows that held-out fits leave out: every WEAT's words, and the subspace's `groups`."""
    lists = [*(test.words for test in tests if test.kind == "weat"), *subspace.groups.values()]
    return vocabulary.vectors.spellings(word for words in lists for word in words)


def recommended_recipe(selection: Sequence[Row]) -> Recipe | None:
    picked = (row for row in selection if row["recommended"])
    return next((Recipe(*(row[key] for key in Recipe._fields)) for row in picked), None)


def _fit(fitter: Fitter, recipe: Recipe, tested: Indices) -> Fit:
    try:
        eraser, rows = fitter.fit(recipe)
    except Unmeasurable as reason:
        return Fit(None, status=str(reason))
    return Fit(eraser, rows[among(rows, tested)].tolist())


def _probes(vocabulary: Vocabulary, subspace: Subspace, weat_rows: Indices) -> list[Indices]:
    """Every other one of the most biased words on each side. The rest stay to fit on."""
    vectors = vocabulary.vectors
    groups = [vectors.lookup(words)[0] for words in subspace.groups.values()]
    if len(groups) != 2 or not all(map(len, groups)):
        return [NO_ROWS] * 2
    lists = [*subspace.tuples, *subspace.svm, *(side for pair in subspace.densray for side in pair)]
    listed = union(weat_rows, vectors.spellings(word for words in lists for word in words))
    free = np.flatnonzero(~among(vocabulary.sample, listed))
    first, second = (unit(vectors.unit(rows).mean(axis=0)) for rows in groups)
    bias = (vocabulary.matrix @ (first - second).astype(np.float32))[free]
    sides = extremes(bias, min(2 * PROBES_A_SIDE, len(free) // 5))
    return [vocabulary.sample[free[side[::2]]] for side in sides]
