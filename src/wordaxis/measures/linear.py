"""What an eraser does to a whole vocabulary, worked out from its mean and covariance alone."""

import numpy as np

from wordaxis.arrays import RANK_CUTOFF, Floats, row_dots
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.spread import Spread
from wordaxis.errors import Unmeasurable


def moved(eraser: Eraser, words: Spread) -> float:
    """The root mean square distance that unit vectors are moved."""
    return float(np.sqrt(_squared_move(eraser, words, words.times(eraser.strength * eraser.read))))


def shift(eraser: Eraser, words: Spread, direction: Floats) -> float:
    """How far words move along a direction against each other, in standard deviations."""
    both = np.array([eraser.strength * (eraser.write @ direction) @ eraser.read, direction])
    change, before = row_dots(words.times(both), both)
    return float(np.sqrt(change / before))


def association_left(eraser: Eraser, words: Spread, contrasts: Floats) -> float:
    """The share of association that is left between `contrasts` (m, d) and all of the words.

    A WEAT's gap is the product of a contrast of target words with a difference of attribute words.
    Its root mean square over all attribute words stands for any stereotype that one might test.
    """
    read, write = eraser.strength * eraser.read, eraser.write
    erased = contrasts - contrasts @ read.T @ write
    erased -= erased @ write.T @ read
    after, before, read_spread = np.split(
        words.times(np.vstack([erased, contrasts, read])), [len(contrasts), 2 * len(contrasts)]
    )
    # Erased vectors are shorter, and a cosine scales them up again.
    mean_offset = read @ (words.mean - eraser.mean)
    overlap = np.sum((read_spread + np.outer(mean_offset, words.mean)) * write)
    squared_length = 1 - 2 * overlap + _squared_move(eraser, words, read_spread)
    if squared_length < RANK_CUTOFF:
        raise Unmeasurable("it leaves nothing of the vectors")
    return float(np.sqrt(np.sum(after * erased) / np.sum(before * contrasts)) / squared_length)


def _squared_move(eraser: Eraser, words: Spread, read_spread: Floats) -> float:
    """`read_spread` is the eraser's `read`, at its strength, times the words' covariance."""
    read = eraser.strength * eraser.read
    offset = read @ (words.mean - eraser.mean)
    moments = read_spread @ read.T + np.outer(offset, offset)
    return max(float(np.sum(moments * (eraser.write @ eraser.write.T))), 0)
