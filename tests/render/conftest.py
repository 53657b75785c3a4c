"""A small hand-made study, whose names try to be markup, mathematics and formulas."""

from dataclasses import replace

import numpy as np
import pytest

from wordaxis.config.defaults import BUNDLE, with_defaults
from wordaxis.render.results import Results
from wordaxis.render.wording import Caption
from wordaxis.scores.matching import ScoredRows, save_matched
from wordaxis.sources.record import Record
from wordaxis.study.columns import TABLES
from wordaxis.study.rows import frame
from wordaxis.vectors.load import open_stream
from wordaxis.vectors.store import write_store

EMBEDDING, DATASET = "<script>$x$", "a_b&c|女"
WORDS = ["</script><img>", "=1+1", "$x$", "女王", *(f"w{index}" for index in range(56))]

NONE = {"method": "none", "dataset": "", "eraser": "none"}
PAPERS = {"method": "maxcov", "dataset": "SKB19-G", "eraser": "strong"}
OWN = {"method": "maxcov", "dataset": DATASET, "eraser": "strong"}
RANDOM = {"method": "random", "dataset": "", "eraser": "strong"}


def validated(dataset, method, r, p):
    values = {"n": 60, "r": r, "r_low": r - 0.1, "r_high": r + 0.1, "baseline": 0.001}
    return {"dataset": dataset, "method": method, "p_holm": p, "p_holm_floor": 0.003, **values}


def weat(recipe, held_out, size, overlap=0, test="weat6"):
    key = {"test": test, "subspace": "gender", **recipe, "held_out": held_out}
    sizes = {"effect_size": size, "effect_size_sample": size - 0.05, "n_overlap": overlap}
    gap = {"gap": 0.05, "gap_low": 0.02, "gap_high": 0.08}
    return key | sizes | gap | {"p_holm": 0.01 if size > 1 else 0.4, "p_holm_floor": 0.001}


def side_effect(debiased, measure, change):
    key = {"debiased": debiased, "attributes": "race", "target": "race", "measure": measure}
    values = {"before": 0.5, "after": 0.5 + change, "change": change, "rank": 1}
    shares = {"change_percent": 200 * change, "average_percent": 200 * change}
    control = {"control_change": 0.02, "beyond_control": change > 0.02}
    return key | values | shares | control | {"divisor_before": 0.12, "divisor_after": 0.13}


def rows_by_table():
    gender, unavailable = {"subspace": "gender"}, {"status": "unavailable"}
    measures = ("weat", "garg-cosine", "garg-euclidean")
    debiasers = {"hard": 0.01, "recommended": 0.25, "random-1": 0.001, "new_SSA-G_kind": 0.1}
    return {
        "datasets": [
            {"dataset": "SKB19-G", "language": "en", "n_source": 4682, "property": "gender"}
            | {"citation": "Scott, Keitel and Sereno (2019). Norms.", "terms": "CC BY 4.0"},
            {"dataset": DATASET, "language": "en", "n_source": 62},
            {"dataset": "Mo18-S", "language": "en", **unavailable},
        ],
        "coverage": [{"dataset": DATASET, "n_source": 62, "n_found": 60, "n": 60, "n_missing": 2}],
        "missing_words": [{"dataset": DATASET, "word": "<b>gone</b>"}],
        "cross_validation": [
            *(validated("SKB19-G", m, r, 0.003) for m, r in (("maxcov", 0.7), ("maxcorr", 0.8))),
            validated("SKB19-G", "ridge", 0.85, 0.003),
            *(validated(DATASET, m, r, 0.3) for m, r in (("maxcov", 0.2), ("maxcorr", 0.1))),
            validated(DATASET, "ridge", 0.15, 0.3),
            *({"dataset": "Mo18-S", "method": m, **unavailable} for m in ("maxcov", "maxcorr")),
            {"dataset": "Mo18-S", "method": "ridge", **unavailable},
        ],
        "weat": [
            weat(NONE, False, 1.75),
            weat(PAPERS, False, 1.21, overlap=3),
            weat(PAPERS, True, 1.24),
            weat(OWN, False, 0.61),
            {**gender, "test": "weat6", **OWN, "held_out": True, "status": "nothing is left"},
            weat(PAPERS | {"eraser": "leace"}, False, 0.33),
            {**gender, "test": "weat7", **NONE, "held_out": False, "status": "withheld: 8 of 8"},
        ],
        "weat_words": [
            {"test": "weat6", **recipe, "held_out": False, "list": "XY"[index % 2], "word": word}
            | {"cosine_a": 0.1 + index / 1000, "cosine_b": 0.2 - shift}
            for recipe, shift in ((NONE, 0), (PAPERS, 0.05))
            for index, word in enumerate(WORDS[:12])
        ],
        "occupations": [
            {"group": "female", **gender, **NONE, "held_out": False, "n_overlap": 0, "r2": 0.511}
        ],
        "ect": [{"test": "gender-pairs", **gender, **NONE, "held_out": False, **unavailable}],
        "selection": [{**gender, **PAPERS, "association_left": 0.6, "recommended": True}],
        "scorecard": [
            {**gender, **recipe, "rank": 1, "bias_left": left, "recoverable": 0.97}
            | {"side_effect": 0.1, "recommended": recipe == PAPERS}
            for recipe, left in ((NONE, 1), (PAPERS, 0.4), (OWN, 0.2), (RANDOM, 0.99))
        ],
        "side_effects": [side_effect(d, m, c) for d, c in debiasers.items() for m in measures],
        "side_effect_matrix": [
            {"erased": erased, "read": DATASET, "before": 0.8, "change": change, "angle": angle}
            for erased, change, angle in ((DATASET, -0.5, 0), ("random", -0.01, 88))
        ],
        "admissions": [
            {"model": model, "rate": rate, "efficiency": 1 - rate, "equity": rate / 2}
            for model in ("original", "new_kind")
            for rate in (0.05, 0.1, 1)
        ],
        "sentiment": [
            {**gender, **PAPERS, "lexicon": "Wa13-S", "model": "fixed", "strength": strength}
            | {"accuracy": 0.8 - strength / 10, "gap": 0.3 - strength / 2, "gap_se": 0.1}
            for strength in (0, 1)
        ],
        "series": [
            {"embedding": name, "position": position, "test": "weat6", "measure": "effect_size"}
            | {"value": 1, "low": 0.5, "high": 1.5}
            for position, name in enumerate((EMBEDDING, "=1+1"), 1)
        ],
    }


