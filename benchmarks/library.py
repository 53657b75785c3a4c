"""Each library call that has a peer, beside that peer."""

import json
import tempfile
from itertools import count
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from inputs import scored_vectors
from sklearn.cross_decomposition import PLSRegression
from sklearn.linear_model import BayesianRidge, LinearRegression, RidgeCV
from sklearn.svm import LinearSVC
from timing import PEERS, allocated_megabytes, command, peer_python, report, seconds

import wordaxis as wa
from wordaxis.directions.listed import extremes, svm
from wordaxis.erasers.hard import hard_debias
from wordaxis.erasers.projections import leace
from wordaxis.erasers.spread import Spread
from wordaxis.measures import group_means, utility

# Words, and the length of a WEAT's lists.
SIZES = ((1000, 8), (20_000, 25))


def compare(name, ours, peer, theirs, target=2):
    mine, memory = seconds(ours, 9), allocated_megabytes(ours)
    label = f"{name}: {mine * 1000:,.2f} ms, {memory:.1f} MB; {peer} {theirs * 1000:,.1f} ms"
    report(label, theirs / mine, at_least=target)


def peer_times(environment, script, **arrays):
    with tempfile.TemporaryDirectory() as folder:
        np.savez(path := Path(folder, "arrays.npz"), **arrays)
        run = command(peer_python(environment), PEERS / script, "time", path)
    return json.loads(run.output.splitlines()[-1])


def beside_scikit_learn(X, y):
    for ours, peers in (
        (wa.MaxCov(), [PLSRegression(1, scale=False)]),
        (wa.MaxCorr(), [LinearRegression()]),
        (wa.RidgeDirection(), [RidgeCV(np.logspace(-2, 2, 9)), BayesianRidge()]),
    ):
        theirs, peer = min((seconds(lambda p=p: p.fit(X, y)), type(p).__name__) for p in peers)
        compare(type(ours).__name__, lambda ours=ours: ours.fit(X, y), peer, theirs)
    high, low = (X[side].astype(np.float32) for side in extremes(X[:, 0], len(X) * 3 // 8))
    both, labels = np.vstack([high, low]), np.repeat([1, 0], len(high))
    compare(
        "SVM", lambda: svm(high, low), "LinearSVC", seconds(lambda: LinearSVC().fit(both, labels))
    )


def beside_concept_erasure(X, y):
    def fit():
        return leace((y - y.mean()) @ X, Spread.of(X))

    theirs, eraser = peer_times("leace", "with_concept_erasure.py", X=X, y=y), fit()
    for name, ours in {"LEACE, fit": fit, "LEACE, apply": lambda: eraser(X)}.items():
        compare(name, ours, "concept-erasure", theirs[name])


def beside_wefe(vectors, size):
    words, seeds = vectors.words, count()
    lists, pairs = np.reshape(words[: 4 * size], (4, -1)), np.reshape(words[:20], (10, 2))
    lists, pairs, everyone = lists.tolist(), pairs.tolist(), np.arange(len(words))

    def of(*lists):
        return [vectors.unit(vectors.lookup(each)[0]) for each in lists]

    calls = {
        # A new seed each time, so that no run reuses the splits of an earlier one.
        "WEAT with 1,000 permutations": lambda: wa.weat(
            *of(*lists), permutations=1000, seed=next(seeds)
        ),
        "ECT": lambda: group_means.coherence(*of(words[-320:], *lists[:2])),
        "RND": lambda: group_means.relative_norm_distance(
            *of(words[-320:], lists[0]), of(lists[1])
        ),
        "hard debiasing": lambda: hard_debias(vectors, pairs, pairs, [])(everyone),
    }
    theirs = peer_times("wefe", "with_wefe.py", X=vectors.matrix, size=size)
    for name, ours in calls.items():
        compare(name, ours, "WEFE", theirs[name], 20_000 if "WEAT" in name else 2)


def beside_gensim(vectors):
    model = KeyedVectors(vectors.matrix.shape[1])
    model.add_vectors(vectors.words, vectors.matrix)
    rows = np.random.default_rng(0).integers(len(vectors), size=(1000, 4))
    items = [[vectors.words[row] for row in item] for item in rows]
    with tempfile.TemporaryDirectory() as folder:
        questions, pairs = Path(folder, "questions"), Path(folder, "pairs")
        questions.write_text(": all\n" + "".join(" ".join(item) + "\n" for item in items))
        pairs.write_text("".join(f"{a}\t{b}\t{n}\n" for n, (a, b, _, _) in enumerate(items)))

        def found():
            return np.array([[vectors.find(word) for word in item] for item in items])

        theirs = seconds(lambda: model.evaluate_word_analogies(questions), 2)
        compare(
            "1,000 analogies",
            lambda: utility.analogy_accuracy(vectors.matrix, found()),
            "gensim",
            theirs,
        )
        theirs, ratings = seconds(lambda: model.evaluate_word_pairs(pairs)), np.arange(1000.0)
        compare(
            "1,000 similarities",
            lambda: utility.similarity(*vectors.matrix[found().T[:2]], ratings),
            "gensim",
            theirs,
        )


if __name__ == "__main__":
    for words, size in SIZES:
        print(f"{words:,} words × 300, lists of {size}: times faster than the peer")
        X, y = scored_vectors(words)
        vectors = wa.as_vectors(X, [f"w{row}" for row in range(words)])
        beside_scikit_learn(X, y)
        beside_concept_erasure(X, y)
        beside_wefe(vectors, size)
        beside_gensim(vectors)
