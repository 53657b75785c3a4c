import pytest

from wordaxis.errors import InputError
from wordaxis.scores.tables import read_word_list, read_word_lists


@pytest.fixture
def saved(tmp_path):
    def saved(text):
        path = tmp_path / "words.txt"
        path.write_text(text, encoding="utf-8")
        return path

    return saved


@pytest.mark.parametrize(
    "text",
    [
        "thé\nice cream\nNA\n",
        "# my list\n\n thé \n\nice cream\nNA",
        "Word\nthé\nice cream\nNA\n",
        "My own list\nWord\nthé\nice cream\nNA\n",
        "词表\n\n词语\nthé\nice cream\nNA\n",
        "thé, ice cream, NA\n",
        "thé，ice cream，NA",
        "thé,\nice cream,\nNA\n",
        '"thé"\n"ice cream"\n"NA"\n',
        ",term\n0,thé\n1,ice cream\n2,NA\n",
        "notes\tword\nok\tthé\n\tice cream\nok\tNA\n",
    ],
)
def test_every_form_gives_the_same_list(saved, text):
    assert read_word_list(saved(text)) == ["thé", "ice cream", "NA"]


def test_entries_may_hold_separators_and_quotes(saved):
    words = ["cat", "1,000", "word", "'tis", '"', "a;b", "007"]
    assert read_word_list(saved("\n".join(words))) == words


def test_a_phrase_above_the_word_word_is_no_title(saved):
    assert read_word_list(saved("pomme de terre\nmot\nchat")) == ["pomme de terre", "mot", "chat"]


def test_a_single_line_is_split_at_spaces(saved):
    assert read_word_list(saved("he him his\n")) == ["he", "him", "his"]


def test_two_columns_of_words_are_not_one_list(saved):
    with pytest.raises(InputError, match=r"words\.txt, line 1 has 2 cells"):
        read_word_list(saved("he,she\nhim,her\n"))


@pytest.mark.parametrize(
    "text",
    [
        "X,Y,A\nmath,fine art,he\nNA,,him\n,,007\n",
        "My test\n\nX;Y;A;\nmath;fine art;he;\nNA;;him;\n;;007;\n",
        ",X,Y,A\n0,math,fine art,he\n1,NA,,him\n2,,,007\n",
    ],
)
def test_named_lists_of_unequal_length(saved, text):
    lists = read_word_lists(saved(text))
    assert lists == {"X": ["math", "NA"], "Y": ["fine art"], "A": ["he", "him", "007"]}


def test_one_named_list_keeps_its_spaces(saved):
    assert read_word_lists(saved("X\nice cream\ntea\n")) == {"X": ["ice cream", "tea"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("X,X\na,b\n", "two columns are named 'X'"),
        ("X,,A\na,b,c\n", "column 2 has no name"),
        ("X,Y\na,\n", "the list 'Y' has no words"),
    ],
)
def test_unclear_lists_are_refused(saved, text, message):
    with pytest.raises(InputError, match=f"words.txt, line 1: {message}"):
        read_word_lists(saved(text))
