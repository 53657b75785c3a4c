import numpy as np
import pytest
from gensim.models import KeyedVectors
from sklearn.svm import SVC

from wordaxis.arrays import unit
from wordaxis.measures import residual, utility

SIDE = np.arange(400) < 200


def checks(X):
    X = unit(X)
    cosines = X @ X.T
    return {
        "clustering": residual.clustering(X, SIDE, 0),
        "neighbours": residual.neighbours(cosines, SIDE),
        "linear": residual.recovery(cosines, SIDE, linear=True),
        "non_linear": residual.recovery(cosines, SIDE, linear=False),
    }


@pytest.fixture
def noise():
    return np.random.default_rng(0).normal(size=(400, 10))


def test_sides_that_are_apart_are_found_and_noise_is_not(noise):
    assert min(checks(noise + 8 * np.outer(SIDE - 0.5, np.eye(10)[0])).values()) > 0.97
    assert list(checks(noise).values()) == pytest.approx([0.5] * 4, abs=0.08)


def test_only_the_non_linear_model_finds_a_difference_of_spread(noise):
    noise[SIDE, :5] *= 4
    noise[~SIDE, 5:] *= 4
    found = checks(noise)
    assert found["non_linear"] > 0.95 > 0.65 > found["linear"]


def test_the_non_linear_model_is_the_usual_rbf_svm(noise):
    X = unit(noise + np.outer(SIDE, np.eye(10)[0]))
    expected = SVC().fit(X[::2], SIDE[::2]).score(X[1::2], SIDE[1::2])
    assert residual.recovery(X @ X.T, SIDE, linear=False) == pytest.approx(expected, abs=0.011)


def test_analogies_agree_with_gensim(noise):
    model = KeyedVectors(10)
    model.add_vectors([f"w{row}" for row in range(400)], noise)
    questions = np.random.default_rng(1).permutation(400).reshape(100, 4)
    expected = np.array(
        [
            [int(word[1:]) for word, _ in model.most_similar([f"w{b}", f"w{c}"], [f"w{a}"], topn=3)]
            for a, b, c, _ in questions
        ]
    )
    assert np.array_equal(utility.best_answers(unit(noise), questions, 3), expected)
    questions[:30, 3] = expected[:30, 0]
    assert utility.analogy_accuracy(noise, questions) == pytest.approx(0.3)


def test_similarity_by_hand():
    first, second = np.array([[1.0, 0]] * 3), np.array([[9.0, 1], [1, 1], [0, 1]])
    assert utility.similarity(first, second, np.array([3.0, 1, 2])) == pytest.approx(0.5)
