import numpy as np
import pytest

from wordaxis.erasers.hard import hard_debias
from wordaxis.study.debiased import without_last_coordinate
from wordaxis.vectors.embedding import Vectors

# The last two pairs share a word, as some of the published ones do.
PAIRS = [("she", "he"), ("She", "He"), ("queen", "king"), ("lady", "lord"), ("gentleman", "lady")]
NEUTRAL = ["nurse", "doctor", "table"]
WORDS = [*dict.fromkeys(word for pair in PAIRS for word in pair), "beard", *NEUTRAL]


@pytest.fixture(params=range(5))
def vectors(request):
    matrix = np.random.default_rng(request.param).normal(size=(len(WORDS), 6))
    return Vectors(WORDS, matrix.astype(np.float32))


def test_each_neutral_word_is_equally_close_to_both_words_of_each_pair(vectors):
    equalised = [PAIRS[0], *PAIRS[2:], ("absent", "he")]
    debiased = hard_debias(vectors, PAIRS[:3], equalised, specific=["beard"])

    def differences(at):
        neutral = at(vectors.lookup(NEUTRAL)[0])
        return np.array([neutral @ np.subtract(*at(vectors.lookup(pair)[0])) for pair in PAIRS])

    assert np.abs(differences(debiased)).max() < 1e-12
    assert np.abs(differences(vectors.unit)).max() > 0.1
    after = debiased(np.arange(len(WORDS)))
    assert np.linalg.norm(after, axis=1) == pytest.approx(1)
    assert np.linalg.norm(after[0] - after[1]) > 0.1
    beard = vectors.lookup(["beard"])[0]
    assert debiased(beard) == pytest.approx(vectors.unit(beard))


def test_gn_glove_loses_only_its_last_coordinate(vectors):
    assert np.array_equal(without_last_coordinate(vectors)["he"], vectors["he"][:5])
