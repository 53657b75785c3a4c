"""A subspace's fitted erasers, and the file that carries them to the jobs that measure them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from wordaxis.arrays import Floats
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.recipes import UNCHANGED, Recipe
from wordaxis.errors import Unmeasurable
from wordaxis.files import StrPath, replacing

# Names of the words that a fit leaves out. Each test other than a WEAT adds a name of its own.
NOTHING, WEAT_WORDS, PROBES = "nothing", "weat", "probes"


@dataclass(frozen=True)
class Fit:
    """An eraser, with the tests' rows that it was fitted on; or the reason why there is none."""

    eraser: Eraser | None
    test_rows: Sequence[int] = ()
    status: str = "ok"

    def __call__(self, X: Floats) -> Floats:
        if self.status != "ok":
            raise Unmeasurable(self.status)
        return X if self.eraser is None else self.eraser(X)

    def required(self) -> Eraser:
        if self.eraser is None:
            raise Unmeasurable(self.status)
        return self.eraser


@dataclass(frozen=True)
class SubspaceFits:
    """`fits[left_out][recipe]`. The `probes` are the rows of each side for the residual checks."""

    fits: Mapping[str, Mapping[Recipe, Fit]]
    probes: Sequence[Sequence[int]]
    recommended: Recipe | None

    def with_unchanged(self, left_out: str) -> dict[Recipe, Fit]:
        return {UNCHANGED: Fit(None), **self.fits[left_out]}

    def files(self) -> Iterator[tuple[str, Eraser]]:
        """The erasers that users get: every recipe fitted on all its words, and the recommended."""
        for recipe, fit in self.fits[NOTHING].items():
            if fit.eraser:
                yield recipe.name, fit.eraser
        if self.recommended:
            yield "recommended", self.fits[WEAT_WORDS][self.recommended].required()


def save_fits(subspaces: Mapping[str, SubspaceFits], path: StrPath) -> None:
    """One file for the later jobs: an index, and the rows of every eraser in one matrix."""
    blocks: list[Floats] = []

    def entry(recipe: Recipe, fit: Fit) -> dict[str, Any]:
        if fit.eraser:
            blocks.extend([fit.eraser.read, fit.eraser.write, fit.eraser.mean[None]])
        described = {"rank": fit.eraser.rank, "about": fit.eraser.about} if fit.eraser else None
        return {**vars(fit), "recipe": recipe, "eraser": described}

    index = {
        name: vars(own)
        | {"fits": {key: [entry(*item) for item in fits.items()] for key, fits in own.fits.items()}}
        for name, own in subspaces.items()
    }
    with replacing(path) as draft:
        np.savez(draft, index=json.dumps(index).encode(), rows=np.vstack(blocks) if blocks else [])


def load_fits(path: StrPath) -> dict[str, SubspaceFits]:
    with np.load(path) as saved:
        index, rows = json.loads(saved["index"].item()), iter(saved["rows"])

    def fit(entry: Mapping[str, Any]) -> Fit:
        eraser = None
        if described := entry["eraser"]:
            read, write = (np.array([next(rows) for _ in range(described["rank"])]) for _ in "rw")
            eraser = Eraser(read, write, next(rows), about=described["about"])
        return Fit(eraser, entry["test_rows"], entry["status"])

    return {
        name: SubspaceFits(
            {
                key: {Recipe(*e["recipe"]): fit(e) for e in fits}
                for key, fits in own["fits"].items()
            },
            own["probes"],
            Recipe(*own["recommended"]) if own["recommended"] else None,
        )
        for name, own in index.items()
    }
