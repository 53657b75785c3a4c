"""Does a property have a direction? `wordaxis fit`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from wordaxis.arrays import Floats, least_squares_line
from wordaxis.directions.permutation import permutation_test
from wordaxis.directions.regression import fit_direction
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.projections import strong
from wordaxis.errors import InputError
from wordaxis.parallel import one_blas_thread
from wordaxis.study.cross_validation import validation_rows
from wordaxis.study.rows import frame, with_holm
from wordaxis.tasks.inputs import Coverage, as_scores, covered, default_plan, vocabulary_of
from wordaxis.vectors.load import as_vectors
from wordaxis.vectors.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Finding:
    """The `table` of each method's cross-validation, and one `method`'s unit `direction`.

    `scored` has each fitted word, its score, and its held-out projection. `predicted` has every
    word's score by the direction, in the embedding's order; a zero vector's is NaN.
    """

    table: pd.DataFrame
    coverage: Coverage
    method: str
    direction: Floats
    scored: pd.DataFrame
    predicted: pd.Series
    vocabulary: Vocabulary

    def ends(self, count: int = 10) -> tuple[list[str], list[str]]:
        """The words of the working vocabulary at the high end, and at the low end."""
        ranked = self.predicted.iloc[self.vocabulary.rows].dropna()
        return list(ranked.nlargest(count).index), list(ranked.nsmallest(count).index)

    def eraser(self) -> Eraser:
        """Strong debiasing of the direction, which is the eraser's `write[0]`."""
        return replace(strong(self.direction), about={"method": self.method, "eraser": "strong"})


def find_direction(
    vectors: Any,
    scores: Any,
    *,
    words: Sequence[str] | None = None,
    method: str = "ridge",
    names: bool = False,
    language: str | None = None,
    vocabulary_size: int | None = None,
    folds: int = 4,
    shuffles: int = 1000,
    seed: int = 0,
) -> Finding:
    """Cross-validate every method on the scored words, and fit `method` on all of them.

    `vectors` is a path, `Vectors`, gensim KeyedVectors, or a matrix with its `words`. `scores` is a
    path or a dict. With `names`, words match only capitalised forms in a cased embedding.
    """
    if method == "random":
        raise InputError("random is only the control. Choose another method, such as ridge.")
    vectors = as_vectors(vectors, words)
    vocabulary = vocabulary_of(vectors, language, vocabulary_size)
    match, coverage = covered(as_scores(scores), vocabulary, names=names)
    coverage.require_words()
    scored = match.found.in_vocabulary()
    X, y = vectors.unit(scored.rows), scored.values

    methods = list(dict.fromkeys([*default_plan().study["methods"], method]))
    results = permutation_test(X, y, methods, folds=folds, shuffles=shuffles, seed=seed)
    with one_blas_thread():
        direction = fit_direction(X, y, method)
        slope, intercept = least_squares_line(X @ direction, y)
        predicted = slope * vectors.places(direction) + intercept

    fitted_words = [vectors.words[row] for row in scored.rows]
    return Finding(
        frame("cross_validation", with_holm(validation_rows(results))),
        coverage,
        method,
        direction,
        pd.DataFrame({"word": fitted_words, "score": y, "projection": results[method].projections}),
        pd.Series(predicted, pd.Index(vectors.words, name="word"), name="predicted"),
        vocabulary,
    )
