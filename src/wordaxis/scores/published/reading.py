"""What every reader needs: its inputs, a member of an archive, and a check of the result."""

import tarfile
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl
from python_calamine import CalamineError, load_workbook

from wordaxis.errors import InputError
from wordaxis.scores.scored import Scores

# What the parsers raise on a file of another shape, or on part of one.
_MISREADS = (
    ValueError,
    LookupError,
    TypeError,
    EOFError,
    OSError,
    zlib.error,
    tarfile.TarError,
    zipfile.BadZipFile,
    pl.exceptions.PolarsError,
    CalamineError,
)


@dataclass(frozen=True)
class Inputs:
    """What a reader may use. `paths` are in the order of the dataset's `sources`."""

    paths: Sequence[Path]
    language: str
    frequent_words: Sequence[str] | None = None

    @property
    def path(self) -> Path:
        return self.paths[0]


@contextmanager
def expecting(path: Path, shape: str) -> Iterator[None]:
    """Turn a failure to parse `path` into one message that says what it should hold."""
    try:
        yield
    except InputError:
        raise
    except _MISREADS as error:
        detail = f"no {error}" if isinstance(error, KeyError) else str(error)
        raise InputError(
            f"{path}: expected {shape} ({detail.partition(chr(10))[0][:200]}). "
            "Replace it with the file as published."
        ) from error


def member(archive: Path, name: str) -> bytes:
    """The file whose path ends in `name`, from a zip, a wheel or a gzipped tar."""

    def matches(path: str) -> bool:
        return f"/{path}".endswith(f"/{name}")

    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            # The NRC lexicon's subfolders may hold rescaled copies under the same name.
            if found := sorted(filter(matches, zipped.namelist()), key=len):
                return zipped.read(found[0])
    else:
        with tarfile.open(archive, "r:gz") as tar:
            for entry in tar:
                if matches(entry.name) and (file := tar.extractfile(entry)):
                    return file.read()
    raise ValueError(f"the archive has no {name}")


def text_columns(data: bytes, **options: Any) -> pl.DataFrame:
    """A delimited file with every cell as text, so that the words NA and TRUE stay words."""
    return pl.read_csv(data, infer_schema=False, **options)


def sheet_rows(path: Path) -> list[list[Any]]:
    """The rows of a workbook's first sheet."""
    with path.open("rb") as file:
        workbook = load_workbook(file)
        return workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()


def rated(words: pl.Series, values: pl.Series, scale: tuple[float, float]) -> Scores:
    """Scores that all lie on their published scale, which a shifted column would not."""
    numbers = values.cast(pl.Float64, strict=False)
    if words.is_empty():
        raise ValueError("it has no rows")
    if words.has_nulls():
        raise ValueError("a row has no word")
    off_scale = ~numbers.is_between(*scale).fill_null(False)
    if off_scale.any():
        row = off_scale.arg_true()[0]
        raise ValueError(
            f"{words[row]!r} has {values[row]!r}, not a number from {scale[0]} to {scale[1]}"
        )
    return Scores(words.str.strip_chars().to_list(), numbers.to_numpy(writable=True))
