"""The list of an embedding's saved erasers, which stands for them all as a job's output.

Which erasers can be fitted is known only afterwards, so a rule cannot name each.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wordaxis.files import StrPath, replacing

INDEX = "index.json"


def write_index(index: StrPath, files: Iterable[Path], revision: int) -> None:
    listed = {"erasers": [file.as_posix() for file in files], "revision": revision}
    with replacing(index) as draft:
        draft.write_text(json.dumps(listed, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def index_revision(index: StrPath) -> int:
    """The saved number while every listed file is there, and another once one is not."""
    try:
        listed = json.loads(Path(index).read_bytes())
    except FileNotFoundError:
        return 0
    except ValueError:
        return -1
    whole = all((Path(index).parent / file).is_file() for file in listed["erasers"])
    return listed["revision"] + (not whole)


def remove_erasers(folder: Path) -> None:
    """Delete an embedding's erasers and the folders that this empties. Other files stay."""
    for file in [*folder.glob(INDEX), *folder.glob("*/*.npz")]:
        file.unlink()
    for emptied in [*folder.iterdir(), folder]:
        with suppress(OSError):
            emptied.rmdir()
