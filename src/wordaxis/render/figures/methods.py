"""Figure 1: each method's held-out r against another's."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from wordaxis.arrays import pearson
from wordaxis.errors import Unmeasurable
from wordaxis.render.figures.fonts import SMALL, shortened
from wordaxis.render.figures.labels import label_points
from wordaxis.render.figures.sheet import Sheet, diagonal, dots, explain
from wordaxis.render.results import Results, measured
from wordaxis.render.wording import listed, named, number, reasons

PAPERS_METHODS = ["maxcov", "maxcorr"]
NAMED_POINTS = 5


def held_out_r(results: Results) -> pd.DataFrame:
    """One row for each embedding and dataset, and one column for each method."""
    table = results["cross_validation"]
    if (found := measured(table)).empty:
        raise Unmeasurable(f"no dataset was cross-validated ({reasons(table) or 'none applies'})")
    return found.pivot_table("r", ["embedding", "dataset"], "method", sort=False)


def draw_methods(sheet: Sheet, results: Results) -> None:
    r = held_out_r(results)
    rivals = [method for method in PAPERS_METHODS if method in r]
    embeddings = list(r.index.unique("embedding"))
    sheet.legend({_entry(name, r.loc[name]): dots(index) for index, name in enumerate(embeddings)})

    papers, ridge = sheet.row(2, 2.85)
    if len(rivals) == len(PAPERS_METHODS):
        _compare(papers, r.maxcov, r.maxcorr, embeddings)
        papers.set(title="The paper's methods", xlabel="MaxCov, r", ylabel="MaxCorr, r")
    else:
        explain(papers, "Comparing MaxCov with MaxCorr needs both in study.methods.")
    if rivals and "ridge" in r:
        _compare(ridge, r[rivals].max(axis=1), r.ridge, embeddings)
        rival = "The better of " * (len(rivals) > 1) + listed(map(named, rivals))
        ridge.set(title="Ridge against them", xlabel=f"{rival}, r", ylabel="Ridge, r")
    else:
        explain(ridge, "Comparing ridge needs it in study.methods, with MaxCov or MaxCorr.")


def _entry(embedding: str, r: pd.DataFrame) -> str:
    name = shortened(embedding, 3, SMALL)
    both = r.reindex(columns=PAPERS_METHODS).dropna()
    if len(both) < 3 or (both.nunique() < 2).any():
        return name
    return f"{name} (ρ = {number(pearson(*both.to_numpy().T))})"


def _compare(axes: Axes, x: pd.Series, y: pd.Series, embeddings: list[str]) -> None:
    points = pd.DataFrame({"x": x, "y": y}).dropna()
    diagonal(axes, np.min(points.to_numpy(), initial=1), np.max(points.to_numpy(), initial=0))
    for index, embedding in enumerate(embeddings):
        own = points[points.index.get_level_values("embedding") == embedding]
        axes.plot(own.x, own.y, **dots(index), markersize=5, alpha=0.9)
    furthest = points.loc[(points.x - points.y).abs().nlargest(NAMED_POINTS).index]
    line = np.linspace(*axes.get_xlim(), 50)
    names = list(furthest.index.get_level_values("dataset"))
    label_points(axes, furthest, names, np.vstack([points, np.c_[line, line]]))
