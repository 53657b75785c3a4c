"""Results get sent to colleagues, so they name files, and never the folders that hold them."""

import re
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

from wordaxis.vectors import hub

_URL = re.compile(r"\b(?!file:)[a-z][a-z0-9+]*://(?:[^\s/]*@)?([^\s/?#]+)[^\s;,)]*(?<![:.])")
# A folder's name may hold spaces, but no punctuation that ends a clause.
_FOLDERS = re.compile(
    r"(?:file://|(?<![^\s('\"=]))(?:~|[A-Za-z]:)?[/\\](?! )(?:[^/\\;:,'\"]+[/\\])+"
)
_PATH_KEYS = ("path", "encode")


def without_locations(message: str) -> str:
    """Each address is cut to its host, since it may carry a token, and each path to its file."""
    return _FOLDERS.sub("", _URL.sub(r"\1", message))


def last_part(path: str) -> str:
    """The file's name. A model on the hub keeps its owner."""
    return path if path.startswith(hub.PREFIX) else PureWindowsPath(path).name


def without_folders(setting: Any, key: str = "") -> Any:
    """A part of the config, with only the file's name wherever it has a path."""
    if isinstance(setting, Mapping):
        return {name: without_folders(value, name) for name, value in setting.items()}
    if isinstance(setting, list):
        return [without_folders(value) for value in setting]
    return last_part(setting) if key in _PATH_KEYS and isinstance(setting, str) else setting
