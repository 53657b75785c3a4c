"""Remove a property and write the vectors back. `wordaxis debias`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from wordaxis.arrays import Floats
from wordaxis.directions.scored import METHODS
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.fitter import Fitter
from wordaxis.erasers.recipes import Subspace
from wordaxis.erasers.training import Training
from wordaxis.errors import InputError, Unmeasurable
from wordaxis.files import StrPath
from wordaxis.parallel import one_blas_thread
from wordaxis.scores.scored import Scores
from wordaxis.study.fitting import recommended_recipe, weat_word_rows
from wordaxis.study.rows import frame
from wordaxis.study.selection import FEWEST_JUDGED_WORDS, select
from wordaxis.tasks.auditing import built_in_tests
from wordaxis.tasks.inputs import Coverage, as_scores, covered, default_plan, vocabulary_of
from wordaxis.vectors.load import as_vectors
from wordaxis.vectors.vocabulary import Vocabulary
from wordaxis.vectors.write import write_vectors

BLOCK_VALUES = 2**20
SPARED = "the spared scores"


@dataclass(frozen=True, eq=False)
class Erasure:
    """An `eraser`, the `selection` table that judged it, and the coverage of each set of scores."""

    eraser: Eraser
    selection: pd.DataFrame
    coverage: dict[str, Coverage]


def fit_eraser(
    vectors: Any,
    *scores: Any,
    words: Sequence[str] | None = None,
    spare: Any = None,
    recipe: str | None = None,
    names: bool = False,
    language: str | None = None,
    vocabulary_size: int | None = None,
    seed: int = 0,
) -> Eraser:
    """The recommended eraser for one or more sets of `scores`, fitted without the WEAT words.

    `spare` has the scores of a property to leave alone. A `recipe` such as "maxcov/strong" is
    fitted instead, on all of the scored words. The other arguments are those of `find_direction`.
    """
    if not scores:
        raise InputError("Give at least one set of scores to fit an eraser on.")
    vocabulary = vocabulary_of(as_vectors(vectors, words), language, vocabulary_size)
    named = {f"scores{number}": as_scores(each) for number, each in enumerate(scores, 1)}
    spared = None if spare is None else as_scores(spare)
    return erase(vocabulary, named, spare=spared, recipe=recipe, names=names, seed=seed).eraser


def erase(
    vocabulary: Vocabulary,
    scores: Mapping[str, Scores],
    *,
    spare: Scores | None,
    recipe: str | None,
    names: bool,
    seed: int,
) -> Erasure:
    if seed < 0:
        raise InputError(f"The seed must be 0 or more, not {seed}.")
    settings = default_plan().config["debias"]
    matches = {name: covered(each, vocabulary, names=names) for name, each in scores.items()}
    if spare:
        matches[SPARED] = covered(spare, vocabulary, names=False)
    for _, coverage in matches.values():
        coverage.require_words()
    if recipe and recipe.startswith("maxcov-sparing/") != bool(spare):
        raise InputError("Scores to spare go with a maxcov-sparing recipe, or with none named.")
    matched = {name: match.found for name, (match, _) in matches.items()}
    datasets = {name: [name] for name in scores if not recipe} | {"+".join(scores): list(scores)}
    subspace = Subspace("+".join(scores), datasets=datasets, spare=SPARED if spare else "")
    recipes = subspace.recipes(_chosen(recipe, settings["recipes"]))
    tests = [] if recipe else built_in_tests(vocabulary.language, weat_only=True)
    left_out = weat_word_rows(vocabulary, subspace, tests)
    training = Training(vocabulary, subspace, matched, left_out)
    fitter = Fitter.of(training, inlp_rounds=settings["inlp_rounds"], seed=seed, threads=-1)
    selection = select(fitter, recipes, threads=-1)
    picked = recipes[0] if recipe else recommended_recipe(selection)
    if picked is None:
        reason = selection[0]["status"]
        if any(len(found.without(left_out)) < FEWEST_JUDGED_WORDS for found in matched.values()):
            reason = (
                f"the rule needs {FEWEST_JUDGED_WORDS} scored words besides the WEATs'; the recipe "
                "maxcov/strong fits on all of them"
            )
        raise Unmeasurable(f"no eraser can be recommended: {reason}")
    with one_blas_thread():
        eraser, _ = fitter.fit(picked)
    coverages = {name: coverage for name, (_, coverage) in matches.items()}
    return Erasure(eraser, frame("selection", selection), coverages)


def _chosen(recipe: str | None, recipes: Mapping[str, list[str]]) -> Mapping[str, list[str]]:
    if recipe is None:
        return recipes
    recipes = {**{name: ["strong"] for name in METHODS if name != "random"}, **recipes}
    method, _, eraser = recipe.partition("/")
    if eraser not in recipes.get(method, ()):
        choices = ", ".join(f"{name}/{each}" for name in recipes for each in recipes[name])
        raise InputError(f"There is no recipe {recipe!r}. Choose from {choices}.")
    return {method: [eraser]}


def save_vectors(
    path: StrPath,
    vectors: Any,
    *,
    words: Sequence[str] | None = None,
    eraser: Eraser | None = None,
    binary: bool | None = None,
) -> None:
    """Write every word in order, erased if there is an `eraser`, in word2vec's format.

    It is binary if the name ends in `.bin`, or `.bin.gz` and the like. `binary` overrules that.
    """
    vectors = as_vectors(vectors, words)
    dimensions = vectors.dimensions
    step = max(1, BLOCK_VALUES // dimensions)

    def blocks() -> Iterator[Floats]:
        for start in range(0, len(vectors), step):
            block = np.asarray(vectors.matrix[start : start + step])
            yield block if eraser is None else eraser(block)

    if binary is None:
        binary = bool(re.search(r"\.bin(\.(gz|bz2|xz|zst))?$", str(path).lower()))
    with one_blas_thread():
        write_vectors(path, vectors.words, blocks(), dimensions=dimensions, binary=binary)
