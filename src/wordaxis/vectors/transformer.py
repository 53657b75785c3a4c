"""The whole-word rows of a transformer's input embeddings, read without torch."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordaxis.errors import InputError
from wordaxis.vectors.hub import model_file
from wordaxis.vectors.limits import check_shape
from wordaxis.vectors.packing import damaged
from wordaxis.vectors.stream import Block, blocks_of
from wordaxis.vectors.tokens import whole_words

WEIGHTS, SHARD_INDEX = "model.safetensors", "model.safetensors.index.json"
_INPUT_EMBEDDINGS = re.compile(
    r"(^|\.)(word_embeddings?|wte|shared|embed_tokens|tok_embeddings|embed_in)\.weight$"
)
_DTYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}
MAX_HEADER_BYTES = 10**8  # The format's own limit.


def read_transformer(source: str) -> Iterator[Block]:
    """The rows of `hf:NAME` or of a model's folder, in token order."""
    try:
        words = whole_words(source)
        table = _map_embeddings(_weights_file(source), source)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise damaged(source, error) from error
    if words and max(words) >= len(table):
        raise InputError(
            f"{source} has {len(table):,} embeddings, but its tokenizer has more tokens. "
            "Save the model together with its own tokenizer."
        )
    if table.dtype != np.uint16:
        yield from blocks_of(list(words.values()), table, list(words))
        return
    # A bfloat16 is the upper half of a float32, and float32 holds its 16 bits exactly.
    for block_words, bits in blocks_of(list(words.values()), table, list(words)):
        yield block_words, (bits.astype(np.uint32) << 16).view(np.float32)


def fetch_transformer(source: str) -> Path:
    """A local folder with the files of `hf:NAME` that `read_transformer` needs."""
    next(read_transformer(source), None)
    return _weights_file(source).parent


def _weights_file(source: str) -> Path:
    """The one file that holds the embeddings, so that no other shard is fetched."""
    path = model_file(source, WEIGHTS)
    if path is None and (index := model_file(source, SHARD_INDEX)):
        shards = json.loads(index.read_bytes())["weight_map"]
        path = model_file(source, Path(shards[_tensor_name(shards, source)]).name)
    if path is None:
        raise InputError(
            f"{source} has no {WEIGHTS}. Pickled weights are never opened: if you trust them, "
            "load the model with transformers and call `save_pretrained`."
        )
    return path


def _tensor_name(names: Iterable[str], source: str) -> str:
    """The input embeddings' name. Of tied copies, the shared one has the shortest."""
    found = [name for name in names if _INPUT_EMBEDDINGS.search(name)]
    if not found:
        raise InputError(
            f"{source} has no input embeddings under a known name. "
            "Pass its matrix and tokens to `wordaxis.as_vectors`."
        )
    return min(found, key=lambda name: (name.startswith("decoder."), len(name)))


def _map_embeddings(path: Path, source: str) -> NDArray:
    """The safetensors library gives bfloat16, which most new models use, only through torch."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        if size > MAX_HEADER_BYTES:
            raise ValueError(f"{path.name} is not in the safetensors format")
        tensors = json.loads(file.read(size))
    tensor = tensors[_tensor_name(tensors, source)]
    if tensor["dtype"] not in _DTYPES:
        raise InputError(f"{source} is quantised to {tensor['dtype']}. Use the original model.")
    rows, dimensions = tensor["shape"]
    check_shape(source, rows, dimensions)
    start = 8 + size + tensor["data_offsets"][0]
    return np.memmap(path, _DTYPES[tensor["dtype"]], "r", start, (rows, dimensions))
