import numpy as np
import pytest

from wordaxis.errors import Unmeasurable
from wordaxis.scores.matching import load_matched, save_matched
from wordaxis.scores.scored import Scores
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.rows import frame, read_table, write_table
from wordaxis.tasks.inputs import covered
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.vocabulary import Vocabulary


def embedding(words, **options):
    matrix = np.ones((len(words), 2), np.float32)
    matrix[[row for row, word in enumerate(words) if word == "void"]] = 0
    return Vectors(words, matrix, **options)


def test_lookup_tries_exact_then_lower_then_capitalised():
    vectors = embedding(["bill", "Bill", "Paris", "aime", "void"])
    found = [vectors.find(word) for word in ("Bill", "BILL", "paris", "Aime", "void", "none")]
    assert found == [1, 0, 2, 3, None, None]


def test_a_name_needs_a_capital_only_in_a_cased_embedding():
    assert embedding(["Paris", "aime"]).find("Aime", name=True) is None
    assert embedding(["bill", "Bill"]).find("BILL", name=True) == 1
    assert embedding(["paris", "aime"]).find("Aime", name=True) == 1


def test_the_vocabulary_is_filtered_and_then_cut():
    words = [",", "the", "don't", "été", "中文", "a1"]
    assert Vocabulary(embedding(words), "en", 3).rows.tolist() == [1, 3, 4]
    assert Vocabulary(embedding(words), "zh", 3).rows.tolist() == [4]


def test_a_vocabulary_that_is_not_in_frequency_order_is_not_cut():
    vocabulary = Vocabulary(embedding(list("abcdef"), frequency_ordered=False), "en", 3)
    assert vocabulary.rows.tolist() == [0, 1, 2, 3, 4, 5]
    assert vocabulary.sample.tolist() == [0, 2, 4]
    assert vocabulary.most_frequent(2) is None


def test_a_word_gives_one_row(tmp_path):
    vocabulary = Vocabulary(embedding(["cat", "bill", "Bill", "rare"]), "en", 3)
    scores = Scores(["rare", "Bill", "bill", "CAT", "cat", "dog"], np.array([9.0, 1, 2, 3, 5, 7]))
    match = covered(scores, vocabulary, names=False)[0]
    assert (match.missing, match.repeated) == (["dog"], 2)
    save_matched({"a/b": match.found, "c": "unavailable"}, tmp_path / "scores.npz")
    found, reason = load_matched(tmp_path / "scores.npz").values()
    assert (found.rows.tolist(), found.values.tolist()) == ([0, 1, 3], [4, 2, 9])
    assert (found.in_vocabulary().rows.tolist(), reason) == ([0, 1], "unavailable")


def test_a_table_in_capitals_finds_the_ordinary_words():
    vocabulary = Vocabulary(embedding(["nurse", "Mary", "Paris", "USA", "NURSE", "MARY"]), "en", 9)
    scores = Scores(["NURSE", "MARY", "PARIS", "USA"], np.arange(4.0))
    assert covered(scores, vocabulary, names=False)[0].found.rows.tolist() == [0, 1, 2, 3]


def test_combining_marks_are_part_of_a_word():
    assert Vocabulary(
        embedding(["किताब", "e\u0301te\u0301", "\u0301", "a b"]), "hi", 9
    ).rows.tolist() == [0, 1]


def test_a_test_may_lose_half_of_a_list_but_no_more():
    vectors = embedding(["a", "b"])
    half = BiasTest("weat", "t", [["a", "A", "a", "x", "y"], ["b"]])
    assert [rows.tolist() for rows in half.rows(vectors)] == [[0], [1]]
    assert half.missing(vectors) == "x, y"
    with pytest.raises(Unmeasurable, match="withheld: 2 of a list's 3"):
        BiasTest("weat", "t", [["a", "x", "y"]]).rows(vectors)


def test_words_survive_a_result_table(tmp_path):
    words = ["NA", "null", "007", "1e5", "TRUE", "a\tb", '"q"', " x ", "=1+1", "<b>", "a\rb", "中"]
    rows = [{"word": word, "cosine_a": 0.1 + 0.2, "held_out": True} for word in words]
    write_table(frame("weat_words", rows), path := tmp_path / "weat_words.tsv")
    table = read_table(path)
    assert list(table.word) == words
    assert (table.cosine_a == 0.1 + 0.2).all()
    assert table.held_out.all()
    assert table.cosine_b.isna().all()
