"""Values that change when a job's code or a user's file does, so that no result goes stale."""

import hashlib
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
_MENTION = re.compile(r"\bwordaxis((?:\.\w+)+)(?: import (\w+(?:, \w+)*))?")


def code_fingerprint(*scripts: Path) -> str:
    """A hash of the scripts and of every library file that they can reach."""
    digests = sorted(hashlib.sha256(path.read_bytes()).digest() for path in reachable(*scripts))
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


def reachable(*scripts: Path) -> set[Path]:
    reached, waiting = set(), list(scripts)
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            waiting += _mentioned(path)
    return reached


@cache
def _mentioned(path: Path) -> list[Path]:
    """The modules that a file names. A package that it names alone counts with all its files."""
    files: list[Path] = []
    for dotted, imported in _MENTION.findall(path.read_text(encoding="utf-8", errors="replace")):
        place = PACKAGE.joinpath(*dotted.split("."))
        if place.is_dir() and not imported:
            files += place.glob("*.*")
        files += [
            place.with_suffix(".py"),
            *(place / f"{name}.py" for name in imported.split(", ")),
        ]
    return [file for file in files if file.is_file()]


def file_stamp(path: str) -> list[tuple[str, int, int]]:
    """The size and time of a file, or of each in a folder. An older file differs too."""
    place = Path(path).expanduser()
    files = sorted(file for file in (place, *place.glob("**/*")) if file.is_file())
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
