"""Reading and writing embedding files beside gensim, and streaming 5 GB. It needs 16 GB of disk."""

import tempfile
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from timing import WORDAXIS, allocated_megabytes, command, report, seconds

from wordaxis.vectors.load import load_vectors, open_stream
from wordaxis.vectors.store import open_store, write_store
from wordaxis.vectors.write import write_vectors

ROWS, LARGE_ROWS, DIMENSIONS = 100_000, 1_900_000, 300


def write_glove(path, rows, header):
    """Text with five or six digits a value, like GloVe's. The vectors repeat; the words do not."""
    matrix = np.random.default_rng(0).normal(0, 0.4, (5000, DIMENSIONS))
    values = [" ".join(f"{value:.5g}" for value in row) for row in matrix.tolist()]
    with path.open("w") as file:
        file.write(f"{rows} {DIMENSIONS}\n" if header else "")
        file.writelines(f"word{row} {values[row % len(values)]}\n" for row in range(rows))


def compare(name, ours, gensim, target):
    our_time, their_time = seconds(ours, 3), seconds(gensim, 3 if target < 5 else 1)
    label = (
        f"{name}: {our_time:.2f} s, {allocated_megabytes(ours):.0f} MB; gensim {their_time:.2f} s"
    )
    report(label, their_time / our_time, at_least=target)


def beside_gensim(folder):
    text, binary, out = folder / "in.vec", folder / "in.bin", folder / "out.vec"
    write_glove(text, ROWS, header=True)
    vectors = load_vectors(text)
    keyed = KeyedVectors(DIMENSIONS)
    keyed.add_vectors(vectors.words, vectors.matrix)
    keyed.save_word2vec_format(binary, binary=True)
    write_store(open_stream(binary), folder / "store")

    print(f"{ROWS:,} × {DIMENSIONS}")
    load = KeyedVectors.load_word2vec_format
    compare("load text", lambda: load_vectors(text), lambda: load(text), 15)
    compare("load binary", lambda: load_vectors(binary), lambda: load(binary, binary=True), 2)
    compare(
        "write text",
        lambda: write_vectors(
            out, vectors.words, [vectors.matrix], dimensions=DIMENSIONS, binary=False
        ),
        lambda: keyed.save_word2vec_format(out),
        5,
    )
    report("open the store, seconds", seconds(lambda: open_store(folder / "store")), at_most=0.2)


def streaming(folder):
    """Whole commands on a tenth of GloVe 42B's size, then on all of it."""
    (folder / "scores.csv").write_text("".join(f"word{row},{row % 7}\n" for row in range(5000)))
    runs = {}
    for rows in (LARGE_ROWS // 10, LARGE_ROWS):
        write_glove(folder / "in.txt", rows, header=False)
        print(f"{rows:,} × {DIMENSIONS}, {(folder / 'in.txt').stat().st_size / 1e9:.1f} GB of text")
        for name, *options in (["convert", "store"], ["debias", "--scores=scores.csv", "-oout"]):
            run = command(WORDAXIS, name, "in.txt", *options, cwd=folder)
            label = f"{name}: {run.seconds:.1f} s; private memory in GB"
            report(label, run.private_megabytes / 1000, at_most=1)
            if (tenth := runs.setdefault(name, run)) is not run:
                report("its time over a tenth's", run.seconds / tenth.seconds, at_most=12)
        report(
            "open the store, seconds", seconds(lambda: open_store(folder / "store")), at_most=0.2
        )


if __name__ == "__main__":
    for benchmark in (beside_gensim, streaming):
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(Path(scratch))
