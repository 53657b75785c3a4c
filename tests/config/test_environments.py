"""envs/ is in step with pyproject.toml."""

import re
import tomllib
from importlib.metadata import requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wordaxis.config.defaults import BUNDLE, read_yaml

PROJECT = tomllib.loads((BUNDLE / "pyproject.toml").read_text())["project"]
PINNED = [
    line
    for line in (BUNDLE / "envs/requirements.txt").read_text().splitlines()
    if not line.startswith("#")
]


def test_the_conda_environment_has_the_same_dependencies():
    environment = read_yaml(BUNDLE / "envs/environment.yaml")
    python, *from_conda, pip, from_pip = environment["dependencies"]
    listed = [name.replace("matplotlib-base", "matplotlib") for name in from_conda]
    assert sorted(listed + from_pip["pip"]) == sorted(PROJECT["dependencies"])
    assert python.startswith(f"python{PROJECT['requires-python']}")
    assert pip == "pip"
    assert environment["channels"] == ["conda-forge"]


def test_the_requirements_are_only_names_and_versions():
    assert [line for line in PINNED if not re.fullmatch(r"[a-z0-9-]+==[\w.]+", line)] == []


def test_the_requirements_pin_every_dependency_within_its_range():
    pins = dict(line.split("==") for line in PINNED)
    waiting = [*map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"])]
    seen = set()
    while waiting:
        wanted = waiting.pop()
        name = canonicalize_name(wanted.name)
        assert name in pins
        assert pins[name] in wanted.specifier, wanted
        if wanted not in seen:
            seen.add(wanted)
            waiting += [
                further
                for further in map(Requirement, requires(name) or ())
                if not further.marker or any(_applies(further, e) for e in ("", *wanted.extras))
            ]


def _applies(requirement, extra):
    """The pins are those for Python 3.11 on Linux. Elsewhere pip adds what it must."""
    platform = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
    return all(
        requirement.marker.evaluate({"extra": extra} | place)
        for place in ({}, platform | {"python_version": "3.11", "python_full_version": "3.11.0"})
    )
