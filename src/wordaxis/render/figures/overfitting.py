"""Figure 2: training and held-out words of one fold, where MaxCorr overfits."""

import numpy as np
from matplotlib.axes import Axes

from wordaxis.arrays import Floats, pearson
from wordaxis.directions.regression import fit_direction
from wordaxis.errors import Unmeasurable
from wordaxis.render.figures.methods import PAPERS_METHODS, held_out_r
from wordaxis.render.figures.sheet import BLUE, ORANGE, Sheet
from wordaxis.render.results import Results
from wordaxis.render.wording import counted, named, number
from wordaxis.scores.matching import scored_rows

PAPERS_DATASET = "Gi12-S"
# Beyond this, a PDF holds the points as an image.
MOST_VECTOR_POINTS = 2000


def draw_overfitting(sheet: Sheet, results: Results) -> None:
    from wordaxis.directions.folds import split  # It imports joblib, which no other figure needs.

    embedding, dataset, why = _choice(results)
    vectors, matched = results.scored(embedding)
    scored = scored_rows(matched, dataset).in_vocabulary()
    X, y = vectors.unit(scored.rows), scored.values
    held_out = split(len(y), results.config["folds"], results.config["seed"])[0]
    training = np.delete(np.arange(len(y)), held_out)

    sheet.heading(f"{dataset} in {embedding}, {why}")
    for method in PAPERS_METHODS:
        projections = X @ fit_direction(X[training], y[training], method)
        panels = sheet.row(2, 1.9)
        parts = (("training", training, BLUE), ("held-out", held_out, ORANGE))
        for axes, (name, rows, colour) in zip(panels, parts, strict=True):
            r = scatter_scores(axes, projections[rows], y[rows], colour)
            axes.set_title(f"{named(method)}, {counted(len(rows), f'{name} word')}: {r}")
            # Both panels span all of the words, so that their spreads can be compared.
            axes.update_datalim(np.c_[projections, y])


def scatter_scores(axes: Axes, projections: Floats, scores: Floats, colour: str) -> str:
    """Plot scores against projections, and return their correlation in words."""
    many = len(scores) > MOST_VECTOR_POINTS
    size, alpha = (1.5, 0.35) if many else (3, 0.55)
    axes.plot(projections, scores, "o", color=colour, ms=size, mew=0, alpha=alpha, rasterized=many)
    axes.set(xlabel="Projection on the direction", ylabel="Score")
    axes.ticklabel_format(scilimits=(-3, 4))
    if not (np.ptp(projections) and np.ptp(scores)):
        return "no r, as one side is constant"
    return f"r = {number(pearson(projections, scores))}"


def _choice(results: Results) -> tuple[str, str, str]:
    """The embedding and the dataset to show, and why."""
    r = held_out_r(results)
    for embedding, dataset in r.index:
        if dataset == PAPERS_DATASET:
            return embedding, dataset, "the paper's example"
    both = r.reindex(columns=PAPERS_METHODS).dropna()
    if both.empty:
        raise Unmeasurable("finding where MaxCorr overfits needs it and MaxCov in study.methods")
    shortfall = both.maxcov - both.maxcorr
    embedding, dataset = shortfall.idxmax()
    if shortfall.max() > 0:
        return embedding, dataset, "where MaxCorr falls furthest below MaxCov"
    return embedding, dataset, "where MaxCorr leads MaxCov least (it is never below)"
