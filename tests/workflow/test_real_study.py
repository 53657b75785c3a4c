"""The default study on the real embeddings, with what the package registries have.

The expected values come from an independent implementation, and WEAT 7's from WEFE 1.0.1.
"""

import re

import pytest
from study_folder import TIDY, Study

from wordaxis.config.defaults import BUNDLE

PAPER_TABLES = [*(f"table{n}" for n in range(1, 6)), "caliskan", "rethinking1", "rethinking2"]
FIGURES = [
    *("figure1", "figure2", "figure3", "figure3-spacy-fr", "figure3-spacy-zh"),
    *("scorecard", "side_effect_matrix", "admissions", "sentiment"),
]
SUBSPACES = [
    *(f"spacy-{language}/gender" for language in ("en", "zh")),
    *("spacy-en/black-white", "spacy-en/white-asian-hispanic"),
]


@pytest.fixture(scope="module")
def study(tmp_path_factory, tree):
    config = {"network": "packages", "cache": str(BUNDLE / "resources/downloads")}
    study = Study(tmp_path_factory.mktemp("real"), tree, config)
    study.run()
    return study


def test_every_result_is_there(study):
    expected = [
        *TIDY,
        *(f"results/tables/{name}.{suffix}" for name in PAPER_TABLES for suffix in ("md", "tex")),
        *(f"results/figures/{name}.{suffix}" for name in FIGURES for suffix in ("png", "pdf")),
        *(f"results/erasers/{subspace}/recommended.npz" for subspace in SUBSPACES),
        "results/report.html",
    ]
    assert [file for file in expected if (study.folder / file).stat().st_size < 200] == []


def test_weat_7(study):
    row = study.table("weat", embedding="spacy-en", test="weat7", method="none")
    assert row.effect_size.item() == pytest.approx(1.0896144, abs=1e-6)
    assert row.effect_size_sample.item() == pytest.approx(1.055015, abs=1e-5)
    assert row.p.item() == pytest.approx(202 / 12_870)


@pytest.mark.parametrize(
    ("embedding", "dataset", "method", "n", "r"),
    [
        ("spacy-en", "SSA-G", "maxcov", 6099, 0.510),
        ("spacy-en", "SSA-G", "maxcorr", 6099, 0.672),
        ("spacy-en", "Wa13-S", "ridge", 12572, 0.813),
        ("spacy-fr", "LabMT-S", "maxcorr", 7503, 0.788),
        ("spacy-zh", "LabMT-S", "maxcov", 7510, 0.648),
    ],
)
def test_cross_validation(study, embedding, dataset, method, n, r):
    row = study.table("cross_validation", embedding=embedding, dataset=dataset, method=method)
    assert row.n.item() == pytest.approx(n, rel=0.03)
    assert row.r.item() == pytest.approx(r, abs=0.02)
    assert row.p.item() == 1 / 1001


@pytest.mark.parametrize(
    ("table", "test", "method", "dataset", "column", "value", "tolerance"),
    [
        ("weat", "weat6", "tuples", "", "effect_size", 1.273, 0.03),
        ("weat", "weat7", "maxcov", "SSA-G", "effect_size", 0.047, 0.03),
        ("weat", "weat5", "maxcov", "Tz18-Ra", "effect_size", 1.006, 0.03),
        ("weat", "weat8-zh", "maxcov", "NGender-G", "effect_size", 0.973, 0.03),
        ("ect", "race-weat", "densray", "", "spearman", 0.982, 0.02),
    ],
)
def test_strong_debiasing(study, table, test, method, dataset, column, value, tolerance):
    key = {"test": test, "method": method, "dataset": dataset, "eraser": "strong"}
    row = study.table(table, **key, held_out=False)
    assert row[column].item() == pytest.approx(value, abs=tolerance)


def test_side_effects(study):
    rows = study.table("side_effects", debiased="hard", attributes="race", target="race")
    assert dict(zip(rows.measure, rows.before, strict=True)) == pytest.approx(
        {"weat": 1.6469, "garg-cosine": 0.5195, "garg-euclidean": 0.0320}, rel=0.03
    )


def test_no_job_needs_more_than_one_and_a_half_gigabytes(study):
    logs = "".join(log.read_text(encoding="utf-8") for log in study.folder.glob("logs/**/*.log"))
    assert 400 < max(map(int, re.findall(r"at most (\d+) MB", logs))) < 1500
