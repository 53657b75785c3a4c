"""MurmurHash64A, with which spaCy turns a string into a key, for many strings at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_MULTIPLIER = np.uint64(0xC6A4A7935BD1E995)
_SHIFT = np.uint64(47)


def murmur64(strings: Sequence[bytes], seed: int) -> NDArray[np.uint64]:
    """The hash of each string. Strings of one length take the same steps, so they go together."""
    sizes = np.fromiter(map(len, strings), np.intp, len(strings))
    starts = np.cumsum(sizes) - sizes
    joined = np.frombuffer(b"".join(strings), np.uint8)
    hashes = np.empty(len(strings), np.uint64)
    for size in np.unique(sizes):
        group = np.flatnonzero(sizes == size)
        windows = np.lib.stride_tricks.sliding_window_view(joined, size)
        hashes[group] = _hash_rows(windows[starts[group]], seed)
    return hashes


def _hash_rows(rows: NDArray[np.uint8], seed: int) -> NDArray[np.uint64]:
    count, size = rows.shape
    chunks = np.pad(rows, ((0, 0), (0, -size % 8))).view("<u8").T
    state = np.full(count, size, np.uint64) * _MULTIPLIER ^ np.uint64(seed)
    for chunk in chunks[: size // 8]:
        state = (state ^ _fold(chunk * _MULTIPLIER) * _MULTIPLIER) * _MULTIPLIER
    if size % 8:
        state = (state ^ chunks[-1]) * _MULTIPLIER
    return _fold(_fold(state) * _MULTIPLIER)


def _fold(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    return values ^ values >> _SHIFT
