"""How useful vectors are: agreement with people's similarity ratings, and analogies."""

import numpy as np

from wordaxis.arrays import Floats, Indices, row_dots, unit
from wordaxis.measures.statistics import spearman


def similarity(first: Floats, second: Floats, ratings: Floats) -> float:
    """Spearman's ρ between the pairs' cosines and their ratings."""
    cosines = row_dots(unit(first), unit(second))
    return spearman(cosines, ratings, if_constant="the cosines are constant")


def best_answers(X: Floats, questions: Indices, count: int) -> Indices:
    """For each question (a, b, c, d) of rows of `X`, the `count` rows nearest to b − a + c.

    `X` has unit length. The question's own words are no answer (Mikolov et al. 2013).
    """
    answers = []
    for block in np.array_split(questions, len(questions) // 256 + 1):
        a, b, c, _ = block.T
        cosines = (X[b] - X[a] + X[c]) @ X.T
        ruled_out, found = block[:, :3], []
        for _ in range(count):
            np.put_along_axis(cosines, ruled_out, -np.inf, axis=1)
            ruled_out = cosines.argmax(axis=1, keepdims=True)
            found.append(ruled_out)
        answers.append(np.hstack(found))
    return np.vstack(answers)


def analogy_accuracy(X: Floats, questions: Indices) -> float:
    """The share of questions whose best answer among the rows of `X` is d."""
    return float(np.mean(best_answers(unit(X), questions, 1)[:, 0] == questions[:, 3]))
