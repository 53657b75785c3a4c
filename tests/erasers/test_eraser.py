from pathlib import Path

import numpy as np
import pytest

import wordaxis as wa
from wordaxis.arrays import unit
from wordaxis.directions.regression import Regression, covariance_with
from wordaxis.directions.ridge import PENALTIES, ridge_weights
from wordaxis.erasers.projections import inlp_directions, leace, strong
from wordaxis.erasers.spread import Spread, Without
from wordaxis.erasers.spread_cache import SpreadCache
from wordaxis.measures.linear import association_left, moved, shift
from wordaxis.measures.random_pairs import erased_pair_means, pair_means, random_pairs


@pytest.fixture
def scored():
    rng = np.random.default_rng(0)
    X = unit(rng.normal(size=(400, 12)) @ rng.normal(size=(12, 12)) + 1)
    return X, X[:, 0] + X[:, 1] + 0.05 * rng.normal(size=400)


@pytest.fixture
def oblique(scored):
    X, y = scored
    return leace(np.array([Regression.of(X, y).covariance, X[0]]), Spread.of(X))


def best_r(X, y):
    """What the best linear model achieves on the words that it is fitted on."""
    fitted = (X - X.mean(axis=0)) @ Regression.of(X, y).coefficients("maxcorr")
    return fitted.std() / y.std()


def test_strong_debiasing_by_hand():
    eraser = strong(np.array([[2.0, 0, 0], [1, 1, 0], [3, 1, 0]]))
    assert eraser.rank == 2
    assert eraser([[1, 2, 3]]) == pytest.approx(np.array([[0, 0, 3]]))


@pytest.mark.parametrize(("strength", "expected"), [(0, 3), (0.5, 1.5), (1, 0), (2, -3)])
def test_strength_leaves_removes_or_reverses(strength, expected):
    eraser = strong(np.array([[1.0, 0]])).with_strength(strength)
    assert eraser([3, 4]) == pytest.approx([expected, 4])


def test_leace_leaves_no_linear_model_anything(scored):
    X, y = scored
    covariance = Regression.of(X, y).covariance
    other_words = Spread.of(unit(np.random.default_rng(1).normal(size=(99, 12))))
    assert best_r(leace(covariance, Spread.of(X))(X), y) < 1e-8
    assert best_r(leace(covariance, other_words)(X), y) < 1e-8
    # The control: removing the best single model's direction does leave something.
    assert best_r(strong(Regression.of(X, y).coefficients("maxcorr"))(X), y) > 0.3


def test_leace_holds_with_fewer_words_than_dimensions(scored):
    X, y = (each[:8] for each in scored)
    eraser = leace(Regression.of(X, y).covariance, Spread.of(X))
    assert np.abs((y - y.mean()) @ eraser(X)).max() < 1e-9
    assert np.linalg.norm(eraser(scored[0]) - scored[0], axis=1).mean() < 1


def test_taking_words_out_of_a_spread_equals_leaving_them_out(scored):
    X = scored[0]
    spread = Spread.of(X).pooled(Spread.of(X[:150]), -1)
    assert spread.mean == pytest.approx(X[150:].mean(axis=0))
    assert spread.times(np.eye(12)) == pytest.approx(np.cov(X[150:].T, ddof=0))


@pytest.mark.parametrize("words", [40, 150, 151, 400])
def test_both_forms_of_a_spread_equal_the_covariance_matrix(words):
    rng = np.random.default_rng(words)
    X = unit(rng.normal(size=(words, 150)) + 1)
    covariance, spread = np.cov(X.T, ddof=0), Spread.of(X)
    inside = rng.normal(size=(3, words)) @ (X - X.mean(axis=0))
    assert spread.times(inside) == pytest.approx(inside @ covariance)
    expected = inside @ np.linalg.pinv(covariance, rcond=1e-11)
    assert np.linalg.norm(spread.solve(inside) - expected) < 1e-4 * np.linalg.norm(expected)


def test_a_scored_word_outside_few_common_words_does_not_stop_their_erasure():
    rng = np.random.default_rng(0)
    X = unit(rng.normal(size=(31, 200)))
    y = X @ rng.normal(size=200)
    erased = leace(Regression.of(X, y).covariance, Spread.of(X[:30]))(X)
    assert np.abs((y - y.mean()) @ erased).max() < 1e-9
    assert np.linalg.norm(erased[30] - X[30]) < 0.1


