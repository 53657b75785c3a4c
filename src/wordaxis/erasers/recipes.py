"""A recipe says how to fit an eraser: by which method, on which scores, and with which map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

Words = Sequence[str]


class Recipe(NamedTuple):
    """`dataset` is empty for a method that uses word lists."""

    method: str
    dataset: str
    eraser: str

    @property
    def name(self) -> str:
        return "_".join(filter(None, self))


UNCHANGED = Recipe("none", "", "none")


@dataclass(frozen=True)
class Subspace:
    """What a subspace can be fitted on. `datasets` maps a recipe's dataset to its parts.

    `spare` names the dataset of a property that its erasers should not take with them.
    """

    name: str
    property: str = ""
    datasets: Mapping[str, Sequence[str]] = field(default_factory=dict)
    spare: str = ""
    groups: Mapping[str, Words] = field(default_factory=dict)
    tuples: Sequence[Words] = ()
    rank: int = 1
    svm: Sequence[Words] = ()
    densray: Sequence[Sequence[Words]] = ()

    def recipes(self, erasers_by_method: Mapping[str, Sequence[str]]) -> list[Recipe]:
        """The word-list methods, every recipe for every dataset, and the control."""
        by_lists = [name for name in ("tuples", "svm", "densray") if getattr(self, name)]
        return [
            *(Recipe(method, "", "strong") for method in by_lists),
            *(
                Recipe(method, dataset, eraser)
                for dataset in self.datasets
                for method, erasers in erasers_by_method.items()
                for eraser in erasers
                if self.spare or method != "maxcov-sparing"
            ),
            Recipe("random", "", "strong"),
        ]
