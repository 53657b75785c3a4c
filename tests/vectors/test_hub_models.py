"""Real models from the hub, against the libraries that they were made for."""

import numpy as np
import pytest

from wordaxis.errors import InputError
from wordaxis.vectors.load import load_vectors

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("google-bert/bert-base-uncased", ["king", "nurse", "1990"]),
        ("google-bert/bert-base-multilingual-cased", ["King", "reine", "été", "女"]),
        ("distilbert/distilgpt2", ["king", "King", "café"]),
        ("google-t5/t5-small", ["woman", "femme", "été"]),
    ],
)
def test_rows_are_those_that_transformers_gives_the_word(name, words):
    from transformers import AutoModel, AutoTokenizer

    vectors = load_vectors(f"hf:{name}")
    tokenizer = AutoTokenizer.from_pretrained(name)
    table = AutoModel.from_pretrained(name).get_input_embeddings().weight.detach().numpy()
    for word in words:
        (token,) = tokenizer.encode(f" {word}", add_special_tokens=False)
        np.testing.assert_array_equal(vectors[word], table[token])
    assert not {"[CLS]", "[unused5]", "##s", "</s>", "<|endoftext|>"} & set(vectors.words)
    assert not vectors.frequency_ordered


def test_an_encoder_gives_each_word_its_sentence_vector():
    from sentence_transformers import SentenceTransformer

    name, words = "sentence-transformers/all-MiniLM-L6-v2", ["king", "new york", "null"]
    vectors = load_vectors(f"hf:{name}", encode=[*words, "king"])
    assert (vectors.words, vectors.skipped) == (words, {"repeated words": 1})
    np.testing.assert_allclose(vectors.matrix, SentenceTransformer(name).encode(words), atol=1e-5)


def test_an_encoders_pickled_layer_is_refused(tmp_path):
    (tmp_path / "2_Dense").mkdir()
    (tmp_path / "2_Dense" / "pytorch_model.bin").touch()
    with pytest.raises(InputError, match="pickled weights"):
        load_vectors(tmp_path, encode=["king"])
