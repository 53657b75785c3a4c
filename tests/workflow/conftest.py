import pytest
from loopback import LoopbackServer
from study_folder import Study, copy_tree


@pytest.fixture(scope="session")
def tree(tmp_path_factory):
    return copy_tree(tmp_path_factory.mktemp("tree"))


@pytest.fixture
def toy(tmp_path, tree):
    """The toy study, not yet run."""
    return Study.toy(tmp_path / "my study", tree)


@pytest.fixture
def server():
    with LoopbackServer() as server:
        yield server
