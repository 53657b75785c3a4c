"""Each bias test along an ordered series of embeddings."""

import math

import pandas as pd
from matplotlib.axes import Axes

from wordaxis.errors import Unmeasurable
from wordaxis.render.figures.fonts import SMALL, shortened, width_of
from wordaxis.render.figures.sheet import BLUE, FAINT, Sheet
from wordaxis.render.results import Results, by, measured
from wordaxis.render.wording import reasons

MEASURES = {"effect_size": "WEAT effect size", "spearman": "ECT, Spearman", "r2": "Occupations, R²"}
COLUMNS, MOST_TICKS, TITLE_WIDTH = 3, 10, 1.75


def draw_series(sheet: Sheet, results: Results) -> None:
    table = results["series"]
    if measured(table).empty:
        why = reasons(table) or "none is defined for the language"
        raise Unmeasurable(f"no test could be run along the series ({why})")
    names = (
        table.groupby("position").embedding.first().map(lambda name: shortened(name, 0.8, SMALL))
    )
    ticks = names.iloc[:: math.ceil(len(names) / MOST_TICKS)]
    below = 0.2 + 0.75 * max(width_of(name, SMALL) for name in ticks)

    tests = [rows for _, rows in by(table, "measure", "test") if len(measured(rows))]
    for start in range(0, len(tests), COLUMNS):
        panels, some = sheet.row(COLUMNS, 1.1, below=below), tests[start : start + COLUMNS]
        for axes, rows in zip(panels, some, strict=False):
            _draw_test(axes, rows)
            axes.set_xticks(ticks.index, ticks, rotation=45, ha="right", rotation_mode="anchor")
            axes.set_xlim(names.index.min() - 0.3, names.index.max() + 0.3)
        for axes in panels[len(some) :]:
            axes.remove()
    if absent := reasons(table, "test"):
        sheet.note(f"Not measured: {absent}.")


def _draw_test(axes: Axes, rows: pd.DataFrame) -> None:
    positions, measure = rows.position.to_numpy(float), rows.measure.iloc[0]
    axes.axhline(1 if measure == "spearman" else 0, color=FAINT, linewidth=0.8)
    axes.fill_between(positions, rows.low, rows.high, color=BLUE, alpha=0.15, linewidth=0)
    axes.plot(positions, rows.value, color=BLUE, marker="o")
    axes.set(title=shortened(rows.test.iloc[0], TITLE_WIDTH), ylabel=MEASURES.get(measure, measure))
