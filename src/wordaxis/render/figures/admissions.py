"""Efficiency against equity, for models trained on the original and on debiased vectors."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from wordaxis.errors import Unmeasurable
from wordaxis.render.figures.labels import label_points
from wordaxis.render.figures.sheet import BLUE, FAINT, GREEN, INK, ORANGE, PINK, SKY, Sheet, Style
from wordaxis.render.results import Results, by, measured, where
from wordaxis.render.wording import percent, reasons

MODELS: dict[str, tuple[str, Style]] = {
    "original": ("Original vectors", {"color": INK, "marker": "o"}),
    "hard": ("Hard debiasing", {"color": ORANGE, "marker": "s", "linestyle": "--"}),
    "recommended": ("Recommended eraser", {"color": BLUE, "marker": "^"}),
    "random_strong": ("Random control", {"color": SKY, "marker": "x", "linestyle": ":"}),
    "hard-in-bands": (
        "Hard debiasing, in bands",
        {"color": PINK, "marker": "v", "linestyle": "-."},
    ),
    "improved": ("Improved on the bands", {"color": GREEN, "marker": "D"}),
}
OTHERS: Style = {"color": FAINT, "marker": "o", "linewidth": 0.6, "zorder": 1}
CLOSE_UP_RATE = 0.1
NAMED_RATES = (0.05, 0.25, 0.5, 1)


def draw_admissions(sheet: Sheet, results: Results) -> None:
    table = results["admissions"]
    if measured(table).empty:
        why = reasons(table) or "it needs an English embedding and the gender subspace"
        raise Unmeasurable(f"no admissions were simulated ({why})")
    present = set(measured(table).model)
    entries = dict(entry for model, entry in MODELS.items() if model in present)
    sheet.legend(entries | ({"Other erasers": OTHERS} if present - MODELS.keys() else {}))

    for embedding, rows in by(table, "embedding"):
        sheet.heading(embedding)
        if not (found := measured(rows)).empty:
            curves, close_up = sheet.row(2, 2.7)
            _draw_pair(curves, close_up, found)
        if absent := reasons(rows, "model"):
            sheet.note(f"Not measured: {absent}.")
    sheet.note("The applicants are simulated. This illustrates the claim and proves nothing.")


def _draw_pair(curves: Axes, close_up: Axes, table: pd.DataFrame) -> None:
    for model, rows in by(table, "model"):
        style = MODELS[model][1] if model in MODELS else OTHERS
        equity, efficiency = rows.equity.to_numpy(), rows.efficiency.to_numpy()
        at_rate = np.isclose(rows.rate, CLOSE_UP_RATE)
        curves.plot(equity, efficiency, **style, markevery=at_rate)
        close_up.plot(equity[at_rate], efficiency[at_rate], **style, markersize=6)
    for axes in (curves, close_up):
        axes.set(xlabel="Equity: disadvantaged share of the admitted")
        axes.set(ylabel="Efficiency: mean quality admitted")
        axes.margins(0.1)
    curves.set_title("At every admission rate")
    close_up.set_title(f"Admitting {percent(CLOSE_UP_RATE)} (up and right is better)")

    named = where(table[table.rate.round(6).isin(NAMED_RATES)], model="original")
    columns = ["equity", "efficiency"]
    curves.plot(named.equity, named.efficiency, "o", color=INK, markersize=2)
    lines = [rows[columns].to_numpy() for _, rows in by(table, "model")]
    along = np.vstack([np.linspace(line[:-1], line[1:], 8).reshape(-1, 2) for line in lines])
    label_points(curves, named[columns], list(map(percent, named.rate)), along)
