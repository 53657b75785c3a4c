"""Getting a source's file: from the mirror, else the cache, else its locations in order."""

import errno
import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordaxis.errors import InputError
from wordaxis.sources.cache import CacheEntry, Verified
from wordaxis.sources.locations import (
    Location,
    Network,
    NotServed,
    Source,
    Unreachable,
    allows,
    locations_of,
)
from wordaxis.sources.mirror import find_in_mirror
from wordaxis.sources.record import Record
from wordaxis.sources.verify import sha256_of, shape_problem

logger = logging.getLogger(__name__)


def fetch(
    name: str,
    source: Source,
    *,
    cache: Path,
    mirror: Path | None,
    network: Network,
    revision: int = 0,
) -> Record:
    """A record of the verified file, or of why it is unavailable.

    A wrong checksum, an unfit file in the mirror or an unwritable cache raises InputError.
    """
    record = Record(
        name=name,
        status="unavailable",
        mirror_file=source["file"],
        citation=source.get("citation", ""),
        terms=source.get("terms", ""),
        network=network,
        revision=revision,
    )
    locations = locations_of(name, source)
    entry = CacheEntry(name, cache.absolute() / source["file"], locations)
    try:
        found = _from_mirror(name, source, locations, mirror) or entry.verified()
    except OSError as error:
        raise InputError(f"Cannot read {error.filename or name}: {error.strerror}.") from error
    if found:
        return _available(record, found)
    try:
        return _download(record, entry)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = "Free some disk space" if full else "Make the folder writable"
        raise InputError(
            f"Cannot write {entry.path}: {error.strerror or error}. {remedy}, or set `cache` to "
            "another folder, and run again. The download resumes where it stopped."
        ) from error


def _from_mirror(
    name: str, source: Source, locations: Sequence[Location], mirror: Path | None
) -> Verified | None:
    if mirror is not None and not mirror.is_dir():
        raise InputError(f"The mirror {mirror} is not a folder. Check `mirror` or WORDAXIS_MIRROR.")
    path = find_in_mirror(source, mirror)
    if path is None:
        return None
    sha256 = sha256_of(path)
    known = [location.sha256 for location in locations if location.sha256]
    if trusted := source.get("mirror_sha256"):
        known.insert(0, trusted)
    if known and sha256 not in known:
        raise InputError(
            f"{path} has the wrong checksum: its sha256 is {sha256}, and {known[0]} is expected. "
            "Replace it, or remove it from the mirror. If it is another edition that you trust, "
            f"set sources.{name}.mirror_sha256 to its checksum in your config."
        )
    if not known and (problem := shape_problem(path, path.name)):
        raise InputError(f"{path} is {problem}. Replace it, or remove it from the mirror.")
    return Verified(path, sha256, f"mirror: {path.name}")


def _download(record: Record, entry: CacheEntry) -> Record:
    problems = []
    if entry.path.exists():
        logger.warning("%s in the cache fails its checksum", entry.path.name)
        problems.append("the cached copy fails its checksum")
    unreachable: dict[str, Network] = {}
    for location in entry.locations:
        if not allows(record.network, location.needs):
            problems.append(f"{location.label} is not tried with network: {record.network}")
            continue
        try:
            return _available(record, entry.fill_from(location))
        except NotServed as problem:
            logger.info("%s: %s %s", entry.path.name, location.label, problem)
            problems.append(f"{location.label} {problem}")
            if isinstance(problem, Unreachable):
                unreachable.setdefault(problem.host, location.needs)
    reason = "; ".join(problems) or "it has no public download"
    return replace(record, reason=reason, unreachable=unreachable)


def _available(record: Record, file: Verified) -> Record:
    stat = file.path.stat()
    return replace(
        record,
        status="ok",
        path=file.path,
        sha256=file.sha256,
        origin=file.origin,
        size=stat.st_size,
        mtime_ns=stat.st_mtime_ns,
    )
