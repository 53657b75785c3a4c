"""Names beside points, placed so that they cover neither each other nor other points."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from wordaxis.arrays import Floats
from wordaxis.render.figures.fonts import SMALL, shortened, width_of
from wordaxis.render.figures.sheet import GREY, INK

# All in inches.
HEIGHT, LONGEST, CLEARANCE = 0.125, 1.4, 0.025
_DISTANCES = np.repeat([0.04, 0.11, 0.17, 0.24, 0.34, 0.46, 0.6, 0.8, 1.05], 16)
_LED = 0.1
_ANGLES = np.resize(np.arange(16) * np.pi / 8, len(_DISTANCES))
_DIRECTIONS = np.c_[np.cos(_ANGLES), np.sin(_ANGLES)]
_ALONG_A_LEADER = np.linspace(0.1, 0.9, 9)[:, None, None]


def label_points(axes: Axes, points: ArrayLike, names: Sequence[str], others: ArrayLike) -> None:
    """Name `points` (n, 2), clear of the `others` too. The axes' limits must be final.

    Each name takes the nearest free place, with a line to its point if that is far, or if it could
    be taken for one of the others'. A name with no free place is left out.
    """
    axes.get_xlim(), axes.get_ylim()  # Reading the limits applies any autoscaling.
    to_inches = axes.transData - axes.figure.transFigure
    anchors = to_inches.transform(np.reshape(points, (-1, 2)))
    obstacles = np.vstack([anchors, _thinned(to_inches.transform(np.reshape(others, (-1, 2))))])
    low, high = axes.get_position().get_points()
    centres, halves = np.empty((0, 2)), np.empty((0, 2))

    for anchor, name in zip(anchors, names, strict=True):
        text = shortened(name, LONGEST, SMALL)
        half = np.array([width_of(text, SMALL) + CLEARANCE, HEIGHT]) / 2
        ends = anchor + _DISTANCES[:, None] * _DIRECTIONS
        places = ends + half * np.clip(2 * _DIRECTIONS, -1, 1)
        free = ((places - half >= low) & (places + half <= high)).all(axis=1)
        free &= _hits(places, centres, half + halves) == 0
        free &= (_LED if np.size(others) else 0) < _DISTANCES
        if not free.any():
            continue
        distances = np.hypot(*(obstacles - anchor).T)
        apart = obstacles[(distances > CLEARANCE) & (distances < _DISTANCES[-1] + 2 * half[0])]
        covered = _hits(places, apart, half + CLEARANCE)
        leaders = anchor + _ALONG_A_LEADER * (ends - anchor)
        crossed = sum(_hits(step, centres, halves) for step in leaders)
        grazed = sum(_hits(step, apart, CLEARANCE) for step in leaders[2:])
        cost = _DISTANCES + np.log1p(covered) + crossed + 0.2 * np.minimum(grazed, 2)
        best = np.where(free, cost, np.inf).argmin()

        centres, halves = np.vstack([centres, places[best]]), np.vstack([halves, half])
        inches = axes.figure.transFigure
        x, y = places[best]
        axes.text(x, y, text, size=SMALL, color=INK, ha="center", va="center", transform=inches)
        if _DISTANCES[best] > _LED:
            line = np.transpose([anchor, ends[best]])
            axes.plot(*line, color=GREY, linewidth=0.4, zorder=1, transform=inches)
            obstacles = np.vstack([obstacles, leaders[:, best]])


def _thinned(points: Floats) -> Floats:
    """One point of each cell of a fine grid, so that a dense cloud costs no more than its area."""
    cells = np.floor(points / (2 * CLEARANCE)) @ [1, 1j]
    return points[np.unique(cells, return_index=True)[1]]


def _hits(places: Floats, things: Floats, reach: Floats | float) -> Floats:
    """For each place, how many of the things are within reach on both axes."""
    return (np.abs(places[:, None] - things) < reach).all(axis=2).sum(axis=1)
