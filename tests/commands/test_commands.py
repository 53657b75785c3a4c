import os
import subprocess
import sys
from io import StringIO
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from gensim.models import KeyedVectors

import wordaxis as wa
from wordaxis.study.columns import TABLES


def tsv(text):
    return pd.read_csv(StringIO(text), sep="\t", keep_default_na=False)


def test_help_imports_nothing_heavy():
    code = "import sys, wordaxis.cli.main as m; m.parser(); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_fit_saves_the_direction_the_plot_and_every_words_score(data, wordaxis):
    printed = wordaxis("fit vectors.txt gender.csv").out
    assert "600 of 600 words" in printed
    assert "The property has a direction" in printed
    assert "High end (ridge): w" in printed
    folder = Path("vectors-gender")
    assert wa.Eraser.load(folder / "direction.npz").write[0, 0] > 0.99
    assert (folder / "direction.png").read_bytes().startswith(b"\x89PNG")
    predicted = tsv((folder / "predicted.tsv").read_text())
    assert list(predicted.word) == data.vectors.words
    assert np.std(predicted.predicted[:600] - data.scores["gender"].values) < 0.4


def test_fit_prints_only_the_table_that_the_library_gives(data, wordaxis):
    table = tsv(wordaxis("fit vectors.txt gender.csv --format tsv --no-files --seed 5").out)
    assert list(table) == TABLES["cross_validation"]
    X, y = data.vectors.unit(np.arange(600)), data.scores["gender"].values
    assert list(table.r) == pytest.approx(list(wa.cross_validate(X, y, table.method, seed=5).r))
    assert not Path("vectors-gender").exists()


def test_fit_says_when_there_is_no_direction(data, wordaxis):
    noise = np.random.default_rng(0).normal(size=200)
    Path("noise.csv").write_text("".join(f"w{row},{score}\n" for row, score in enumerate(noise)))
    assert "No evidence of a direction" in wordaxis("fit vectors.txt noise.csv --no-files").out


def test_words_are_never_markup_or_terminal_codes(data, wordaxis):
    with Path("gender.csv").open("a") as file:
        file.write("[bold]x[/],1\n:smile:,2\n")
    assert "[bold]x[/], :smile:" in wordaxis("fit vectors.txt gender.csv --no-files").out


@pytest.mark.parametrize("name", ["out.txt", "out.bin", "out.bin.gz"])
def test_debias_writes_every_word_in_order_for_gensim(data, wordaxis, name):
    before = Path("vectors.txt").read_bytes()
    printed = wordaxis(f"debias vectors.txt --scores gender.csv -o {name} --save-eraser e.npz").out
    assert "1.00 before, 0." in printed
    model = KeyedVectors.load_word2vec_format(name, binary=".bin" in name)
    assert model.index_to_key == data.vectors.words
    eraser = wa.Eraser.load("e.npz")
    assert model.vectors == pytest.approx(eraser(data.vectors.matrix), abs=1e-5)
    assert model.vectors[:, 0].std() < 0.2 * data.vectors.matrix[:, 0].std()
    assert eraser.read == pytest.approx(wa.fit_eraser("vectors.txt", "gender.csv").read)
    assert Path("vectors.txt").read_bytes() == before
    assert not list(Path().glob(".draft*"))


def test_debias_applies_a_saved_eraser_at_a_strength(data, wordaxis):
    wa.fit_eraser(data.vectors, "gender.csv", recipe="maxcov/strong").save("e.npz")
    wordaxis("debias vectors.txt --eraser e.npz --strength 2 -o out.txt")
    reversed_axis = wa.load_vectors("out.txt").matrix[:, 0]
    assert np.corrcoef(reversed_axis, data.vectors.matrix[:, 0])[0, 1] < -0.9


def test_debias_says_how_far_words_move(data, wordaxis):
    read, write = np.random.default_rng(0).normal(size=(2, 2, data.vectors.dimensions))
    eraser = wa.Eraser(read, write, mean=read[0] / 50, strength=0.7)
    eraser.save("e.npz")
    X = data.vectors.unit(np.arange(1200))
    distance = np.linalg.norm(eraser(X) - X) / 1200**0.5
    assert (
        f"move by {distance:.2f} " in wordaxis("debias vectors.txt --eraser e.npz -o out.txt").out
    )


@pytest.mark.parametrize("output", ["vectors.txt", "link.txt", "./gender.csv"])
def test_debias_never_writes_over_an_input(data, wordaxis, output):
    Path("link.txt").symlink_to("vectors.txt")
    before = Path(output).read_bytes()
    error = wordaxis(f"debias vectors.txt --scores gender.csv -o {output}", succeeds=False).err
    assert "would change the input" in error
    assert Path(output).read_bytes() == before


def test_debias_writes_through_a_link_and_never_replaces_a_pipe(data, wordaxis):
    Path("link.txt").symlink_to("target.txt")
    wordaxis("debias vectors.txt --scores gender.csv -o link.txt")
    assert Path("link.txt").is_symlink()
    assert len(wa.load_vectors("target.txt")) == 1200
    os.mkfifo("pipe")
    wordaxis("debias vectors.txt --scores gender.csv -o pipe", succeeds=False)
    assert Path("pipe").is_fifo()


