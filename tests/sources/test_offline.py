"""An offline machine finds out without waiting for every source in turn."""

import pytest
from loopback import LoopbackServer, dead_port, url_of

from wordaxis.sources import hosts


@pytest.fixture
def waits(monkeypatch):
    """The patience of each probe so far. A probe of a silent port is cut short."""
    patiences, probe = [], hosts.probe

    def hurried(asked, patience):
        patiences.append(patience)
        return probe(asked, 0.3)

    monkeypatch.setattr(hosts, "probe", hurried)
    return patiences


def test_refused_connection_is_not_retried(get, pauses):
    with dead_port() as port:
        record = get({"url": url_of(port) + "/file"})
        assert record.unreachable == {url_of(port): "all"}
    assert record.reason.endswith("could not be reached")
    assert pauses == []


def test_only_the_first_source_waits_for_a_silent_host(get, waits):
    with dead_port(silent=True) as port:
        records = [get({"url": f"{url_of(port)}/{name}"}, name=name) for name in "abc"]
        assert all(record.unreachable == {url_of(port): "all"} for record in records)
    assert waits == [hosts.FIRST_PATIENCE]


def test_second_silent_host_gets_less_patience(get, waits):
    with dead_port(silent=True) as one, dead_port(silent=True) as another:
        get({"url": url_of(one)}, {"url": url_of(another)})
    assert waits == [hosts.FIRST_PATIENCE, hosts.LATER_PATIENCE]


def test_note_expires(get, waits, monkeypatch):
    monkeypatch.setattr(hosts, "NOTE_LIFETIME", 0)
    with dead_port(silent=True) as port:
        for name in "ab":
            get({"url": url_of(port)}, name=name)
    assert waits == [hosts.FIRST_PATIENCE] * 2


def test_next_run_is_not_turned_away_by_the_note(get, waits):
    with dead_port(silent=True) as port:
        number, location = port.getsockname()[1], {"url": url_of(port) + "/file"}
        assert [get(location, name=name).status for name in "ab"] == ["unavailable"] * 2
    with LoopbackServer(port=number) as server:
        server.serve("/file", b"king,1")
        assert get(location, name="b", file="b.csv").status == "ok"
        assert get(location, name="c", file="c.csv").status == "ok"
