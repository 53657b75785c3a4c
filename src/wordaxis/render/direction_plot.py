"""One direction's held-out projections against the scores."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from wordaxis.errors import Unmeasurable
from wordaxis.files import StrPath
from wordaxis.render.figures.labels import label_points
from wordaxis.render.figures.overfitting import scatter_scores
from wordaxis.render.figures.sheet import SKY, Sheet, dots, drawing
from wordaxis.render.wording import counted

WORDS_AN_END = 8


def plot_direction(
    path: StrPath, *, words: Sequence[str], projections: ArrayLike, scores: ArrayLike, title: str
) -> None:
    """Save the plot as PNG, PDF or SVG, by the suffix. The words at both ends are named."""
    with drawing(path) as sheet:
        draw_direction(sheet, words, np.c_[projections, scores].astype(float), title)


def draw_direction(sheet: Sheet, words: Sequence[str], points: np.ndarray, title: str) -> None:
    sheet.heading(title)
    if not len(points):
        raise Unmeasurable("no word has a score")
    [axes] = sheet.row(1, 4.2)
    r = scatter_scores(axes, points[:, 0], points[:, 1], SKY)
    axes.set(title=f"{counted(len(points), 'word')}, all folds together: {r}")
    axes.set_xlabel("Held-out projection on the direction")
    axes.margins(0.12)

    order = np.argsort(points[:, 0], kind="stable").tolist()
    ends = list(dict.fromkeys([*order[:WORDS_AN_END], *order[::-1][:WORDS_AN_END]]))
    axes.plot(*points[ends].T, **dots(0))
    label_points(axes, points[ends], [words[index] for index in ends], points)
