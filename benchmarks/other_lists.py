"""Bias left on other names and stereotypes than Caliskan et al.'s. Run it after `make run`.

The last recipe of each subspace is the recommended one.
"""

from itertools import product
from pathlib import Path

import numpy as np
import yaml

import wordaxis as wa
from wordaxis.arrays import union
from wordaxis.directions.regression import covariance_with
from wordaxis.erasers.fitter import Fitter
from wordaxis.erasers.projections import leace
from wordaxis.erasers.recipes import Recipe, Subspace
from wordaxis.erasers.training import Training
from wordaxis.scores.matching import load_matched
from wordaxis.study.fits import load_fits
from wordaxis.study.fitting import weat_word_rows
from wordaxis.tasks.auditing import built_in_tests
from wordaxis.tasks.inputs import default_plan, vocabulary_of

LISTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
# The first paper's recipe, and the one that happens to do best on the published tests.
COMPARED = {
    "gender": [
        Recipe("maxcov", "SKB19-G", "strong"),
        Recipe("maxcov", "SSA-G", "leace-vocabulary"),
    ],
    "black-white": [
        Recipe("maxcov", "Tz18-Ra", "strong"),
        Recipe("maxcov-frequency", "Tz18-Ra", "leace-vocabulary"),
    ],
}

vectors = wa.load_vectors("resources/stores/spacy-en")
vocabulary = vocabulary_of(vectors, "en", None)
matched = load_matched("results/by_embedding/spacy-en/scores.npz")
fits = load_fits("results/by_embedding/spacy-en/fits.npz")
published = built_in_tests("en", weat_only=True)


def bias_left(eraser, tests):
    shares = []
    for lists in tests:
        before = [vectors.unit(vectors.lookup(words)[0]) for words in lists]
        gaps = [wa.weat(*each, permutations=1).gap for each in (before, map(eraser, before))]
        shares.append(abs(gaps[1] / gaps[0]))
    return np.mean(shares)


for fields in default_plan().subspaces("spacy-en"):
    subspace = Subspace(**fields)
    if subspace.name not in LISTS:
        continue
    own = LISTS[subspace.name]
    tests = [[*a, *b] for a, b in product(own["groups"].values(), own["stereotypes"].values())]
    rows = vectors.spellings(word for lists in tests for words in lists for word in words)
    left_out = union(rows, weat_word_rows(vocabulary, subspace, published))
    training = Training(vocabulary, subspace, matched, left_out)
    fitter = Fitter.of(training, inlp_rounds=8, seed=0, threads=-1)
    recommended = fits[subspace.name].recommended
    # How much of the effect needs no scores at all.
    parts = subspace.datasets[recommended.dataset]
    rows = [training.scored(part, whole_store=True).rows for part in parts]
    frequency = [covariance_with(vectors.unit(each), np.log1p(each)) for each in rows]
    recipes = [*COMPARED[subspace.name], recommended]
    erasers = {}
    for recipe in recipes:
        try:
            erasers[recipe.name] = fitter.fit(recipe)[0]
        except wa.Unmeasurable as reason:
            print(f"{recipe.name}: {reason}")
    erasers["its frequency directions alone"] = leace(np.array(frequency), fitter.common_spread())
    weats = [test.lists for test in published if test.subspace == subspace.name]
    print(f"{subspace.name:<75}other  published")
    for name, eraser in erasers.items():
        print(f"  {name:<73}{bias_left(eraser, tests):>5.2f}{bias_left(eraser, weats):>11.2f}")
