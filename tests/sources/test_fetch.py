"""The order of mirror, cache and locations, and what is accepted from each."""

import bz2
import gzip
import hashlib
import io
import subprocess
import sys
import zipfile

import pytest
from loopback import status, web_page

from wordaxis.errors import InputError
from wordaxis.sources.fetch import fetch

TABLE = b"word,score\nking,1\nqueen,-1\n"
SHA256 = hashlib.sha256(TABLE).hexdigest()
OTHER = TABLE.replace(b"-1", b"-2")


def zipped(content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("norms.csv", content)
    return buffer.getvalue()


@pytest.fixture
def pinned(server):
    return {"url": server.serve("/norms.csv", TABLE), "sha256": SHA256}


@pytest.fixture(params=["pinned", "unpinned"])
def location(request, pinned):
    return pinned if request.param == "pinned" else {"url": pinned["url"]}


def test_download_lands_in_the_cache_with_its_provenance(get, location, cache):
    record = get(location, citation="Doe (2020)", terms="CC0")
    assert record.require() == cache / "norms.csv"
    assert record.path.read_bytes() == TABLE
    assert (record.status, record.sha256, record.origin) == ("ok", SHA256, location["url"])
    assert (record.citation, record.terms) == ("Doe (2020)", "CC0")


def test_cache_serves_without_the_network(get, location, server):
    first, second = get(location), get(location, network="none")
    assert (second.path, second.sha256, second.origin) == (first.path, SHA256, first.origin)
    assert len(server.requests) == 1


def test_corrupt_cache_entry_is_noticed_and_fetched_anew(get, location):
    get(location).path.write_bytes(OTHER)
    assert "the cached copy fails its checksum" in get(location, network="none").reason
    assert get(location).path.read_bytes() == TABLE


def test_cache_entry_from_an_address_no_longer_listed_is_replaced(get, server):
    get({"url": server.serve("/old.csv", TABLE)})
    assert get({"url": server.serve("/new.csv", OTHER)}).path.read_bytes() == OTHER


def test_mirror_comes_before_the_cache(get, pinned, mirror):
    get(pinned)
    (mirror / "norms.csv").write_bytes(TABLE)
    record = get(pinned)
    assert (record.path, record.origin) == (mirror / "norms.csv", "mirror: norms.csv")


def test_mirror_accepts_other_names_in_any_case(get, mirror):
    (mirror / "sd18-RA.TSV").write_bytes(TABLE)
    assert get(file="SD18-Ra.csv").status == "unavailable"
    assert get(file="SD18-Ra.csv", other_names=["SD18-Ra.tsv"]).path == mirror / "sd18-RA.TSV"


def test_path_is_absolute_for_a_relative_mirror(mirror, cache, monkeypatch):
    (mirror / "norms.csv").write_bytes(TABLE)
    monkeypatch.chdir(mirror.parent)
    relative = mirror.relative_to(mirror.parent)
    record = fetch("norms", {"file": "norms.csv"}, cache=cache, mirror=relative, network="none")
    assert record.path == mirror / "norms.csv"


def test_misspelt_mirror_is_an_error(get, mirror):
    mirror.rmdir()
    with pytest.raises(InputError, match="is not a folder"):
        get()


def test_wrong_checksum_in_the_mirror_is_an_error_until_trusted(get, pinned, mirror):
    (mirror / "norms.csv").write_bytes(OTHER)
    with pytest.raises(InputError, match=rf"{SHA256} is expected.*sources\.norms\.mirror_sha256"):
        get(pinned, {"url": pinned["url"]})
    assert get(pinned, mirror_sha256=hashlib.sha256(OTHER).hexdigest()).status == "ok"


def test_wrong_checksum_of_a_download_is_an_error_and_is_not_kept(get, server, cache):
    with pytest.raises(InputError, match=f"wrong checksum.*{SHA256} is expected"):
        get({"url": server.serve("/norms.csv", OTHER), "sha256": SHA256})
    assert not any(path.read_bytes() for path in cache.iterdir())


UNFIT = [
    ("norms.csv", b"", "an empty file"),
    ("norms.csv", b"\xef\xbb\xbf\n<!-- sign in -->\n<HTML lang='en'>", "a web page"),
    ("norms.zip", TABLE, "something other than a .zip file"),
    ("norms.zip", zipped(TABLE)[:-30], "a damaged archive"),
    ("norms.gz", gzip.compress(TABLE)[:-12], "a damaged archive"),
    ("norms", bz2.compress(TABLE)[:-12], "a damaged archive"),
]
UNFIT_IDS = [f"{file}, {problem}" for file, _, problem in UNFIT]


@pytest.mark.parametrize(("file", "content", "problem"), UNFIT, ids=UNFIT_IDS)
def test_unfit_download_is_unavailable(get, server, cache, file, content, problem):
    record = get({"url": server.serve("/file", content)}, file=file)
    assert f"sent {problem}" in record.reason
    assert not (cache / file).exists()


@pytest.mark.parametrize(("file", "content", "problem"), UNFIT, ids=UNFIT_IDS)
def test_unfit_file_in_the_mirror_is_an_error(get, mirror, file, content, problem):
    (mirror / file).write_bytes(content)
    with pytest.raises(InputError, match=f"is {problem}"):
        get(file=file)


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("norms.zip", zipped(TABLE)),
        ("norms.gz", gzip.compress(TABLE)),
        ("norms", bz2.compress(TABLE)),
        ("vectors.txt", b"<unk> 0.1 0.2\n<html> 0.3 0.4\n"),
    ],
    ids=["zip", "gzip", "bzip2", "words that are tags"],
)
def test_sound_file_is_kept_as_downloaded(get, server, file, content):
    assert get({"url": server.serve("/file", content)}, file=file).path.read_bytes() == content


def test_web_page_gives_instructions_for_the_mirror(get, server):
    record = get({"url": server.serve("/norms.csv", TABLE, web_page()), "sha256": SHA256})
    with pytest.raises(InputError, match=r"web page.*in a browser\. Put norms\.csv in the mirror"):
        record.require()


def test_next_location_is_tried(get, server, pinned, pauses):
    assert get({"url": server.url + "/gone"}, pinned).origin == pinned["url"]
    assert pauses == []


def test_reason_covers_every_location(get, server):
    gone, closed = server.url + "/gone", server.serve("/closed", TABLE, status(403))
    record = get({"url": gone}, {"url": closed})
    assert (record.status, record.path) == ("unavailable", None)
    assert record.reason == f"{gone} answered HTTP 404; {closed} answered HTTP 403"


@pytest.mark.parametrize("network", ["none", "packages"])
def test_network_setting_keeps_urls_unasked(get, pinned, server, network):
    assert f"not tried with network: {network}" in get(pinned, network=network).reason
    assert server.requests == []


def test_cache_hit_imports_no_network_library(get, pinned, cache):
    get(pinned)
    program = f"""
import pathlib, sys
from wordaxis.sources.fetch import fetch
source = {{"file": "norms.csv", "locations": [{pinned!r}]}}
fetch("norms", source, cache=pathlib.Path({str(cache)!r}), mirror=None, network="all").require()
print(*sys.modules)
"""
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"requests", "rattler", "unearth", "huggingface_hub", "numpy"} & set(modules)
