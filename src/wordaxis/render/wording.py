"""How numbers, methods and lists are written, everywhere."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from wordaxis.erasers.recipes import Recipe

# A Holm-adjusted p at or below this is called significant.
ALPHA = 0.05
DASH = "–"

# A name that is not here is shown as it is spelt in the tidy tables.
_NAMES = {
    "none": "None",
    "tuples": "Tuples",
    "svm": "SVM",
    "densray": "DensRay",
    "maxcov": "MaxCov",
    "maxcorr": "MaxCorr",
    "ridge": "Ridge",
    "random": "Random",
    "maxcov-frequency": "MaxCov with frequency",
    "maxcov-sparing": "MaxCov with frequency, sparing",
    "leace": "LEACE",
    "leace-vocabulary": "vocabulary LEACE",
    "inlp": "INLP",
}


class Caption(NamedTuple):
    title: str
    text: str

    @classmethod
    def parse(cls, source: str) -> "Caption":
        """The first paragraph is the title."""
        title, _, text = source.strip().partition("\n\n")
        return cls(" ".join(title.split()), " ".join(text.split()))


def named(identifier: str) -> str:
    return _NAMES.get(identifier, identifier)


def described(recipe: Recipe) -> str:
    """Such as `MaxCov on SSA-G, LEACE`. The strong eraser goes without saying."""
    fitted = f" on {recipe.dataset}" if recipe.dataset else ""
    eraser = "" if recipe.eraser in ("strong", "none") else f", {named(recipe.eraser)}"
    return named(recipe.method) + fitted + eraser


def number(value: Any, digits: int = 2, *, signed: bool = False) -> str:
    if pd.isna(value):
        return DASH
    rounded = round(float(value), digits) + 0.0  # Adding zero drops the sign of −0.
    return f"{rounded:{'+' if signed and rounded else ''},.{digits}f}".replace("-", "−")


def count(value: Any) -> str:
    return number(value, 0)


def percent(share: float, digits: int = 0) -> str:
    return DASH if pd.isna(share) else f"{number(100 * share, digits)}%"


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else number(p, 3)


def two_digits(value: float) -> str:
    return np.format_float_positional(value, precision=2, fractional=False, trim="-")


def interval(low: float, high: float, digits: int = 2) -> str:
    return DASH if pd.isna(low) else f"{number(low, digits)} to {number(high, digits)}"


def counted(how_many: int, noun: str) -> str:
    return f"{count(how_many)} {noun}{'' if how_many == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    """`a, b and c`, each once."""
    *others, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def reasons(table: pd.DataFrame, names: str = "") -> str:
    """Why rows have no value: each status once, after the `names` of its rows if that is given."""
    absent = table[table.status != "ok"]
    if not names:
        return "; ".join(absent.status.unique())
    groups = absent.groupby("status", sort=False)[names]
    return "; ".join(f"{listed(rows)} ({status})" for status, rows in groups)


def has_direction(validated: Any) -> Any:
    """For rows of `cross_validation`. The test is two-sided, but a negative r predicts nothing."""
    return (validated.p_holm <= ALPHA) & (validated.r > 0)


def lead_method(methods: Iterable[str]) -> str:
    """The method that speaks for a study: ridge, or else the first that is no control."""
    return min(methods, key=lambda method: (method != "ridge", method == "random"))
