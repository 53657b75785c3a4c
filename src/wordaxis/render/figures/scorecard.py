"""The scorecard: four measures of every eraser, side by side."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import FixedLocator, MaxNLocator

from wordaxis.erasers.recipes import Recipe
from wordaxis.errors import Unmeasurable
from wordaxis.render.figures.fonts import SMALL, shortened, width_of, wrapped
from wordaxis.render.figures.sheet import FAINT, GREY, INK, MARGIN, Sheet, Style, dots
from wordaxis.render.results import Results, by, recipe_of, where
from wordaxis.render.wording import described, reasons

# Each measure's title, its value without debiasing, and why it may be absent.
MEASURES = {
    "bias_left": ("Bias left\n(lower is better)", 1, "no WEAT could be run"),
    "recoverable": ("Recoverable\n(0.5 is chance)", 1, "no biased words to check"),
    "side_effect": ("Side effect\n(lower is better)", 0, "no other property has scores"),
    "utility_change": ("Utility change\n(higher is better)", 0, "no benchmark could be run"),
}
LONGEST_NAME, STEP, PANEL, ROW = 3, 1.21, 1.04, 0.125
WORD_LISTS = {"color": GREY, "marker": "d", "linestyle": "", "markeredgewidth": 0}
RING: Style = {"color": INK, "marker": "o", "markersize": 8, "mfc": "white", "linestyle": ""}


def draw_scorecard(sheet: Sheet, results: Results) -> None:
    table = results["scorecard"]
    if table.empty:
        raise Unmeasurable("the study has no subspace in the language of its embeddings")
    kinds = [described(Recipe(row.method, "", row.eraser)) for row in table.itertuples()]
    table = table.assign(kind=[shortened(kind, LONGEST_NAME, SMALL) for kind in kinds])
    left = 2.5 * MARGIN + max(width_of(kind, SMALL) for kind in table.kind.unique())
    sheet.width = left + len(MEASURES) * STEP
    # Four tall panels serve all subspaces. Their vertical unit is the sheet's own inch.
    top = sheet.y = sheet.y - 0.5
    panels = [sheet.panel(left + i * STEP, top, PANEL, 1) for i in range(len(MEASURES))]
    for (embedding, subspace), rows in by(table, "embedding", "subspace"):
        sheet.heading(f"{embedding}: {subspace}")
        _draw_subspace(sheet, panels, rows)
    for axes, measure in zip(panels, MEASURES, strict=True):
        axes.set_position((axes.get_position().x0, sheet.y, PANEL, top - sheet.y))
        axes.set(ylim=(sheet.y, top), yticks=[], facecolor="none")
        axes.set_title(MEASURES[measure][0], loc="center", pad=18)
        axes.spines.left.set_visible(False)
        axes.spines.top.set_visible(True)
        axes.tick_params(top=True, labeltop=True)
        _scale(axes, measure, table[measure].dropna())
    sheet.y -= 0.2
    sheet.note("Lines mark no debiasing. Above 1, the scale of bias left is logarithmic.")


def _draw_subspace(sheet: Sheet, panels: Sequence[Axes], table: pd.DataFrame) -> None:
    fitted = table[table["rank"].notna()]
    datasets = [name for name in fitted.dataset.unique() if name]
    styles = {name: dots(index) for index, name in enumerate(datasets)}
    sheet.legend(
        {shortened(name, 3, SMALL): style for name, style in styles.items()}
        | {"No dataset": WORD_LISTS}
        | ({"Recommended": RING} if fitted.recommended.any() else {})
    )

    heights = {kind: sheet.y - (i + 0.7) * ROW for i, kind in enumerate(fitted.kind.unique())}
    fitted = fitted.assign(y=fitted.kind.map(heights))
    picked = where(fitted, recommended=True)
    names_end = panels[0].get_position().x0 - MARGIN
    for index, (kind, y) in enumerate(heights.items()):
        sheet.figure.text(names_end, y, kind, size=SMALL, ha="right", va="center")
        if (chosen := y in set(picked.y)) or index % 2 == 0:
            colour = "#fdf0c2" if chosen else "#f3f3f3"
            band = Rectangle((MARGIN, y - ROW / 2), sheet.width - 2 * MARGIN, ROW, zorder=-1)
            sheet.figure.add_artist(band).set(facecolor=colour)
    top, sheet.y = sheet.y - 0.2 * ROW, sheet.y - (len(heights) + 0.2) * ROW

    for axes, (measure, (_, unchanged, why)) in zip(panels, MEASURES.items(), strict=True):
        if fitted[measure].isna().all():
            text = "\n".join(wrapped(why, PANEL, SMALL))
            x, y = axes.get_position().x0 + PANEL / 2, (top + sheet.y) / 2
            sheet.figure.text(x, y, text, size=SMALL, color=GREY, ha="center", va="center")
            continue
        axes.plot([unchanged] * 2, [top, sheet.y], color=FAINT, linewidth=0.8)
        for dataset, own in by(fitted, "dataset"):
            axes.plot(own[measure], own.y, **styles.get(dataset, WORD_LISTS), alpha=0.9)
        for dataset in picked.dataset:
            axes.plot(picked[measure], picked.y, **RING)
            axes.plot(picked[measure], picked.y, **styles[dataset])
    _note_unfitted(sheet, table[table["rank"].isna()], datasets)
    sheet.y -= 0.04


def _note_unfitted(sheet: Sheet, table: pd.DataFrame, fitted_datasets: Sequence[str]) -> None:
    """A dataset that nothing was fitted on is named once, for all of its recipes."""
    names = [
        row.dataset if row.dataset not in ("", *fitted_datasets) else described(recipe_of(row))
        for row in table.itertuples()
    ]
    if names:
        unfitted = table.assign(name=names).drop_duplicates("name")
        sheet.note(f"Not fitted: {reasons(unfitted, 'name')}.")


def _scale(axes: Axes, measure: str, values: pd.Series) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
    if values.empty:
        axes.set_xticks([])
    elif measure == "recoverable":
        axes.set(xlim=(min(0.5, values.min()) - 0.03, 1.05), xticks=[0.5, 0.75, 1])
    elif measure == "bias_left":
        # An eraser can multiply a gap that was near zero, so the scale is logarithmic above 1.
        most = max(values.max(), 1)
        axes.set_xscale("symlog", linthresh=1, linscale=1.5 * max(1, np.log10(most)))
        axes.xaxis.set_major_locator(FixedLocator([0, 0.5, 1, *[int(most)] * int(most >= 3)]))
        axes.minorticks_off()
        axes.set_xlim(-0.04, most * 1.25)
    else:
        axes.margins(x=0.1)
    axes.xaxis.set_major_formatter(lambda value, _: f"{value:.3g}".replace("-", "−"))
