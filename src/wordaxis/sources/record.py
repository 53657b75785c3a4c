"""What fetching a source came to, and whether that still holds."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal, Self

from wordaxis.errors import InputError, Unmeasurable
from wordaxis.files import StrPath, replacing
from wordaxis.sources.hosts import working_again
from wordaxis.sources.locations import Network, Source, allows, locations_of
from wordaxis.sources.mirror import find_in_mirror

# A larger file is not hashed each time that the workflow is parsed: it counts as changed, once.
CHEAP_TO_HASH = 1 << 24


@dataclass(frozen=True, kw_only=True)
class Record:
    name: str
    status: Literal["ok", "unavailable"]
    path: Path | None = None
    sha256: str | None = None
    origin: str = ""
    reason: str = ""
    mirror_file: str = ""
    citation: str = ""
    terms: str = ""

    # What `revision` compares with the present.
    revision: int = 0
    size: int | None = None
    mtime_ns: int | None = None
    network: Network = "all"
    unreachable: dict[str, Network] = field(default_factory=dict)  # With the setting each needs.

    def require(self) -> Path:
        """The file, for work that cannot go on without it."""
        if self.path is None:
            raise InputError(
                f"{self.name} is unavailable: {self.reason}. Put {self.mirror_file} in the mirror "
                "folder (`mirror` in the config, or WORDAXIS_MIRROR) and run again."
            )
        return self.path

    def save(self, path: StrPath) -> None:
        text = json.dumps(asdict(self), indent=2, ensure_ascii=False, default=str)
        with replacing(path) as draft:
            draft.write_text(text + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: StrPath) -> Self:
        fields = json.loads(Path(path).read_bytes())
        return cls(**fields | {"path": Path(fields["path"]) if fields["path"] else None})


def load_records(paths: Iterable[StrPath]) -> dict[str, Record]:
    return {record.name: record for record in map(Record.load, paths)}


def available(record: Record) -> Path:
    """The file, for work whose rows say `unavailable` without it."""
    if record.path is None:
        raise Unmeasurable("unavailable")
    return record.path


def revision(record_path: StrPath, source: Source, *, mirror: Path | None, network: Network) -> int:
    """The record's saved number while it holds, one more once it does not, and 0 without one.

    As a rule's parameter, this reruns the fetch exactly when it could come out differently.
    """
    record_path = Path(record_path)
    if not record_path.exists():
        return 0
    record = _readable(record_path)
    if record is None:
        return -1  # The saved number is lost, so take one that counting up does not reach.
    supplied = find_in_mirror(source, mirror)
    if record.path is not None:
        outdated = _file_changed(record, record.path) or _superseded(record, supplied)
    else:
        outdated = (
            supplied is not None
            or _more_is_allowed(record, source, network)
            or _host_is_back(record, record_path.parent, network)
        )
    return record.revision + outdated


def _readable(path: Path) -> Record | None:
    try:
        return Record.load(path)
    except (OSError, ValueError, TypeError, KeyError):
        return None


def _file_changed(record: Record, path: Path) -> bool:
    try:
        stat = path.stat()
    except OSError:
        return True
    return (stat.st_size, stat.st_mtime_ns) != (record.size, record.mtime_ns)


def _superseded(record: Record, supplied: Path | None) -> bool:
    if supplied is None or (record.path and supplied.samefile(record.path)):
        return False
    from wordaxis.sources.verify import sha256_of

    size = supplied.stat().st_size
    return size != record.size or size > CHEAP_TO_HASH or sha256_of(supplied) != record.sha256


def _more_is_allowed(record: Record, source: Source, network: Network) -> bool:
    return any(
        allows(network, location.needs) and not allows(record.network, location.needs)
        for location in locations_of(record.name, source)
    )


def _host_is_back(record: Record, folder: Path, network: Network) -> bool:
    awaited = set(_awaited_hosts(record, network))
    if not awaited:
        return False
    # The other records' hosts are asked at the same moment, so that a run waits only once.
    records = filter(None, map(_readable, folder.glob("*.json")))
    others = {host for other in records for host in _awaited_hosts(other, network)}
    return bool(awaited & working_again(awaited | others))


def _awaited_hosts(record: Record, network: Network) -> Iterator[str]:
    return (host for host, needed in record.unreachable.items() if allows(network, needed))
