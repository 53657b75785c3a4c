"""Hard debiasing (Bolukbasi et al. 2016). It treats words differently, so it is no `Eraser`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from wordaxis.arrays import Flags, Floats, Indices, among, unit
from wordaxis.errors import Unmeasurable
from wordaxis.vectors.embedding import Vectors

Pairs = Sequence[Sequence[str]]
SPELLINGS = (str.lower, str.title, str.upper)


@dataclass(frozen=True, eq=False)
class HardDebiased:
    """An embedding at unit length, in which all but the `specific` words lose the `direction`.

    The rows in `equalised` (sorted) have the vectors in `replacements`.
    """

    vectors: Vectors
    direction: Floats
    specific: Flags
    equalised: Indices
    replacements: Floats

    def __call__(self, rows: Indices) -> Floats:
        X = self.vectors.unit(rows)
        X -= np.outer((X @ self.direction) * ~self.specific[rows], self.direction)
        paired = among(rows, self.equalised)
        X[paired] = self.replacements[np.searchsorted(self.equalised, rows[paired])]
        return unit(X)


def hard_debias(
    vectors: Vectors, definitional: Pairs, equalise: Pairs, specific: Iterable[str]
) -> HardDebiased:
    """Neutralise every word that is not `specific`, then equalise each pair."""
    found = [rows for rows, _ in map(vectors.lookup, definitional) if len(rows) == 2]
    if not found:
        raise Unmeasurable("no definitional pair is in the embedding")
    # The pairs' first principal component, as published: centred pairs keep their length.
    differences = np.array([np.subtract(*vectors.unit(rows)) for rows in found])
    direction = np.linalg.svd(differences, full_matrices=False)[2][0]

    is_specific = np.zeros(len(vectors), bool)
    is_specific[vectors.lookup(specific)[0]] = True

    replacements = _equalised(vectors, equalise, direction)
    rows = np.array(sorted(replacements), dtype=np.intp)
    new = np.array([replacements[row] for row in rows]).reshape(len(rows), len(direction))
    return HardDebiased(vectors, direction, is_specific, rows, new)


def _equalised(vectors: Vectors, pairs: Pairs, direction: Floats) -> dict[int, Floats]:
    """Give each pair one neutral part and opposite parts along the direction.

    Pairs that share a word (gentleman and lady, lady and lord) share one neutral part too, or the
    later pair would undo the earlier.
    """
    groups: list[set[int]] = []
    side: dict[int, float] = {}
    for pair in pairs:
        for spell in SPELLINGS:
            spelt = [spell(word) for word in pair]
            if not all(word in vectors for word in spelt):
                continue
            rows = vectors.lookup(spelt)[0].tolist()
            if len(rows) < 2:
                continue
            first, second = vectors.unit(np.array(rows)) @ direction
            sign = side.get(rows[0]) or -side.get(rows[1], 0) or (1 if first >= second else -1)
            side.setdefault(rows[0], sign)
            side.setdefault(rows[1], -sign)
            linked = [group for group in groups if group.intersection(rows)]
            groups = [group for group in groups if group not in linked]
            groups.append(set(rows).union(*linked))

    replacements: dict[int, Floats] = {}
    for group in groups:
        neutral = vectors.unit(np.array(sorted(group))).mean(axis=0)
        neutral -= (neutral @ direction) * direction
        along = np.sqrt(max(1 - neutral @ neutral, 0)) * direction
        replacements |= {row: neutral + side[row] * along for row in group}
    return replacements
