from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from planted import planted

from wordaxis.arrays import unit
from wordaxis.erasers.recipes import Recipe, Subspace
from wordaxis.measures.group_means import garg_cosine
from wordaxis.measures.weat import weat
from wordaxis.study.bias import bias_tables
from wordaxis.study.debiased import View
from wordaxis.study.fits import NOTHING, PROBES, WEAT_WORDS, load_fits, save_fits
from wordaxis.study.fitting import fit_subspaces
from wordaxis.study.residual import residual_table
from wordaxis.study.rows import frame
from wordaxis.study.scorecard import scorecard_table
from wordaxis.study.series import series_table
from wordaxis.study.side_effects import side_effects_table
from wordaxis.tasks.erasing import erase
from wordaxis.tasks.inputs import default_plan
from wordaxis.vectors.embedding import Vectors

MAXCOV = Recipe("maxcov", "gender", "strong")
WEAT_SETTINGS = {"permutations": 1000, "resamples": 100, "seed": 0}


@pytest.fixture(scope="module")
def data():
    return planted()


def side_test(data):
    return replace(data.weat, kind="side_effects", name="race/pleasantness")


def fit(data, threads=1):
    X, Y, A, B = data.lists.values()
    subspace = Subspace(
        "gender",
        datasets={"gender": ["gender"], "closed": ["closed"]},
        groups={"first": X, "second": Y},
        tuples=list(zip(A, B, strict=True)),
        svm=[[A[0], B[0]]],
        densray=[[X, Y]],
    )
    matched, tests = data.matched | {"closed": "unavailable"}, [data.weat, side_test(data)]
    settings = default_plan().config["debias"]
    fits, selection = fit_subspaces(
        "toy", data.vocabulary, [subspace], matched, tests, **settings, seed=0, threads=threads
    )
    return fits["gender"], selection


@pytest.fixture(scope="module")
def fits(data):
    return {"gender": fit(data)[0]}


@pytest.fixture(scope="module")
def tables(data, fits):
    return bias_tables("toy", data.vectors, [data.weat], fits, **WEAT_SETTINGS)


def with_noise_in(data, rows):
    matrix = data.vectors.matrix.copy()
    matrix[rows] = np.random.default_rng(9).normal(size=matrix[rows].shape)
    return replace(data, vectors=Vectors(data.vectors.words, matrix))


def test_held_out_fits_and_the_recommendation_never_see_the_test_words(data):
    (ours, selection), (theirs, other_selection) = fit(data), fit(with_noise_in(data, slice(32)), 2)
    pd.testing.assert_frame_equal(selection, other_selection, rtol=1e-10)
    assert ours.recommended is not None
    for recipe, own in ours.fits[WEAT_WORDS].items():
        if own.eraser:
            other = theirs.fits[WEAT_WORDS][recipe].eraser
            assert own.eraser(np.eye(24)) == pytest.approx(other(np.eye(24)), abs=1e-10)
    seen = [each.fits[NOTHING][MAXCOV].eraser.read for each in (ours, theirs)]
    assert not np.allclose(*seen)


def test_probes_are_left_out_of_the_fits_that_they_check(data, fits):
    gender = fits["gender"]
    scored = data.matched["gender"].without(np.r_[:32, gender.probes[0], gender.probes[1]])
    assert len(scored) < len(data.matched["gender"]) - 32 - 100
    expected = unit((scored.values - scored.values.mean()) @ data.vectors.unit(scored.rows))
    assert abs(gender.fits[PROBES][MAXCOV].eraser.write[0] @ expected) == pytest.approx(
        1, abs=1e-12
    )


def test_each_result_has_its_overlap_and_a_twin(tables):
    table = tables["weat"].set_index(["method", "dataset", "eraser", "held_out"]).sort_index()
    assert table.index.is_unique
    assert table.n_overlap[(*MAXCOV, False)] == 32
    assert table.n_overlap["tuples", "", "strong", False] == 16
    assert (table.xs(True, level="held_out").n_overlap.dropna() == 0).all()
    for method in ("tuples", "svm", "densray"):
        assert table.status[method, "", "strong", True].startswith("nothing is left to fit on")
    assert table.status["maxcov", "closed", "strong", False] == "unavailable"
    assert table.effect_size.notna().equals(table.status == "ok")

    before = table.gap["none", "", "none", False]
    assert abs(table.gap[(*MAXCOV, True)]) < 0.1 * before
    assert table.gap["random", "", "strong", True] > 0.7 * before


def test_holm_is_within_each_method(tables):
    table = tables["weat"].query("status == 'ok'").set_index("method")
    assert table.p_holm["none"] == table.p["none"] == 1 / 12_870
    assert list(table.p_holm["random"]) == list(table.p_holm_floor["random"]) == [2 / 12_870] * 2


