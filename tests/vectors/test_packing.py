import bz2
import gzip
import io
import lzma
import pickle
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from gensim.models import KeyedVectors

from wordaxis.errors import InputError
from wordaxis.vectors import limits
from wordaxis.vectors.load import load_vectors

GLOVE = b"the 0.5 -1.25\nof 2.0 0.75\n"
FASTTEXT = b"2 2\nthe 0.5 -1.25 \nof 2.0 0.75 \n"
WORD2VEC = b"2 2\nthe \0\0\0\x3f\0\0\xa0\xbfof \0\0\0\x40\0\0\x40\x3f"
EXPECTED = {"the": [0.5, -1.25], "of": [2, 0.75]}


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


PACKERS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zip": lambda content: zipped({"glove.42B.300d.txt": content}),
    "gz in zip": lambda content: zipped({"a/": b"", "a/v.gz": gzip.compress(content)}),
}


@pytest.mark.parametrize("packing", PACKERS)
@pytest.mark.parametrize("content", [GLOVE, FASTTEXT, WORD2VEC], ids=["glove", "vec", "binary"])
def test_every_format_in_every_packing(loaded, content, packing):
    assert loaded(PACKERS[packing](content)) == EXPECTED


def test_content_overrules_the_suffix(loaded):
    assert loaded(GLOVE, "v.bin.gz") == EXPECTED
    assert loaded(bz2.compress(WORD2VEC), "v.txt.gz") == EXPECTED


@pytest.mark.parametrize("packing", PACKERS)
def test_a_cut_or_damaged_archive_is_refused(refusal, packing):
    packed = bytearray(PACKERS[packing](b"".join(b"w%d 0.5 %d\n" % (i, i) for i in range(999))))
    assert "truncated or damaged" in refusal(packed[:-30])
    packed[len(packed) // 2] ^= 0xFF
    assert "truncated or damaged" in refusal(packed)


def test_a_zip_that_lost_bytes_in_the_middle_is_refused(refusal):
    archive = zipped({"v": GLOVE})
    assert "truncated or damaged" in refusal(archive[:35] + archive[40:])


def test_a_zips_other_files_are_passed_over(loaded):
    others = {"README": b"Vectors 2014\n", "counts.txt": b"the 99\n", "__MACOSX/._v": GLOVE}
    assert loaded(zipped({**others, "v": GLOVE})) == EXPECTED


def test_a_zip_with_several_embeddings_needs_a_member(loaded, refusal):
    archive = zipped({"50d.txt": b"a 1 2\n", "100d.txt": GLOVE, "README": b"Hello"})
    assert "50d.txt, 100d.txt. Choose one with the `member`" in refusal(archive)
    assert loaded(archive, member="100d.txt") == EXPECTED
    assert "Choose from: 50d.txt, 100d.txt" in refusal(archive, member="300d.txt")
    assert "not a zip" in refusal(GLOVE, member="100d.txt")


def test_a_fault_in_a_zip_names_the_member(refusal):
    assert "(v.txt), line 3" in refusal(zipped({"v.txt": GLOVE + b"a 1\n"}))


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"<!DOCTYPE html><html><head><title>Google Drive - Virus scan warning", "web page"),
        (gzip.compress(b'\n<html lang="en">\n<body>404</body>'), "web page"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:1\nsize 5\n", "git lfs pull"),
        (pickle.dumps({"a": [1.0]}, protocol=0), "pickle"),
        (zipped({"m/data.pkl": pickle.dumps({}), "m/version": b"3\n"}), "another tool's model"),
        ((793712314).to_bytes(4, "little") + b"\x0c\0\0\0", "fastText model"),
        (b"\x93NUMPY\x01\0", "as_vectors"),
        (b'\x10\0\0\0\0\0\0\0{"a":', "safetensors"),
        (b'{"king": [0.5, 1.0]}', "JSON"),
        (GLOVE.decode().encode("utf-16"), "Save it as UTF-8"),
        (np.random.default_rng(0).bytes(5000), "line"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(refusal, content, kind):
    assert kind in refusal(content)


def test_gensims_own_format_is_not_unpickled(tmp_path):
    KeyedVectors(2).save(str(tmp_path / "model.kv"))
    with pytest.raises(InputError, match=r"pickle.*save_word2vec_format"):
        load_vectors(tmp_path / "model.kv")


def test_rows_and_size_are_limited_without_a_header(refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 1)
    assert "2 rows is over the limit" in refusal(GLOVE)
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1000)
    for pack in PACKERS.values():
        assert "content is over the limit" in refusal(pack(GLOVE * 100))


OVERSIZED = {
    "rows": lambda: b"1000000000000 300\na 1 2\n",
    "dimensions": lambda: b"2 1000000000\n" + WORD2VEC,
    "dimensions, no header": lambda: b"a" + b" 1" * 30_000,
    "line": lambda: gzip.compress(b"a" * 2**22),
    "later line": lambda: GLOVE * 9 + b"a" * 2**21 + b" 1 2\n",
    "blank lines": lambda: b"a" + b" 1" * 300 + b"\n" * 2**21,
    "repeated rows": lambda: b"a 1\n" * 1_100_000,
    "binary word": lambda: b"3 2\n" + WORD2VEC[4:] + b"\1" * 2**22,
    "expansion": lambda: bz2.compress((b"a" * 999 + b" 1" * 50 + b"\n") * 400) * 9999,
}

CAPPED = """
import resource, sys
from wordaxis.errors import InputError
from wordaxis.vectors.load import load_vectors
resource.setrlimit(resource.RLIMIT_DATA, (10**9, 10**9))
for path in sys.argv[1:]:
    try:
        load_vectors(path)
    except InputError as error:
        print(error)
"""


def test_oversized_files_are_refused_under_a_memory_cap(saved, monkeypatch):
    monkeypatch.setenv("POLARS_MAX_THREADS", "2")  # Each thread's stack counts towards the cap.
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    paths = [saved(make(), name) for name, make in OVERSIZED.items()]
    run = subprocess.run([sys.executable, "-c", CAPPED, *paths], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for path, message in zip(paths, run.stdout.splitlines(), strict=True):
        assert message.startswith(str(path))
        assert "the limit of" in message
