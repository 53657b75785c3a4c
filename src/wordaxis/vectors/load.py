"""From any source of word vectors to a stream or to Vectors."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from wordaxis.errors import InputError
from wordaxis.files import StrPath
from wordaxis.vectors import hub, spacy_model
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.encoder import encode_words
from wordaxis.vectors.limits import check_shape
from wordaxis.vectors.store import is_store, open_store
from wordaxis.vectors.stream import Block, Stream, blocks_of
from wordaxis.vectors.transformer import read_transformer
from wordaxis.vectors.vector_file import read_file


def open_stream(
    source: StrPath,
    *,
    member: str | None = None,
    frequency_ordered: bool | None = None,
    encode: Sequence[str] | None = None,
) -> Stream:
    """Start to read a file, a model's folder, a store or `hf:NAME`, in little memory.

    `member` picks a file in a zip. `frequency_ordered` overrules the verdict on the words' order.
    With `encode`, the source is a sentence-transformers model, which encodes those words.
    """
    name = os.path.expanduser(source)  # noqa: PTH111 (Path would rewrite the slashes of a name)
    path = Path(name)
    on_hub = name.startswith(hub.PREFIX)
    if not (on_hub or path.is_dir() or path.is_file()):
        raise InputError(
            f"{name}: there is no such file or folder. Check the path; "
            f"a model on the Hugging Face hub is written {hub.PREFIX}NAME."
        )
    if member is not None and not path.is_file():
        raise InputError(f"{name} is not a zip, so it has no member {member!r}. Name none.")
    if encode is not None:
        return Stream(name, encode_words(name, encode), frequency_ordered)
    if on_hub or _is_transformer(path):
        # Token ids follow the tokenizer's training, over all its languages, not word frequency.
        return Stream(name, read_transformer(name), frequency_ordered or False)
    if path.is_file():
        return Stream(name, _read_permitted(path, member), frequency_ordered)
    if is_store(path):
        return _stream_store(path, frequency_ordered)
    if vocab := spacy_model.find_vocab(path):
        return Stream(name, spacy_model.read_folder(vocab), frequency_ordered)
    raise InputError(
        f"{name} is a folder with no store, spaCy model or transformer. Name the file of vectors."
    )


def load_vectors(
    source: StrPath,
    *,
    member: str | None = None,
    frequency_ordered: bool | None = None,
    encode: Sequence[str] | None = None,
) -> Vectors:
    """Read a source into memory, with the options of `open_stream`. A store is only mapped."""
    path = Path(source).expanduser()
    if is_store(path) and member is None and encode is None:
        return _with_order(open_store(path), frequency_ordered)
    stream = open_stream(source, member=member, frequency_ordered=frequency_ordered, encode=encode)
    is_raw = path.suffix == ".bin" and path.is_file()
    return _collect(stream, path.stat().st_size // (4 * stream.dimensions) if is_raw else 0)


def as_vectors(obj: Any, words: Sequence[str] | None = None) -> Vectors:
    """Vectors from Vectors, a path, gensim KeyedVectors, or a matrix with a row for each word."""
    if words is not None:
        return _from_matrix("The matrix", obj, words)
    if isinstance(obj, Vectors):
        return obj
    if isinstance(obj, str | os.PathLike):
        return load_vectors(obj)
    keyed = getattr(obj, "wv", obj)
    if hasattr(keyed, "index_to_key"):
        return _from_matrix("The KeyedVectors", keyed.vectors, keyed.index_to_key)
    raise InputError(
        f"A {type(obj).__name__} has no words. Pass a path, gensim KeyedVectors, "
        "or a matrix together with `words`."
    )


def _is_transformer(folder: Path) -> bool:
    return (folder / "config.json").is_file() or any(folder.glob("*.safetensors"))


def _read_permitted(path: Path, member: str | None) -> Iterator[Block]:
    if not os.access(path, os.R_OK):
        raise InputError(f"{path} may not be read. Check its permissions.")
    return read_file(path, member)


def _with_order(vectors: Vectors, frequency_ordered: bool | None) -> Vectors:
    if frequency_ordered is None:
        return vectors
    return replace(vectors, frequency_ordered=frequency_ordered)


def _stream_store(folder: Path, frequency_ordered: bool | None) -> Stream:
    stored = _with_order(open_store(folder), frequency_ordered)
    stream = Stream(str(folder), blocks_of(stored.words, stored.matrix), stored.frequency_ordered)
    stream.skipped.update(stored.skipped)
    del stream.skipped["zero vectors"]  # They are still there, and will be counted again.
    return stream


def _from_matrix(name: str, values: Any, words: Sequence[str]) -> Vectors:
    words = list(words)
    try:
        matrix = np.asarray(values)
    except ValueError as error:
        raise InputError(f"{name} has rows of different lengths. Make them equal.") from error
    if matrix.dtype.kind not in "fiu" or matrix.ndim != 2 or len(matrix) != len(words):
        raise InputError(
            f"{name} has shape {matrix.shape} and type {matrix.dtype}, for {len(words):,} words. "
            "Pass a matrix of numbers with one row for each word."
        )
    for row, word in enumerate(words, 1):
        if not isinstance(word, str):
            raise InputError(
                f"{name}, row {row}: the word {word!r} is not a string. Pass strings; "
                "pandas reads words such as `null` only with `keep_default_na=False`."
            )
    check_shape(name, *matrix.shape)
    return _collect(Stream(name, blocks_of(list(map(str, words)), matrix)), len(words))


def _collect(stream: Stream, expected_rows: int) -> Vectors:
    """Memory that is asked for at once comes in large pages, which fill several times as fast."""
    matrix, filled = np.empty((expected_rows, stream.dimensions), np.float32), 0
    for _, block in stream:
        start, filled = filled, filled + len(block)
        if filled > len(matrix):  # In place, where joining the blocks would need the memory twice.
            matrix.resize((filled, stream.dimensions), refcheck=False)
        matrix[start:filled] = block
    return Vectors(stream.words, matrix[:filled], stream.frequency_ordered, dict(stream.skipped))
