"""`wordaxis debias`."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from wordaxis.arrays import lengths, row_dots
from wordaxis.cli.reading import (
    blaming,
    refuse_to_overwrite,
    scores_from,
    short_names,
    vector_options,
)
from wordaxis.cli.terminal import Terminal, number
from wordaxis.erasers.eraser import Eraser
from wordaxis.erasers.recipes import Recipe
from wordaxis.errors import InputError
from wordaxis.study.bias import weat_effect
from wordaxis.study.fits import Fit
from wordaxis.study.rows import attempt
from wordaxis.tasks.auditing import built_in_tests
from wordaxis.tasks.erasing import Erasure, erase, save_vectors
from wordaxis.tasks.inputs import as_scores, vocabulary_of
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.load import load_vectors, open_stream
from wordaxis.vectors.store import is_store, open_store, write_store
from wordaxis.vectors.vocabulary import Vocabulary

WEAK = 0.9


def debias(options: Namespace) -> None:
    tables = options.scores or []
    outputs = [path for path in (options.output, options.save_eraser) if path is not None]
    refuse_to_overwrite(
        outputs, [options.vectors, options.eraser, options.encode, options.spare, *tables]
    )
    if len({Path(path).resolve() for path in outputs}) < len(outputs):
        raise InputError(
            f"{options.output} cannot hold both the vectors and the eraser. Name two files."
        )
    if options.eraser and (options.recipe or options.spare):
        raise InputError("A saved eraser is already fitted. --recipe and --spare need --scores.")
    saved = Eraser.load(options.eraser) if options.eraser else None
    scores = dict(zip(short_names(tables), (scores_from(t, options) for t in tables), strict=True))
    spare = as_scores(options.spare) if options.spare else None

    with _mapped(options) as vectors:
        vocabulary = vocabulary_of(vectors, options.language, options.vocabulary_size)
        if saved is None:
            with blaming(", ".join(tables), options.vectors):
                erasure = erase(
                    vocabulary,
                    scores,
                    spare=spare,
                    recipe=options.recipe,
                    names=options.names,
                    seed=options.seed,
                )
            eraser = erasure.eraser
        elif (eraser := saved).dimensions != vectors.dimensions:
            raise InputError(
                f"{options.eraser} is for {eraser.dimensions} dimensions, and {options.vectors} "
                f"has {vectors.dimensions}. Use it on the embedding that it was fitted on."
            )
        if options.strength is not None:
            eraser = eraser.with_strength(options.strength)
        save_vectors(options.output, vectors, eraser=eraser, binary=options.binary)
        if options.save_eraser:
            eraser.save(options.save_eraser)

        terminal = Terminal()
        terminal.embedding(options.vectors, vectors)
        if saved is None:
            _describe_fit(terminal, erasure, [*tables, *filter(None, [options.spare])])
        _describe_effect(terminal, vocabulary, eraser)
        terminal.say(f"Wrote {len(vectors):,} words to {options.output}")


@contextmanager
def _mapped(options: Namespace) -> Iterator[Vectors]:
    """The vectors, on disk beside the output: they are read twice, and may not fit in memory."""
    if is_store(Path(options.vectors)):
        yield load_vectors(options.vectors, **vector_options(options))
        return
    stream = open_stream(options.vectors, **vector_options(options))
    beside = Path(options.output).absolute().parent
    beside.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=beside) as folder:
        write_store(stream, Path(folder, "store"))
        yield open_store(Path(folder, "store"))


def _describe_fit(terminal: Terminal, erasure: Erasure, tables: Sequence[str]) -> None:
    for table, coverage in zip(tables, erasure.coverage.values(), strict=True):
        terminal.coverage(table, coverage)
    method, dataset, eraser = (erasure.eraser.about[key] for key in Recipe._fields)
    terminal.say(f"Recipe: {method}/{eraser} on {dataset}", "bold")
    if method in ("maxcov-frequency", "maxcov-sparing"):
        terminal.say("It is fitted on the scored words outside the vocabulary too.")
    judged = erasure.selection.set_index(list(Recipe._fields)).loc[method, dataset, eraser]
    if judged.status == "ok":
        left = number(judged.association_left)
        terminal.say(f"Association of held-out scored words: 1.00 before, {left} after")
        if judged.association_left > WEAK:
            terminal.say(
                "It did not work well. `wordaxis fit` tells if the scores have a direction."
            )
    else:
        terminal.say(f"Not judged on held-out words ({judged.status})")


def _describe_effect(terminal: Terminal, vocabulary: Vocabulary, eraser: Eraser) -> None:
    vectors, common = vocabulary.vectors, vocabulary.common()
    if len(common):
        X = vectors.matrix[common]
        amounts = eraser.amounts(X) / lengths(X)
        squares = row_dots(amounts @ (eraser.write @ eraser.write.T), amounts)
        distance = number(np.sqrt(squares.mean()))
        terminal.say(
            f"Directions removed: {eraser.rank}. Common words move by {distance} of their length."
        )
    rows = []
    for test in built_in_tests(vocabulary.language, weat_only=True):
        both = [attempt(weat_effect, test, vectors, fit) for fit in (Fit(None), Fit(eraser))]
        if all(row["status"] == "ok" for row in both):
            gaps = [number(row["gap"], 3) for row in both]
            rows.append([test.name, *gaps, *(number(row["effect_size"]) for row in both)])
    if rows:
        terminal.table(["WEAT", "gap before", "after", "effect size before", "after"], rows)
