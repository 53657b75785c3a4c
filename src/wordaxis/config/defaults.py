"""The bundled workflow's folder, and its catalogues merged under a user's config."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

Config = dict[str, Any]

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the workflow inside the package. A checkout has it at the top.
BUNDLE = _PACKAGE / "bundle" if (_PACKAGE / "bundle").is_dir() else _PACKAGE.parents[1]

CATALOGUES = ("sources", "embeddings", "datasets", "subspaces", "tests", "published")


def read_yaml(path: Path) -> Config:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def with_defaults(config: Mapping[str, Any], folder: Path = BUNDLE / "config") -> Config:
    """The catalogues and settings in `folder`, then `config`, then the environment for any gap."""
    files = [folder / f"{name}.yaml" for name in (*CATALOGUES, "config")]
    merged: Config = {}
    for layer in [*map(read_yaml, files + sorted(folder.glob("word_lists/*.yaml"))), config]:
        merged = _merged(merged, layer)
    merged["mirror"] = merged["mirror"] or os.environ.get("WORDAXIS_MIRROR") or None
    merged["network"] = merged["network"] or os.environ.get("WORDAXIS_NETWORK") or "all"
    return merged


def _merged(base: Any, over: Any) -> Any:
    """Mappings merge and all else replaces. Keys become text, as YAML reads 1990 as a number."""
    if not isinstance(over, Mapping):
        return over
    merged = dict(base) if isinstance(base, Mapping) else {}
    return merged | {str(key): _merged(merged.get(str(key)), value) for key, value in over.items()}
