"""Heat maps of what erasing one property does to the others."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgb

from wordaxis.arrays import Floats
from wordaxis.errors import Unmeasurable
from wordaxis.render.figures.fonts import SMALL, shortened, width_of
from wordaxis.render.figures.sheet import INK, MARGIN, Sheet
from wordaxis.render.results import Results, by, measured
from wordaxis.render.wording import DASH, number, reasons

CELL_WIDTH, CELL_HEIGHT, LONGEST_NAME, BETWEEN = 0.4, 0.19, 1.3, 0.2


def draw_side_effect_matrix(sheet: Sheet, results: Results) -> None:
    table = results["side_effect_matrix"]
    if (found := measured(table)).empty:
        raise Unmeasurable(f"no property could be read ({reasons(table) or 'none has scores'})")
    names = {name: shortened(name, LONGEST_NAME, SMALL) for name in found.erased.unique()}
    left = MARGIN + 0.2 + max(0.6, *(width_of(name, SMALL) for name in names.values()))
    widest = max(found.groupby("embedding").read.nunique().max() * CELL_WIDTH, 2)
    sheet.width = max(sheet.width, left + 2 * widest + BETWEEN + MARGIN)
    largest = max(found.change.abs().max(), 0.1)

    for embedding, rows in by(table, "embedding"):
        sheet.heading(embedding)
        if not (own := measured(rows)).empty:
            labels = own.assign(erased=own.erased.map(names), read=own.read.map(names))
            _draw_pair(sheet, labels, (left, left + widest + BETWEEN), largest)
        if unread := reasons(rows[rows.erased == rows.read], "read"):
            sheet.note(f"Not measured: {unread}.")


def _draw_pair(sheet: Sheet, table: pd.DataFrame, lefts: Sequence[float], largest: float) -> None:
    erased, read = list(table.erased.unique()), list(table.read.unique())

    def grid(value: str) -> Floats:
        return table.pivot_table(value, "erased", "read").reindex(erased)[read].to_numpy()

    # A dataset that is erased from itself is read from half the words, and so has another r before.
    before = table[table.erased != table.read].groupby("read").before.first().reindex(read)
    top = sheet.y - 0.2
    for x, title in zip(lefts, ("Change in held-out r", "Angle between directions"), strict=True):
        sheet.figure.text(x, top + 0.05, title)
    _heat_map(sheet, lefts[0], top, before.to_numpy()[None], lambda r: (number(r), "#f3f3f3"))
    _name_rows(sheet, lefts[0], top, ["r before"])
    top -= CELL_HEIGHT + 0.04

    def change(value: float) -> tuple[str, tuple]:
        # The square root keeps small changes visible beside the diagonal's.
        shade = 0.5 + 0.45 * np.sign(value) * np.sqrt(abs(round(value, 2)) / largest)
        return number(value, signed=True), colormaps["RdBu"](shade)

    def angle(value: float) -> tuple[str, tuple]:
        return f"{number(value, 0)}°", colormaps["Purples"](0.9 - value / 100)

    _heat_map(sheet, lefts[0], top, grid("change"), change)
    _heat_map(sheet, lefts[1], top, grid("angle"), angle)
    _name_rows(sheet, lefts[0], top, erased)
    bottom = top - len(erased) * CELL_HEIGHT
    sheet.figure.text(MARGIN, (top + bottom) / 2, "Erased", rotation=90, va="center")
    slanted = {"ha": "right", "va": "top", "rotation": 30, "rotation_mode": "anchor"}
    for x in lefts:
        for column, name in enumerate(read):
            centre = x + (column + 0.6) * CELL_WIDTH
            sheet.figure.text(centre, bottom - 0.02, name, slanted, size=SMALL)
    sheet.y = bottom - 0.28 - max(width_of(name, SMALL) for name in read) / 2
    for x in lefts:
        sheet.figure.text(x + len(read) * CELL_WIDTH / 2, sheet.y + 0.04, "Read", ha="center")


def _name_rows(sheet: Sheet, x: float, top: float, names: Sequence[str]) -> None:
    for row, name in enumerate(names):
        y = top - (row + 0.5) * CELL_HEIGHT
        sheet.figure.text(x - 0.05, y, name, size=SMALL, ha="right", va="center")


def _heat_map(sheet: Sheet, x: float, top: float, values: Floats, look: Callable) -> None:
    """`look` gives a value's text and colour."""
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    cells, colours = [], []
    for (row, column), value in np.ndenumerate(values):
        text, colour = (DASH, "white") if np.isnan(value) else look(value)
        cell = np.add(corners, (column, row)) * (CELL_WIDTH, -CELL_HEIGHT) + (x, top)
        ink = "white" if np.dot(to_rgb(colour), (0.3, 0.6, 0.1)) < 0.5 else INK
        across, up = cell.mean(axis=0)
        sheet.figure.text(across, up, text, size=SMALL, color=ink, ha="center", va="center")
        cells.append(cell)
        colours.append(colour)
    sheet.figure.add_artist(PolyCollection(cells, facecolors=colours, edgecolors="white"))
