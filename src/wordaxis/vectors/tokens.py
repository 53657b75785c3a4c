"""Which tokens of a tokenizer are whole words, and how those words are spelt."""

import json
import re
from collections.abc import Callable
from typing import Any

from wordaxis.errors import InputError
from wordaxis.vectors.hub import model_file

_RESERVED = re.compile(r"\[(unused\d+|PAD|UNK|CLS|SEP|MASK)\]")
_SENTENCEPIECE_START = "▁"
_BYTE_LEVEL_START = "Ġ"

# Byte-level BPE writes a visible byte as its Latin-1 letter, and the others from U+0100 up.
_INVISIBLE = [*range(0x21), *range(0x7F, 0xA1), 0xAD]
_TO_LATIN1 = dict(enumerate(_INVISIBLE, 0x100))


def whole_words(source: str) -> dict[int, str]:
    """The word of each token id, in order, without special tokens and pieces inside words."""
    model, special = _read_tokenizer(source)
    vocab = model["vocab"]
    ids = vocab if isinstance(vocab, dict) else {token: i for i, (token, _) in enumerate(vocab)}
    spell = _convention(model, ids, source)
    words = {i: spell(token) for token, i in ids.items() if token not in special}
    return {i: word for i in sorted(words) if (word := words[i]).strip()}


def _read_tokenizer(source: str) -> tuple[dict[str, Any], set[str]]:
    """The tokenizer's model as tokenizer.json has it, and its special tokens."""
    if path := model_file(source, "tokenizer.json"):
        tokenizer = json.loads(path.read_bytes())
        added = tokenizer.get("added_tokens", [])
        return tokenizer["model"], {token["content"] for token in added if token["special"]}
    if path := model_file(source, "vocab.txt"):
        tokens = path.read_text("utf-8").split("\n")
        vocab = {token: i for i, token in enumerate(tokens)}
        return {"vocab": vocab, "continuing_subword_prefix": "##"}, set()
    if path := model_file(source, "vocab.json"):
        return {"vocab": json.loads(path.read_bytes())}, set()
    raise InputError(
        f"{source} has no tokenizer.json, vocab.txt or vocab.json. Load its tokenizer with "
        "transformers, and call `save_pretrained` on the model's folder."
    )


def _convention(model: dict[str, Any], ids: dict[str, int], source: str) -> Callable[[str], str]:
    """A function from a token to its word, which is empty if the token cannot start one."""
    if inside := model.get("continuing_subword_prefix"):
        return lambda token: "" if token.startswith(inside) or _RESERVED.fullmatch(token) else token
    starts = [token[:1] for token in ids]
    if starts.count(_BYTE_LEVEL_START) > starts.count(_SENTENCEPIECE_START):
        return _byte_level_word
    if _SENTENCEPIECE_START in starts:
        return _sentencepiece_word
    raise InputError(
        f"{source} has a tokenizer that marks no word starts as WordPiece, byte-level BPE or "
        "SentencePiece do. Encode a list of words with it instead."
    )


def _sentencepiece_word(token: str) -> str:
    if not token.startswith(_SENTENCEPIECE_START):
        return ""
    return token[1:].replace(_SENTENCEPIECE_START, " ")


def _byte_level_word(token: str) -> str:
    if not token.startswith(_BYTE_LEVEL_START):
        return ""
    try:
        return token[1:].translate(_TO_LATIN1).encode("latin-1").decode()
    except UnicodeError:  # The token ends inside a character.
        return ""
