"""Run bias tests on one embedding, or compare several. `wordaxis audit`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from platformdirs import user_cache_path

from wordaxis.errors import InputError
from wordaxis.parallel import one_blas_thread
from wordaxis.sources.fetch import fetch
from wordaxis.study.bias import bias_tables
from wordaxis.study.bias_tests import BiasTest, bias_tests
from wordaxis.tasks.inputs import default_plan, likely_language, tested_languages
from wordaxis.vectors.embedding import Vectors, without_shouting
from wordaxis.vectors.load import as_vectors


def audit(
    vectors: Any,
    *,
    words: Sequence[str] | None = None,
    lists: Sequence[Sequence[str]] | None = None,
    language: str | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    """The language's WEATs, or one on the word `lists` X, Y, A and B, as rows of `weat.tsv`.

    `vectors` is as for `find_direction`.
    """
    vectors = as_vectors(vectors, words)
    if lists is None:
        tests = built_in_tests(language or likely_language(vectors), weat_only=True)
    else:
        tests = [own_test("custom", lists)]
    return compare({"vectors": vectors}, tests, seed)["weat"]


def own_test(name: str, lists: Sequence[Sequence[str]]) -> BiasTest:
    if len(lists) != 4 or any(isinstance(words, str) or not len(words) for words in lists):
        raise InputError("A WEAT needs four lists of words: targets X and Y, attributes A and B.")
    X, Y, A, B = (list(words) for words in lists)
    if without_shouting(everything := X + Y + A + B) != everything:
        X, Y, A, B = map(without_shouting, (X, Y, A, B))
    if min(len(set(X)), len(set(Y))) < 2:
        raise InputError(f"{name}: X and Y each need at least 2 words. Add more.")
    if shared := sorted(set(X) & set(Y)):
        raise InputError(f"{name}: {', '.join(shared)} cannot be in both X and Y. Choose one.")
    return BiasTest("weat", name, [X, Y, A, B])


def built_in_tests(language: str, *, weat_only: bool) -> list[BiasTest]:
    """The other tests need a download, which is kept in the user's cache folder."""
    config = default_plan().config
    kinds = ("weat",) if weat_only else ("weat", "ect", "occupations")
    specs = [spec for spec in default_plan().tests(language) if spec["kind"] in kinds]
    if config["network"] not in ("all", "packages", "none"):
        raise InputError(
            f"WORDAXIS_NETWORK must be all, packages or none, not {config['network']}."
        )
    where = {
        "cache": user_cache_path("wordaxis"),
        "mirror": config["mirror"] and Path(config["mirror"]).expanduser(),
        "network": config["network"],
    }
    needed = {source for spec in specs for source in spec["sources"]}
    return bias_tests(
        specs, {name: fetch(name, config["sources"][name], **where) for name in needed}
    )


def compare(
    embeddings: Mapping[str, Vectors], tests: Sequence[BiasTest], seed: int
) -> dict[str, pd.DataFrame]:
    """The bias tables of each embedding, on the words that all of them have."""
    if not tests:
        raise InputError(
            f"Only {', '.join(tested_languages())} have built-in tests. Give your own lists."
        )
    shared = [test.within(*embeddings.values()) for test in tests]
    with one_blas_thread():
        each = [
            bias_tables(name, vectors, shared, {}, **default_plan().config["weat"], seed=seed)
            for name, vectors in embeddings.items()
        ]
    return {
        name: pd.concat([tables[name] for tables in each], ignore_index=True) for name in each[0]
    }
