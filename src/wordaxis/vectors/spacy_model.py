"""The word vectors of a spaCy model, read without spaCy.

In the model's `vocab/`, `vectors` is a .npy matrix, `key2row` maps keys to its rows, most frequent
first, and `strings.json` lists the strings whose hashes are the keys.
"""

import json
import shutil
import tarfile
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from typing import IO

import msgpack
import numpy as np
from numpy.typing import NDArray

from wordaxis.errors import InputError
from wordaxis.vectors.limits import check_shape
from wordaxis.vectors.murmur import murmur64
from wordaxis.vectors.packing import damaged
from wordaxis.vectors.spacy_symbols import SYMBOLS
from wordaxis.vectors.stream import Block, blocks_of

PARTS = ("vectors", "key2row", "strings.json")
HASH_SEED = 1
# Nearly all capitalised words share a row with their lower case in en_core_web_lg. A third do in
# the cased fr_core_news_md, where pruning sent each rare word to its nearest row.
UNCASED_SHARE = 0.9
COPY_BYTES = 2**20


def is_part(member: str) -> bool:
    """Whether an archive's member is one of the files that hold a model's vectors."""
    path = PurePosixPath(member)
    return path.parent.name == "vocab" and path.name in PARTS


def find_vocab(folder: Path) -> Path | None:
    """The `vocab/` of a model's folder, or of the installed package that holds the model."""
    found = [*folder.glob("vocab/strings.json"), *folder.glob("*/vocab/strings.json")]
    if len(found) > 1:
        models = ", ".join(sorted(path.parents[1].name for path in found))
        raise InputError(f"{folder} holds several spaCy models: {models}. Name the folder of one.")
    return found[0].parent if found else None


def read_folder(vocab: Path) -> Iterator[Block]:
    """The vectors in a `vocab/` folder."""
    with ExitStack() as stack:
        paths = [vocab / part for part in PARTS if (vocab / part).is_file()]
        parts = {path.name: stack.enter_context(path.open("rb")) for path in paths}
        yield from _read_parts(parts, str(vocab.parent))


def read_tar(file: IO[bytes], name: str) -> Iterator[Block]:
    """The vectors in an unpacked source distribution or conda package."""
    try:
        with tarfile.open(fileobj=file, mode="r|", bufsize=COPY_BYTES) as tar:
            members = ((m.name, tar.extractfile(m)) for m in tar if m.isfile() and is_part(m.name))
            yield from read_members(((path, part) for path, part in members if part), name)
    except tarfile.TarError as error:
        raise damaged(name, error) from error


def read_members(members: Iterable[tuple[str, IO[bytes]]], name: str) -> Iterator[Block]:
    """The vectors in an archive's parts. Each goes to a nameless file, to be read in any order."""
    with ExitStack() as stack:
        parts: dict[str, IO[bytes]] = {}
        for path, member in members:
            part = PurePosixPath(path).name
            if part in parts:
                raise InputError(f"{name} holds several spaCy models. Unpack it and name one.")
            parts[part] = copy = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(member, copy, COPY_BYTES)
            copy.seek(0)
        if not parts:
            raise InputError(
                f"{name} is an archive with no spaCy model. Unpack it and name the file of vectors."
            )
        yield from _read_parts(parts, name)


def _read_parts(parts: Mapping[str, IO[bytes]], name: str) -> Iterator[Block]:
    try:
        row_of_key = msgpack.unpackb(parts["key2row"].read(), strict_map_key=False)
        if not row_of_key:
            raise InputError(
                f"{name} is a spaCy model with no table of word vectors: the sm, trf and floret "
                "models have none. Use an md or lg model."
            )
        matrix = _map_npy(parts["vectors"], name)
        if not 0 <= min(row_of_key.values()) <= max(row_of_key.values()) < len(matrix):
            raise ValueError("key2row names a row that the matrix lacks")
        owners = _owners(row_of_key, json.load(parts["strings.json"]))
    except InputError:
        raise
    except KeyError as part:
        raise InputError(f"{name} lacks vocab/{part.args[0]}. Download the model again.") from None
    except (ValueError, TypeError, AttributeError) as error:
        raise damaged(name, error) from error
    yield from blocks_of(list(owners.values()), matrix, list(owners))


def _map_npy(file: IO[bytes], name: str) -> NDArray:
    """numpy maps a .npy file only by its name, which a temporary file does not have."""
    np.lib.format.read_magic(file)
    (rows, dimensions), fortran, dtype = np.lib.format.read_array_header_1_0(file)
    check_shape(name, rows, dimensions)
    if dtype.kind != "f":
        raise ValueError(f"its vectors are of type {dtype}")
    return np.memmap(file, dtype, "r", file.tell(), (rows, dimensions), "F" if fortran else "C")


def _owners(row_of_key: dict[int, int], strings: list[str]) -> dict[int, str]:
    """The word of each row, in frequency order. A row's later keys only borrow its vector."""
    keys = np.fromiter(row_of_key, np.uint64)
    rows = np.fromiter(row_of_key.values(), np.intp)
    firsts = np.sort(np.unique(rows, return_index=True)[1])
    words = _strings_of(keys[firsts], strings)
    owners = {row: word for row, word in zip(rows[firsts].tolist(), words, strict=True) if word}

    lowered = {row: word.lower() for row, word in owners.items() if word != word.lower()}
    lower_keys = _keys_of(lowered.values()).tolist()
    shared = sum(row_of_key.get(key) == row for key, row in zip(lower_keys, lowered, strict=True))
    return owners | lowered if shared > UNCASED_SHARE * len(lowered) else owners


def _keys_of(strings: Iterable[str]) -> NDArray[np.uint64]:
    return murmur64([string.encode("utf-8", "surrogatepass") for string in strings], HASH_SEED)


def _strings_of(keys: NDArray[np.uint64], strings: list[str]) -> list[str]:
    """The string of each key, or an empty one where the model does not list it."""
    known = np.concatenate([np.fromiter(SYMBOLS, np.uint64), _keys_of(strings)])
    names = np.array([*SYMBOLS.values(), *strings], object)
    order = known.argsort()
    nearest = order[np.searchsorted(known[order], keys).clip(max=len(known) - 1)]
    return np.where(known[nearest] == keys, names[nearest], "").tolist()
