import collections
import random
from pathlib import Path

import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.test.utils import datapath

from wordaxis.errors import InputError
from wordaxis.vectors.load import as_vectors, load_vectors
from wordaxis.vectors.order import is_frequency_ordered


@pytest.fixture(scope="module")
def by_frequency():
    """The words of the news corpus that gensim ships, most frequent first."""
    words = Path(datapath("lee_background.cor")).read_text().split()
    return [word for word, _ in collections.Counter(words).most_common()]


def test_real_frequency_order_is_recognised(by_frequency):
    assert is_frequency_ordered(by_frequency)
    assert load_vectors(datapath("lee_fasttext.vec")).frequency_ordered


def test_other_orders_are_not(by_frequency):
    assert not is_frequency_ordered(by_frequency[::-1])
    assert not is_frequency_ordered(sorted(by_frequency))
    assert not is_frequency_ordered(sorted(by_frequency, key=str.lower))
    assert not is_frequency_ordered(sorted(by_frequency, key=lambda word: (len(word), word)))
    for seed in range(20):
        assert not is_frequency_ordered(random.Random(seed).sample(by_frequency, 5000))


def test_a_tokenizers_leading_alphabet_is_not_taken_for_frequent_words(by_frequency):
    assert not is_frequency_ordered([*map(chr, range(0x100, 0x600)), *by_frequency])


def test_the_caller_overrules_the_verdict(saved):
    path = saved("a 1 2\nb 3 4\n")
    assert not load_vectors(path).frequency_ordered
    assert load_vectors(path, frequency_ordered=True).frequency_ordered


def test_every_kind_of_object_gives_the_same_vectors(saved):
    keyed = KeyedVectors(2)
    keyed.add_vectors(["a", "b"], [[1, 2], [3, 4]])
    path = saved("a 1 2\nb 3 4\n")
    plain = as_vectors([[1, 2], [3, 4]], np.array(["a", "b"]))
    for vectors in (plain, as_vectors(keyed), as_vectors(path), as_vectors(str(path))):
        assert vectors.words == ["a", "b"]
        np.testing.assert_array_equal(vectors.matrix, np.float32([[1, 2], [3, 4]]), strict=True)
    assert as_vectors(plain) is plain


def test_a_matrix_gets_a_files_checks_and_is_copied():
    matrix = np.asfortranarray(np.float32([[1, 2], [3, 4], [0, 0], [5, 6]]))
    vectors = as_vectors(matrix, ["a", "a", "b", "\n"])
    assert vectors.matrix.tolist() == [[1, 2], [0, 0]]
    assert vectors.skipped == {"repeated words": 1, "zero vectors": 1, "words with a newline": 1}
    assert not np.shares_memory(vectors.matrix, matrix)


@pytest.mark.parametrize(
    ("matrix", "words", "message"),
    [
        (np.ones((2, 2)), None, "together with `words`"),
        (np.ones((2, 2)), ["a"], "one row for each word"),
        (np.ones(2), ["a", "b"], "one row for each word"),
        ([["x"]], ["a"], "matrix of numbers"),
        ([[1], [1, 2]], ["a", "b"], "different lengths"),
        (np.ones((2, 2)), ["a", float("nan")], "row 2: the word nan is not a string"),
        ([[1], [1e39]], ["a", "b"], "row 2: the vector of 'b'"),
        (np.ones((0, 2)), [], "no vectors"),
    ],
)
def test_a_bad_matrix_is_refused(matrix, words, message):
    with pytest.raises(InputError, match=message):
        as_vectors(matrix, words)


def test_a_wrong_path_is_explained(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        load_vectors(tmp_path / "missing.vec")
    with pytest.raises(InputError, match="Name the file of vectors"):
        load_vectors(tmp_path)
