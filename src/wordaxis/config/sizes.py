"""How large a job's inputs are, which decides the memory and the time that it asks for."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordaxis.config.fingerprints import file_stamp

# The working vocabulary that the rules were measured on: 50,000 words of 300 float32 values.
MEASURED_VALUES = 50_000 * 300
# A word's string and its entry in the index.
BYTES_A_WORD = 200


class StoreSize(NamedTuple):
    """`scale` is how many times larger than the measured one its working vocabulary is."""

    mb: float = 0
    words_mb: float = 0
    scale: float = 0
    frequency_ordered: bool = True


def size_mb(paths: Iterable[str]) -> float:
    """The size of these files and folders. One that is not there yet counts as empty."""
    return sum(size for path in paths for _, size, _ in file_stamp(path)) / 1e6


def store_size(store: str, vocabulary_size: int) -> StoreSize:
    try:
        manifest = json.loads(Path(store, "store.json").read_bytes())
        rows, dimensions = manifest["rows"], manifest["dimensions"]
        scale = min(rows, vocabulary_size) * dimensions / MEASURED_VALUES
        words_mb = BYTES_A_WORD * rows / 1e6
        return StoreSize(size_mb([store]), words_mb, scale, manifest["frequency_ordered"])
    except (OSError, ValueError, KeyError):
        return StoreSize()
