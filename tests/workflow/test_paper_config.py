"""config/paper.yaml, on small files that a loopback server offers as each publisher does."""

import bz2
import gzip
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from loopback import LoopbackServer, Request, cut_after, status, web_page
from study_folder import Study, copy_tree
from toy_study import DEFAULTS, GENDER, toy_vectors, vector_text, write_mirror, zipped

from wordaxis.sources.locations import DRIVE_DOWNLOAD
from wordaxis.vectors.store import open_store

pytestmark = pytest.mark.slow

WORDS, MATRIX = toy_vectors()
STUDIED = ["glove-42b", "fasttext-fr", "li-zh", "glove", "word2vec"]


def word2vec(matrix, ending):
    rows = (
        w.encode() + b" " + row.tobytes() + ending for w, row in zip(WORDS, matrix, strict=True)
    )
    return gzip.compress(b"%d %d\n" % matrix.shape + b"".join(rows))


def with_trailing_spaces():
    return vector_text(WORDS, MATRIX, header=True).replace(b"\n", b" \n")


def packaged():
    neutral = MATRIX * (np.arange(20) != GENDER)
    neutral /= np.linalg.norm(neutral, axis=1, keepdims=True)
    return {
        "glove-42b": zipped({"glove.42B.300d.txt": vector_text(WORDS, MATRIX)}),
        "fasttext-fr": gzip.compress(vector_text(WORDS, MATRIX, header=True)),
        "li-zh": bz2.compress(with_trailing_spaces()),
        "word2vec": word2vec(MATRIX, b""),
        "hard-w2v": word2vec(neutral, b"\n"),
        "gn-glove-baseline": zipped({"vectors.txt": vector_text(WORDS, MATRIX)}),
        "gn-glove": zipped({"vectors300.txt": vector_text(WORDS, np.roll(MATRIX, -1, axis=1))}),
    }


class Publishers(LoopbackServer):
    """It also answers as Google Drive does, by the query's id and resource key."""

    def reply_to(self, request):
        if query := parse_qs(urlsplit(request.target).query):
            path = "/".join(["", "drive", *query["id"], *query.get("resourcekey", ())])
            request = Request(path, request.range)
        return super().reply_to(request)

    def publish(self, source, *faults):
        """Offer the source at its first location, and return the path there."""
        location = DEFAULTS["sources"][source]["locations"][0]
        if "drive" in location:
            path = "/".join(["", "drive", *location.values()])
        elif "hub" in location:
            path = f"/{location['hub']}/resolve/main/{location['path']}"
        else:
            path = urlsplit(location["url"]).path
        self.serve(path, packaged()[source], *faults)
        return path

    def locations(self, source):
        """The catalogue's, with this server in place of each host."""
        return [
            {"url": self.url + urlsplit(each["url"]).path} if "url" in each else each
            for each in DEFAULTS["sources"][source]["locations"]
        ]


@pytest.fixture
def publishers():
    with Publishers() as server:
        yield server


@pytest.fixture
def study(tmp_path, publishers):
    tree = copy_tree(tmp_path / "tree")
    module = tree / "src/wordaxis/sources/locations.py"
    assert DRIVE_DOWNLOAD in module.read_text()
    module.write_text(module.read_text().replace(DRIVE_DOWNLOAD, f"{publishers.url}/download"))

    (tmp_path / "my.yaml").write_bytes((tree / "config/paper.yaml").read_bytes())
    study = Study(tmp_path, tree, write_mirror(tmp_path), {"HF_ENDPOINT": publishers.url})
    sources = {source: {"locations": publishers.locations(source)} for source in packaged()}
    study.set(sources=sources, network="all", weat={"permutations": 200, "resamples": 50})
    return study


def test_both_papers_run_although_every_download_is_cut(study, publishers):
    paths = [publishers.publish(source, cut_after(70_000), status(503)) for source in packaged()]
    study.run()

    for path in paths:
        first, *_, last = (each.range for each in publishers.requests if each.target == path)
        assert first is None
        assert last.startswith("bytes=")
        assert last != "bytes=0-"
    for name in STUDIED:
        stored = open_store(study.folder / "resources/stores" / name)
        assert stored.words == WORDS
        np.testing.assert_allclose(stored.matrix, MATRIX, atol=1e-4)
    assert set(study.table("weat", status="ok").embedding) == set(STUDIED)
    compared = study.table("side_effects", status="ok")
    pairs = set(zip(compared.embedding, compared.debiased, strict=True))
    assert {("glove", "gn-glove"), ("word2vec", "hard-w2v")} <= pairs
    assert ("glove", "hard-w2v") not in pairs
    assert not study.table("datasets").duplicated(["dataset", "language"]).any()


def test_a_web_page_gives_the_instructions_for_the_mirror(study, publishers):
    publishers.publish("word2vec", web_page())
    output = study.refused("resources/stores/word2vec").output
    assert "web page" in output
    assert "https://drive.google.com/file/d/0B7XkCwpI5KDYNlNUTTlSS21pQmM" in output
    assert "Put GoogleNews-vectors-negative300.bin.gz in the mirror" in output

    study.mirror_file("word2vec").write_bytes(packaged()["word2vec"])
    study.run("resources/stores/word2vec")
    assert len(publishers.requests) == 1


def test_the_publisher_stands_in_for_the_hub(study, publishers):
    publishers.serve("/data/wordvecs/glove.42B.300d.zip", packaged()["glove-42b"])
    study.run("resources/stores/glove-42b")
    assert open_store(study.folder / "resources/stores/glove-42b").words == WORDS


def test_a_download_outlives_a_job_that_fails(study, publishers):
    publishers.publish("gn-glove")
    study.set(embeddings={"gn-glove": {"member": "vectors.txt"}})
    assert "vectors300.txt" in study.refused("resources/stores/gn-glove").output
    study.set(embeddings={"gn-glove": {}})
    study.run("resources/stores/gn-glove", "--forceall")
    assert len(publishers.requests) == 1
