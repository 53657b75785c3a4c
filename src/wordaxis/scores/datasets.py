"""From an entry of the `datasets` config to the sources that it needs and to its scores.

The Snakefile imports this on every parse, so readers are imported only when they are called.
"""

from __future__ import annotations

import inspect
from collections.abc import Mapping, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from wordaxis.errors import InputError

if TYPE_CHECKING:
    from wordaxis.files import StrPath
    from wordaxis.scores.scored import Scores

# An entry's `reader`, and its function under wordaxis.scores.published.
READERS = {
    "bonin": "ratings:bonin",
    "census-all": "names:census_all",
    "census-top1000": "names:census_top1000",
    "chinese-names-gender": "names:chinese_names_gender",
    "chinese-names-valence": "names:chinese_names_valence",
    "gabriel": "ratings:gabriel",
    "glasgow": "ratings:glasgow",
    "insee": "names:insee",
    "labmt": "ratings:labmt",
    "ngender": "names:ngender",
    "nrc-vad": "ratings:nrc_vad",
    "pew": "countries:pew",
    "population": "countries:population",
    "ssa": "names:ssa",
    "table": "supplied:table",
    "tzioumis": "names:tzioumis",
    "warriner": "ratings:warriner",
    "word-length": "lengths:word_length",
}


def dataset_sources(entry: Mapping[str, Any], language: str) -> list[str]:
    """The names of the sources that `read_dataset` needs files for."""
    counts_characters = entry.get("reader") == "word-length" and language != "zh"
    if "path" in entry or counts_characters:
        return []
    return list(entry.get("sources", ()))


def read_dataset(
    entry: Mapping[str, Any],
    language: str,
    files: Mapping[str, StrPath],
    frequent_words: Sequence[str] | None,
) -> Scores:
    """An entry's words and scores in one language.

    `files` has each source's file as downloaded. `frequent_words` are the embedding's most
    frequent words, or None if it is not in frequency order; only word length uses them.
    """
    from wordaxis.scores.published.reading import Inputs

    if "path" in entry:
        name, paths = "table", [entry["path"]]
        options = {key: entry.get(key) for key in ("word_column", "score_column")}
    else:
        name, options = entry.get("reader", ""), entry.get("options", {})
        paths = [files[source] for source in dataset_sources(entry, language)]
    if name not in READERS:
        raise InputError(
            f"A dataset has the unknown reader {name!r}. "
            f"Give it a path, or one of these readers: {', '.join(READERS)}."
        )
    reader = resolve_name(f"wordaxis.scores.published.{READERS[name]}")
    inputs = Inputs([Path(path) for path in paths], language, frequent_words)
    try:
        inspect.signature(reader).bind(inputs, **options)
    except TypeError as error:
        raise InputError(f"Correct the options of the dataset reader {name}: {error}.") from error
    return reader(inputs, **options)
