"""Checksums of the user's own files, for the report's provenance."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from wordaxis.render.privacy import last_part
from wordaxis.sources.verify import sha256_of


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
