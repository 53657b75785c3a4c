"""Words with a number each."""

from dataclasses import dataclass

from wordaxis.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scores:
    """`words` as their source spells them, and one finite float64 value a word."""

    words: list[str]
    values: Floats

    def __len__(self) -> int:
        return len(self.words)
