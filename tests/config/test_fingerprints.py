import ast
import os
from functools import cache

import pytest

from wordaxis.config.defaults import BUNDLE
from wordaxis.config.fingerprints import PACKAGE, file_stamp, reachable
from wordaxis.config.sizes import StoreSize, store_size
from wordaxis.vectors.load import open_stream
from wordaxis.vectors.store import write_store


@cache
def imported_by(path):
    """The library's modules that a file imports, according to Python's own parser."""
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which no fingerprint follows."
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    files = (PACKAGE.parent / f"{name.replace('.', '/')}.py" for name in names)
    return {file for file in files if file.is_file()}


@pytest.mark.parametrize("script", sorted(BUNDLE.glob("scripts/*.py")), ids=lambda path: path.stem)
def test_a_fingerprint_covers_every_module_that_a_script_can_import(script):
    reached = reachable(script)
    modules = [file for file in reached if file.suffix == ".py"]
    assert set().union(*map(imported_by, modules)) <= reached


@pytest.mark.parametrize(
    ("script", "files"),
    [("match_scores", "scores/published/[a-z]*.py"), ("write_report", "render/page/*.[chj]*")],
)
def test_a_fingerprint_covers_what_is_loaded_by_name(script, files):
    loaded = set(PACKAGE.glob(files))
    assert loaded
    assert loaded <= reachable(BUNDLE / f"scripts/{script}.py")


def test_a_stamp_sees_an_older_file_of_the_same_size_inside_a_folder(tmp_path):
    (file := tmp_path / "vocab/vectors").parent.mkdir()
    file.write_text("1")
    before = file_stamp(str(tmp_path))
    assert file_stamp(str(tmp_path)) == before
    os.utime(file, (1, 1))
    assert file_stamp(str(tmp_path)) != before


def test_the_size_of_a_store(tmp_path):
    store = str(tmp_path / "store")
    assert store_size(store, 100) == StoreSize()
    (tmp_path / "my.vec").write_text("".join(f"w{row}{' 1' * 300}\n" for row in range(1000)))
    write_store(open_stream(tmp_path / "my.vec", frequency_ordered=False), store)
    assert store_size(store, 500) == pytest.approx((1.2, 0.2, 0.01, False), rel=0.01)
