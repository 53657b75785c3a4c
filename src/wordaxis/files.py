"""Writing a file so that nobody ever sees half of it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordaxis.errors import InputError

StrPath = str | os.PathLike[str]


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a draft with the same suffix, which takes the place of `path` if all goes well."""
    name, path = Path(path).name, Path(path).resolve()  # A link stays, and its target is replaced.
    require_file_or_nothing(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".draft-{os.getpid()}-{name}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def require_file_or_nothing(path: Path) -> None:
    """Raise unless a file can be written here without replacing a folder, a pipe or a device."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a folder or a device. Name an ordinary file to write.")
    if blocking := next(filter(Path.is_file, path.absolute().parents), None):
        raise InputError(f"Cannot write {path}: {blocking} is a file. Name a place in a folder.")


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