@pytest.mark.parametrize(
    "rows", [np.r_[:9000], np.r_[3:9000], np.r_[9:8000], np.r_[:50], np.r_[:5], np.r_[99:9500]]
)
def test_the_spread_of_any_rows_equals_their_own(rows):
    matrix = np.random.default_rng(0).normal(3, size=(9500, 8)).astype(np.float32)
    vectors = wa.as_vectors(matrix, [f"w{row}" for row in range(9500)])
    spread, X = SpreadCache(vectors, [np.r_[:9000]], threads=2).of(rows), vectors.unit(rows)
    assert spread.mean == pytest.approx(X.mean(axis=0))
    assert spread.times(np.eye(8)) == pytest.approx(np.cov(X.T, ddof=0))
    spectrum = spread.spectrum()
    scatter = spectrum.axes * spectrum.eigenvalues @ spectrum.axes.T
    assert scatter / spectrum.n == pytest.approx(np.cov(X.T, ddof=0))


@pytest.mark.parametrize("lacking", ["nothing", "all words", "the words that stay"])
@pytest.mark.parametrize("words", [215, 900])
def test_leace_on_a_shared_factor_equals_leace_on_the_words_that_stay(words, lacking):
    """Some of the words may lack the last dimension, so that their covariance has no inverse."""
    rng = np.random.default_rng(words)
    X = rng.normal(size=(words, 150)) * np.geomspace(1, 0.01, 150) + 0.2
    X[{"nothing": words, "all words": 0, "the words that stay": 60}[lacking] :, -1] = 0
    X = unit(X)
    covariance = covariance_with(X[60:], rng.normal(size=words - 60))
    shared, own = Without(Spread.of(X), X[:60]), Spread.of(X[60:])
    assert leace(covariance, shared)(X) == pytest.approx(leace(covariance, own)(X), abs=1e-5)


def test_leace_of_few_words_takes_repeated_vectors():
    X = unit(np.random.default_rng(0).normal(size=(20, 200)))[np.r_[:20, :5]]
    covariance = np.cov(X.T, ddof=0)
    expected = covariance[:2] @ np.linalg.pinv(covariance, rcond=1e-9)
    assert Spread.of(X).solve(covariance[:2]) == pytest.approx(expected, abs=1e-5)


def test_leace_moves_words_less_than_projection(scored):
    X, y = scored
    covariance = Regression.of(X, y).covariance
    erasers = leace(covariance, Spread.of(X)), strong(covariance)
    by_leace, by_projection = (np.linalg.norm(eraser(X) - X) for eraser in erasers)
    assert by_leace < 0.95 * by_projection


def test_joined_datasets_are_all_erased(scored):
    X, y = scored
    z = X[:, 5]
    both = np.array([Regression.of(X, scores).covariance for scores in (y, z)])
    assert max(best_r(strong(both)(X), scores) for scores in (y, z)) < 1e-8
    assert best_r(strong(both[0])(X), z) > 0.5


@pytest.mark.slow
def test_leace_agrees_with_concept_erasure(scored):
    import torch
    from concept_erasure import LeaceEraser

    X, y = scored
    Z, new = np.c_[y, X[:, 5] ** 2], unit(np.random.default_rng(1).normal(size=(20, 12)))
    theirs = LeaceEraser.fit(
        torch.tensor(X), torch.tensor(Z), shrinkage=False, constrain_cov_trace=False, svd_tol=1e-9
    )
    ours = leace(np.array([Regression.of(X, z).covariance for z in Z.T]), Spread.of(X))
    assert ours(new) == pytest.approx(theirs(torch.tensor(new)).numpy(), abs=1e-6)


def test_inlp_equals_refitting_on_projected_vectors(scored):
    X, y = scored
    regression = Regression.of(X, y)
    spectrum = regression.spectrum
    weights = ridge_weights(spectrum, regression.cross, regression.squares)
    penalty = 1 / weights[0, 0] - spectrum.eigenvalues[0]
    assert np.isclose(PENALTIES * spectrum.eigenvalues.mean(), penalty).any()

    left, directions = X - X.mean(axis=0), inlp_directions(regression, 6)
    for direction in directions:
        expected = unit(np.linalg.solve(left.T @ left + penalty * np.eye(12), left.T @ y))
        assert direction == pytest.approx(expected, abs=1e-7)
        left -= np.outer(left @ direction, direction)
    assert np.abs(strong(directions)(X) @ directions.T).max() < 1e-12
    assert best_r(strong(directions)(X), y) < best_r(strong(directions[0])(X), y) / 2


