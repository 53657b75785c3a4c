"""Downloads through cuts, failing servers, kills and full disks."""

import gzip
import hashlib
import logging
import random
import resource
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from loopback import cut_after, stall_after, status, web_page

from wordaxis.errors import InputError
from wordaxis.sources import download, retry

CONTENT = random.Random(0).randbytes(100_000)
SHA256 = hashlib.sha256(CONTENT).hexdigest()
OUTAGE = [status(503)] * len(retry.PAUSES)


def ranges(server):
    return [request.range for request in server.requests]


@pytest.fixture
def interrupted(get, server, cache):
    """The address of a file that a failed job got 60,000 bytes of."""
    url = server.serve("/file", CONTENT, cut_after(60_000), *OUTAGE)
    assert get({"url": url}).status == "unavailable"
    assert not (cache / "norms.csv").exists()
    server.requests.clear()
    return url


def test_resumes_after_more_cuts_than_there_are_retries(get, server):
    url = server.serve("/file", CONTENT, *[cut_after(10_000)] * 9)
    assert get({"url": url}).sha256 == SHA256
    assert ranges(server) == [None, *(f"bytes={i}0000-" for i in range(1, 10))]


def test_resumes_after_a_stall(get, server, monkeypatch):
    monkeypatch.setattr(download, "TIMEOUTS", (5, 0.3))
    assert get({"url": server.serve("/file", CONTENT, stall_after(10_000))}).sha256 == SHA256
    assert ranges(server)[-1] == "bytes=10000-"


def test_backs_off_and_gives_up(get, server, pauses):
    record = get({"url": server.serve("/file", CONTENT, status(429), *OUTAGE)})
    assert record.reason.endswith("answered HTTP 503")
    assert pauses == [0.5, 1, 2, 4, 8]


def test_next_job_resumes_and_tidies_up(get, server, interrupted, cache):
    assert get({"url": interrupted}).sha256 == SHA256
    assert ranges(server) == ["bytes=60000-"]
    assert not list(cache.glob("*.part"))


def test_server_that_ignores_ranges(get, server, interrupted):
    server.ranges = False
    assert get({"url": interrupted}).sha256 == SHA256


@pytest.mark.parametrize("size", [100_000, 120_000, 30_000])
def test_file_that_changed_is_not_spliced(get, server, interrupted, size):
    changed = random.Random(1).randbytes(size)
    server.serve("/file", changed)
    assert get({"url": interrupted}).path.read_bytes() == changed


def test_damaged_partial_file_is_fetched_anew(get, interrupted, cache):
    next(cache.glob("*.part")).write_bytes(bytes(60_000))
    assert get({"url": interrupted, "sha256": SHA256}).sha256 == SHA256


def test_complete_partial_file_is_not_fetched_anew(get, server, interrupted, cache):
    next(cache.glob("*.part")).write_bytes(CONTENT)
    assert get({"url": interrupted}).sha256 == SHA256
    assert ranges(server) == ["bytes=99999-"]


def test_web_page_does_not_cost_the_bytes_so_far(get, server, interrupted):
    server.serve("/file", CONTENT, web_page())
    assert "web page" in get({"url": interrupted}).reason
    assert get({"url": interrupted}).sha256 == SHA256
    assert ranges(server) == ["bytes=60000-"] * 2


def test_killed_job_is_resumed(get, server, cache):
    url = server.serve("/file", CONTENT, stall_after(40_000))
    program = f"""
import pathlib
from wordaxis.sources.fetch import fetch
source = {{"file": "norms.csv", "locations": [{{"url": {url!r}}}]}}
fetch("norms", source, cache=pathlib.Path({str(cache)!r}), mirror=None, network="all")
"""
    with subprocess.Popen([sys.executable, "-c", program]) as job:
        while sum(part.stat().st_size for part in cache.glob("*.part")) < 40_000:
            assert job.poll() is None
            time.sleep(0.02)
        job.kill()
    assert not (cache / "norms.csv").exists()
    assert get({"url": url}).sha256 == SHA256
    assert ranges(server) == [None, "bytes=40000-"]


def test_runs_that_share_a_cache_download_once(get, server):
    location = {"url": server.serve("/file", CONTENT)}
    with ThreadPoolExecutor() as pool:
        assert {record.sha256 for record in pool.map(get, [location] * 4)} == {SHA256}
    assert len(server.requests) == 1


def test_disk_that_fills_is_an_error_and_the_download_resumes(get, server):
    location = {"url": server.serve("/file", CONTENT)}
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limits[1]))
    try:
        with pytest.raises(InputError, match=r"Cannot write .*norms\.csv.*Free some disk space"):
            get(location)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert get(location).sha256 == SHA256
    assert ranges(server) == [None, "bytes=50000-"]


def test_lack_of_space_is_seen_before_the_download(get, server, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=99_999))
    with pytest.raises(InputError, match="no space for another 100 kB"):
        get({"url": server.serve("/file", CONTENT)})


@pytest.mark.parametrize("file", ["norms.csv", "norms.csv.gz"])
def test_gzip_encoding_is_undone_unless_it_is_the_file(get, server, file):
    packed = gzip.compress(CONTENT)
    url = server.serve("/file", packed, cut_after(10_000), headers={"Content-Encoding": "gzip"})
    expected = packed if file.endswith(".gz") else CONTENT
    assert get({"url": url}, file=file).path.read_bytes() == expected


def test_progress_is_logged_as_lines(get, interrupted, monkeypatch, caplog):
    monkeypatch.setattr(download, "REPORT_EVERY", 0)
    with caplog.at_level(logging.INFO, logger="wordaxis"):
        get({"url": interrupted})
    assert "norms.csv: resuming at 60 kB of 100 kB" in caplog.messages
    assert any(line.startswith("norms.csv: 100 kB of 100 kB, ") for line in caplog.messages)
