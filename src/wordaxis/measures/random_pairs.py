"""The mean cosine and distance of random word pairs, which Garg's scores are divided by."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wordaxis.arrays import Floats, Indices, row_dots
from wordaxis.erasers.eraser import Eraser

PAIRS = 200_000
BLOCK = 512


class PairMeans(NamedTuple):
    """Each is a mean cosine and a mean distance."""

    as_given: Floats
    at_unit_length: Floats


def random_pairs(words: int, seed: int) -> Indices:
    """Rows (PAIRS, 2) of two different words each."""
    rng = np.random.default_rng(seed)
    first = rng.integers(words, size=PAIRS)
    return np.stack([first, (first + rng.integers(1, max(words, 2), size=PAIRS)) % words], axis=1)


def pair_means(vectors_of: Callable[[Indices], Floats], pairs: Indices) -> PairMeans:
    products = [(dots, x * y, x**2 + y**2) for _, _, dots, x, y in _blocks(vectors_of, pairs)]
    dots, scales, squares = np.hstack(products, dtype=np.float64)
    cosines = np.clip(dots / scales, -1, 1)
    distances = np.sqrt(np.maximum(squares - 2 * dots, 0)), np.sqrt(2 - 2 * cosines)
    return PairMeans(*(np.mean([cosines, each], axis=1) for each in distances))


def erased_pair_means(matrix: Floats, erasers: Sequence[Eraser], pairs: Indices) -> Floats:
    """`pair_means` (erasers, 2) of the unit vectors after each eraser, scaled back to unit length.

    An eraser changes a dot product only through its few directions. So one product with all of the
    erasers' directions stands in for erasing every vector once for each of them.
    """
    read = np.vstack([eraser.strength * eraser.read for eraser in erasers])
    write = np.vstack([eraser.write for eraser in erasers])
    shifts = np.concatenate([eraser.strength * eraser.read @ eraser.mean for eraser in erasers])
    membership = np.repeat(np.eye(len(erasers)), [eraser.rank for eraser in erasers], axis=0)
    # With a = x @ read.T − shifts, x'·y' = x·y − a·(write y − G b / 2) − b·(write x − G a / 2).
    half_gram = (write @ write.T) * (membership @ membership.T) / 2
    to_both = np.vstack([read, write - half_gram @ read]).T.astype(np.float32)
    offsets = np.concatenate([-shifts, half_gram @ shifts]).astype(np.float32)
    owner = membership.astype(np.float32)

    totals, count = np.zeros((2, len(erasers))), 0
    for X, Y, dots, x, y in _blocks(matrix.__getitem__, pairs):
        a, p = np.hsplit(X @ to_both / x[:, None] + offsets, 2)
        b, q = np.hsplit(Y @ to_both / y[:, None] + offsets, 2)
        dots = (dots / (x * y))[:, None] - (a * q + b * p) @ owner
        squared_lengths = (1 - 2 * (a * p) @ owner) * (1 - 2 * (b * q) @ owner)
        cosines = np.clip(dots / np.sqrt(np.maximum(squared_lengths, 1e-12)), -1, 1)
        totals += np.sum([cosines, np.sqrt(2 - 2 * cosines)], axis=1, dtype=np.float64)
        count += len(X)
    return totals.T / count


def _blocks(vectors_of: Callable[[Indices], Floats], pairs: Indices) -> Iterator[list[Floats]]:
    """Both sides' vectors, their dot products and their lengths. Zero vectors are left out."""
    for start in range(0, len(pairs), BLOCK):
        X, Y = (vectors_of(rows) for rows in pairs[start : start + BLOCK].T)
        x, y = np.sqrt(row_dots(X, X)), np.sqrt(row_dots(Y, Y))
        block, whole = [X, Y, row_dots(X, Y), x, y], (x > 0) & (y > 0)
        yield block if whole.all() else [part[whole] for part in block]
