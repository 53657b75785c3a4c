import pytest
from loopback import LoopbackServer

from wordaxis.sources import hosts, retry
from wordaxis.sources.fetch import fetch


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The back-off's pauses, recorded in place of being slept."""
    slept = []
    monkeypatch.setattr(retry, "time", type("Clock", (), {"sleep": slept.append}))
    return slept


@pytest.fixture(autouse=True)
def fresh_process(monkeypatch):
    monkeypatch.setattr(hosts, "_rechecked", {})
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def server():
    with LoopbackServer() as server:
        yield server


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def mirror(tmp_path):
    (tmp_path / "mirror").mkdir()
    return tmp_path / "mirror"


@pytest.fixture
def get(cache, mirror):
    """Fetch a source that has these locations and keys."""

    def get(*locations, name="norms", network="all", revision=0, file="norms.csv", **keys):
        source = {"file": file, "locations": locations, **keys}
        return fetch(name, source, cache=cache, mirror=mirror, network=network, revision=revision)

    return get
