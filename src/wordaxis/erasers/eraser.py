"""The eraser itself: a low-rank map that applies to any vector, and its file."""

import json
import zipfile
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from wordaxis.arrays import Floats, lengths
from wordaxis.errors import InputError
from wordaxis.files import StrPath, replacing

FORMAT_VERSION = 1
MOST_BYTES = 256 * 2**20


@dataclass(frozen=True, eq=False)
class Eraser:
    """Maps a unit vector x to x − strength · ((x − mean) @ read.T) @ write.

    `read` (k, d) measures how much of the subspace is in x, and `write` (k, d) spans the subspace.
    A `strength` of 0 leaves the vectors, 1 removes the subspace, and above 1 reverses it.
    `about` says how the eraser was fitted.
    """

    read: Floats
    write: Floats
    mean: Floats
    strength: float = 1.0
    about: dict[str, str] = field(default_factory=dict)

    @property
    def rank(self) -> int:
        return len(self.write)

    @property
    def dimensions(self) -> int:
        return len(self.mean)

    def with_strength(self, strength: float) -> "Eraser":
        if not np.isfinite(strength):
            raise InputError(f"The strength must be a finite number such as 1, not {strength}.")
        return replace(self, strength=float(strength))

    def __call__(self, X: ArrayLike) -> Floats:
        """Erase vectors (..., d) of any length: each is scaled to 1, erased, and scaled back."""
        X = np.asarray(X)
        if X.shape[-1:] != (self.dimensions,):
            raise InputError(
                f"This eraser is for vectors of {self.dimensions} dimensions, and these have shape "
                f"{X.shape}. Use it on the embedding that it was fitted on."
            )
        if X.dtype != np.float32:
            X = X.astype(np.float64, copy=False)
        # With one direction, np.dot is several times as fast as the @ operator.
        removed = np.dot(self.amounts(X), self.write.astype(X.dtype))
        return np.subtract(X, removed, out=removed)

    def amounts(self, X: Floats) -> Floats:
        """How much (..., k) of each row of `write` is taken from each vector."""
        along = X @ self.read.T.astype(X.dtype)
        if self.mean.any():
            along -= lengths(X, of_zero=0) * (self.read @ self.mean).astype(X.dtype)
        return along * self.strength

    def save(self, path: StrPath) -> None:
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez(
                file,
                format_version=FORMAT_VERSION,
                read=self.read,
                write=self.write,
                mean=self.mean,
                strength=self.strength,
                about=json.dumps(self.about, sort_keys=True),
            )

    @classmethod
    def load(cls, path: StrPath) -> "Eraser":
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                    raise ValueError(f"it unpacks to more than {MOST_BYTES // 2**20} MB")
            with np.load(path, allow_pickle=False) as saved:
                if (version := int(saved["format_version"])) > FORMAT_VERSION:
                    raise InputError(
                        f"{path} is an eraser of format {version}, and this wordaxis reads up to "
                        f"format {FORMAT_VERSION}. Upgrade wordaxis."
                    )
                read, write, mean = (saved[key].astype(float) for key in ("read", "write", "mean"))
                strength, about = float(saved["strength"]), json.loads(str(saved["about"]))
            if not (read.ndim == 2 and read.shape == write.shape and mean.shape == read.shape[1:]):
                raise ValueError("its matrices do not fit each other")
            if not all(np.isfinite(values).all() for values in (read, write, mean, strength)):
                raise ValueError("it holds a value that is not finite")
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
        except (zipfile.BadZipFile, KeyError, TypeError, ValueError, MemoryError) as error:
            raise InputError(
                f"{path} is not a whole wordaxis eraser ({error}). Give an .npz file from "
                "results/erasers or from `wordaxis debias --save-eraser`."
            ) from None
        return cls(read, write, mean, strength, about)