@pytest.fixture(scope="session")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private folder")
    X = np.random.default_rng(0).normal(size=(len(WORDS), 5))
    X[0] = [9, 0, 0, 0, 0]
    lines = (f"{word} {' '.join(map(str, row))}" for word, row in zip(WORDS, X, strict=True))
    (folder / "mine.vec").write_text("\n".join(lines), encoding="utf-8")
    write_store(open_stream(folder / "mine.vec"), folder / "store")
    # Punctuation keeps the first words out of a real vocabulary. Here they are scored all the same.
    scores = X[:, 0] / np.linalg.norm(X, axis=1)
    scored = ScoredRows(np.arange(len(WORDS)), scores, np.ones(len(WORDS), bool))
    save_matched({"SKB19-G": scored, DATASET: scored}, folder / "scores.npz")

    config = with_defaults(
        {
            "study": {"embeddings": [EMBEDDING]},
            "embeddings": {EMBEDDING: {"path": str(folder / "mine.vec"), "language": "en"}},
            "datasets": {DATASET: {"path": str(folder / "mine.csv"), "language": "en"}},
        }
    )
    config = {key: config[key] for key in config if key not in ("mirror", "cache", "network")}
    rows = rows_by_table()
    tables = {n: frame(n, rows.get(n, []), embedding=EMBEDDING, status="ok") for n in TABLES}
    reason = "https://me:secret@example.org/vad.zip?token=secret answered 404"
    records = [
        Record(name="nrc-vad", status="unavailable", reason=reason, mirror_file="vad.zip"),
        Record(name="glasgow-norms", status="ok", path=folder / "norms.csv", sha256="ab" * 32),
    ]
    files = {EMBEDDING: (folder / "store", folder / "scores.npz")}
    return Results(config, tables, {record.name: record for record in records}, files)


@pytest.fixture(scope="session")
def empty(results):
    return replace(results, tables={name: frame(name, []) for name in TABLES}, records={})


@pytest.fixture(scope="session")
def unmeasured(results):
    """Every row is there, with a reason in place of its values."""

    def emptied(name, table):
        if "status" not in table:
            return table[:0]
        keys = table.select_dtypes(["str", "boolean"]).assign(status="too few words")
        flags = {"recommended": False} if "recommended" in table else {}
        return frame(name, keys.assign(**flags).to_dict("records"))

    return replace(results, tables={n: emptied(n, table) for n, table in results.tables.items()})


@pytest.fixture
def changed(results):
    """The study, with one table or one part of the config changed."""

    def change(table=None, edit=None, **config):
        tables = {table: edit(results[table])} if table else {}
        return replace(results, tables=results.tables | tables, config=results.config | config)

    return change


@pytest.fixture(scope="session")
def captions():
    files = (BUNDLE / "workflow/report").glob("*.rst")
    return {file.stem: Caption.parse(file.read_text(encoding="utf-8")) for file in files}