def test_it_keeps_each_vectors_scale_and_type_and_never_changes_its_input(scored, oblique):
    X = np.vstack([scored[0][:3], np.zeros(12)])
    scales = np.array([[0.01], [1], [70], [1]])
    given = (X * scales).astype(np.float32)
    before, erased = given.copy(), oblique(given)
    assert erased == pytest.approx(oblique(X) * scales, rel=1e-4, abs=1e-5)
    assert erased.dtype == np.float32
    assert not erased[3].any()
    assert np.array_equal(given, before)


def test_the_measures_from_moments_equal_those_from_the_words(scored, oblique):
    X, eraser = scored[0][:200], oblique.with_strength(0.8)
    erased, words, direction = eraser(X), Spread.of(X), np.arange(12.0)
    assert moved(eraser, words) == pytest.approx(np.linalg.norm(erased - X) / 200**0.5)
    expected = ((erased - X) @ direction).std() / (X @ direction).std()
    assert shift(eraser, words, direction) == pytest.approx(expected)
    before, after = ((Z @ (Z[:2] - Z[2:4]).T).var(axis=0).sum() ** 0.5 for Z in (X, erased))
    expected = after / before / (erased**2).sum(axis=1).mean()
    assert association_left(eraser, words, X[:2] - X[2:4]) == pytest.approx(expected)


def test_an_eraser_that_leaves_nothing_has_no_share_of_association():
    X = np.c_[unit(np.random.default_rng(0).normal(size=(50, 2))), np.zeros(50)]
    with pytest.raises(wa.Unmeasurable, match="leaves nothing"):
        association_left(strong(np.eye(3)[:2]), Spread.of(X), X[:2])


def test_random_pairs_after_erasure_equal_erasing_each_word(scored, oblique):
    matrix = np.vstack([scored[0] * 3, np.zeros(12)]).astype(np.float32)
    pairs = random_pairs(len(matrix), 0)[:3000]
    whole = pairs[(pairs < 400).all(axis=1)]
    assert (pairs[:, 0] != pairs[:, 1]).all()
    erasers = [oblique.with_strength(1.3), strong(np.eye(12)[:3])]
    for eraser, means in zip(erasers, erased_pair_means(matrix, erasers, pairs), strict=True):
        erased = unit(eraser(matrix))
        a, b = erased[whole.T]
        expected = [(a * b).sum(axis=1).mean(), np.linalg.norm(a - b, axis=1).mean()]
        assert means == pytest.approx(expected, abs=1e-5)
        as_given, at_unit_length = pair_means((5 * erased).__getitem__, pairs)
        assert at_unit_length == pytest.approx(expected, abs=1e-5)
        assert as_given == pytest.approx(np.multiply(expected, [1, 5]), abs=1e-5)


def test_a_saved_eraser_is_the_same_map(scored, oblique, tmp_path):
    eraser = oblique.with_strength(1.5)
    eraser.save(tmp_path / "eraser")
    assert np.array_equal(wa.Eraser.load(tmp_path / "eraser")(scored[0]), eraser(scored[0]))


def test_a_file_of_format_1_opens():
    eraser = wa.Eraser.load(Path(__file__).with_name("format-1.npz"))
    assert eraser([0.6, 0.8]) == pytest.approx([0.6 - 0.5 * (0.5 + 2 * 0.6), 0.8])
    assert eraser.about == {"method": "maxcov"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format_version": 2}, "Upgrade wordaxis"),
        ({"read": np.array([[print]], dtype=object)}, "not a whole wordaxis eraser"),
        ({"mean": np.zeros(3)}, "do not fit each other"),
        ({"strength": np.inf}, "not finite"),
    ],
)
def test_a_bad_file_is_refused(changes, message, tmp_path):
    with np.load(Path(__file__).with_name("format-1.npz")) as saved:
        np.savez(tmp_path / "bad.npz", **{**saved, **changes})
    with pytest.raises(wa.InputError, match=f"bad.npz.*{message}"):
        wa.Eraser.load(tmp_path / "bad.npz")


def test_a_cut_file_and_other_dimensions_are_refused(oblique, tmp_path):
    oblique.save(path := tmp_path / "cut.npz")
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(wa.InputError, match="not a whole"):
        wa.Eraser.load(path)
    with pytest.raises(wa.InputError, match="12 dimensions"):
        oblique(np.ones((2, 5)))
