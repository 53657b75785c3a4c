import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Normalizer
from sklearn.svm import LinearSVC
from sklearn.utils.estimator_checks import parametrize_with_checks

import wordaxis as wa
from wordaxis.arrays import orthonormal_basis, unit
from wordaxis.directions import listed
from wordaxis.directions.regression import Regression, fit_direction
from wordaxis.directions.ridge import ridge_at

seeded = settings(max_examples=25, derandomize=True, deadline=None)


def test_maxcov_and_maxcorr_by_hand():
    X, y = np.array([[2.0, 0], [-2, 0], [0, 1], [0, -1]]), [1, -1, 1, -1]
    assert wa.MaxCov().fit(X, y).direction_ == pytest.approx(np.array([2, 1]) / 5**0.5)
    fitted = wa.MaxCorr().fit(X, y)
    assert fitted.direction_ == pytest.approx(np.array([1, 2]) / 5**0.5)
    assert fitted.predict(X) == pytest.approx(y)


@seeded
@given(st.integers(0, 2**32 - 1))
def test_no_direction_beats_them_at_their_own_objective(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(30, 4)) * [1, 2, 3, 4], rng.normal(size=30)
    rivals = unit(rng.normal(size=(200, 4)))
    for method, objective in (("maxcov", np.cov), ("maxcorr", np.corrcoef)):
        values = objective(y, np.vstack([fit_direction(X, y, method), rivals]) @ X.T)[0, 1:]
        assert values.argmax() == 0


def test_ridge_finds_the_true_direction_best():
    rng = np.random.default_rng(0)
    X, truth = rng.normal(size=(70, 50)) * np.geomspace(3, 0.3, 50), rng.normal(size=50)
    y = X @ truth + 6 * rng.normal(size=70)
    cosine = {m: fit_direction(X, y, m) @ unit(truth) for m in ("maxcov", "maxcorr", "ridge")}
    assert cosine["ridge"] > max(cosine["maxcov"], cosine["maxcorr"]) + 0.05


@seeded
@given(st.integers(0, 2**32 - 1), st.sampled_from([5, 9, 50]), st.sampled_from([0, 0.5, 1, 2]))
def test_fitting_without_a_subspace_equals_fitting_on_erased_vectors(seed, words, strength):
    rng = np.random.default_rng(seed)
    X, (read, write) = rng.normal(size=(words, 8)), rng.normal(size=(2, 2, 8))
    y = X @ rng.normal(size=8) + rng.normal(size=words)
    read = strength * np.linalg.solve(read @ write.T, read)
    linear_map = np.eye(8) - read.T @ write
    expected = linear_map @ Regression.of(X @ linear_map, y).coefficients("ridge")
    assert Regression.of(X, y).ridge_without(read, write) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("words", [5, 50])
def test_ridge_at_a_known_penalty_agrees_with_scikit_learn(words):
    rng = np.random.default_rng(0)
    X, y = rng.normal(3, size=(words, 8)), rng.normal(size=words)
    assert ridge_at(X, y, 2.5) == pytest.approx(Ridge(2.5).fit(X, y).coef_)


@pytest.mark.parametrize("rank", [3, 20])
def test_maxcorr_is_least_squares_whatever_the_rank(rank):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(60, rank)) @ rng.normal(size=(rank, 20)) + 9, rng.normal(size=60)
    expected = np.linalg.pinv(X - X.mean(axis=0), rcond=1e-9) @ y
    assert fit_direction(X, y, "maxcorr") == pytest.approx(unit(expected), abs=1e-7)


def test_maxcorr_with_few_words_has_minimum_norm():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(6, 20)), rng.normal(size=6)
    expected = np.linalg.pinv(X - X.mean(axis=0), rcond=1e-9) @ y
    assert fit_direction(X, y, "maxcorr") == pytest.approx(unit(expected))


@parametrize_with_checks([wa.MaxCov(), wa.MaxCorr(), wa.RidgeDirection()])
def test_scikit_learn_accepts_the_estimators(estimator, check):
    check(estimator)


def test_an_estimator_is_a_step_of_a_pipeline():
    X = np.random.default_rng(0).normal(size=(200, 5))
    y = unit(X)[:, 2]
    pipeline = make_pipeline(Normalizer(), wa.RidgeDirection()).fit(X, y)
    assert pipeline.score(X, y) > 0.999
    assert pipeline.transform(X)[:, 0] == pytest.approx(y, abs=1e-3)


@pytest.mark.parametrize("apart", [0.2, 3])
def test_svm_agrees_with_scikit_learn(apart):
    rng = np.random.default_rng(0)
    high, low = rng.normal(size=(200, 10)) + apart, rng.normal(size=(150, 10))
    expected = LinearSVC(tol=1e-10).fit(np.vstack([high, low]), np.arange(350) < 200).coef_[0]
    assert listed.svm(high, low) == pytest.approx(unit(expected), abs=1e-3)


def test_densray_minimises_the_printed_objective():
    rng = np.random.default_rng(0)
    high, low = rng.normal(size=(7, 5)) + 1, rng.normal(size=(4, 5))
    words = [(1, x) for x in high] + [(-1, x) for x in low]
    objective = sum(s * t * np.outer(u - w, u - w) for s, u in words for t, w in words)
    direction = listed.densray(high, low)
    assert direction @ objective @ direction == pytest.approx(np.linalg.eigvalsh(objective)[0])
    assert direction @ (high.mean(axis=0) - low.mean(axis=0)) > 0


def test_three_densray_directions_of_equal_classes_span_two_dimensions():
    a, b, c = np.random.default_rng(0).normal(size=(3, 6, 9))
    directions = [listed.densray(*pair) for pair in ((a, b), (b, c), (c, a))]
    assert len(orthonormal_basis(np.array(directions))) == 2


def test_no_tuple_outweighs_another():
    far, near = np.array([[100.0, 0], [-100, 0]]), np.array([[5.0, 1], [5, -1]])
    assert np.abs(listed.tuples([far, near, near], rank=1)[0]) == pytest.approx([0, 1])
