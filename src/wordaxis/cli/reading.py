"""From the command line's options to vectors and scores."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordaxis.errors import InputError, Unmeasurable
from wordaxis.files import require_file_or_nothing
from wordaxis.vectors import hub

if TYPE_CHECKING:
    from wordaxis.scores.scored import Scores


def vector_options(options: Namespace) -> dict[str, Any]:
    """The keyword arguments of `load_vectors` and `open_stream`."""
    encode = None
    if options.encode:
        from wordaxis.scores.tables import read_word_list

        encode = read_word_list(options.encode)
    return {
        "member": options.member,
        "frequency_ordered": options.frequency_ordered,
        "encode": encode,
    }


def scores_from(path: str, options: Namespace) -> "Scores":
    from wordaxis.scores.tables import read_scores

    return read_scores(path, word_column=options.word_column, score_column=options.score_column)


def short_names(paths: Iterable[str]) -> list[str]:
    """Each file's name without its folder and last suffix, numbered where two are the same."""
    stems = [Path(path.removeprefix(hub.PREFIX)).absolute().stem for path in paths]
    return [f"{stem}-{n}" if stems.count(stem) > 1 else stem for n, stem in enumerate(stems, 1)]


def refuse_to_overwrite(outputs: Iterable[str | Path], inputs: Iterable[str | None]) -> None:
    """Raise if an output is an input or lies in one, under whatever name or link."""
    sources = [Path(path).expanduser() for path in inputs if path]
    for given in outputs:
        if str(given).endswith("/"):
            raise InputError(f"{given} names a folder. Name a file to write.")
        require_file_or_nothing(output := Path(given))
        places = [place for place in (output, *output.resolve().parents) if place.exists()]
        for source in filter(Path.exists, sources):
            if any(source.samefile(place) for place in places):
                raise InputError(
                    f"Writing {output} would change the input {source}. Choose another name."
                )


@contextmanager
def blaming(scores: str, vectors: str) -> Iterator[None]:
    """Turn a reason why nothing can be fitted into an error that names the files."""
    try:
        yield
    except Unmeasurable as reason:
        raise InputError(
            f"Cannot fit {scores} on {vectors}: {reason}. Check the table's words and scores; "
            "--word-column and --score-column pick its columns."
        ) from None
