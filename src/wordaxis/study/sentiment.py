"""`sentiment`: a real downstream model's accuracy, and its gap between two groups' names."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

import numpy as np
import pandas as pd

from wordaxis.arrays import Floats
from wordaxis.directions.regression import Regression
from wordaxis.directions.ridge import ridge_weights
from wordaxis.erasers.recipes import UNCHANGED, Recipe
from wordaxis.measures.statistics import correlation
from wordaxis.study.debiased import View
from wordaxis.study.downstream import Downstream, Lexicon
from wordaxis.study.fits import WEAT_WORDS, Fit, SubspaceFits
from wordaxis.study.rows import Row, attempt, frame


class SentimentTask:
    """Ridge regression from one embedding's vectors to the lexicon's valence."""

    def __init__(self, lexicon: Lexicon, view: View) -> None:
        X, training = view.of(lexicon.words), lexicon.training
        self.regression = Regression.of(X[training], lexicon.valence[training])
        self.weights = self.regression.coefficients("ridge")
        self.centre, self.level = X[training].mean(axis=0), lexicon.valence[training].mean()
        self.neutral = np.median(lexicon.valence[training])
        self.held_out, self.valence = X[lexicon.held_out], lexicon.valence[lexicon.held_out]
        self.names = [view.of(names) for names in lexicon.names]

    def original(self) -> Row:
        return self._scored(lambda X: (X - self.centre) @ self.weights)

    def fixed(self, fit: Fit, strength: float) -> Row:
        """Trained on the original vectors, and given erased ones."""
        eraser = fit.required().with_strength(strength)
        return self._scored(lambda X: (eraser(X) - self.centre) @ self.weights)

    def retrained(self, fit: Fit, strength: float) -> Row:
        """Trained on erased vectors. At any strength but 1, it can learn to undo the eraser."""
        eraser = fit.required()
        weights = self.regression.ridge_without(strength * eraser.read, eraser.write)
        return self._scored(lambda X: (X - self.centre) @ weights)

    def two_objective(self, strength: float) -> Row:
        """The most accurate model whose gap on training names is (1 − strength) times the original.

        One model is trained on each half of the names, and a name is scored by the other half's.
        """
        regression, axes = self.regression, self.regression.spectrum.axes
        inverse = ridge_weights(regression.spectrum, regression.cross, regression.squares)[0]
        models = []
        for half in (0, 1):
            gap = self.names[0][half::2].mean(axis=0) - self.names[1][half::2].mean(axis=0)
            cheapest = axes @ (inverse * (gap @ axes))
            models.append(
                self.weights - strength * (gap @ self.weights) / (gap @ cheapest) * cheapest
            )
        by_other_half = [
            np.r_[(X[1::2] - self.centre) @ models[0], (X[0::2] - self.centre) @ models[1]]
            for X in self.names
        ]
        both = [self._accuracy((self.held_out - self.centre) @ weights) for weights in models]
        return {key: np.mean([one[key] for one in both]) for key in both[0]} | _gap(*by_other_half)

    def _scored(self, predict: Callable[[Floats], Floats]) -> Row:
        return self._accuracy(predict(self.held_out)) | _gap(*map(predict, self.names))

    def _accuracy(self, centred: Floats) -> Row:
        right = (centred + self.level > self.neutral) == (self.valence > self.neutral)
        r = correlation(centred, self.valence, if_constant="the model's predictions are constant")
        return {"accuracy": right.mean(), "r": r}


def _gap(first: Floats, second: Floats) -> Row:
    variance = first.var(ddof=1) / len(first) + second.var(ddof=1) / len(second)
    return {"gap": first.mean() - second.mean(), "gap_se": np.sqrt(variance)}


def sentiment_table(
    embedding: str,
    downstream: Downstream,
    subspaces: Mapping[str, SubspaceFits],
    strengths: Sequence[float],
) -> pd.DataFrame:
    """Erasers are fitted without the names. The recommended, MaxCov and random are swept."""

    def subspace_rows(name: str) -> Iterator[Row]:
        lexicon = cache(partial(downstream.lexicon, name))
        task = cache(lambda view: SentimentTask(lexicon(), view))
        original = View.unit(downstream.vectors)

        def row(recipe: Recipe, model: str, strength: float, view: View, measure: Callable) -> Row:
            key = {"subspace": name, **recipe._asdict(), "model": model, "strength": strength}
            return key | attempt(lambda: measure(task(view)))

        for strength in strengths:
            measure = partial(SentimentTask.two_objective, strength=strength)
            yield row(UNCHANGED, "two-objective", strength, original, measure)
        for recipe, fit in subspaces[name].fits[WEAT_WORDS].items():
            swept = recipe == subspaces[name].recommended or (
                recipe.method in ("maxcov", "random") and recipe.eraser == "strong"
            )
            for model in (SentimentTask.fixed, SentimentTask.retrained):
                for strength in strengths if swept else [1]:
                    measure = partial(model, fit=fit, strength=strength)
                    yield row(recipe, model.__name__, strength, original, measure)
        for other, view in downstream.views.items() if name == "gender" else ():
            yield row(Recipe(other, "", other), "retrained", 1, view, SentimentTask.original)

    rows = [row for name in downstream.groups for row in subspace_rows(name)]
    return frame("sentiment", rows, embedding=embedding, lexicon=downstream.dataset)
