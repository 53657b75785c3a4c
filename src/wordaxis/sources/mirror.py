"""Finding a source's file in the folder where the user supplies files."""

from pathlib import Path

from wordaxis.sources.locations import Source


def find_in_mirror(source: Source, mirror: Path | None) -> Path | None:
    """The file under the first of the source's names that is there, in any letter case."""
    if mirror is None or not mirror.is_dir():
        return None
    present = sorted(mirror.absolute().iterdir())
    for name in (source["file"], *source.get("other_names", ())):
        matches = [path for path in present if path.name.lower() == name.lower() and path.is_file()]
        if matches:
            return min(matches, key=lambda path: path.name != name)
    return None
