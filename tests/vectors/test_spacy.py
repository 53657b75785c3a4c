import io
import json
import tarfile
import zipfile

import msgpack
import numpy as np
import pytest
from xopen import xopen

from wordaxis.errors import InputError
from wordaxis.vectors.load import load_vectors
from wordaxis.vectors.murmur import murmur64

# From the murmurhash package, which spaCy calls.
KEYS = {
    "": 14313749767032693980,
    "the": 7425985699627899538,
    "The": 5059648917813135842,
    "bill": 8021635565988888124,
    "Bill": 64021084765094941,
    "coffee": 3197928453018144401,
    "女王": 158948906223499666,
    "engineer": 2945926927285067412,
    "internationalisation": 8729853314229540275,
}
SYMBOL_KEYS = {"number": 432, "X": 101}
VOCAB = "xx_model/xx_model-1.0/vocab"


def model_files(rows):
    """A model whose row i is (i, 1), and whose keys are in the order of `rows`."""
    matrix = io.BytesIO()
    np.save(matrix, np.float32([[row, 1] for row in range(4)]))
    key2row = {(KEYS | SYMBOL_KEYS)[word]: row for word, row in rows.items()}
    return {
        "xx_model/meta.json": b"{}",
        f"{VOCAB}/vectors": matrix.getvalue(),
        f"{VOCAB}/key2row": msgpack.packb(key2row),
        f"{VOCAB}/strings.json": json.dumps(sorted(KEYS)).encode(),
    }


def as_folder(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder / "xx_model"


def as_inner_folder(files, folder):
    return as_folder(files, folder) / "xx_model-1.0"


def as_wheel(files, folder):
    with zipfile.ZipFile(folder / "model.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return folder / "model.whl"


def as_tar(files, folder, name="model.tar.gz"):
    with xopen(folder / name, "wb", threads=0) as file, tarfile.open(None, "w|", file) as tar:
        tar.add(as_folder(files, folder), "site-packages/xx_model")
    return folder / name


def as_conda(files, folder):
    with zipfile.ZipFile(folder / "model.conda", "w") as conda:
        conda.writestr("metadata.json", "{}")
        conda.write(as_tar({"xx_model/a": b""}, folder, "info.tar.zst"), "info-xx-1.0.tar.zst")
        conda.write(as_tar(files, folder, "pkg.tar.zst"), "pkg-xx-1.0.tar.zst")
    return folder / "model.conda"


def test_hashes_equal_spacys():
    assert murmur64([word.encode() for word in KEYS], 1).tolist() == list(KEYS.values())


@pytest.mark.parametrize("package", [as_folder, as_inner_folder, as_wheel, as_tar, as_conda])
def test_first_keys_own_their_rows_in_key_order(tmp_path, package):
    rows = {"the": 2, "number": 0, "coffee": 2, "Bill": 3, "bill": 1, "女王": 3}
    vectors = load_vectors(package(model_files(rows), tmp_path))
    assert vectors.words == ["the", "number", "Bill", "bill"]
    assert vectors.matrix.tolist() == [[2, 1], [0, 1], [3, 1], [1, 1]]


def test_a_model_whose_case_variants_share_rows_is_lower_cased(tmp_path):
    files = model_files({"the": 1, "Bill": 0, "The": 1, "bill": 0})
    assert load_vectors(as_folder(files, tmp_path)).words == ["the", "bill"]


def test_a_capital_without_a_lower_case_twin_is_kept(tmp_path):
    files = model_files({"the": 1, "Bill": 0, "X": 2})
    assert load_vectors(as_folder(files, tmp_path)).words == ["the", "Bill", "X"]


@pytest.mark.parametrize(
    ("part", "change", "message"),
    [
        ("key2row", lambda _: msgpack.packb({}), "Use an md or lg model"),
        ("key2row", lambda _: msgpack.packb({432: 4}), "damaged"),
        ("key2row", lambda content: content[:-1], "damaged"),
        ("vectors", lambda content: content[:-1], "damaged"),
        ("vectors", lambda content: content.replace(b"'<f4'", b"'|O' "), "damaged"),
        ("strings.json", lambda content: content[:-1], "damaged"),
        ("vectors", lambda _: None, "lacks vocab/vectors"),
    ],
)
def test_a_broken_model_is_refused(tmp_path, part, change, message):
    files = model_files({"the": 1})
    if content := change(files.pop(f"{VOCAB}/{part}")):
        files[f"{VOCAB}/{part}"] = content
    with pytest.raises(InputError, match=message):
        load_vectors(as_wheel(files, tmp_path))


def test_a_tar_of_something_else_is_refused(tmp_path):
    with pytest.raises(InputError, match="Unpack it"):
        load_vectors(as_tar({"xx_model/v.txt": b"a 1 2\n"}, tmp_path))
