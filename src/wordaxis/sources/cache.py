"""A source's entry in the download cache, which only ever holds a whole, verified file."""

import hashlib
import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordaxis.errors import InputError
from wordaxis.files import replacing
from wordaxis.sources.hosts import require_answer
from wordaxis.sources.locations import Location, NotServed, host_of
from wordaxis.sources.partial import Partial
from wordaxis.sources.verify import sha256_of, shape_problem

logger = logging.getLogger(__name__)


class Verified(NamedTuple):
    path: Path
    sha256: str
    origin: str


@dataclass(frozen=True)
class CacheEntry:
    name: str
    path: Path
    locations: Sequence[Location]

    def verified(self) -> Verified | None:
        """The cached file, if its bytes are still those that one of the locations stands for."""
        if not self.path.is_file():
            return None
        sha256 = sha256_of(self.path)
        remembered = self._remembered()
        for location in self.locations:
            if sha256 == (location.sha256 or remembered.get(location.label)):
                return Verified(self.path, sha256, location.label)
        return None

    def fill_from(self, location: Location) -> Verified:
        """Download the file, or raise NotServed."""
        from filelock import FileLock

        self.path.parent.mkdir(parents=True, exist_ok=True)
        url = self._reach(location)
        with FileLock(self._beside("lock")):
            # Another run that shares the cache may have held the lock for the same file.
            return self.verified() or self._download(url, location)

    def _reach(self, location: Location) -> str:
        first = location.address()
        require_answer(first, source=self.name, cache=self.path.parent)
        url = location.file_address(self.path.name)
        if host_of(url) != host_of(first):
            require_answer(url, source=self.name, cache=self.path.parent)
        return url

    def _download(self, url: str, location: Location) -> Verified:
        from wordaxis.sources.download import download

        partial = self._partial(location)
        inherited = partial.size > 0
        logger.info("%s: downloading from %s", self.path.name, location.label)
        download(url, partial, file=self.path.name)
        try:
            sha256 = self._check(partial.path, location)
        except (NotServed, InputError):
            partial.discard()
            if inherited:  # The fault may lie in the bytes that an earlier job left.
                return self._download(url, location)
            raise
        if location.sha256 is None:
            with replacing(self._beside("sha256.json")) as draft:
                draft.write_text(json.dumps({location.label: sha256}), encoding="utf-8")
        partial.path.replace(self.path)
        for each in self.locations:
            self._partial(each).discard()
        return Verified(self.path, sha256, location.label)

    def _check(self, download: Path, location: Location) -> str:
        sha256 = sha256_of(download)
        if sha256 == location.sha256:
            return sha256
        if location.sha256:
            raise InputError(
                f"{self.path.name} from {location.label} has the wrong checksum: its sha256 is "
                f"{sha256}, and {location.sha256} is expected. The download was discarded. Run "
                "again, or put a good copy in the mirror folder. If the file has changed and you "
                f"trust it, update its sha256 under sources.{self.name}.locations."
            )
        if problem := shape_problem(download, self.path.name):
            raise NotServed(f"sent {problem}")
        return sha256

    def _remembered(self) -> dict[str, str]:
        """The checksum that a location without a known one gave when it was downloaded."""
        with suppress(FileNotFoundError, ValueError):
            return json.loads(self._beside("sha256.json").read_bytes())
        return {}

    def _partial(self, location: Location) -> Partial:
        tag = hashlib.sha256(location.label.encode()).hexdigest()[:8]
        return Partial(self._beside(f"{tag}.part"))

    def _beside(self, suffix: str) -> Path:
        return self.path.with_name(f".{self.path.name}.{suffix}")
