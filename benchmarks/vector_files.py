"""Reading and writing embedding files beside gensim: python benchmarks/vector_files.py

With --large, also convert and write back a file of GloVe 42B's size. That needs 14 GB of disk.
"""

import argparse
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import psutil
from timing import report, seconds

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
    label = f"{name}: {our_time:.2f} s, gensim {their_time:.2f} s; speed-up"
    report(label, their_time / our_time, at_least=target)


def beside_gensim(folder):
    from gensim.models import KeyedVectors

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


def watch_private_memory():
    """A list that fills with this process's resident bytes, less those that files back."""
    samples = []

    def sample():
        while True:
            memory = psutil.Process().memory_info()
            samples.append(memory.rss - getattr(memory, "shared", 0))
            time.sleep(0.02)

    threading.Thread(target=sample, daemon=True).start()
    return samples


def streaming(folder):
    text, store, out = folder / "large.txt", folder / "large", folder / "large.vec"
    memory = watch_private_memory()
    for rows in (LARGE_ROWS // 10, LARGE_ROWS):
        write_glove(text, rows, header=False)
        print(f"{rows:,} × {DIMENSIONS}, {text.stat().st_size / 1e9:.1f} GB")
        report("convert, seconds", seconds(lambda: write_store(open_stream(text), store), 1))
        report("open the store, seconds", seconds(lambda: open_store(store)), at_most=0.2)
        report("write text, seconds", seconds(lambda: write_back(store, out), 1))
        report("peak private memory, GB", max(memory) / 1e9, at_most=1)
    for path in (text, out):
        path.unlink()


def write_back(store, out):
    vectors = open_store(store)
    write_vectors(out, vectors.words, [vectors.matrix], dimensions=DIMENSIONS, binary=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true")
    large = parser.parse_args().large
    with tempfile.TemporaryDirectory() as scratch:
        if large:
            streaming(Path(scratch))
        beside_gensim(Path(scratch))
