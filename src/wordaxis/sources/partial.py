"""An unfinished download, which outlives cuts, failed jobs and kills."""

import json
from pathlib import Path


class Partial:
    """The bytes so far, and beside them what the server said of the file that they came from."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._edition_path = path.with_suffix(".edition")

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    @property
    def edition(self) -> dict[str, str]:
        try:
            return json.loads(self._edition_path.read_bytes())
        except (FileNotFoundError, ValueError):
            return {}

    def resume_at(self) -> int:
        edition = self.edition
        if not edition:
            return 0
        # A range must hold at least one byte, even if the last job was killed with all of them in.
        return max(0, min(self.size, int(edition.get("size", self.size + 1)) - 1))

    def restart(self, edition: dict[str, str]) -> None:
        self.path.write_bytes(b"")
        self._edition_path.write_text(json.dumps(edition), encoding="utf-8")

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
        self._edition_path.unlink(missing_ok=True)
