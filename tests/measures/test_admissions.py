from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordaxis as wa
from wordaxis.measures.admissions import simple_scores

# Kleinberg and Mullainathan's example: quality is x1 AND x2.
X1, X2, D = np.array(list(product([0, 1], repeat=3))).T
CHANCE = np.where(D, 1 / 3, 2 / 3)
MASS = np.where(X1, CHANCE, 1 - CHANCE) * np.where(X2, CHANCE, 1 - CHANCE)
QUALITY = X1 * X2


def at_top(scores):
    curve = wa.admit(QUALITY, D, scores, MASS)
    return curve.efficiency(5 / 18), curve.equity(5 / 18)


@pytest.mark.parametrize(
    ("seen", "expected"),
    [(X1, (5 / 9, 1 / 3)), (np.c_[X1, D], (2 / 3, 0)), (np.c_[X1, X2], (1, 1 / 5))],
)
def test_the_published_example(seen, expected):
    assert at_top(simple_scores(QUALITY, seen, MASS)) == pytest.approx(expected)


def test_the_improvement_of_the_published_example():
    assert at_top(wa.improve(QUALITY, D, X1, MASS)) == pytest.approx((3 / 5, 2 / 5))


def test_nothing_beats_a_model_that_ignores_only_the_group():
    assert wa.improve(QUALITY, D, np.c_[X1, X2], MASS) is None


def test_ties_are_shared_whatever_the_order():
    for order in ([0, 1, 2], [0, 2, 1]):
        curve = wa.admit(np.array([9, 4, 2])[order], np.array([0, 0, 1])[order], [1, 0, 0])
        assert curve.efficiency(2 / 3) == pytest.approx((9 + 3) / 2)
        assert curve.equity(2 / 3) == pytest.approx(0.5 / 2)


def test_it_says_when_the_theorem_does_not_apply():
    with pytest.raises(wa.Unmeasurable, match="does not apply"):
        wa.improve([10, 6, 5], [0, 0, 1], [0, 0, 1])


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.integers(0, 2**32 - 1), st.integers(2, 4), st.booleans(), st.data())
def test_every_simple_model_is_strictly_improved(seed, features, sees_group, data):
    seen = data.draw(st.sets(st.integers(0, features - 1), max_size=features - 1))
    rng = np.random.default_rng(seed)
    x = np.array(list(product([0, 1], repeat=features)))
    quality, d_mass = rng.normal(size=len(x)), rng.uniform(0.1, 1, len(x))
    a_over_d = np.sort(rng.uniform(0.2, 5, len(x)))[quality.argsort().argsort()]
    quality, mass = np.tile(quality, 2), np.r_[d_mass * a_over_d, d_mass]
    group = np.repeat([0, 1], len(x))
    cells = np.c_[np.tile(x[:, sorted(seen)], (2, 1)), group * sees_group]

    simple = wa.admit(quality, group, simple_scores(quality, cells, mass), mass)
    better = wa.admit(quality, group, wa.improve(quality, group, cells, mass), mass)
    # Both curves are linear between these rates, so they stand for every rate.
    rates = np.minimum(np.r_[simple.rates[1:], better.rates[1:]], 1)
    efficiency = better.efficiency(rates) - simple.efficiency(rates)
    equity = better.equity(rates) - simple.equity(rates)
    assert min(efficiency.min(), equity.min()) > -1e-9
    assert ((efficiency > 1e-9) & (equity > 1e-9)).any()
