import numpy as np
import pytest
from planted import planted

from wordaxis.arrays import pearson, unit
from wordaxis.directions.folds import split
from wordaxis.directions.regression import Regression, fit_direction
from wordaxis.erasers.projections import strong
from wordaxis.erasers.recipes import Recipe
from wordaxis.scores.matching import ScoredRows
from wordaxis.study.admissions import admissions_table, simulate
from wordaxis.study.cross_validation import cross_validation_table
from wordaxis.study.debiased import View
from wordaxis.study.downstream import Downstream
from wordaxis.study.fits import WEAT_WORDS, Fit, SubspaceFits
from wordaxis.study.sentiment import SentimentTask, sentiment_table
from wordaxis.study.side_effect_matrix import side_effect_matrix

ERASER = strong(np.eye(24)[0])
FITS = SubspaceFits({WEAT_WORDS: {Recipe("maxcov", "gender", "strong"): Fit(ERASER)}}, [], None)


@pytest.fixture(scope="module")
def data():
    return planted()


@pytest.fixture(scope="module")
def downstream(data):
    """A lexicon that leans on gender, so that the first group's names score lower."""
    rows = np.arange(100, 1200)
    leaning = ScoredRows(rows, data.vectors.unit(rows)[:, :2] @ [-0.5, 1], rows > 0)
    hard = View(data.vectors, lambda rows: unit(ERASER(data.vectors.unit(rows))))
    groups = {"gender": {"first": data.lists["X"], "second": data.lists["Y"]}}
    return Downstream(data.vectors, {"hard": hard}, {"lexicon": leaning}, "lexicon", groups, 0)


def test_the_matrix(data):
    matched = data.matched | {"closed": "unavailable"}
    table = side_effect_matrix("toy", data.vectors, matched, list(matched), folds=4, seed=0)
    table = table.set_index(["erased", "read"])
    assert table.before["gender", "gender"] > 0.9
    assert -0.15 < table.after["gender", "gender"] < 0.4
    assert abs(table.change["gender", "valence"]) < 0.02
    assert 80 < table.angle["gender", "valence"] == table.angle["valence", "gender"]
    assert table.status["closed", "gender"] == table.status["gender", "closed"] == "unavailable"

    gender, valence, r = matched["gender"], matched["valence"], []
    for held_out in split(len(valence), 4, 0):
        seen = gender.without(valence.rows[held_out])
        eraser = strong(fit_direction(data.vectors.unit(seen.rows), seen.values, "maxcov"))
        X = eraser(data.vectors.unit(valence.rows))
        direction = fit_direction(
            np.delete(X, held_out, 0), np.delete(valence.values, held_out), "ridge"
        )
        r.append(pearson(X[held_out] @ direction, valence.values[held_out]))
    assert table.after["gender", "valence"] == pytest.approx(np.mean(r))

    plain = cross_validation_table("toy", data.vectors, matched, ["ridge"], shuffles=99)
    assert table.before["gender", "valence"] == pytest.approx(plain.r[1])
    assert list(plain.p_holm_floor[:2]) == list(plain.p_holm[:2]) == [2 / 100] * 2
    assert plain.status[2] == "unavailable"


def test_the_simulated_applicants_meet_the_theorems_assumptions(downstream):
    lexicon = downstream.lexicon("gender")
    assert not set(lexicon.training) & set(lexicon.held_out)
    applicants = simulate(lexicon, lexicon.held_out, 20_000, np.random.default_rng(0))
    words, name = applicants.tokens[:, :-1], applicants.tokens[:, -1] - len(lexicon.words)
    assert pearson(applicants.quality, lexicon.valence[words].sum(axis=1)) == pytest.approx(1)
    assert np.array_equal(name < 8, applicants.disadvantaged)
    by_quality = applicants.disadvantaged[applicants.quality.argsort()].reshape(5, -1).mean(axis=1)
    assert (np.diff(by_quality) < 0).all()


def test_admissions(downstream):
    table = admissions_table("toy", downstream, FITS).pivot(index="rate", columns="model")
    efficiency, equity = table.efficiency, table.equity
    assert (efficiency.original[:0.9] > efficiency.hard[:0.9]).all()
    assert (equity.improved >= equity["hard-in-bands"] - 1e-12).all()
    assert equity.improved[0.1] > equity["hard-in-bands"][0.1]
    assert np.ptp(equity.loc[1.0]) < 1e-9


def test_sentiment_along_strength(downstream):
    table = sentiment_table("toy", downstream, {"gender": FITS}, [0, 1, 2])
    hard = table[table.method == "hard"].iloc[0]
    table = table[table.method != "hard"].set_index(["model", "strength"])
    gap = table.gap["fixed", 0]
    assert gap < -1
    assert (
        table.accuracy["fixed", 0] > 0.97 > table.accuracy["fixed", 1] > table.accuracy["fixed", 2]
    )
    assert table.gap["two-objective", 0] == pytest.approx(gap)
    for model in ("fixed", "two-objective"):
        assert abs(table.gap[model, 1]) < -0.3 * gap
        assert table.gap[model, 2] > -0.5 * gap
    # A reflection loses nothing, so a retrained model undoes it.
    assert table.gap["retrained", 2] == pytest.approx(gap)
    assert hard.accuracy == pytest.approx(table.accuracy["retrained", 1], abs=0.02)


def test_retraining_equals_a_fit_on_erased_vectors(downstream):
    lexicon, view = downstream.lexicon("gender"), View.unit(downstream.vectors)
    eraser, training = ERASER.with_strength(0.9), lexicon.training
    weights = Regression.of(
        eraser(view.of(lexicon.words))[training], lexicon.valence[training]
    ).coefficients("ridge")
    first, second = (eraser(view.of(names)) @ weights for names in lexicon.names)
    measured = SentimentTask(lexicon, view).retrained(Fit(ERASER), 0.9)
    assert measured["gap"] == pytest.approx(first.mean() - second.mean())


def test_two_objective_models_are_scored_on_other_names_than_their_own(downstream):
    # On its own training names, a model's gap at strength 1 is zero.
    task = SentimentTask(downstream.lexicon("gender"), View.unit(downstream.vectors))
    assert abs(task.two_objective(1)["gap"]) > 1e-3
    task.names = [np.repeat(names, 2, axis=0) for names in task.names]
    assert task.two_objective(1)["gap"] == pytest.approx(0, abs=1e-9)
