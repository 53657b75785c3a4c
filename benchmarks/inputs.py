"""Invented vectors, scores and word lists."""

import numpy as np

import wordaxis as wa
from wordaxis.tasks.inputs import default_plan


def scored_vectors(n, dimensions=300):
    rng = np.random.default_rng(n)
    X = rng.normal(size=(n, dimensions)) * np.linspace(2, 0.5, dimensions)
    X /= np.linalg.norm(X, axis=1, keepdims=True)
    return X, X @ rng.normal(size=dimensions) + rng.normal(size=n)


def write_inputs(folder, words, dimensions, scored, name="vectors.bin"):
    """An embedding, scores.csv and lists.csv, in a new folder. Early words are shorter."""
    folder.mkdir()
    X, y = scored_vectors(min(words, 20_000), dimensions)
    # The last words are those of the English tests, so that none of these is withheld.
    tests = default_plan().tests("en")
    tested = sorted({word for test in tests for listed in test["lists"] for word in listed})
    # Swapped in pairs, or they would look sorted and not in frequency order.
    names = [f"w{row ^ 1}" for row in range(words - len(tested))] + tested
    rows = np.arange(words) % len(X)
    wa.save_vectors(folder / name, np.round(X, 5).astype(np.float32)[rows], words=names)
    lines = (f"{names[row]},{y[rows[row]]:.4f}\n" for row in range(scored))
    (folder / "scores.csv").write_text("word,score\n" + "".join(lines))
    lists = np.reshape(names[:32], (8, 4))
    (folder / "lists.csv").write_text("X,Y,A,B\n" + "".join(",".join(row) + "\n" for row in lists))
    return folder
