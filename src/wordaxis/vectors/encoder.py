"""Vectors for a list of words from a sentence-transformers model, each word as a sentence."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from wordaxis.errors import InputError
from wordaxis.progress import progress
from wordaxis.vectors.hub import model_folder
from wordaxis.vectors.stream import Block

BLOCK_WORDS = 2048
BATCH_WORDS = 256
MODEL_FILES = ["*.json", "*.txt", "*.model", "*.safetensors"]


def encode_words(source: str, words: Sequence[str]) -> Iterator[Block]:
    """The vectors that `hf:NAME` or a model's folder gives the words."""
    if isinstance(words, str) or not len(words):
        raise InputError(f"{source} has nothing to encode. Give it a list of words.")
    model = _load(source)
    with progress(f"Encoding with {source}", len(words)) as advance:
        for start in range(0, len(words), BLOCK_WORDS):
            block = list(words[start : start + BLOCK_WORDS])
            matrix = model.encode(block, batch_size=BATCH_WORDS, show_progress_bar=False)
            advance(len(block))
            yield block, np.asarray(matrix, np.float32)


def _load(source: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise InputError(
            f"Encoding words with {source} needs sentence-transformers. "
            "Install wordaxis with its extra: `pip install '.[encoders]'` in a clone."
        ) from error
    folder = model_folder(source, MODEL_FILES)
    _refuse_pickles(folder, source)
    try:
        return SentenceTransformer(
            str(folder), local_files_only=True, model_kwargs={"use_safetensors": True}
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"{source} cannot be loaded as a sentence-transformers model ({error}). "
            "Name one with safetensors weights and no code of its own."
        ) from error


def _refuse_pickles(folder: Path, source: str) -> None:
    """A model's later layers fall back on pickled weights, whatever its first is told."""
    for pickled in folder.rglob("pytorch_model.bin"):
        if not pickled.with_name("model.safetensors").exists():
            raise InputError(
                f"{source} has pickled weights, {pickled.relative_to(folder)}, which are never "
                "opened. If you trust them, load the model and save it again as safetensors."
            )
