"""Writing a file so that nobody ever sees half of it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

StrPath = str | os.PathLike[str]


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a draft with the same suffix, which takes the place of `path` if all goes well."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".draft-{os.getpid()}-{path.name}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_drafts(path: StrPath) -> None:
    """Clear what killed writers of `path` left. Only its one writer may call this."""
    path = Path(path)
    for other in path.parent.glob(".draft-*"):
        if re.fullmatch(rf"\.draft-\d+-{re.escape(path.name)}", other.name) and other.is_file():
            other.unlink()


def file_name(name: str) -> str:
    """A name that is safe in a path and in a shell. Different names give different ones."""
    # Not % as in addresses: SLURM expands that in the name of a job's log.
    return re.sub(r"[^\w.+-]|^[.+-]", lambda found: f"@{ord(found[0]):02X}", name)
