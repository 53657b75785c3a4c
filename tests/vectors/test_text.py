import numpy as np
import pytest
from gensim.models import KeyedVectors

from wordaxis.vectors import text
from wordaxis.vectors.load import load_vectors

ROWS = "king 0.125 -1.500 2.000\nqueen 0.250 0.375 -3.000\n"
EXPECTED = {"king": [0.125, -1.5, 2], "queen": [0.25, 0.375, -3]}
ODD_WORDS = [
    *[
        "new york",
        "route 66",
        "web 2.0",
        ". . .",
        " lead",
        "trail ",
        " ",
        "",
        "a\tb",
        "a\rb",
        "b\r",
    ],
    *["nan", "NA", "null", "inf", "007", "1e5", "-0.5", "3 d", "TRUE", "to infinity"],
    *[
        '"',
        '"a b"',
        "'",
        "#",
        "\\",
        "<html>",
        "=1+1",
        "x^2",
        "\0",
        "\xa0",
        "\x85",
        "\u2028",
        "女王",
    ],
]


@pytest.mark.parametrize("header", ["", "2 3\n"])
@pytest.mark.parametrize(
    "resave",
    [
        pytest.param(lambda s: s, id="plain"),
        pytest.param(lambda s: "\ufeff" + s, id="BOM"),
        pytest.param(lambda s: s.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(lambda s: s.replace("\n", " \n"), id="trailing space"),
        pytest.param(lambda s: s.replace("\n", "  \t \r\n"), id="trailing blanks"),
        pytest.param(lambda s: s + "\n \r\n\n", id="blank last lines"),
        pytest.param(lambda s: "\n" + s.replace("\n", "\n\n"), id="blank lines"),
        pytest.param(lambda s: s.rstrip(), id="no last newline"),
        pytest.param(lambda s: s.replace(" ", "\t"), id="tabs"),
        pytest.param(lambda s: s.replace("g ", "g\t").replace("n ", "n\t"), id="tab after word"),
        pytest.param(lambda s: s.replace(" ", "   "), id="aligned"),
        pytest.param(lambda s: s.replace("0.125", "+1.25E-1").replace("0.250", ".25"), id="forms"),
    ],
)
def test_how_a_file_was_saved_changes_nothing(loaded, header, resave):
    assert loaded(resave(header + ROWS)) == EXPECTED


@pytest.mark.parametrize("header", ["", "3 3\n"])
@pytest.mark.parametrize("word", ODD_WORDS)
def test_any_word_may_come_first_or_last(loaded, header, word):
    row = f"{word} 1.000 2.000 4.000\n"
    expected = {word: [1, 2, 4], **EXPECTED}
    assert loaded(header + row + ROWS) == expected
    assert loaded(header + ROWS + row) == expected


def test_values_equal_gensims_across_many_chunks(saved, monkeypatch):
    monkeypatch.setattr(text, "CHUNK_BYTES", 1000)
    rng = np.random.default_rng(0)
    values = rng.normal(size=(200, 7)) * 10.0 ** rng.integers(-9, 9, (200, 7))
    lines = [f"x^{i} " + " ".join(f"{v:.6g}" for v in row) for i, row in enumerate(values)]
    path = saved("\n".join(["200 7", *lines]))
    ours, theirs = load_vectors(path), KeyedVectors.load_word2vec_format(path)
    assert ours.words == theirs.index_to_key
    np.testing.assert_array_equal(ours.matrix, theirs.vectors, strict=True)


def test_repeated_zero_and_broken_rows_are_counted(saved):
    content = b"6 2\na 1 2\nzero 0 -0.0\ncaf\xc3 3 4\na 5 6\nb 0 7\ncaf\xc3 8 9\n"
    vectors = load_vectors(saved(content))
    assert vectors.words == ["a", "zero", "b"]
    assert vectors.matrix.tolist() == [[1, 2], [0, 0], [0, 7]]
    assert vectors.skipped == {"repeated words": 1, "zero vectors": 1, "broken UTF-8": 2}


@pytest.mark.parametrize(
    ("content", "place", "advice"),
    [
        ("3 3\n" + ROWS, "line 1", "says 3 rows, but the file ends on line 3 after 2"),
        ("1 3\n" + ROWS, "line 1", "correct the header"),
        ("2 4\n" + ROWS, "line 2", "ends in 3 numbers, but the header says 4"),
        ("2 2\n" + ROWS, "line 2", "ends in 3 numbers, but the header says 2"),
        (ROWS + "x 0.125 0.250\n" + ROWS, "line 3", "ends in 2 numbers"),
        (ROWS + "x 1.125 0.250 0.500 0.750\n", "line 3", "ends in 4 numbers"),
        ("a 1 2\nb 3 4\nc 5 6 7\n", "line 3", "ends in 3 numbers"),
        ("x 0.125 0.250\n" + ROWS, "line 1", "the other rows have 3"),
        (ROWS + "0.125 0.250 0.500\n", "line 3", "ends in 2 numbers"),
        (ROWS + "new york 0.125 0.250\n", "line 3", "ends in 2 numbers"),
        (ROWS + "x 0.125 0.2", "line 3", "truncated"),
        (ROWS + "\nx 0.125 nan 0.500\n", "line 4", "'nan' is not a finite"),
        (ROWS + "x 0.125 -inf 0.500\n", "line 3", "'-inf' is not a finite"),
        (ROWS + "x 0.125 1e39 0.500\n", "line 3", "'1e39' is not a finite"),
        (ROWS + "x 0.125 NA 0.500\n", "line 3", "'NA' is not a number"),
        ("My vectors of 2014\n" + ROWS, "line 1", "If it is a title"),
        ("word d1 d2 d3\n" + ROWS, "line 1", "column names"),
        ("word 0 1 2\n" + ROWS, "line 1", "numbers the columns"),
        ("2\n" + ROWS, "line 1", "A header is `ROWS DIMENSIONS`"),
        (ROWS.replace(" ", ","), "line 1", "spaces between values"),
        (ROWS.replace(".", ","), "line 1", "decimal points"),
        (ROWS.replace("\n", "\r"), "line 1", "CR alone"),
        ("a" + " 0.125" * 30 + "\nb" + " 0.125" * 29 + " 0.1", "line 2", "truncated"),
    ],
)
def test_a_fault_is_named_with_its_line(refusal, content, place, advice):
    message = refusal(content)
    assert f", {place}:" in message
    assert advice in message


@pytest.mark.parametrize("content", ["", "\n\n", "0 3\n", "5 3"])
def test_a_file_without_rows_is_refused(refusal, content):
    assert "holds no vectors" in refusal(content)


def test_line_numbers_run_on_across_chunks(refusal, monkeypatch):
    monkeypatch.setattr(text, "CHUNK_BYTES", 100)
    assert ", line 92:" in refusal("61 3\n" + (ROWS + "\n") * 30 + "x 0.125\n")
