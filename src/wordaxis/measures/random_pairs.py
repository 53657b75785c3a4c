"""The mean cosine and distance of random word pairs, which Garg's scores are divided by."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from wordaxis.arrays import Floats, Indices, lengths, row_dots, unit
from wordaxis.erasers.eraser import Eraser

PAIRS = 200_000
BLOCK = 512


def random_pairs(words: int, seed: int) -> Indices:
    """Rows (PAIRS, 2) of two different words each."""
    rng = np.random.default_rng(seed)
    first = rng.integers(words, size=PAIRS)
    return np.stack([first, (first + rng.integers(1, max(words, 2), size=PAIRS)) % words], axis=1)


def pair_means(vectors_of: Callable[[Indices], Floats], pairs: Indices) -> Floats:
    """The pairs' mean cosine and mean distance."""
    values = [
        [row_dots(X, Y) / (lengths(X) * lengths(Y))[:, 0], np.linalg.norm(X - Y, axis=1)]
        for X, Y in _blocks(vectors_of, pairs)
    ]
    return np.hstack(values).mean(axis=1, dtype=np.float64)


def erased_pair_means(matrix: Floats, erasers: Sequence[Eraser], pairs: Indices) -> Floats:
    """`pair_means` (erasers, 2) of the unit vectors after each eraser, scaled back to unit length.

    An eraser changes a dot product only through its few directions. So one product with all of the
    erasers' directions stands in for erasing every vector once for each of them.
    """
    read = np.vstack([eraser.strength * eraser.read for eraser in erasers])
    write = np.vstack([eraser.write for eraser in erasers])
    shifts = np.concatenate([eraser.strength * eraser.read @ eraser.mean for eraser in erasers])
    membership = np.repeat(np.eye(len(erasers)), [eraser.rank for eraser in erasers], axis=0)
    # With a = x @ read.T − offsets, x'·y' = x·y − a·(write y − G b / 2) − b·(write x − G a / 2).
    half_gram = (write @ write.T) * (membership @ membership.T) / 2
    paired = write - half_gram @ read
    to_amounts, to_paired, owner, offsets, paired_offsets = (
        m.astype(np.float32) for m in (read.T, paired.T, membership, shifts, half_gram @ shifts)
    )

    totals, count = np.zeros((2, len(erasers))), 0
    for X, Y in _blocks(lambda rows: unit(matrix[rows]), pairs):
        a, b = X @ to_amounts - offsets, Y @ to_amounts - offsets
        p, q = X @ to_paired + paired_offsets, Y @ to_paired + paired_offsets
        dots = row_dots(X, Y)[:, None] - (a * q + b * p) @ owner
        squared_lengths = (1 - 2 * (a * p) @ owner) * (1 - 2 * (b * q) @ owner)
        cosines = np.clip(dots / np.sqrt(np.maximum(squared_lengths, 1e-12)), -1, 1)
        totals += np.sum([cosines, np.sqrt(2 - 2 * cosines)], axis=1, dtype=np.float64)
        count += len(X)
    return totals.T / count


def _blocks(
    vectors_of: Callable[[Indices], Floats], pairs: Indices
) -> Iterator[tuple[Floats, Floats]]:
    """The pairs' vectors, a block at a time, without the pairs that hold a zero vector."""
    for start in range(0, len(pairs), BLOCK):
        X, Y = (vectors_of(rows) for rows in pairs[start : start + BLOCK].T)
        whole = X.any(axis=1) & Y.any(axis=1)
        yield (X, Y) if whole.all() else (X[whole], Y[whole])
