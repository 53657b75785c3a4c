"""The one-way imports of docs/architecture.md."""

import re
from pathlib import Path

import pytest

import wordaxis

PACKAGE = Path(wordaxis.__file__).parent
LAYERS = ["sources", "vectors", "scores", "directions", "erasers", "measures", "config", "study"]
LAYERS += ["tasks", "render", "cli"]


def parts_named(path):
    """Mentions in strings count too, since those are how a part imports lazily."""
    return set(re.findall(r"\bwordaxis(?:\.| import )(\w+)", path.read_text())) & set(LAYERS)


def test_every_part_has_its_place():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("part", LAYERS)
def test_a_part_imports_only_those_above_it(part):
    below = set(LAYERS[LAYERS.index(part) + 1 :])
    found = {str(path): parts_named(path) & below for path in (PACKAGE / part).rglob("*.py")}
    assert not {path: parts for path, parts in found.items() if parts}


def test_the_shared_modules_import_no_part():
    assert not set().union(*map(parts_named, PACKAGE.glob("*.py")))


def test_the_library_does_not_import_snakemake():
    imports = re.compile(r"^\s*(from|import) snakemake", re.MULTILINE)
    assert not [path for path in PACKAGE.rglob("*.py") if imports.search(path.read_text())]
