"""The store: a folder that holds an embedding ready to be memory-mapped.

`words.txt` has one word a line, `matrix.f32` the rows as little-endian float32, and `store.json`
the shape and checksums.
"""

import json
import shutil
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordaxis.errors import InputError
from wordaxis.files import StrPath
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.stream import Stream

FORMAT_VERSION = 1
MANIFEST, WORDS, MATRIX = "store.json", "words.txt", "matrix.f32"
# Reading every row would take seconds, so the matrix's checksum covers a sample.
CHECKED_ROWS = 64


def is_store(folder: Path) -> bool:
    """Whether the folder is a store, whole or damaged."""
    return (folder / MANIFEST).exists() or (folder / MATRIX).exists()


def write_store(stream: Stream, folder: StrPath) -> None:
    """Write a store, which appears whole or not at all. It may replace only another store."""
    folder = Path(folder).resolve()
    if folder.exists() and not _is_replaceable(folder):
        raise InputError(f"{folder} exists and is not a store. Choose another folder.")
    # The name is fixed, so that the next run clears the gigabytes that a killed one left.
    draft = folder.with_name(f".draft-{folder.name}")
    shutil.rmtree(draft, ignore_errors=True)
    new = draft / "new"
    new.mkdir(parents=True)
    try:
        _fill(new, stream)
        if folder.exists():
            folder.rename(draft / "old")
        new.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def open_store(folder: StrPath) -> Vectors:
    """The store's words, and its matrix as a read-only memory map."""
    folder = Path(folder)
    if not is_store(folder):
        raise InputError(f"{folder} is not a store. Convert the embedding first.")
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] <= FORMAT_VERSION:
            return _read(folder, manifest)
    except (FileNotFoundError, ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{folder} is a damaged store ({error}). Delete it and convert the embedding again."
        ) from error
    raise InputError(
        f"{folder} is a store of format {manifest['version']}, and this wordaxis reads up to "
        f"{FORMAT_VERSION}. Upgrade wordaxis, or delete the store and convert the embedding again."
    )


def _is_replaceable(folder: Path) -> bool:
    ours = {MANIFEST, WORDS, MATRIX, ".snakemake_timestamp"}
    if not folder.is_dir():
        return False
    names = {path.name for path in folder.iterdir()}
    return names <= ours and (is_store(folder) or WORDS not in names)


def _fill(folder: Path, stream: Stream) -> None:
    with (folder / MATRIX).open("wb") as file:
        for _, block in stream:
            file.write(block.astype("<f4", copy=False).data)
    words = "\n".join(stream.words).encode()
    (folder / WORDS).write_bytes(words)
    matrix = _map_matrix(folder, len(stream.words), stream.dimensions)
    manifest = {
        "version": FORMAT_VERSION,
        "rows": len(stream.words),
        "dimensions": stream.dimensions,
        "frequency_ordered": stream.frequency_ordered,
        "skipped": dict(sorted(stream.skipped.items())),
        "checksum": _checksum(words, matrix),
    }
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")


def _read(folder: Path, manifest: dict[str, Any]) -> Vectors:
    words = (folder / WORDS).read_bytes()
    matrix = _map_matrix(folder, manifest["rows"], manifest["dimensions"])
    if _checksum(words, matrix) != manifest["checksum"]:
        raise ValueError("its checksum is wrong")
    return Vectors(
        words.decode().split("\n"), matrix, manifest["frequency_ordered"], manifest["skipped"]
    )


def _map_matrix(folder: Path, rows: int, dimensions: int) -> NDArray[np.float32]:
    size, expected = (folder / MATRIX).stat().st_size, 4 * rows * dimensions
    if size != expected:
        raise ValueError(f"{MATRIX} has {size:,} bytes, not {expected:,}")
    # A plain array over the map, because indexing the memmap subclass is slow.
    return np.asarray(np.memmap(folder / MATRIX, "<f4", "r", shape=(rows, dimensions)))


def _checksum(words: bytes, matrix: NDArray[np.float32]) -> int:
    sample = np.arange(CHECKED_ROWS) * (len(matrix) - 1) // (CHECKED_ROWS - 1)
    return zlib.crc32(matrix[sample].tobytes(), zlib.crc32(words))
