"""Fonts for any word, and how much room a text takes in them."""

import logging
import textwrap
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution

from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.textpath import text_to_path

FAMILY = "DejaVu Sans"
SIZE, SMALL = 8, 7
POINTS_AN_INCH = 72

logger = logging.getLogger(__name__)


def families(text: str) -> list[str]:
    """The font families that draw this text between them."""
    return list(dict.fromkeys([FAMILY, *(_family(char) for char in text if not char.isascii())]))


@cache
def width_of(text: str, size: float = SIZE, *, bold: bool = False) -> float:
    """In inches."""
    font = FontProperties(family=families(text), size=size, weight="bold" if bold else "normal")
    return text_to_path.get_text_width_height_descent(text, font, False)[0] / POINTS_AN_INCH


def shortened(text: str, width: float, size: float = SIZE) -> str:
    """One line that fits. It loses its middle, since names often differ at their ends."""
    text = " ".join(text.split())
    if width_of(text, size) <= width:
        return text
    half = max(int(len(text) * width / width_of(text, size)) // 2 - 1, 1)
    return f"{text[:half]}…{text[-half:]}"


def wrapped(text: str, width: float, size: float = SIZE, *, bold: bool = False) -> list[str]:
    """Lines that fit."""
    text = " ".join(text.split())
    letters = int(len(text) * width / max(width_of(text, size, bold=bold), 0.01))
    while True:
        lines = textwrap.wrap(text, max(letters, 1))
        if letters <= 1 or all(width_of(line, size, bold=bold) <= width for line in lines):
            return lines
        letters -= 2


@cache
def _family(character: str) -> str:
    having = (name for name, path in _fonts() if get_font(path).get_char_index(ord(character)))
    if family := next(having, None):
        return family
    _warn_of_script(unicodedata.name(character, "unnamed").split()[0].capitalize())
    return FAMILY


@cache
def _warn_of_script(script: str) -> None:
    logger.warning(
        "Figures show boxes for %s characters. Install a font that has them, such as Noto Sans, "
        "and delete matplotlib's font cache.",
        script,
    )


def _fonts() -> Iterator[tuple[str, str]]:
    """The two that come with the package, then the machine's, for scripts that both lack."""
    yield FAMILY, findfont(FontProperties(family=FAMILY))
    yield _chinese_font()
    installed = (font for font in fontManager.ttflist if "Last Resort" not in font.name)
    yield from sorted((font.name, font.fname) for font in installed if font.weight == 400)


@cache
def _chinese_font() -> tuple[str, str]:
    # By path, because importing mplfonts changes matplotlib's settings.
    path = str(distribution("mplfonts").locate_file("mplfonts/fonts/NotoSansCJKsc-Regular.otf"))
    fontManager.addfont(path)
    return get_font(path).family_name, path
