"""Saving a record, and telling when it no longer holds."""

import os

import pytest
from loopback import LoopbackServer, dead_port, status, url_of

from wordaxis.errors import InputError
from wordaxis.sources import hosts
from wordaxis.sources.record import Record, revision

TABLE = b"word,score\nking,1\n"


@pytest.fixture
def saved(get, mirror, tmp_path):
    """Fetch as revision 3, and return a function that gives the revision now."""

    def saved(*locations, name="norms", network="all"):
        path = tmp_path / "records" / f"{name}.json"
        get(*locations, name=name, network=network, revision=3).save(path)
        source = {"file": "norms.csv", "locations": locations}
        return lambda network=network: revision(path, source, mirror=mirror, network=network)

    return saved


@pytest.fixture
def location(server):
    return {"url": server.serve("/norms.csv", TABLE)}


@pytest.mark.parametrize("network", ["all", "none"])
def test_round_trip(get, location, tmp_path, network):
    record = get(location, network=network, citation="Méot (2018)", revision=2)
    record.save(tmp_path / "record.json")
    assert Record.load(tmp_path / "record.json") == record


def test_require_gives_reason_and_remedy(get):
    with pytest.raises(InputError, match=r"yao is unavailable: .*no public.*Put Ya17-S\.csv in"):
        get(name="yao", file="Ya17-S.csv").require()


def test_absent_and_damaged_records(tmp_path):
    path, source = tmp_path / "record.json", {"file": "norms.csv"}
    assert revision(path, source, mirror=None, network="none") == 0
    path.write_text('{"name": ')
    assert revision(path, source, mirror=None, network="none") == -1


def test_record_holds_whatever_the_network(saved, location):
    now = saved(location)
    assert (now(), now("none")) == (3, 3)


@pytest.mark.parametrize(
    "change",
    [lambda path: path.unlink(), lambda path: os.utime(path, (0, 0))],
    ids=["vanished", "touched"],
)
def test_changed_file(saved, location, cache, change):
    now = saved(location)
    change(cache / "norms.csv")
    assert now() == 4


def test_supplied_file_is_picked_up_once(saved, mirror):
    now = saved()
    assert now() == 3
    (mirror / "NORMS.csv").write_bytes(TABLE)
    assert now() == 4
    assert saved()() == 3


@pytest.mark.parametrize(
    ("content", "expected"), [(TABLE, 3), (TABLE.upper(), 4), (TABLE + b"queen,2\n", 4)]
)
def test_mirror_supersedes_the_cache_only_if_it_differs(saved, location, mirror, content, expected):
    now = saved(location)
    (mirror / "norms.csv").write_bytes(content)
    assert now() == expected


def test_wider_network_counts_only_if_it_opens_a_location(saved, location):
    now = saved(location, network="none")
    assert (now("none"), now("packages"), now("all")) == (3, 3, 4)


def test_missing_file_on_a_working_host_is_not_tried_again(saved, server):
    assert saved({"url": server.url + "/gone"})() == 3


def test_outage_is_tried_again(saved, server):
    assert saved({"url": server.serve("/file", TABLE, *[status(503)] * 6)})() == 4


def test_host_that_comes_back(saved, tmp_path):
    with dead_port() as port:
        number, now = port.getsockname()[1], saved({"url": url_of(port) + "/norms.csv"})
        assert now() == 3
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    with LoopbackServer(port=number):
        assert now() == 3, "one run sees one revision"
        hosts._rechecked.clear()
        assert (now("packages"), now("all")) == (3, 4)
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


def test_all_hosts_share_one_wait(saved, monkeypatch):
    with dead_port() as one, dead_port() as another:
        urls = {url_of(one), url_of(another)}
        revisions = [saved({"url": url}, name=f"norms-{i}") for i, url in enumerate(urls)]
    probes = []
    monkeypatch.setattr(hosts, "probe", lambda asked, patience: probes.append(asked) or {})
    assert [now("packages") for now in revisions] == [3, 3]
    assert probes == []
    assert [now() for now in revisions] == [3, 3]
    assert probes == [urls]
