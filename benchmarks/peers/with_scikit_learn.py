"""`wordaxis fit` and `convert`, as fast as gensim and scikit-learn allow: COMMAND VECTORS."""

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


if __name__ == "__main__":
    model = KeyedVectors.load_word2vec_format(sys.argv[2], binary=sys.argv[2].endswith(".bin"))
    if sys.argv[1] == "convert":
        model.save("vectors.kv")
    else:
        words, scores = zip(
            *list(csv.reader(Path("scores.csv").read_text().splitlines()))[1:], strict=True
        )
        y = np.array(scores, float)
        Y = np.vstack([y, np.random.default_rng(0).permuted(np.tile(y, (1000, 1)), axis=1)]).T
        r = held_out_r(np.array([model.get_vector(word, norm=True) for word in words], float), Y)
        print(r[0], np.mean(np.abs(r) >= abs(r[0])))
