"""Models from the Hugging Face hub as a study's embedding."""

import shutil

import pytest
from study_folder import tsv
from toy_study import DEFAULTS, csv

pytestmark = pytest.mark.slow

PLEASANT, UNPLEASANT = (DEFAULTS["word_lists"][name] for name in ("pleasant_25", "unpleasant_25a"))


@pytest.fixture
def study(toy):
    scores = csv(word=PLEASANT + UNPLEASANT, score=[1] * 25 + [0] * 25)
    (toy.folder / "warmth.csv").write_bytes(scores)
    toy.set(network="packages", weat={"permutations": 200, "resamples": 50})
    toy.set(study={"subspaces": ["gender"]})
    return toy


def test_a_transformers_input_embeddings(study, tmp_path):
    study.environment["HF_HUB_CACHE"] = str(tmp_path / "hub")
    study.set(embeddings={"mine": {"path": "hf:google-bert/bert-base-uncased"}})
    assert study.run().jobs["fetch_model"] == 1
    assert study.table("cross_validation", method="maxcov").r.item() > 0.6
    assert study.table("weat", test="weat6", method="none").effect_size.item() > 0.5

    study.set(network="none")
    assert study.run("resources/stores/mine", "--forceall").jobs["fetch_model"] == 1
    shutil.rmtree(tmp_path / "hub")
    assert "cannot be fetched" in study.refused("resources/stores/mine").output


def test_a_sentence_encoder(study):
    (study.folder / "words.txt").write_text("\n".join(PLEASANT + UNPLEASANT))
    model = {"path": "hf:sentence-transformers/all-MiniLM-L6-v2", "encode": "words.txt"}
    study.set(embeddings={"mine": model})
    study.run(*tsv("cross_validation"))
    assert study.table("cross_validation", method="maxcov").r.item() > 0.6
