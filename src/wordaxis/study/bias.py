"""`weat`, `weat_words`, `ect` and `occupations`: each test, before and after each eraser."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

import numpy as np
import pandas as pd

from wordaxis.arrays import Floats, unit
from wordaxis.erasers.recipes import UNCHANGED, Recipe
from wordaxis.measures import group_means
from wordaxis.measures.weat import associations, effect, weat, weat_intervals
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.fits import NOTHING, Fit, SubspaceFits
from wordaxis.study.rows import Row, attempt, frame, with_holm
from wordaxis.vectors.embedding import Vectors

Measure = Callable[[BiasTest, Vectors, Fit], Row]


def bias_tables(
    embedding: str,
    vectors: Vectors,
    tests: Sequence[BiasTest],
    subspaces: Mapping[str, SubspaceFits],
    *,
    permutations: int,
    resamples: int,
    seed: int,
) -> dict[str, pd.DataFrame]:
    """The four tables, by name. With no `subspaces`, they hold only the vectors as they are."""
    measures: dict[str, Measure] = {
        "weat": partial(_weat, permutations=permutations, resamples=resamples, seed=seed),
        "ect": _ect,
        "occupations": _occupations,
    }
    tables: dict[str, list[Row]] = {kind: [] for kind in measures}
    for test in (test for test in tests if test.kind in measures):
        named = {"test": test.name, "group": test.name, "subspace": test.subspace}
        named["missing"] = test.missing(vectors)
        for recipe, held_out, fit in _twins(test, subspaces.get(test.subspace)):
            row = named | recipe._asdict() | attempt(measures[test.kind], test, vectors, fit)
            overlap = test.overlap(vectors, fit.test_rows) if fit.status == "ok" else None
            tables[test.kind].append(row | {"held_out": held_out, "n_overlap": overlap})
    with_holm(tables["weat"])
    tables["weat_words"] = [row | word for row in tables["weat"] for word in row.get("words", ())]
    return {name: frame(name, rows, embedding=embedding) for name, rows in tables.items()}


def _twins(test: BiasTest, subspace: SubspaceFits | None) -> Iterator[tuple[Recipe, bool, Fit]]:
    yield UNCHANGED, False, Fit(None)
    if subspace is not None:
        for recipe, fit in subspace.fits[NOTHING].items():
            yield recipe, False, fit
            yield recipe, True, subspace.fits[test.left_out][recipe]


def _erased(test: BiasTest, vectors: Vectors, fit: Fit) -> list[Floats]:
    return [fit(vectors.unit(rows)) for rows in test.rows(vectors)]


def weat_effect(test: BiasTest, vectors: Vectors, fit: Fit) -> Row:
    """A WEAT's gap and effect size, without its p and its intervals."""
    X, Y, A, B = map(unit, _erased(test, vectors, fit))
    gap, size = effect(associations(X, Y, A, B), len(X), ddof=0)
    return {"gap": gap, "effect_size": size}


def _weat(
    test: BiasTest, vectors: Vectors, fit: Fit, *, permutations: int, resamples: int, seed: int
) -> Row:
    X, Y, A, B = map(unit, _erased(test, vectors, fit))
    result = weat(X, Y, A, B, permutations=permutations, seed=seed)
    size_interval, gap_interval = weat_intervals(X, Y, A, B, resamples=resamples, seed=seed)
    words = [
        {
            "list": name,
            "word": vectors.words[row],
            "cosine_a": a,
            "cosine_b": b,
            "association": a - b,
        }
        for name, rows, targets in zip("XY", test.rows(vectors), (X, Y), strict=False)
        for row, a, b in zip(rows, targets @ A.mean(axis=0), targets @ B.mean(axis=0), strict=True)
    ]
    return {
        "effect_size": result.effect_size,
        "effect_size_low": size_interval[0],
        "effect_size_high": size_interval[1],
        "effect_size_sample": effect(result.associations, len(X), ddof=1)[1],
        "gap": result.gap,
        "gap_low": gap_interval[0],
        "gap_high": gap_interval[1],
        "p": result.p,
        "p_floor": 1 / result.splits,
        "words": words,
    }


def _ect(test: BiasTest, vectors: Vectors, fit: Fit) -> Row:
    first, second, professions = _erased(test, vectors, fit)
    return {"spearman": group_means.coherence(professions, first, second)}


def _occupations(test: BiasTest, vectors: Vectors, fit: Fit) -> Row:
    group, *others, occupations = _erased(test, vectors, fit)
    shares = {vectors.find(name): shares for name, shares in test.shares.items()}
    share, majority = np.array([shares[row] for row in test.rows(vectors)[-1].tolist()]).T
    rnd = group_means.relative_norm_distance(occupations, group, others)
    return {"n": len(rnd), "r2": group_means.occupation_r2(rnd, share, majority)}