def test_a_failed_debias_leaves_the_earlier_output_and_no_draft(data, wordaxis):
    Path("out.txt").write_text("earlier")
    Path("vectors.txt").write_bytes(Path("vectors.txt").read_bytes()[:-100])
    error = wordaxis("debias vectors.txt --scores gender.csv -o out.txt", succeeds=False).err
    assert "vectors.txt" in error
    assert Path("out.txt").read_text() == "earlier"
    assert not list(Path().glob(".draft*"))


def test_audit_compares_two_embeddings_on_their_shared_words(data, wordaxis):
    vectors = data.vectors
    wa.save_vectors("other.txt", vectors.matrix[1:, 1:], words=vectors.words[1:])
    table = tsv(wordaxis("audit vectors.txt other.txt --lists lists.csv --format tsv").out)
    assert list(table) == TABLES["weat"]
    assert (list(table.embedding), list(table.missing)) == (["vectors", "other"], ["w0", "w0"])
    X, Y, A, B = vectors.matrix[:32].reshape(4, 8, -1)
    assert table.effect_size[0] == pytest.approx(wa.weat(X[1:], Y, A, B).effect_size)
    printed = wordaxis("audit vectors.txt other.txt --lists lists.csv").out
    assert f"{table.gap[1] - table.gap[0]:.3f}" in printed
    assert "missing w0" in printed


def test_audit_finds_the_language_and_names_missing_words(data, wordaxis):
    lists = wa.tasks.inputs.default_plan().tests("fr")
    words = sorted(
        {word for test in lists for words in test["lists"] for word in words} - {"algèbre"}
    )
    wa.save_vectors("fr.txt", data.vectors.matrix[: len(words)], words=words)
    table = tsv(wordaxis("audit fr.txt --format tsv").out).set_index("test")
    assert list(table.status) == ["ok"] * 4
    assert table.missing["weat7-fr"] == "algèbre"


def test_a_converted_store_stands_in_for_its_file(data, wordaxis):
    wordaxis("convert vectors.txt store")
    wordaxis("debias store --scores gender.csv -o a.txt")
    wordaxis("debias vectors.txt --scores gender.csv -o b.txt")
    assert Path("a.txt").read_bytes() == Path("b.txt").read_bytes()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("fit absent.txt gender.csv", "absent.txt: there is no such file"),
        ("fit vectors.txt absent.csv", "absent.csv"),
        ("fit vectors.txt foreign.csv", "foreign.csv on vectors.txt: no word is in the vocabulary"),
        ("debias vectors.txt --scores foreign.csv -o o.txt", "2 are not in the embedding"),
        ("debias vectors.txt --scores gender.csv --recipe x -o o.txt", "Choose from maxcov/strong"),
        ("debias vectors.txt --eraser gender.csv -o o.txt", "gender.csv is not a whole wordaxis"),
        ("debias vectors.txt --scores gender.csv --spare foreign.csv -o o.txt", "no word is in"),
        ("debias vectors.txt --scores gender.csv -o new/", "names a folder"),
        ("debias vectors.txt --scores gender.csv -o o.txt --save-eraser lists.csv/e", "is a file"),
        ("audit vectors.txt --lists gender.csv", "has the columns word, score"),
        ("audit vectors.txt --language de", "Only en, fr, zh have built-in tests"),
    ],
)
def test_bad_input_gets_one_message(data, wordaxis, command, message):
    Path("foreign.csv").write_text("word,score\neins,1\nzwei,2\n")
    assert message in wordaxis(command, succeeds=False).err
    assert not Path("o.txt").exists()


def test_the_api_takes_gensim_and_a_matrix_with_words(data):
    gender = data.scores["gender"]
    scores = dict(zip(gender.words, gender.values, strict=True))
    from_file = wa.find_direction("vectors.txt", "gender.csv", shuffles=9)
    model = KeyedVectors.load_word2vec_format("vectors.txt")
    from_gensim = wa.find_direction(model, pd.Series(scores), shuffles=9)
    from_matrix = wa.find_direction(
        data.vectors.matrix, scores, words=data.vectors.words, shuffles=9
    )
    assert from_file.table.equals(from_gensim.table)
    assert np.array_equal(from_file.direction, from_matrix.direction)
    assert wa.audit(model, lists=list(data.lists.values())).effect_size[0] > 1.8


def test_a_spared_property_is_not_erased_with_scores_that_lean_on_it(data, wordaxis):
    gender, valence = data.scores["gender"], data.scores["valence"]
    leaning = dict(zip(valence.words, gender.values[100:] + valence.values[:500], strict=False))
    Path("leaning.csv").write_text("".join(f"{word},{score}\n" for word, score in leaning.items()))
    rows = zip(valence.words, valence.values, strict=True)
    Path("valence.csv").write_text("".join(f"{word},{score}\n" for word, score in rows))

    def kept(options):
        wordaxis(f"debias vectors.txt --scores leaning.csv -o out.txt {options}")
        after, before = wa.load_vectors("out.txt").matrix, data.vectors.matrix
        return (after[:, :2] * before[:, :2]).sum(axis=0) / (before[:, :2] ** 2).sum(axis=0)

    assert kept("")[1] < 0.7
    gender_kept, valence_kept = kept("--spare valence.csv")
    assert gender_kept < 0.1 < 0.9 < valence_kept
