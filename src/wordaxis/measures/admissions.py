"""Kleinberg and Mullainathan's (2019) model of admissions, executable.

Applicants have a quality and are in group A or in the disadvantaged group D. A model ranks them,
and a share is admitted from the top. Efficiency is the admitted applicants' mean quality, and
equity is the share of them who are in D. A row may stand for many applicants: `mass` says how many.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from wordaxis.arrays import Floats
from wordaxis.errors import InputError, Unmeasurable


@dataclass(frozen=True, eq=False)
class Admissions:
    """Running totals down a ranking, as shares of all applicants, at the end of each tie."""

    rates: Floats
    quality: Floats
    disadvantaged: Floats

    def efficiency(self, rate: ArrayLike) -> Floats:
        return self._mean(self.quality, rate)

    def equity(self, rate: ArrayLike) -> Floats:
        return self._mean(self.disadvantaged, rate)

    def _mean(self, totals: Floats, rate: ArrayLike) -> Floats:
        rates = np.asarray(rate, dtype=float)
        if not ((rates > 0) & (rates <= 1)).all():
            raise InputError("An admission rate must be above 0 and at most 1.")
        # Tied applicants are admitted with equal chance, so totals grow linearly through a tie.
        return np.interp(rates, self.rates, totals) / rates


def _group(disadvantaged: ArrayLike) -> ArrayLike:
    if not np.isin(disadvantaged, (0, 1)).all():
        raise InputError("Mark each applicant as disadvantaged or not, with True or False.")
    return disadvantaged


def admit(
    quality: ArrayLike, disadvantaged: ArrayLike, scores: ArrayLike, mass: ArrayLike | None = None
) -> Admissions:
    """Efficiency and equity at every admission rate, when higher `scores` are admitted first."""
    quality, disadvantaged, scores, mass = _columns(quality, _group(disadvantaged), scores, mass)
    tie = np.unique(-scores, return_inverse=True)[1]
    totals = (np.bincount(tie, mass * values) for values in (1, quality, disadvantaged))
    return Admissions(*(np.r_[0, np.cumsum(total)] for total in totals))


def simple_scores(quality: ArrayLike, cells: ArrayLike, mass: ArrayLike | None = None) -> Floats:
    """The scores of a model that sees only an applicant's cell: the cell's mean quality."""
    cell = np.unique(cells, axis=0, return_inverse=True)[1].ravel()
    quality, _, mass = _columns(quality, cell, mass)
    means = (np.bincount(cell, mass * quality) / np.bincount(cell, mass))[cell]
    # Rounding keeps cells of equal mean tied, whatever the order of their sums.
    scale = 2.0 ** np.ceil(np.log2(np.abs(quality).max() or 1))
    return np.round(means / scale, 12) * scale


def improve(
    quality: ArrayLike, disadvantaged: ArrayLike, cells: ArrayLike, mass: ArrayLike | None = None
) -> Floats | None:
    """Scores that beat the simple model of these `cells`, or None if no model is strictly better.

    The new model is at least as efficient and as equitable at every rate, and more of both at some.
    It ranks each applicant of D who is better than their cell by their own quality. They pass only
    cells of lower mean quality, and nobody else moves, so neither running total can fall.

    None is the case of a model that merges only equals: it is already as efficient as any can be.
    """
    simple = simple_scores(quality, cells, mass)
    quality, disadvantaged, simple, mass = _columns(quality, _group(disadvantaged), simple, mass)
    tolerance = 1e-9 * np.abs(quality).max()
    if (np.abs(quality - simple) <= tolerance).all():
        return None
    promoted = (disadvantaged == 1) & (quality > simple + tolerance)
    advantaged = np.sort(simple[disadvantaged == 0])
    passed = np.searchsorted(advantaged, quality[promoted] - tolerance) - np.searchsorted(
        advantaged, simple[promoted]
    )
    if not passed.any():
        raise Unmeasurable(
            "the theorem does not apply: no applicant of D is better than a cell with applicants "
            "of A that ranks as high as their own"
        )
    # Just below their own quality, so as not to tie with a cell of that mean and dilute it.
    return np.where(promoted, quality - tolerance / 2, simple)


def _columns(*columns: ArrayLike | None) -> list[Floats]:
    """The applicants' columns as floats. The last is their mass, which is scaled to sum to 1."""
    *given, mass = columns
    arrays = [np.asarray(column, dtype=float) for column in given]
    arrays.append(np.ones(arrays[0].shape) if mass is None else np.asarray(mass, dtype=float))
    if not all(a.shape == (arrays[0].size,) and np.isfinite(a).all() and a.size for a in arrays):
        raise InputError("Give one finite quality, group, score and mass for each applicant.")
    if (arrays[-1] <= 0).any():
        raise InputError("Each mass must be above 0. Leave out rows that stand for nobody.")
    return [*arrays[:-1], arrays[-1] / arrays[-1].sum()]
