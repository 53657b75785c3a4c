"""Checksums of the user's own files, for the report's provenance."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from wordaxis.config.plan import Plan
from wordaxis.render.privacy import last_part
from wordaxis.sources.verify import sha256_of


def own_files(plan: Plan) -> dict[str, str]:
    """The path of each of the user's files that the study reads, by what it is used as."""
    config = plan.config
    used = {
        "embedding": {name: config["embeddings"][name] for name in plan.stores},
        "dataset": {n: e for name in plan.embeddings for n, e in plan.datasets(name).items()},
        "word list": {n: e for n, e in config["word_lists"].items() if isinstance(e, dict)},
    }
    return {
        f"{name} ({role})": entry[key]
        for kind, entries in used.items()
        for name, entry in entries.items()
        for key, role in (("path", kind), ("encode", "words to encode"))
        if key in entry
    }


def checksums(files: Mapping[str, str], copies: Mapping[str, str]) -> list[dict[str, str]]:
    """What each file is used as, its name and its SHA-256. A hub's model is read from its copy."""
    return [
        {"use": use, "file": last_part(path), "sha256": _digest(Path(copies.get(path, path)))}
        for use, path in files.items()
    ]


def _digest(place: Path) -> str:
    """Of a folder, the digest of its files' sorted digests and names. Hidden files do not count."""
    place = place.expanduser()
    if not place.is_dir():
        return sha256_of(place)
    names = sorted(
        file.relative_to(place).as_posix() for file in place.rglob("*") if file.is_file()
    )
    shown = (name for name in names if "/." not in f"/{name}")
    listing = "".join(f"{sha256_of(place / name)}  {name}\n" for name in shown)
    return hashlib.sha256(listing.encode()).hexdigest()
