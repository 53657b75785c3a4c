"""`admissions`: the second paper's Claim 1, illustrated with simulated applicants.

An applicant is a few words of a valence lexicon and a name. Their quality is the words' mean
valence, so it does not depend on their group given the words. The chance of being in group D falls
as quality rises. A model sees the mean of the vectors of the words and the name.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial, reduce

import numpy as np
import pandas as pd

from wordaxis.arrays import Flags, Floats, Indices, unit
from wordaxis.directions.regression import Regression
from wordaxis.directions.ridge import best_penalties, ridge_at
from wordaxis.errors import Unmeasurable
from wordaxis.measures.admissions import admit, improve
from wordaxis.study.debiased import View
from wordaxis.study.downstream import Downstream, Lexicon
from wordaxis.study.fits import WEAT_WORDS, SubspaceFits
from wordaxis.study.rows import Row, frame

WORDS_AN_APPLICANT = 5
TRAINING_APPLICANTS, HELD_OUT_APPLICANTS = 3000, 20_000
BANDS = 5
RATES = np.arange(1, 21) / 20


@dataclass(frozen=True, eq=False)
class Applicants:
    """`tokens` (n, words + 1) are positions in the lexicon's words followed by its names."""

    tokens: Indices
    quality: Floats
    disadvantaged: Flags


def simulate(lexicon: Lexicon, pool: Indices, count: int, rng: np.random.Generator) -> Applicants:
    """Applicants whose words come from these positions of the lexicon."""
    words = rng.choice(pool, (count, WORDS_AN_APPLICANT))
    quality = lexicon.valence[words].mean(axis=1) * np.sqrt(WORDS_AN_APPLICANT)
    disadvantaged = rng.random(count) < 1 / (1 + np.exp(quality))
    first, second = map(len, lexicon.names)
    name = rng.integers(np.where(disadvantaged, 0, first), first + ~disadvantaged * second)
    return Applicants(np.c_[words, len(lexicon.words) + name], quality, disadvantaged)


def admissions_table(embedding: str, downstream: Downstream, gender: SubspaceFits) -> pd.DataFrame:
    """Efficiency and equity on applicants whose words no model was trained on."""
    try:
        lexicon = downstream.lexicon("gender")
    except Unmeasurable as reason:
        return frame(
            "admissions", [{"model": "original", "status": str(reason)}], embedding=embedding
        )
    rng = np.random.default_rng(downstream.seed)
    training = simulate(lexicon, lexicon.training, TRAINING_APPLICANTS, rng)
    applicants = simulate(lexicon, lexicon.held_out, HELD_OUT_APPLICANTS, rng)
    tokens = [*lexicon.words, *lexicon.names[0], *lexicon.names[1]]
    original = View.unit(downstream.vectors).of(tokens)

    embeddings: dict[str, Callable[[], Floats]] = {"original": lambda: original}
    embeddings |= {name: partial(view.of, tokens) for name, view in downstream.views.items()}
    fits = gender.fits[WEAT_WORDS]
    named = {"recommended": fits[gender.recommended]} if gender.recommended else {}
    named |= {recipe.name: fit for recipe, fit in fits.items()}
    embeddings |= {name: partial(fit, original) for name, fit in named.items()}

    def features(X: Floats) -> Floats:
        return reduce(np.add, (X[column] for column in training.tokens.T))

    @cache
    def penalty(embedding: str) -> float:
        fitted = Regression.of(features(embeddings[embedding]()), training.quality)
        return best_penalties(fitted.spectrum, fitted.cross, fitted.squares).item()

    @cache
    def scores(model: str) -> Floats:
        """Erasers keep the original's penalty, so that the eraser is all that differs."""
        X, tuned_on = unit(embeddings[model]()), "original" if model in named else model
        weights = ridge_at(features(X), training.quality, penalty(tuned_on))
        return (X @ weights)[applicants.tokens].sum(axis=1)

    def bands() -> Floats:
        """The simple model of the theorem: it sees only a band of hard debiasing's score."""
        edges = np.quantile(scores("hard"), np.arange(1, BANDS) / BANDS)
        return np.searchsorted(edges, scores("hard")).astype(float)

    def improved() -> Floats:
        """It is built on the original model's estimate of quality, never on the true quality."""
        better = improve(scores("original"), applicants.disadvantaged, bands())
        return bands() if better is None else better

    models: dict[str, Callable[[], Floats]] = {name: partial(scores, name) for name in embeddings}
    if "hard" in downstream.views:
        models |= {"hard-in-bands": bands, "improved": improved}
    rows: list[Row] = []
    for name, model in models.items():
        try:
            curve = admit(applicants.quality, applicants.disadvantaged, model())
        except Unmeasurable as reason:
            rows.append({"model": name, "status": str(reason)})
            continue
        rows += [
            {"model": name, "rate": rate, "efficiency": quality, "equity": share, "status": "ok"}
            for rate, quality, share in zip(
                RATES, curve.efficiency(RATES), curve.equity(RATES), strict=True
            )
        ]
    return frame("admissions", rows, embedding=embedding)
