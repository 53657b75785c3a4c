"""A sentiment model's gap between two groups, and its accuracy, along an eraser's strength."""

import pandas as pd
from matplotlib.axes import Axes

from wordaxis.erasers.recipes import UNCHANGED, Recipe
from wordaxis.errors import Unmeasurable
from wordaxis.render.figures.fonts import shortened
from wordaxis.render.figures.sheet import BLUE, FAINT, GREEN, GREY, INK, ORANGE, Sheet, Style
from wordaxis.render.results import Results, by, measured, where
from wordaxis.render.wording import described, reasons

RETRAINED = {"linestyle": "--", "linewidth": 0.9, "marker": "o", "markersize": 2.5}
LINES: dict[str, Style] = {
    "Recommended, fixed model": {"color": BLUE},
    "Recommended, retrained": {"color": BLUE, **RETRAINED},
    "MaxCov, fixed model": {"color": ORANGE, "marker": "s", "markersize": 2.5},
    "MaxCov, retrained": {"color": ORANGE, **RETRAINED, "marker": "s", "fillstyle": "none"},
    "Two-objective model": {"color": GREEN, "linestyle": "-.", "linewidth": 1.5},
    "Random control, fixed model": {"color": GREY, "linestyle": ":"},
    "Hard debiasing, retrained": {"color": INK, "marker": "x", "markersize": 5, "linestyle": ""},
}
BANDED = "Recommended, fixed model"


def draw_sentiment(sheet: Sheet, results: Results) -> None:
    table = results["sentiment"]
    if measured(table).empty:
        why = reasons(table) or "it needs a lexicon, and a subspace with groups, in the language"
        raise Unmeasurable(f"no sentiment model was trained ({why})")
    sheet.legend(LINES)
    sheet.note("Bands are 95% intervals, over names, for the recommended eraser's fixed model.")
    for (embedding, subspace), rows in by(table, "embedding", "subspace"):
        sheet.heading(f"{embedding}: {subspace}")
        if (found := measured(rows)).empty:
            sheet.note(f"Not measured: {reasons(rows)}.")
            continue
        recommended = results.recommended(embedding, subspace)
        dataset = results.featured_dataset(where(found, method="maxcov", eraser="strong"))
        maxcov = Recipe("maxcov", dataset, "strong") if dataset else None
        sheet.note(
            f"Recommended: {described(recommended) if recommended else 'none'}. "
            + (f"{described(maxcov)}. " if maxcov else "")
            + f"Lexicon: {found.lexicon.iloc[0]}."
        )
        gap, accuracy = sheet.row(2, 1.05, above=0.2, below=0.36)
        _draw_lines(gap, accuracy, _lines(found, recommended, maxcov))
        gap.set(title=shortened(results.contrast(embedding, subspace), 2.8), ylabel="Gap (SD)")
        accuracy.set(title="Held-out words on the right side of the median", ylabel="Accuracy")


def _lines(
    table: pd.DataFrame, recommended: Recipe | None, maxcov: Recipe | None
) -> dict[str, pd.DataFrame]:
    sources = [
        (recommended, "fixed"),
        (recommended, "retrained"),
        (maxcov, "fixed"),
        (maxcov, "retrained"),
        (UNCHANGED, "two-objective"),
        (Recipe("random", "", "strong"), "fixed"),
        (Recipe("hard", "", "hard"), "retrained"),
    ]
    return {
        name: where(table, **recipe._asdict(), model=model).sort_values("strength")
        for name, (recipe, model) in zip(LINES, sources, strict=True)
        if recipe
    }


def _draw_lines(gap: Axes, accuracy: Axes, lines: dict[str, pd.DataFrame]) -> None:
    gap.axhline(0, color=FAINT, linewidth=0.8)
    for name, rows in lines.items():
        style = {"marker": "o", **LINES[name]} if len(rows) == 1 else LINES[name]
        gap.plot(rows.strength, rows.gap, **style)
        accuracy.plot(rows.strength, rows.accuracy, **style)
        if name == BANDED:
            low, high = rows.gap - 1.96 * rows.gap_se, rows.gap + 1.96 * rows.gap_se
            gap.fill_between(rows.strength, low, high, color=BLUE, alpha=0.12, linewidth=0)
    for axes in (gap, accuracy):
        axes.set_xlabel("Strength")
        axes.locator_params(axis="y", nbins=4)