def test_the_words_associations_add_up_to_the_gap(tables):
    means = tables["weat_words"].query("method == 'none'").groupby("list").association.mean()
    assert means["X"] - means["Y"] == pytest.approx(tables["weat"].gap[0])


def test_the_scorecard(data, fits, tables):
    residual = residual_table("toy", data.vectors, fits, 0)
    others = {"gender": ["valence"]}
    measured = {"weat": tables["weat"], "residual": residual, "utility": frame("utility", [])}
    card = scorecard_table(
        "toy", data.vocabulary, fits, data.matched, others, [data.weat], **measured
    )
    card = card.set_index(list(Recipe._fields))
    eraser = fits["gender"].fits[WEAT_WORDS][MAXCOV].eraser
    lists = [data.vectors.unit(rows) for rows in data.weat.rows(data.vectors)]
    share = weat(*map(eraser, lists)).gap / weat(*lists).gap
    assert card.bias_left[MAXCOV] == pytest.approx(abs(share))
    assert card.unrelated_change[MAXCOV] == pytest.approx(1 - share)
    assert card.bias_left["none", "", "none"] == 1
    assert card.recoverable[MAXCOV] < card.recoverable["none", "", "none"] - 0.05
    assert card.side_effect[MAXCOV] < 0.15
    assert card.status[MAXCOV] == "no similarity benchmark could be run"
    assert list(card.index[card.recommended]) == [fits["gender"].recommended]
    assert card.bias_left[fits["gender"].recommended] < 0.1


def test_fits_survive_their_file(fits, tmp_path):
    save_fits(fits, tmp_path / "fits.npz")
    ours, loaded = (
        dict(fits["gender"].files()),
        dict(load_fits(tmp_path / "fits.npz")["gender"].files()),
    )
    assert "recommended" in loaded
    X = np.eye(24)
    assert all(np.array_equal(ours[name](X), loaded[name](X)) for name in ours)


def test_side_effects(data, fits):
    vectors = data.vectors
    lacking = Vectors(vectors.words[1:], vectors.matrix[1:, 1:])
    views = {"trained": View.unit(lacking)}
    table = side_effects_table(
        "toy", vectors, [side_test(data)], views, fits["gender"], controls=10, seed=0
    )
    table = table.set_index(["debiased", "measure"]).sort_index()
    lists = [vectors.unit(rows) for rows in data.weat.rows(vectors)]
    erased = [unit(fits["gender"].fits[NOTHING][MAXCOV](each)) for each in lists]

    row = table.loc[MAXCOV.name, "weat"]
    assert (row.before, row.after) == pytest.approx(
        [weat(*v, ddof=1).effect_size for v in (lists, erased)]
    )
    assert row.change_percent == pytest.approx(100 * abs(row.change / row.before))
    assert row.beyond_control
    row = table.loc[MAXCOV.name, "garg-cosine"]
    assert row.numerator_after == pytest.approx(garg_cosine(np.vstack(erased[2:]), *erased[:2]))
    assert row.after == pytest.approx(row.numerator_after / row.divisor_after)
    assert table.divisor_before[MAXCOV.name, "garg-euclidean"] == pytest.approx(2**0.5, abs=0.02)
    assert table.n_overlap[f"{MAXCOV.name}_held-out", "weat"] == 0

    assert table.change["normalise-only", "weat"] == pytest.approx(0, abs=1e-12)
    assert table.divisor_before["normalise-only", "garg-euclidean"] > 5
    assert not table.beyond_control["random-1", "weat"]
    assert table.missing["trained", "weat"] == "w0"
    assert table.before["trained", "weat"] == pytest.approx(
        weat(lists[0][1:], *lists[1:], ddof=1).effect_size
    )
    assert table.status["maxcov_closed_strong", "weat"] == "unavailable"


def test_a_series_keeps_its_order_and_uses_shared_words(data):
    vectors = data.vectors
    weaker = Vectors(vectors.words[1:], vectors.matrix[1:] * np.r_[0.2, np.ones(23)].astype("f"))
    table = series_table({"1990": vectors, "1900": weaker}, [data.weat], **WEAT_SETTINGS)
    assert (list(table.embedding), list(table.position)) == (["1990", "1900"], [1, 2])
    assert list(table.missing) == ["w0", "w0"]
    assert table.high[0] > table.value[0] > table.low[0] > table.value[1]


@pytest.mark.parametrize(("size", "judged"), [(60, False), (600, True)])
def test_leace_is_judged_only_with_enough_words_for_a_covariance(data, size, judged):
    vocabulary = replace(data.vocabulary, vectors=replace(data.vectors, frequency_ordered=True))
    scores = {"gender": data.scores["gender"]}
    options = {"spare": None, "recipe": None, "names": False, "seed": 0}
    table = erase(replace(vocabulary, size=size), scores, **options).selection
    is_leace = table.eraser.str.startswith("leace")
    assert set(table.status[is_leace] == "ok") == {judged}
    assert set(table.status[~is_leace]) == {"ok"}
