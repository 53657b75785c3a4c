import pytest

from wordaxis.config.checks import check
from wordaxis.config.defaults import BUNDLE, read_yaml, with_defaults
from wordaxis.config.plan import Plan
from wordaxis.errors import InputError

MINE = {"path": "my.vec", "language": "en"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WORDAXIS_MIRROR", raising=False)
    monkeypatch.delenv("WORDAXIS_NETWORK", raising=False)
    (tmp_path / "my.vec").touch()


def embedding(**keys):
    return {"embeddings": {"mine": MINE | keys}, "study": {"embeddings": ["mine"]}}


def dataset(name="own", **keys):
    return {"datasets": {name: MINE | keys}, "study": {"datasets": [name]}}


@pytest.mark.parametrize("name", ["config", "paper"])
def test_the_bundled_configs_are_valid(name):
    check(with_defaults(read_yaml(BUNDLE / f"config/{name}.yaml")))


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"sede": 1}, r"sede: there is no such key\. The nearest is 'seed'"),
        ({"study": {"dataset": []}}, r"study\.dataset: .* 'datasets'"),
        (embedding(langauge="en"), r"embeddings\.mine\.langauge: .* 'language'"),
        ({"study": {"embeddings": ["spacy_en"]}}, r"study\.embeddings: .* 'spacy-en'"),
        ({"study": {"datasets": ["skb19-g"]}}, r"study\.datasets: .* 'SKB19-G'"),
        ({"study": {"subspaces": ["gendre"]}}, r"study\.subspaces: .* 'gender'"),
        ({"study": {"methods": ["maxcor"]}}, r"study\.methods: .*nearest is 'maxcorr'"),
        ({"network": "package"}, r"network: .*nearest is 'packages'"),
        ({"weat_tests": {"weat7": {"targets": ["maths", "arts_7"]}}}, r"weat7\.targets: .* 'math'"),
        ({"datasets": {"SSA-G": {"reader": "sa"}}}, r"datasets\.SSA-G\.reader: .* 'ssa'"),
        (embedding(path="my.vex"), r"embeddings\.mine\.path: .*my\.vex does not exist.* 'my\.vec'"),
        (embedding(encode="words"), r"embeddings\.mine\.encode: .* does not exist"),
        (dataset(path="own.csv"), r"datasets\.own\.path: .* does not exist"),
        ({"word_lists": {"math": {"path": "m.txt"}}}, r"word_lists\.math\.path: .* does not exist"),
        ({"word_lists": {"math": ["one", True]}}, r"word_lists\.math\.1: put this word in quotes"),
        ({"mirror": "nowhere"}, r"mirror: .*nowhere does not exist"),
        ({"folds": 1}, r"folds: 1 is less than"),
        ({"study": {"embeddings": "spacy-en"}}, r"study\.embeddings: .* not of type 'array'"),
        ({"study": None}, r"study: None is not of type 'object'"),
        ({"embeddings": {"mine": {"language": "en"}}}, r"mine: give a path or a source"),
        (dataset(language="de"), r"datasets\.own\.language: no embedding"),
        (dataset("random"), r"use 'random' for something else"),
        (dataset("gender"), r"datasets\.gender: a subspace has this name too"),
        ({"study": {"debiased": ["gn-glove"]}}, r"gn-glove\.debiased_from: name its original"),
        ({"study": {"series": ["spacy-en", "spacy-fr"]}}, r"study\.series: .* one language"),
    ],
)
def test_a_mistake_is_named_with_its_key(config, message):
    with pytest.raises(InputError, match=message):
        check(with_defaults(config))


OWN_IN_GENDER = dataset() | {"subspaces": {"gender": {"en": {"datasets": ["own"]}}}}


def test_a_test_cannot_name_a_subspace_that_another_has_replaced():
    named = {"weat_tests": {"weat7": {"subspace": "own"}}}
    check(with_defaults(dataset() | named))
    with pytest.raises(InputError, match=r"weat7\.subspace: own has no subspace of its own"):
        check(with_defaults(OWN_IN_GENDER | named))


def test_what_a_subspace_is_fitted_on_is_no_side_effect_of_it():
    others = Plan(with_defaults(OWN_IN_GENDER)).other_properties("spacy-en")
    assert "own" not in others["gender"]
    assert "own" in others["black-white"]


def test_all_misspelt_keys_are_listed_at_once():
    with pytest.raises(InputError, match=r"(?s)(?=.*'seed')(?=.*'folds')"):
        check(with_defaults({"sede": 1, "fold": 2}))


def test_mappings_merge_and_lists_replace():
    config = with_defaults({"study": {"embeddings": [1990]}, "embeddings": {1990: MINE}})
    check(config)
    assert {"1990", "spacy-en"} <= config["embeddings"].keys()
    assert config["study"]["embeddings"] == [1990]
    assert "gender" in config["study"]["subspaces"]


def test_the_config_comes_before_the_environment(monkeypatch):
    assert with_defaults({})["network"] == "all"
    monkeypatch.setenv("WORDAXIS_NETWORK", "none")
    assert with_defaults({})["network"] == "none"
    assert with_defaults({"network": "packages"})["network"] == "packages"
