"""Figure 3: a WEAT's target words, and where each method moves them."""

import re

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from wordaxis.erasers.recipes import UNCHANGED, Recipe
from wordaxis.errors import Unmeasurable
from wordaxis.render.figures.fonts import shortened
from wordaxis.render.figures.labels import label_points
from wordaxis.render.figures.sheet import Sheet, diagonal, dots, explain
from wordaxis.render.results import Results, by, measured, where
from wordaxis.render.tables import notes
from wordaxis.render.wording import described, reasons

PAPERS_TEST = "weat6"
COSINES = ["cosine_a", "cosine_b"]
# Each method's row and column in a grid of three by three. The named words take the other four.
PLACES = {"tuples": (0, 2), "svm": (1, 2), "densray": (2, 0), "maxcov": (2, 1), "maxcorr": (2, 2)}
LEFT, STEP, SIDE = 0.66, 2.26, 1.88


def draw_associations(sheet: Sheet, results: Results, embedding: str) -> None:
    tests = where(results["weat"], embedding=embedding, held_out=False)
    test = _choice(tests)
    fits = where(tests, test=test, eraser="strong")
    dataset = results.featured_dataset(measured(fits)) or results.featured_dataset(fits)
    words = where(results["weat_words"], embedding=embedding, test=test, held_out=False)
    recipes = [
        Recipe(method, (dataset or "") if method.startswith("max") else "", "strong")
        for method in PLACES
    ]
    before, *after = (where(words, **recipe._asdict()) for recipe in (UNCHANGED, *recipes))
    cosines = np.vstack([rows[COSINES] for rows in (before, *after)])
    first, second, a, b = _list_names(results.label(test))

    sheet.heading(f"{test} in {embedding}")
    sheet.legend({first: dots(0), second: dots(1)})
    top, sheet.y = sheet.y - 0.25, sheet.y - 0.3 - 3 * STEP

    def panel(row: int, column: int, side: float, title: str) -> Axes:
        axes = sheet.panel(LEFT + column * STEP, top - row * STEP, side, side)
        diagonal(axes, cosines.min(), cosines.max())
        axes.set_title(shortened(title, side))
        if row == 2:
            axes.set_xlabel(shortened(f"Mean cosine to {a}", side))
        if column == 0:
            axes.set_ylabel(shortened(f"Mean cosine to {b}", side))
        return axes

    named = panel(0, 0, STEP + SIDE, "Before debiasing")
    _plot_words(named, before, 5)
    label_points(named, before[COSINES], list(before.word), [])
    for recipe, moved in zip(recipes, after, strict=True):
        axes = panel(*PLACES[recipe.method], SIDE, described(recipe))
        if moved.empty:
            explain(axes, reasons(where(fits, **recipe._asdict())) or "not among this study's fits")
            continue
        _plot_words(axes, before, 2.5)
        _plot_arrows(axes, before, moved)
    sheet.note(notes.translated([test]))


def _choice(tests: pd.DataFrame) -> str:
    """WEAT 6 in the embedding's language, or else the first test that something was erased for."""
    before = where(tests, method=UNCHANGED.method)
    if (found := measured(before)).empty:
        raise Unmeasurable(
            "every WEAT is withheld, as the embedding lacks too many of its words"
            if len(before) and before.status.str.startswith("withheld").all()
            else f"no WEAT was run ({reasons(before) or 'none is defined for the language'})"
        )
    erased = set(measured(tests[tests.method != UNCHANGED.method]).test)
    return min(found.test, key=lambda test: (test not in erased, test.split("-")[0] != PAPERS_TEST))


def _list_names(label: str) -> tuple[str, ...]:
    if found := re.fullmatch("(.+) vs (.+); (.+) vs (.+)", label):
        first, second, a, b = found.groups()
        # In "Male vs female names", the noun belongs to both.
        if " " not in first and " " in second:
            first += second[second.rindex(" ") :]
        return first, second[0].upper() + second[1:], a, b
    return "First targets", "Second targets", "first attributes", "second attributes"


def _plot_words(axes: Axes, words: pd.DataFrame, size: float) -> None:
    for index, (_, own) in enumerate(by(words, "list")):
        axes.plot(own.cosine_a, own.cosine_b, **dots(index), markersize=size)


def _plot_arrows(axes: Axes, before: pd.DataFrame, after: pd.DataFrame) -> None:
    start = before[COSINES].to_numpy()
    colours = [dots("XY".index(name))["color"] for name in before["list"]]
    steps = after[COSINES].to_numpy() - start
    axes.quiver(
        *start.T, *steps.T, color=colours, angles="xy", scale_units="xy", scale=1, width=0.005,
        headwidth=4.5, headlength=5, headaxislength=4.5,
    )  # fmt: skip
