import json
import sys

import numpy as np
import pytest
from huggingface_hub import constants
from safetensors.numpy import save_file

from wordaxis.errors import InputError
from wordaxis.vectors.load import load_vectors

TABLE = np.float32([[row, 0.5] for row in range(8)])
WORDPIECE = ["[PAD]", "[unused0]", "king", "##s", "#", "女", "<mine>"]
BYTE_LEVEL = ["king", "Ġking", "Ġ", "ĠcafÃ©", "Ġå¥", "Ġå¥³", "ĠĊ", "ĠÃł"]
SENTENCEPIECE = ["<mine>", "▁", "▁roi", "roi", "▁女王"]


def ids(tokens):
    return {token: i for i, token in enumerate(tokens)}


def save_model(folder, model=None, tensors=None):
    folder.mkdir(parents=True, exist_ok=True)
    model = model or {"vocab": ids(WORDPIECE), "continuing_subword_prefix": "##"}
    tokenizer = {"model": model, "added_tokens": [{"content": "<mine>", "special": True}]}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "config.json").write_text("{}")
    tensors = tensors or {"bert.embeddings.word_embeddings.weight": TABLE}
    save_file({"a.position_embeddings.weight": -TABLE, **tensors}, folder / "model.safetensors")
    return folder


def token_ids(source):
    vectors = load_vectors(source)
    assert vectors.matrix[:, 1].tolist() == [0.5] * len(vectors)
    return dict(zip(vectors.words, vectors.matrix[:, 0].tolist(), strict=True))


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (None, {"king": 2, "#": 4, "女": 5}),
        ({"vocab": ids(BYTE_LEVEL)}, {"king": 1, "café": 3, "女": 5, "à": 7}),
        ({"vocab": ids(SENTENCEPIECE)}, {"roi": 2, "女王": 4}),
        ({"vocab": [[token, -1.0] for token in SENTENCEPIECE]}, {"roi": 2, "女王": 4}),
    ],
    ids=["WordPiece", "byte-level BPE", "SentencePiece BPE", "Unigram"],
)
def test_only_whole_words_are_kept(tmp_path, model, expected):
    assert token_ids(save_model(tmp_path, model)) == expected


def test_older_tokenizer_files(tmp_path):
    (save_model(tmp_path) / "tokenizer.json").unlink()
    (tmp_path / "vocab.json").write_text(json.dumps(ids(BYTE_LEVEL[:2])))
    assert token_ids(tmp_path) == {"king": 1}
    (tmp_path / "vocab.txt").write_text("[CLS]\n##s\nking\n")
    assert token_ids(tmp_path) == {"king": 2}


def test_half_precision_and_shards(tmp_path):
    save_model(tmp_path, tensors={"transformer.wte.weight": TABLE.astype(np.float16)})
    (tmp_path / "model.safetensors").rename(tmp_path / "2.safetensors")
    shards = {"lm_head.weight": "absent.safetensors", "transformer.wte.weight": "2.safetensors"}
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": shards}))
    assert token_ids(tmp_path)["king"] == 2


def test_bfloat16(tmp_path):
    save_model(tmp_path, {"vocab": {"▁a": 0}})
    tensor = {"dtype": "BF16", "shape": [1, 2], "data_offsets": [0, 4]}
    header = json.dumps({"model.embed_tokens.weight": tensor}).encode()
    content = len(header).to_bytes(8, "little") + header + b"\x80\x3f\x49\xc0"
    (tmp_path / "model.safetensors").write_bytes(content)
    assert load_vectors(tmp_path).matrix.tolist() == [[1, -3.140625]]


@pytest.mark.parametrize(
    ("tensors", "message"),
    [
        ({"conv.weight": TABLE}, "no input embeddings"),
        ({"shared.weight": TABLE[:3]}, "its own tokenizer"),
        ({"shared.weight": TABLE.astype(np.int8)}, "quantised"),
    ],
)
def test_unusable_weights_are_refused(tmp_path, tensors, message):
    with pytest.raises(InputError, match=message):
        load_vectors(save_model(tmp_path, tensors=tensors))


def test_truncated_or_pickled_weights_are_refused(tmp_path):
    weights = save_model(tmp_path) / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-9])
    with pytest.raises(InputError, match="truncated"):
        load_vectors(tmp_path)
    weights.rename(tmp_path / "pytorch_model.bin")
    with pytest.raises(InputError, match="never opened"):
        load_vectors(tmp_path)


def test_without_network_only_the_cache_is_used(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDAXIS_NETWORK", "none")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("socket.getaddrinfo", lambda *_, **__: pytest.fail("went online"))
    monkeypatch.setattr("socket.socket.connect", lambda *_: pytest.fail("went online"))
    with pytest.raises(InputError, match="WORDAXIS_NETWORK is none"):
        load_vectors("hf:me/mine")
    cached = tmp_path / "models--me--mine"
    save_model(cached / "snapshots" / ("0" * 40))
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text("0" * 40)
    assert token_ids("hf:me/mine")["king"] == 2


def test_encoding_without_the_extra_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(InputError, match=r"\[encoders\]"):
        load_vectors(tmp_path, encode=["king"])
