"""config/sources.yaml, read without any network."""

import re
from pathlib import Path

import pytest
import yaml

from wordaxis.sources.locations import locations_of

ROOT = Path(__file__).parents[2]
SOURCES = yaml.safe_load((ROOT / "config/sources.yaml").read_bytes())["sources"]


@pytest.mark.parametrize("name", SOURCES)
def test_source_is_documented_with_its_file_and_terms(name):
    source = SOURCES[name]
    assert source["citation"]
    row = f"| `{name}` | `{source['file']}` |"
    page = (ROOT / "docs/sources.md").read_text(encoding="utf-8")
    (line,) = (line for line in page.splitlines() if line.startswith(row))
    assert source["terms"] in line


@pytest.mark.parametrize("name", SOURCES)
def test_checksummed_locations_come_first(name):
    checksums = [location.sha256 for location in locations_of(name, SOURCES[name])]
    assert checksums == sorted(checksums, key=lambda checksum: checksum is None)
    assert all(re.fullmatch("[0-9a-f]{64}", checksum) for checksum in filter(None, checksums))


def test_no_two_sources_share_a_file_name():
    names = [
        name.lower()
        for source in SOURCES.values()
        for name in (source["file"], *source.get("other_names", ()))
    ]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("name", "file"),
    [("stelter", "sd18-ra.txt"), ("yao", "Ya17-S.tsv"), ("nrc-vad", "NRC-VAD-Lexicon.txt")],
)
def test_closed_source_can_be_supplied(get, mirror, name, file):
    keys = {key: SOURCES[name][key] for key in ("file", "other_names")}
    (mirror / file).write_text("word\tscore\nking\t1\n")
    assert get(name=name, network="none", **keys).path == mirror / file
