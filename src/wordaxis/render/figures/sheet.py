"""A figure that is filled from the top down, in inches, and cut to length when it is saved.

matplotlib's own layout draws everything once more to measure it, and needs the height in advance.
"""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox

from wordaxis.errors import InputError, Unmeasurable
from wordaxis.files import StrPath, replacing
from wordaxis.render.figures.fonts import FAMILY, SIZE, SMALL, families, width_of, wrapped

# Okabe and Ito's colours, which stay apart under every kind of colour blindness.
BLUE, ORANGE, GREEN, PINK, SKY, YELLOW = COLOURS = (
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56b4e9", "#e69f00",
)  # fmt: skip
INK, GREY, FAINT = "#222222", "#6b6b6b", "#c8c8c8"
MARKERS = "os^DvPX"
WIDTH, MARGIN, LINE = 7.2, 0.1, 0.15

Style = Mapping[str, Any]

_SETTINGS: Any = {
    "font.family": FAMILY,
    "font.size": SIZE,
    "text.parse_math": False,
    "axes.titlesize": SIZE,
    "axes.titlelocation": "left",
    "axes.titley": 1,
    "axes.titlepad": 4,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "xtick.labelsize": SMALL,
    "ytick.labelsize": SMALL,
    "xtick.major.size": 2.5,
    "ytick.major.size": 2.5,
    "lines.linewidth": 1.2,
    "lines.markersize": 4,
    "savefig.dpi": 200,
    "svg.hashsalt": "wordaxis",
}
# Each format's metadata, which leaves out the date.
_FORMATS: dict[str, dict[str, None]] = {
    ".png": {},
    ".pdf": {"CreationDate": None},
    ".svg": {"Date": None},
}


class Sheet:
    """`y` is where the next thing goes: 0 at the top, and negative below."""

    def __init__(self) -> None:
        # The figure is one inch square, so that its coordinates are inches.
        self.figure = Figure((1, 1))
        self.width, self.y = WIDTH, -MARGIN

    def heading(self, text: str) -> None:
        self.y -= 0.04
        self._paragraph(text, SIZE + 1, bold=True)

    def note(self, text: str) -> None:
        self._paragraph(text, SMALL, color=GREY)

    def _paragraph(self, text: str, size: float, *, bold: bool = False, color: str = INK) -> None:
        for line in wrapped(text, self.width - 2 * MARGIN, size, bold=bold):
            self.y -= LINE * size / SIZE
            weight = "bold" if bold else "normal"
            self.figure.text(MARGIN, self.y + 0.03, line, size=size, weight=weight, color=color)

    def legend(self, entries: Mapping[str, Style]) -> None:
        """A sample of each line's or marker's style, with its name."""
        x, sample = self.width, 0.28
        for name, style in entries.items():
            needed = sample + width_of(name, SMALL) + 0.2
            if x + needed > self.width:
                x, self.y = MARGIN, self.y - LINE
            middle = self.y + LINE / 2
            xs = [x, x + sample / 2, x + sample]
            self.figure.add_artist(Line2D(xs, [middle] * 3, markevery=[1], **style))
            self.figure.text(x + sample + 0.04, middle, name, size=SMALL, va="center")
            x += needed

    def panel(self, x: float, y: float, width: float, height: float) -> Axes:
        """Axes with this top left corner."""
        axes = self.figure.add_axes((x, y - height, width, height))
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        # A fixed place spares measuring every tick label.
        axes.xaxis.set_label_coords(0.5, -0.21 / height)
        axes.yaxis.set_label_coords(-0.44 / width, 0.5)
        return axes

    def row(self, count: int, height: float, *, above: float = 0.25, below: float = 0.42) -> list:
        """Panels side by side, with room for their titles `above` and their labels `below`."""
        step, labels = (self.width - MARGIN) / count, 0.62
        top, self.y = self.y - above, self.y - above - height - below
        return [
            self.panel(index * step + labels + 0.04, top, step - labels - 0.08, height)
            for index in range(count)
        ]

    def save(self, path: StrPath) -> None:
        for text in self.figure.findobj(Text, include_self=False):
            if not text.get_text().isascii():
                text.set_fontfamily(families(text.get_text()))
        filled = Bbox([[0, self.y - MARGIN], [self.width, 0]])
        metadata = _FORMATS[Path(path).suffix.lower()]
        with replacing(path) as draft:
            self.figure.savefig(draft, bbox_inches=filled, metadata=metadata)


@contextmanager
def drawing(*paths: StrPath) -> Iterator[Sheet]:
    """A sheet that is saved to each path. If there is nothing to draw, it says why."""
    for path in paths:
        if Path(path).suffix.lower() not in _FORMATS:
            raise InputError(f"{path} must end in one of {', '.join(_FORMATS)}.")
    with mpl.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        mpl.rcdefaults()
        mpl.rcParams.update(_SETTINGS)
        sheet = Sheet()
        try:
            yield sheet
        except Unmeasurable as reason:
            sheet.heading(f"Nothing to draw: {reason}.")
        for path in paths:
            sheet.save(path)


def dots(index: int) -> dict[str, Any]:
    """Markers that differ in both colour and shape from those of other indices."""
    colour, marker = COLOURS[index % len(COLOURS)], MARKERS[index % len(MARKERS)]
    return {"color": colour, "marker": marker, "linestyle": "", "markeredgewidth": 0}


def explain(axes: Axes, reason: str) -> None:
    """Put the reason why a panel is empty in its place."""
    axes.set_axis_off()
    for line in axes.lines:
        line.remove()
    text = "\n".join(wrapped(reason, axes.get_position().width, SMALL))
    centred: Any = {"ha": "center", "va": "center", "transform": axes.transAxes}
    axes.text(0.5, 0.5, text, size=SMALL, color=GREY, **centred)


def diagonal(axes: Axes, low: float, high: float) -> None:
    """The same range on both axes, a little wider than given, and the line where they are equal."""
    room = 0.1 * (high - low) or 0.1
    limits = (low - room, high + room)
    axes.set(xlim=limits, ylim=limits)
    axes.plot(limits, limits, color=FAINT, linewidth=0.8, zorder=0)
