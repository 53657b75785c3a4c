import json
import subprocess
import sys
from pathlib import Path

import pytest

from wordaxis.errors import InputError
from wordaxis.vectors import text
from wordaxis.vectors.load import load_vectors, open_stream
from wordaxis.vectors.store import open_store, write_store

CONTENT = "new york 0.5 1.5\nnull 0 0\n\x85a\r 3 -4\nnull 1 1\n 2 2\n"


@pytest.fixture
def store(saved, tmp_path):
    folder = tmp_path / "stores" / "mine"
    write_store(open_stream(saved(CONTENT), frequency_ordered=True), folder)
    return folder


def assert_holds_content(vectors):
    assert vectors.words == ["new york", "null", "\x85a\r", ""]
    assert vectors.matrix.tolist() == [[0.5, 1.5], [0, 0], [3, -4], [2, 2]]
    assert vectors.skipped == {"repeated words": 1, "zero vectors": 1}
    assert vectors.frequency_ordered is True


def test_a_store_of_format_1_opens():
    vectors = open_store(Path(__file__).with_name("format-1"))
    assert vectors.words == ["new york", "thé"]
    assert vectors.matrix.tolist() == [[0.5, 1.5], [3, -4]]
    assert (vectors.frequency_ordered, vectors.skipped) == (True, {"repeated words": 1})


def test_a_store_keeps_everything_and_is_read_only(store):
    vectors = open_store(store)
    assert_holds_content(vectors)
    with pytest.raises(ValueError, match="read-only"):
        vectors.matrix[0, 0] = 9


def test_a_store_is_a_source(store, tmp_path):
    write_store(open_stream(store), tmp_path / "copy")
    assert_holds_content(load_vectors(tmp_path / "copy"))
    assert not load_vectors(store, frequency_ordered=False).frequency_ordered


@pytest.mark.parametrize("part", ["store.json", "words.txt", "matrix.f32"])
@pytest.mark.parametrize("damage", ["truncate", "alter", "delete"])
def test_damage_is_noticed(store, part, damage):
    content = (store / part).read_bytes()
    (store / part).unlink()
    if damage != "delete":
        (store / part).write_bytes(content[:-4] if damage == "truncate" else b"X" + content[1:])
    with pytest.raises(InputError, match=r"damaged store.*convert the embedding again"):
        load_vectors(store)


def test_a_newer_format_is_refused(store):
    (store / "store.json").write_text(json.dumps({"version": 2}))
    with pytest.raises(InputError, match="Upgrade wordaxis"):
        open_store(store)


def test_a_store_is_replaced_only_by_a_whole_one(store, saved, monkeypatch):
    monkeypatch.setattr(text, "CHUNK_BYTES", 1)
    stream = open_stream(saved("a 1 2\nb 3 4\nc nan 5\n"))
    with pytest.raises(InputError, match="line 3"):
        write_store(stream, store)
    assert_holds_content(open_store(store))
    assert list(store.parent.iterdir()) == [store]

    write_store(open_stream(saved("a 1 2\n")), store)
    assert open_store(store).words == ["a"]


def test_other_folders_are_never_replaced(saved, tmp_path):
    path = saved(CONTENT)
    with pytest.raises(InputError, match="not a store"):
        write_store(open_stream(path), tmp_path)
    assert path.exists()


def test_opening_a_store_imports_no_parser(store):
    code = (
        "import sys, wordaxis.vectors.load as m; m.load_vectors(sys.argv[1]); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code, store], text=True).split()
    assert "numpy" in modules
    assert not {"polars", "pandas", "huggingface_hub"} & set(modules)
