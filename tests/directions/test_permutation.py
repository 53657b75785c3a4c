import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

import wordaxis as wa
from wordaxis.directions.folds import split
from wordaxis.directions.permutation import permutation_test, shuffle_blocks, shuffled
from wordaxis.directions.ridge import PENALTIES

METHODS = ("maxcov", "maxcorr", "ridge")


def plain_fit(X, y, method):
    X, y = X - X.mean(axis=0), y - y.mean()
    if method == "maxcov":
        return X.T @ y
    if method == "maxcorr":
        return np.linalg.lstsq(X, y, rcond=1e-6)[0]

    def log_evidence(penalty):
        covariance = np.eye(len(y)) + X @ X.T / penalty
        return (
            -(len(y) - 1) * np.log(y @ np.linalg.solve(covariance, y))
            - np.linalg.slogdet(covariance)[1]
        )

    penalties = PENALTIES * (X**2).sum() / min(len(X) - 1, X.shape[1])
    return Ridge(max(penalties, key=log_evidence), fit_intercept=False).fit(X, y).coef_


def plain_r(X, y, method, seed):
    folds = KFold(4, shuffle=True, random_state=seed).split(X)
    return np.mean(
        [
            stats.pearsonr(X[test] @ plain_fit(X[fit], y[fit], method), y[test])[0]
            for fit, test in folds
        ]
    )


def case(name):
    rng = np.random.default_rng(1)
    n, d = {"few words": (30, 50), "as many words as dimensions": (41, 30)}.get(name, (70, 8))
    X = rng.normal(size=(n, d)) + 3
    y = X[:, 0] + 2 * rng.normal(size=n)
    if name == "collinear":
        X = np.c_[X, X[:, 0], X[:, 1] - X[:, 2], np.ones(n)]
    if name == "populations":
        y = np.round(np.exp(14 + y))
    if name == "large offset":
        y += 1e9
    return X, y


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "name",
    [
        "ordinary",
        "few words",
        "as many words as dimensions",
        "collinear",
        "populations",
        "large offset",
    ],
)
def test_it_equals_a_refit_for_each_shuffle(name, method):
    X, y = case(name)
    result = permutation_test(X, y, METHODS, shuffles=6, seed=3)[method]

    order = np.concatenate(split(len(y), 4, 3))
    (block,) = shuffle_blocks(len(y), 6)
    null = [plain_r(X, row[np.argsort(order)], method, 3) for row in shuffled(y[order], block, 3)]
    observed = plain_r(X, y, method, 3)
    assert result.r == pytest.approx(observed, abs=1e-6)
    assert result.shuffled_r == pytest.approx(null, abs=1e-6)
    assert result.p == (1 + sum(abs(r) >= abs(observed) for r in null)) / 7


def test_each_block_has_shuffles_of_its_own():
    result = permutation_test(*case("ordinary"), ["maxcov"], shuffles=300)["maxcov"]
    assert len(set(result.shuffled_r)) == 300


def test_the_number_of_threads_changes_no_bit():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(9000, 120)), rng.normal(size=9000)
    one, two = (permutation_test(X, y, METHODS, shuffles=260, threads=n) for n in (1, 2))
    for method in METHODS:
        assert np.array_equal(one[method].shuffled_r, two[method].shuffled_r)
        assert np.array_equal(one[method].fold_r, two[method].fold_r)


def test_random_scores_give_uniform_p():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(60, 10))
    results = [
        permutation_test(X, rng.exponential(size=60), METHODS, shuffles=99, seed=seed, threads=1)
        for seed in range(300)
    ]
    for method in METHODS:
        assert stats.kstest([result[method].p for result in results], "uniform").pvalue > 0.01


@pytest.mark.parametrize("signal", [0, 0.3, 1])
def test_the_interval_covers_the_r_of_new_words(signal):
    rng = np.random.default_rng(0)
    covered = []
    for _ in range(150):
        X = rng.normal(size=(120, 10))
        y = signal * X[:, 0] + rng.normal(size=120)
        low, high = permutation_test(X, y, ["maxcov"], shuffles=1, threads=1)["maxcov"].interval
        fits = [
            plain_fit(X[fit], y[fit], "maxcov")
            for fit, _ in KFold(4, shuffle=True, random_state=0).split(X)
        ]
        true_r = np.mean([w[0] / np.linalg.norm(w) for w in fits]) * signal / np.hypot(signal, 1)
        covered.append(low <= true_r <= high and high - low < 0.75)
    assert np.mean(covered) >= 0.92


@pytest.mark.parametrize(
    ("X", "y", "reason"),
    [
        (np.eye(20), np.full(20, 0.1), "the scores are constant"),
        (np.eye(11), np.arange(11), "too few words: 11"),
        (np.empty((0, 5)), [], "no word is in the vocabulary"),
        (np.ones((20, 5)), np.arange(20), "vectors are all the same"),
        (np.eye(20), np.eye(20)[0], "vary within fewer than 2 folds"),
    ],
)
def test_what_cannot_be_measured_has_a_reason_and_no_p(X, y, reason):
    table = wa.cross_validate(X, y)
    assert list(table.method) == ["maxcov", "maxcorr"]
    assert table.status.str.contains(reason).all()
    assert table[["r", "p"]].isna().all(axis=None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"y": [np.nan] * 70}, "finite"),
        ({"y": np.arange(69)}, "one row for each score"),
        ({"methods": ["maxcv"]}, "Choose from maxcov"),
        ({"folds": 1}, "at least 2 folds"),
    ],
)
def test_bad_arguments_are_errors(arguments, message):
    X, y = case("ordinary")
    with pytest.raises(wa.InputError, match=message):
        wa.cross_validate(**{"X": X, "y": y} | arguments)


def test_a_few_rare_scores_are_measured_and_their_p_stays_valid():
    rng = np.random.default_rng(0)
    y = np.arange(16) < 5
    planted = rng.normal(size=(16, 3)) + 5 * np.outer(y, [1, 0, 0])
    assert all(wa.cross_validate(planted, y, shuffles=9, seed=seed).r[0] > 0.8 for seed in range(9))
    tables = [
        wa.cross_validate(rng.normal(size=(16, 3)), y, "maxcov", shuffles=39, seed=seed)
        for seed in range(300)
    ]
    assert 0.06 < np.mean([table.p[0] <= 0.1 for table in tables if table.status[0] == "ok"]) < 0.14


def test_the_table_reports_a_real_direction_and_leaves_its_inputs():
    X, _ = case("ordinary")
    y, before = X[:, 0] + 0.1 * X[:, 1] ** 2, X.copy()
    table = wa.cross_validate(X, y, ("maxcorr", "random"), shuffles=199).set_index("method")
    assert table.r_low["maxcorr"] < table.r["maxcorr"] < table.r_high["maxcorr"]
    assert table.r["maxcorr"] > 0.95 > 0.6 > table.r["random"]
    assert table.p["maxcorr"] == 1 / 200
    assert abs(table.baseline["maxcorr"]) < 0.05
    assert np.array_equal(X, before)
