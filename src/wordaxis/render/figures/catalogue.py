"""Every figure, by the name of its file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from wordaxis.files import StrPath, file_name
from wordaxis.render.figures.admissions import draw_admissions
from wordaxis.render.figures.associations import draw_associations
from wordaxis.render.figures.methods import draw_methods
from wordaxis.render.figures.overfitting import draw_overfitting
from wordaxis.render.figures.scorecard import draw_scorecard
from wordaxis.render.figures.sentiment import draw_sentiment
from wordaxis.render.figures.series import draw_series
from wordaxis.render.figures.sheet import Sheet, drawing
from wordaxis.render.figures.side_effect_matrix import draw_side_effect_matrix
from wordaxis.render.results import Results


def figures_of(results: Results) -> dict[str, Callable[[Sheet, Results], None]]:
    first, *others = results.config["study"]["embeddings"]
    third = {"figure3": first} | {f"figure3-{file_name(name)}": name for name in others}
    return {
        "figure1": draw_methods,
        "figure2": draw_overfitting,
        **{name: partial(draw_associations, embedding=own) for name, own in third.items()},
        "scorecard": draw_scorecard,
        "side_effect_matrix": draw_side_effect_matrix,
        "admissions": draw_admissions,
        "sentiment": draw_sentiment,
        "series": draw_series,
    }


def write_figure(results: Results, name: str, folder: StrPath) -> None:
    """Draw the figure as NAME.png and NAME.pdf."""
    with drawing(Path(folder, f"{name}.png"), Path(folder, f"{name}.pdf")) as sheet:
        figures_of(results)[name](sheet, results)
