import struct

import numpy as np
import pytest
from gensim.models import KeyedVectors

from wordaxis.vectors import binary
from wordaxis.vectors.load import load_vectors

# Its bytes are a newline, a space, a newline and a question mark.
TRICKY = struct.unpack("<f", b"\n \n?")[0]
ROWS = {"king": [TRICKY, -1.5], "女王": [0.25, TRICKY], "7": [1, 2]}


def encoded(rows, end=b"\n", header=None):
    body = b"".join(
        word.encode(errors="surrogateescape") + b" " + np.array(values, "<f4").tobytes() + end
        for word, values in rows.items()
    )
    return (header or b"%d %d\n" % np.shape(list(rows.values()))) + body


@pytest.fixture(params=[b"\n", b""], ids=["newlines", "no newlines"])
def end(request):
    return request.param


@pytest.mark.parametrize("chunk", [1, 5, 1000])
def test_rows_are_read_wherever_chunks_end(loaded, monkeypatch, end, chunk):
    monkeypatch.setattr(binary, "CHUNK_BYTES", chunk)
    assert loaded(encoded(ROWS, end)) == ROWS


def test_gensims_file_is_read_exactly(tmp_path):
    keyed = KeyedVectors(50)
    keyed.add_vectors(
        [f"é{i}" for i in range(500)], np.random.default_rng(0).normal(size=(500, 50))
    )
    keyed.save_word2vec_format(tmp_path / "v.txt", binary=True)
    vectors = load_vectors(tmp_path / "v.txt")
    assert vectors.words == keyed.index_to_key
    np.testing.assert_array_equal(vectors.matrix, keyed.vectors, strict=True)


def test_a_word_cut_inside_a_character_costs_only_itself(saved, end):
    vectors = load_vectors(saved(encoded({"a": [1, 2], "caf\udcc3": [3, 4], "b": [5, 6]}, end)))
    assert (vectors.words, vectors.matrix.tolist()) == (["a", "b"], [[1, 2], [5, 6]])
    assert vectors.skipped == {"broken UTF-8": 1}


def test_every_truncation_is_refused(refusal, end):
    content = encoded(ROWS, end)
    assert "row 3: the file ends" in refusal(content[:-3])
    for size in range(len(content) - len(end)):
        refusal(content[:size])


@pytest.mark.parametrize("header", [b"2 2\n", b"4 2\n", b"3 1\n", b"3 3\n"])
def test_a_wrong_header_is_refused(refusal, end, header):
    assert "header" in refusal(encoded(ROWS, end, header))


def test_a_non_finite_value_is_refused_with_its_word(refusal):
    assert "row 2: the vector of 'b'" in refusal(encoded({"a": [1, 2], "b": [np.nan, 1]}))


@pytest.mark.parametrize("word", ["new york", "new age", "a b", "los angeles"])
def test_a_raw_space_in_a_word_is_refused_not_misread(refusal, end, word):
    values = np.random.default_rng(0).normal(size=(3, 20))
    message = refusal(encoded(dict(zip(["a", word, "z"], values, strict=True)), end))
    assert "row 2" in message
    assert "a word holds a space" in message
