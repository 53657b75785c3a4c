"""One whole run on invented data, with every awkward name and every optional stage."""

import numpy as np
import pytest
from study_folder import TIDY, Study, tsv
from toy_study import DEFAULTS, GENDER, NAMES, VALENCE, ratings, toy_vectors, vector_text

from wordaxis.erasers.eraser import Eraser
from wordaxis.files import file_name
from wordaxis.measures.weat import weat
from wordaxis.study.columns import TABLES

MINE = "a_b&c"
ODD_DATASETS = ["<script>", "my data", "=1+1", "1990"]
CITATION = 'A "quoted" title\nover two lines\n'


def awkward_study(folder, tree):
    study = Study.toy(folder, tree)
    words, matrix = toy_vectors()
    gender_last = np.roll(matrix, -1, axis=1)
    faded = matrix * np.where(np.arange(matrix.shape[1]) == GENDER, 0.1, 1)
    (folder / "trained {1}.vec").write_bytes(vector_text(words, gender_last))
    (folder / "faded.vec").write_bytes(vector_text(words, faded))
    (folder / "it's {odd}.csv").write_bytes(ratings(NAMES, GENDER))
    odd = {"path": "it's {odd}.csv", "language": "en", "citation": CITATION}
    study.set(
        embeddings={
            MINE: {"path": "my.vec", "language": "en"},
            2000: {"path": "faded.vec", "language": "en"},
            "trained": {
                "path": "trained {1}.vec",
                "language": "en",
                "debiased_from": MINE,
                "drop_last": True,
            },
        },
        datasets=dict.fromkeys([*ODD_DATASETS[:-1], 1990], odd),
        study={
            "embeddings": [MINE],
            "datasets": ["warmth", *ODD_DATASETS[:-1], 1990],
            "debiased": ["trained"],
            "series": [MINE, 2000],
        },
        weat={"permutations": 200, "resamples": 50},
    )
    return study


@pytest.fixture(scope="module")
def study(tmp_path_factory, tree):
    study = awkward_study(tmp_path_factory.mktemp("a study's folder"), tree)
    study.run()
    return study


@pytest.mark.parametrize("name", TABLES)
def test_every_table_has_measured_rows(study, name):
    table = study.table(name)
    assert list(table) == TABLES[name]
    if "status" in table:
        assert (table.status == "ok").any()


def test_the_planted_direction_is_found_and_erased(study):
    found = study.table("cross_validation", dataset="warmth").set_index("method")
    assert found.r["maxcorr"] > 0.9
    assert found.p["maxcorr"] == 1 / 1001
    eraser = Eraser.load(study.folder / f"results/erasers/{file_name(MINE)}/warmth/recommended.npz")
    axes = np.eye(20)
    assert np.linalg.norm(eraser(axes) - axes, axis=1).argmax() == VALENCE


def test_the_planted_bias_is_found_and_reduced(study):
    rows = study.table("weat", test="weat7", held_out=False, status="ok")
    before = rows[rows.method == "none"].gap.item()
    after = rows[(rows.method == "maxcov") & (rows.dataset == "SSA-G") & (rows.eraser == "strong")]
    assert before > 0.2
    assert abs(after.gap.item()) < before / 3


@pytest.mark.parametrize("name", ODD_DATASETS)
def test_odd_names_stay_as_they_are(study, name):
    assert set(study.table("cross_validation", dataset=name, status="ok").embedding) == {MINE}
    assert study.table("datasets", dataset=name).citation.item() == CITATION
    assert study.table("scorecard", subspace=name).recommended.sum() == 1
    erasers = study.folder / "results/erasers" / file_name(MINE)
    assert (erasers / file_name(name) / "recommended.npz").is_file()


def test_a_series_follows_the_fading_bias(study):
    series = study.table("series", test="weat7")
    assert list(series.embedding) == [MINE, "2000"]
    assert series.value.iloc[0] > series.value.iloc[1] + 0.5
    assert (study.folder / "results/figures/series.png").is_file()


def test_a_trained_pair_is_compared_without_the_last_coordinate(study):
    words, matrix = toy_vectors()
    without = np.delete(matrix, GENDER, axis=1)
    lists = ["names_white", "names_hispanic_16", "pleasant_25", "unpleasant_25a"]
    X, Y, A, B = (
        without[[words.index(word.lower()) for word in DEFAULTS["word_lists"][name]]]
        for name in lists
    )
    row = study.table(
        "side_effects", debiased="trained", attributes="race", target="pleasantness", measure="weat"
    )
    assert row.after.item() == pytest.approx(weat(X, Y, A, B, ddof=1).effect_size, abs=1e-3)


def test_a_second_run_does_nothing(study):
    run = study.run()
    assert "Nothing to be done" in run.output


def test_one_core_gives_the_same_bytes(study, tmp_path, tree):
    again = awkward_study(tmp_path, tree)
    again.run(*TIDY, *tsv("series"), cores=1)
    assert again.tables() == study.tables()


def test_a_deleted_result_comes_back(study):
    eraser = study.folder / f"results/erasers/{file_name(MINE)}/gender/recommended.npz"
    table = study.folder / "results/tables/table2.tex"
    before = {path: path.read_bytes() for path in (eraser, table)}
    for path in before:
        path.unlink()
    assert set(study.run().jobs) == {"save_erasers", "write_tables_directions"}
    assert {path: path.read_bytes() for path in before} == before
    assert not study.run().jobs
