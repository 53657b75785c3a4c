"""`convert VECTORS` and `fit VECTORS SHUFFLES [files]`, as fast as gensim and scikit-learn go."""

import csv
import sys
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors


def held_out_r(X, Y):
    """One multi-output regression a fold, for the scores and all their shuffles at once."""
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import KFold

    r = []
    for train, test in KFold(4, shuffle=True, random_state=0).split(X):
        predicted = LinearRegression().fit(X[train], Y[train]).predict(X[test])
        a, b = predicted - predicted.mean(axis=0), Y[test] - Y[test].mean(axis=0)
        r.append((a * b).sum(axis=0) / np.sqrt((a * a).sum(axis=0) * (b * b).sum(axis=0)))
    return np.mean(r, axis=0)


def save_files(model, X, y):
    """Every word's predicted score, and a plot of the scored ones."""
    from matplotlib.figure import Figure
    from sklearn.linear_model import Ridge

    ridge = Ridge().fit(X, y)
    predicted = ridge.predict(model.get_normed_vectors()).tolist()
    lines = map("{}\t{}\n".format, model.index_to_key, predicted)
    Path("predicted.tsv").write_text("".join(lines))
    figure = Figure()
    figure.subplots().plot(ridge.predict(X), y, ".")
    figure.savefig("direction.png", dpi=200)


def fit(model, shuffles, files=None):
    rows = list(csv.reader(Path("scores.csv").read_text().splitlines()))[1:]
    X = np.array([model.get_vector(word, norm=True) for word, _ in rows], float)
    y = np.array([score for _, score in rows], float)
    shuffled = np.random.default_rng(0).permuted(np.tile(y, (int(shuffles), 1)), axis=1)
    r = held_out_r(X, np.vstack([y, shuffled]).T)
    print(r[0], np.mean(np.abs(r) >= abs(r[0])))
    if files:
        save_files(model, X, y)


if __name__ == "__main__":
    model = KeyedVectors.load_word2vec_format(sys.argv[2], binary=sys.argv[2].endswith(".bin"))
    if sys.argv[1] == "convert":
        model.save("vectors.kv")
    else:
        fit(model, *sys.argv[3:])
