from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from scipy.spatial.distance import cosine

import wordaxis as wa
from wordaxis.measures import group_means
from wordaxis.measures.splits import _distinct_splits, split_p
from wordaxis.measures.statistics import holm, spearman
from wordaxis.measures.weat import weat_intervals

A, B = [[1, 0, 0]], [[0, 1, 0]]


def with_associations(values):
    return [[value, 0, (1 - value**2) ** 0.5] for value in values]


@pytest.mark.parametrize(
    ("first", "population", "sample", "p"),
    [([0.4, 0.3], 1.7889, 1.5492, 1 / 6), ([0.5, 0.4, 0.3], 1.7678, 1.5811, 1 / 10)],
)
def test_by_hand(first, population, sample, p):
    X, Y = with_associations(first), with_associations([0.2, 0.1])
    result = wa.weat(X, Y, A, B)
    assert result.effect_size == pytest.approx(population, abs=1e-4)
    assert wa.weat(X, Y, A, B, ddof=1).effect_size == pytest.approx(sample, abs=1e-4)
    assert result.p == p
    assert result.gap == pytest.approx(np.mean(first) - 0.15)


def test_associations_equal_a_loop_over_cosines():
    rng = np.random.default_rng(0)
    X, Y, A, B = (rng.normal(size=(n, 7)) * 5 for n in (4, 5, 3, 6))
    expected = [
        np.mean([cosine(w, b) for b in B]) - np.mean([cosine(w, a) for a in A]) for w in [*X, *Y]
    ]
    assert wa.weat(X, Y, A, B).associations == pytest.approx(expected)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.integers(-4, 4), min_size=2, max_size=11).filter(lambda v: len(set(v)) > 1),
    st.data(),
)
def test_the_exact_p_equals_enumeration_with_ties(values, data):
    size = data.draw(st.integers(1, len(values) - 1))
    sums = [sum(subset) for subset in combinations(values, size)]
    expected = sum(total >= sum(values[:size]) for total in sums) / len(sums)
    assert split_p(np.array(values) / 10, size, 10_000, 0) == (expected, len(sums))


def test_the_sampled_p_is_seeded_and_near_the_exact_one():
    values = np.random.default_rng(0).normal(size=32) + np.repeat([0.4, 0], 16)
    exact, splits = split_p(values, 16, 10_000, 0)
    sampled, drawn = split_p(values, 16, 5000, 0)
    assert (splits, drawn) == (601_080_390, 5001)
    assert sampled == pytest.approx(exact, abs=4 * (exact * (1 - exact) / 5000) ** 0.5)
    assert split_p(values, 16, 5000, 0)[0] == sampled != split_p(values, 16, 5000, 1)[0]


def test_sampled_splits_are_distinct_and_never_the_observed_one():
    splits = {tuple(np.flatnonzero(row)) for row in _distinct_splits(8, 3, 55, 0)}
    assert splits == set(combinations(range(8), 3)) - {(0, 1, 2)}


def test_zero_vectors_are_left_out_and_counted():
    X, Y = with_associations([0.4, 0.3]), with_associations([0.2, 0.1])
    result = wa.weat([*X, [0, 0, 0]], Y, [*A, [0, 0, 0]], B)
    assert (result.zero_vectors, result.effect_size) == (2, wa.weat(X, Y, A, B).effect_size)


def test_no_spread_gives_a_reason():
    with pytest.raises(wa.Unmeasurable, match="same association"):
        wa.weat(with_associations([0.2, 0.2]), with_associations([0.2]), A, B)


def test_the_bootstrap_agrees_with_a_plain_one():
    rng = np.random.default_rng(0)
    lists = [
        rng.normal(size=(n, 6)) + np.eye(6)[0] * s for n, s in ((9, 1), (7, -1), (8, 2), (6, -2))
    ]
    plain = [
        wa.weat(*(rng.choice(each, len(each)) for each in lists), permutations=1)
        for _ in range(1500)
    ]
    sizes, gaps = weat_intervals(*lists, resamples=20_000)
    assert sizes == pytest.approx(
        np.quantile([r.effect_size for r in plain], [0.025, 0.975]), abs=0.12
    )
    assert gaps == pytest.approx(np.quantile([r.gap for r in plain], [0.025, 0.975]), abs=0.07)


def test_holm_by_hand():
    adjusted = holm(np.array([0.04, np.nan, 0.01, 0.03, 0.6]))
    assert adjusted == pytest.approx([0.09, np.nan, 0.04, 0.09, 0.6], nan_ok=True)


def test_spearman_agrees_with_scipy_on_ties():
    x, y = np.random.default_rng(0).integers(5, size=(2, 40)).astype(float)
    assert spearman(x, y, if_constant="") == pytest.approx(stats.spearmanr(x, y)[0])


def test_group_mean_measures_by_hand():
    words, first, second = (
        np.array([[3.0, 4], [0, 2]]),
        np.array([[2.0, 0], [4, 0]]),
        np.array([[0.0, 4]]),
    )
    rnd = group_means.relative_norm_distance(words, first, [second])
    assert rnd == pytest.approx([3 - 4, 2 - 13**0.5])
    assert group_means.garg_euclidean(words, first, second) == pytest.approx((13**0.5 - 1) / 2)
    assert group_means.garg_cosine(words, first, second) == pytest.approx((0.2 + 1) / 2)
    three = np.vstack([words, [1, 0]])
    assert group_means.coherence(three, first, second) == pytest.approx(-1)
    share = np.array([0.25, 0.5, 0.75])
    assert group_means.occupation_r2(np.array([0.0, 1, 1]), share, 1 - share) == pytest.approx(0.75)


def test_a_constant_rnd_is_withheld():
    share = np.array([0.25, 0.5, 0.75])
    with pytest.raises(wa.Unmeasurable, match="RND is constant"):
        group_means.occupation_r2(np.array([1e-16, 3e-16, 0]), share, 1 - share)
