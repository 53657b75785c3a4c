"""What an eraser does to a whole vocabulary, worked out from its mean and covariance alone."""

import numpy as np

from wordaxis.arrays import Floats
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.projections import Spread


def moved(eraser: Eraser, words: Spread) -> float:
    """The root mean square distance that unit vectors are moved."""
    return float(np.sqrt(max(np.sum(_moments(eraser, words) * (eraser.write @ eraser.write.T)), 0)))


def shift(eraser: Eraser, words: Spread, direction: Floats) -> float:
    """How far words move along a direction against each other, in standard deviations."""
    change = eraser.strength * (eraser.write @ direction) @ eraser.read
    return float(np.sqrt(_variance(change[None], words) / _variance(direction[None], words)))


def association_left(eraser: Eraser, words: Spread, contrasts: Floats) -> float:
    """The share of association that is left between `contrasts` (m, d) and all of the words.

    A WEAT's gap is the product of a contrast of target words with a difference of attribute words.
    Its root mean square over all attribute words stands for any stereotype that one might test.
    """
    read, write = eraser.strength * eraser.read, eraser.write
    erased = contrasts - contrasts @ read.T @ write
    after = _variance(erased - erased @ write.T @ read, words)
    # Erased vectors are shorter, and a cosine scales them up again.
    mean_offset = read @ (words.mean - eraser.mean)
    overlap = np.sum((read @ words.covariance + np.outer(mean_offset, words.mean)) * write)
    squared_length = 1 - 2 * overlap + moved(eraser, words) ** 2
    return float(np.sqrt(after / _variance(contrasts, words)) / squared_length)


def _variance(directions: Floats, words: Spread) -> float:
    return float(np.sum((directions @ words.covariance) * directions))


def _moments(eraser: Eraser, words: Spread) -> Floats:
    """The second moments (k, k) of the amounts that are taken from the words."""
    read = eraser.strength * eraser.read
    offset = read @ (words.mean - eraser.mean)
    return read @ words.covariance @ read.T + np.outer(offset, offset)
