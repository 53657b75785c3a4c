"""`utility`: what each eraser costs on the English similarity and analogy benchmarks."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

import numpy as np
import pandas as pd

from wordaxis.arrays import Indices, unit
from wordaxis.errors import Unmeasurable
from wordaxis.measures.utility import analogy_accuracy, best_answers, similarity
from wordaxis.scores.benchmarks import read_analogies, read_similarities
from wordaxis.sources.record import Record, available
from wordaxis.study.fits import WEAT_WORDS, Fit, SubspaceFits
from wordaxis.study.rows import Row, attempt, frame
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.vocabulary import Vocabulary

BENCHMARKS = ("WordSim-353", "SimLex-999", "MEN", "analogies")
# Scoring every question against every word would take minutes for a study's erasers. So every tenth
# question is asked, and the candidates are the best few answers to any question before erasure.
QUESTION_STEP = 10
RIVALS = 5

# The number of items, and their score after a fit.
Benchmark = tuple[int, Callable[[Fit], float]]


def utility_table(
    embedding: str, vocabulary: Vocabulary, subspaces: Mapping[str, SubspaceFits], source: Record
) -> pd.DataFrame:
    """The erasers are the held-out ones, which the scorecard compares."""
    similarities = cache(read_similarities)

    @cache
    def prepared(name: str) -> tuple[Benchmark, float]:
        path = available(source)
        if name == "analogies":
            benchmark = _analogies(vocabulary, [words for _, *words in read_analogies(path)])
        else:
            benchmark = _similarities(vocabulary.vectors, similarities(path)[name])
        return benchmark, benchmark[1](Fit(None))

    def measure(name: str, fit: Fit) -> Row:
        (n, score), before = prepared(name)
        after = score(fit)
        return {"n": n, "before": before, "after": after, "change": after - before}

    rows = [
        {"subspace": name, **recipe._asdict(), "benchmark": each, **attempt(measure, each, fit)}
        for name, subspace in subspaces.items()
        for recipe, fit in subspace.with_unchanged(WEAT_WORDS).items()
        for each in BENCHMARKS
    ]
    return frame("utility", rows, embedding=embedding)


def _found(vectors: Vectors, items: Sequence[Sequence[str]]) -> tuple[list[int], Indices]:
    """The positions of the items whose words are all in the embedding, and those words' rows."""
    rows = {index: [vectors.find(word) for word in words] for index, words in enumerate(items)}
    whole = {index: found for index, found in rows.items() if None not in found}
    if 2 * len(whole) < len(items):
        raise Unmeasurable(f"withheld: {len(items) - len(whole)} of {len(items)} items lack a word")
    return list(whole), np.array(list(whole.values()))


def _similarities(vectors: Vectors, pairs: Sequence[tuple[str, str, float]]) -> Benchmark:
    kept, rows = _found(vectors, [pair[:2] for pair in pairs])
    words, places = np.unique(rows, return_inverse=True)
    X, ratings = vectors.unit(words), np.array([pairs[index][2] for index in kept])

    def score(fit: Fit) -> float:
        erased = fit(X)
        return similarity(erased[places[:, 0]], erased[places[:, 1]], ratings)

    return len(kept), score


def _analogies(vocabulary: Vocabulary, questions: Sequence[Sequence[str]]) -> Benchmark:
    vectors = vocabulary.vectors
    _, asked = _found(vectors, questions[::QUESTION_STEP])
    # Another spelling of a question's word would be the best answer, and count as wrong.
    spellings = vectors.spellings(vectors.words[row] for row in np.unique(asked))
    words = np.union1d(np.setdiff1d(vocabulary.sample, spellings), asked)
    X = unit(np.asarray(vectors.matrix[words]))
    rivals = words[best_answers(X, np.searchsorted(words, asked), RIVALS)]
    candidates = np.union1d(rivals, asked)
    X, places = X[np.searchsorted(words, candidates)], np.searchsorted(candidates, asked)
    return len(asked), lambda fit: analogy_accuracy(fit(X), places)
