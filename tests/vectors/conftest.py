import pytest

from wordaxis.errors import InputError
from wordaxis.vectors.load import load_vectors


@pytest.fixture
def saved(tmp_path):
    """Saves bytes or text under a name that says nothing of the format."""

    def save(content, name="vectors.dat"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def loaded(saved):
    """Loads content, and gives {word: values}."""

    def load(content, name="vectors.dat", **options):
        vectors = load_vectors(saved(content, name), **options)
        return dict(zip(vectors.words, vectors.matrix.tolist(), strict=True))

    return load


@pytest.fixture
def refusal(saved):
    """The message with which content is refused, which must name the file."""

    def refuse(content, **options):
        with pytest.raises(InputError, match=r"vectors\.dat") as error:
            load_vectors(saved(content), **options)
        return str(error.value)

    return refuse
