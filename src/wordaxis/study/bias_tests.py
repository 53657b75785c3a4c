"""The bias tests of a language, as lists of words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from wordaxis.arrays import Indices
from wordaxis.errors import Unmeasurable
from wordaxis.sources.record import Record, available
from wordaxis.vectors.embedding import Vectors


@dataclass(frozen=True, eq=False)
class BiasTest:
    """A test of some `kind`, which is the name of its table. Its `lists` are:

    - weat: targets X and Y, then attributes A and B
    - ect: the two groups, then the professions
    - occupations: the group, the other groups, then the occupations, whose `shares` are the
      group's and the majority's
    - side_effects: the two groups, then two lists of adjectives; `name` is attributes/target
    """

    kind: str
    name: str
    lists: Sequence[Sequence[str]]
    subspace: str = ""
    shares: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    unavailable: bool = False
    absent: frozenset[str] = frozenset()

    @property
    def words(self) -> list[str]:
        return [word for words in self.lists for word in words]

    @property
    def left_out(self) -> str:
        """The name of the words that its held-out twin is fitted without. Some kinds share it."""
        return self.kind if self.kind in ("weat", "side_effects") else f"{self.kind}-{self.name}"

    def missing(self, vectors: Vectors) -> str:
        missing = self.absent.union(vectors.lookup(self.words)[1])
        return ", ".join(word for word in dict.fromkeys(self.words) if word in missing)

    def within(self, *embeddings: Vectors) -> "BiasTest":
        """The test on the words that all of the embeddings have, so that they can be compared."""
        absent = {word for vectors in embeddings for word in vectors.lookup(self.words)[1]}
        return replace(self, absent=frozenset(absent))

    def rows(self, vectors: Vectors) -> list[Indices]:
        """The rows of each list. A test that loses more than half of a list is withheld."""
        if self.unavailable:
            raise Unmeasurable("unavailable")
        found = []
        for words in self.lists:
            rows, missing = vectors.lookup(word for word in words if word not in self.absent)
            missing += self.absent.intersection(words)
            if not len(rows) or 2 * len(missing) > len(set(words)):
                raise Unmeasurable(
                    f"withheld: {len(missing)} of a list's {len(set(words))} words are missing"
                )
            found.append(rows)
        return found

    def overlap(self, vectors: Vectors, fitted_rows: Sequence[int]) -> int:
        """How many of its words, in any letter case, are among the rows of a fit."""
        fitted = set(fitted_rows).intersection(vectors.spellings(self.words).tolist())
        return len({vectors.words[row].lower() for row in fitted})


def bias_tests(specs: Sequence[Mapping[str, Any]], records: Mapping[str, Record]) -> list[BiasTest]:
    """The config's tests, completed with the professions and occupations of their sources."""
    tests = []
    for spec in specs:
        test = BiasTest(spec["kind"], spec["name"], spec["lists"], spec["subspace"])
        try:
            tests.append(_completed(test, spec, records) if spec["sources"] else test)
        except Unmeasurable:
            tests.append(replace(test, unavailable=True))
    return tests


def _completed(test: BiasTest, spec: Mapping[str, Any], records: Mapping[str, Record]) -> BiasTest:
    from wordaxis.scores.benchmarks import read_bolukbasi, read_occupations  # It imports polars.

    files = [available(records[source]) for source in spec["sources"]]
    if test.kind == "ect":
        return replace(test, lists=[*test.lists, read_bolukbasi(*files).professions])
    shares = {
        occupation: (share[test.name], share[spec["majority"]])
        for occupation, share in read_occupations(*files).items()
        if share[test.name] + share[spec["majority"]] > 0
    }
    return replace(test, lists=[*test.lists, list(shares)], shares=shares)
