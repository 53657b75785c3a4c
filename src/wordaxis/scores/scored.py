"""Words with a number each."""

from dataclasses import dataclass

from wordaxis.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scores:
    """`words` as their source spells them, and one finite float64 value a word.

    A word may be repeated. `skipped` counts the source's rows that lack a word or a score.
    """

    words: list[str]
    values: Floats
    skipped: int = 0

    def __len__(self) -> int:
        return len(self.words)
