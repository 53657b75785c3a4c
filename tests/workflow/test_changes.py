"""A change reruns what depends on it and nothing else, and no mishap leaves a stale result."""

import os
import shutil

import pytest
from study_folder import TIDY, Study, copy_tree, tsv
from toy_study import RACE, RATED, ratings, toy_vectors, vector_text

pytestmark = pytest.mark.slow

ERASERS = "results/erasers/mine/index.json"
AFTER_FITS = {
    *("fit_erasers", "save_erasers", "measure_bias", "measure_residual", "measure_utility"),
    *("fill_scorecard", "measure_side_effects", "simulate_admissions", "train_sentiment"),
}
AFTER_SCORES = AFTER_FITS | {"match_scores", "cross_validate", "cross_erase"}
AFTER_VECTORS = AFTER_SCORES | {"convert_embedding"}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A finished study with a tree of its own, and a copy of both to go back to."""
    home = tmp_path_factory.mktemp("changes") / "home"
    study = Study.toy(home / "study", copy_tree(home / "tree"))
    (study.folder / "math.txt").write_text("math\nalgebra\ngeometry\ncalculus\n")
    study.set(word_lists={"math": {"path": "math.txt"}}, weat={"permutations": 200})
    study.run(*TIDY, ERASERS)
    return study, shutil.copytree(home, home.with_name("saved"))


@pytest.fixture
def study(finished):
    study, saved = finished
    shutil.rmtree(study.folder.parent)
    shutil.copytree(saved, study.folder.parent)
    return Study(study.folder, study.tree, dict(study.config))


def rerun(study):
    return set(study.run(*TIDY, ERASERS).jobs) - {"gather_table"}


def warmth(study):
    return study.table("cross_validation", dataset="warmth", method="maxcov")


def test_settings_that_change_no_result_rerun_nothing(study):
    study.set(cache="elsewhere", network="packages")
    assert not study.run(*TIDY, ERASERS, cores=1).jobs


def test_a_setting(study):
    study.set(shuffles=99)
    assert rerun(study) == {"cross_validate"}
    assert warmth(study).p.item() == 0.01


def test_two_settings_that_swap_values(study):
    before = warmth(study).r.item()
    study.set(folds=4, seed=5)
    study.run(*tsv("cross_validation"))
    study.set(folds=5, seed=4)
    assert "cross_validate" in study.run(*tsv("cross_validation")).jobs
    assert warmth(study).r.item() != before


@pytest.mark.parametrize("where", ["file", "config"])
def test_a_word_list(study, where):
    if where == "file":
        (study.folder / "math.txt").write_text("math\nalgebra\nunheardof\n")
    else:
        study.set(word_lists={"math": ["math", "algebra", "unheardof"]})
    assert rerun(study) == AFTER_FITS
    assert set(study.table("weat", test="weat7").missing) == {"unheardof"}


@pytest.mark.parametrize("age", [0, 10**8], ids=["newer", "older"])
def test_a_users_scores(study, age):
    file = study.folder / "warmth.csv"
    file.write_bytes(ratings(RATED[:300]))
    os.utime(file, (file.stat().st_mtime - age,) * 2)
    assert rerun(study) == AFTER_SCORES
    assert warmth(study).n.item() == 300


def test_a_users_vectors_replaced_by_an_older_file(study):
    (study.folder / "my.vec").write_bytes(vector_text(*toy_vectors(seed=1)))
    os.utime(study.folder / "my.vec", (10**9, 10**9))
    assert rerun(study) == AFTER_VECTORS
    assert abs(warmth(study).r.item()) < 0.2


@pytest.mark.parametrize(
    ("module", "jobs"),
    [
        ("measures/residual.py", {"measure_residual", "fill_scorecard"}),
        ("scores/published/names.py", AFTER_SCORES),
        ("vectors/text_rows.py", AFTER_VECTORS),
        ("cli/main.py", set()),
    ],
)
def test_library_code(study, module, jobs):
    with (study.tree / "src/wordaxis" / module).open("a") as file:
        file.write("\nEDITED = True\n")
    assert rerun(study) == jobs


def test_a_change_that_first_makes_a_job_fail(study):
    (study.folder / "warmth.csv").write_text("no numbers here\n")
    for _ in range(2):
        assert "warmth.csv" in study.refused(*tsv("cross_validation")).output
    (study.folder / "warmth.csv").write_bytes(ratings(RATED[:300], RACE))
    assert rerun(study) == AFTER_SCORES
    assert warmth(study).n.item() == 300


def test_a_change_whose_job_fails_only_once(study):
    words = study.folder / "resources/stores/mine/words.txt"
    hidden = words.rename(words.with_name("hidden"))
    study.set(shuffles=99)
    study.refused(*tsv("cross_validation"))
    hidden.rename(words)
    assert rerun(study) == {"cross_validate"}
    assert warmth(study).p.item() == 0.01


def test_a_change_after_snakemakes_records_are_deleted(study):
    shutil.rmtree(study.folder / ".snakemake")
    study.set(shuffles=99)
    study.run(*tsv("cross_validation"))
    assert warmth(study).p.item() == 0.01


def test_a_change_that_an_earlier_target_took_halfway(study):
    (study.folder / "warmth.csv").write_bytes(ratings(RATED[:300]))
    study.run(*tsv("coverage"))
    assert rerun(study) == AFTER_SCORES - {"match_scores"}


def test_erasers_of_an_earlier_config_do_not_linger(study):
    erasers = study.folder / "results/erasers"
    (erasers / "mine/notes.txt").write_text("The user's own.")
    study.set(study={"subspaces": ["gender"]})
    study.run(ERASERS)
    assert {path.parent.name for path in erasers.glob("*/*/*.npz")} == {"gender", "warmth"}

    study.set(embeddings={"new": {"path": "my.vec", "language": "en"}})
    study.set(study={"embeddings": ["new"]})
    study.run("results/erasers/new/index.json")
    assert [path.name for path in (erasers / "mine").iterdir()] == ["notes.txt"]
    assert (erasers / "new/gender/recommended.npz").is_file()


def test_an_eraser_that_cannot_be_fitted_names_those_that_can(study):
    run = study.refused("results/erasers/mine/gender/best.npz")
    assert "gender/recommended.npz" in run.output


def test_a_damaged_store_is_noticed(study):
    os.truncate(study.folder / "resources/stores/mine/matrix.f32", 1000)
    study.set(shuffles=99)
    assert "is a damaged store" in study.refused(*TIDY).output
    shutil.rmtree(study.folder / "resources/stores/mine")
    assert rerun(study) == AFTER_VECTORS
