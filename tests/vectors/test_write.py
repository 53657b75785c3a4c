import gzip
import resource

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given, settings
from hypothesis import strategies as st

from wordaxis.errors import InputError
from wordaxis.vectors.load import load_vectors
from wordaxis.vectors.write import write_vectors

both_formats = pytest.mark.parametrize("binary", [False, True], ids=["text", "binary"])
MATRIX = np.array([[0.1, -2], [1e-7, 3]], np.float32)


def test_bytes_by_hand(tmp_path):
    write_vectors(tmp_path / "v.gz", ["new york", '"'], [MATRIX], dimensions=2, binary=False)
    assert gzip.decompress((tmp_path / "v.gz").read_bytes()) == (
        b'2 2\nnew york 0.1 -2.0\n" 1e-7 3.0\n'
    )
    write_vectors(tmp_path / "v", ["é"], [np.array([[1.0]])], dimensions=1, binary=True)
    assert (tmp_path / "v").read_bytes() == b"1 1\n\xc3\xa9 \0\0\x80\x3f\n"


@both_formats
@pytest.mark.parametrize("suffix", ["", ".gz", ".bz2", ".xz"])
def test_gensim_and_we_read_back_every_bit(tmp_path, binary, suffix):
    bits = np.random.default_rng(0).integers(0, 2**32, (40, 30), np.uint32)
    matrix = np.nan_to_num(bits.view(np.float32))
    words = ["null", "007", "<b>", "女王", "a\xa0b", *(f"w{i}" for i in range(35))]
    path = tmp_path / f"v{suffix}"
    write_vectors(path, words, np.split(matrix, [0, 1, 25]), dimensions=30, binary=binary)
    keyed, ours = KeyedVectors.load_word2vec_format(path, binary=binary), load_vectors(path)
    assert keyed.index_to_key == ours.words == words
    assert keyed.vectors.tobytes() == ours.matrix.tobytes() == matrix.tobytes()


def test_gensim_reads_binary_words_with_spaces_by_their_stand_in(tmp_path):
    write_vectors(tmp_path / "v", ["new york", "b"], [MATRIX], dimensions=2, binary=True)
    keyed = KeyedVectors.load_word2vec_format(tmp_path / "v", binary=True)
    assert keyed.index_to_key == ["new\u2423\u2060york", "b"]
    np.testing.assert_array_equal(keyed.vectors, MATRIX)


WORDS = st.text(st.characters(codec="utf-8", exclude_characters="\n"), max_size=6) | st.text(
    " \t\r.-01ae", max_size=6
)


@both_formats
@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.lists(WORDS, min_size=1, max_size=5, unique=True), st.integers(1, 4), st.integers(0, 9))
def test_any_words_survive_saving(tmp_path_factory, binary, words, dimensions, decimals):
    path = tmp_path_factory.getbasetemp() / "round-trip"
    matrix = np.random.default_rng(decimals).normal(size=(len(words), dimensions)).round(decimals)
    write_vectors(path, words, [matrix], dimensions=dimensions, binary=binary)
    vectors = load_vectors(path)
    assert vectors.words == words
    np.testing.assert_array_equal(vectors.matrix, matrix.astype(np.float32))


@both_formats
@pytest.mark.parametrize(
    ("words", "blocks", "error", "message"),
    [
        (["a", "b", "c"], [MATRIX], ValueError, "2 vectors for 3 words"),
        (["a", "b"], [MATRIX, MATRIX], ValueError, "4 vectors for 2 words"),
        (["a", "b"], [MATRIX[:, :1]], ValueError, "shape"),
        (["a", "b\n"], [MATRIX], InputError, "newline"),
        (["a", "b"], [MATRIX * np.inf], InputError, "not finite"),
    ],
)
def test_a_failure_leaves_the_old_file(saved, binary, words, blocks, error, message):
    path = saved("old")
    with pytest.raises(error, match=message):
        write_vectors(path, words, blocks, dimensions=2, binary=binary)
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "old"


@pytest.mark.parametrize("blocks", [1, 3])
def test_a_disk_that_fills_leaves_the_old_file(saved, blocks):
    path, words = saved("old"), [f"w{row}" for row in range(300)]
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write_vectors(
                path, words, np.ones((blocks, 300 // blocks, 200)), dimensions=200, binary=True
            )
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "old"
