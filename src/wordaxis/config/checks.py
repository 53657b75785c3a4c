"""Finding a config's mistakes before any job runs."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from wordaxis.config.defaults import BUNDLE, Config, read_yaml
from wordaxis.config.plan import Plan, languages
from wordaxis.errors import InputError
from wordaxis.scores.datasets import READERS
from wordaxis.vectors import hub

TESTS = ("weat_tests", "ect_tests", "occupation_tests")
# Result tables give these names a meaning of their own.
RESERVED = ("random", "hard", "recommended", "original", "normalise-only")


def check(config: Config) -> None:
    """Raise one InputError that lists every mistake, each with its key."""
    schema = read_yaml(BUNDLE / "workflow/schemas/config.schema.yaml")
    errors = Draft202012Validator(schema).iter_errors(config)
    problems = [problem for error in errors for problem in _explained(error)]
    for more in (_unknown_names, _unknown_methods, _contradictions, _missing_paths):
        problems = problems or list(more(config))
    if problems:
        listed = "".join(f"\n  {problem}" for problem in dict.fromkeys(problems))
        raise InputError(f"The config needs correcting (see config/README.md):{listed}")


def nearest(name: str, valid: Collection[str]) -> str:
    lowered = {candidate.lower(): candidate for candidate in valid}
    close = get_close_matches(name.lower(), lowered, n=1, cutoff=0)
    return f"The nearest is {lowered[close[0]]!r}." if close else "There is none to choose from."


def _explained(error: ValidationError) -> Iterator[str]:
    place = ".".join(map(str, error.absolute_path))
    if error.validator == "additionalProperties":
        valid = error.schema["properties"]
        for key in error.instance.keys() - valid.keys():
            yield f"{place}{'.' * bool(place)}{key}: there is no such key. {nearest(key, valid)}"
    elif error.validator == "enum":
        yield f"{place}: {error.message}. {nearest(str(error.instance), error.validator_value)}"
    elif error.validator in ("anyOf", "oneOf"):
        yield f"{place}: {error.schema['description']}."
    else:
        yield f"{place}: {error.message}."


def _unknown(place: str, names: Any, valid: Collection[str], what: str) -> Iterator[str]:
    for name in _flat(names):
        if name not in valid:
            yield f"{place}: there is no {what} {name!r}. {nearest(name, valid)}"


def _flat(names: Any) -> Iterable[str]:
    if isinstance(names, dict):
        names = list(names.values())
    if isinstance(names, list):
        return [name for item in names for name in _flat(item)]
    return [] if names is None else [str(names)]


def _unknown_names(config: Config) -> Iterator[str]:
    embeddings, datasets, lists = (config[key] for key in ("embeddings", "datasets", "word_lists"))
    study = config["study"]
    for key in ("embeddings", "debiased", "series"):
        yield from _unknown(f"study.{key}", study[key], embeddings, "embedding")
    yield from _unknown("study.datasets", study["datasets"], datasets, "dataset")
    yield from _unknown("study.subspaces", study["subspaces"], config["subspaces"], "subspace")
    yield from _unknown("dataset_groups", config["dataset_groups"], datasets, "dataset")
    for key in ("datasets", "lexicons"):
        yield from _unknown(f"side_effects.{key}", config["side_effects"][key], datasets, "dataset")
    for name, entry in embeddings.items():
        place = f"embeddings.{name}"
        yield from _unknown(f"{place}.source", entry.get("source"), config["sources"], "source")
        original = entry.get("debiased_from")
        yield from _unknown(f"{place}.debiased_from", original, embeddings, "embedding")
    for name, entry in datasets.items():
        place = f"datasets.{name}"
        yield from _unknown(f"{place}.sources", entry.get("sources"), config["sources"], "source")
        yield from _unknown(f"{place}.reader", entry.get("reader"), READERS, "reader")

    plan = Plan(config)
    for name, by_language in config["subspaces"].items():
        for language, entry in by_language.items():
            place = f"subspaces.{name}.{language}"
            parts = [plan.parts(dataset) for dataset in entry.get("datasets", ())]
            yield from _unknown(f"{place}.datasets", parts, datasets, "dataset")
            yield from _unknown(f"{place}.spare", entry.get("spare"), datasets, "dataset")
            for key in ("groups", "tuples", "densray"):
                yield from _unknown(f"{place}.{key}", entry.get(key), lists, "word list")
    for kind in TESTS:
        for name, test in config[kind].items():
            place, subspaces = f"{kind}.{name}", [*config["subspaces"], *plan.own_datasets]
            yield from _unknown(f"{place}.subspace", test.get("subspace"), subspaces, "subspace")
            for key in ("targets", "attributes", "groups", "group", "others"):
                yield from _unknown(f"{place}.{key}", test.get(key), lists, "word list")
    for language, tests in config["side_effect_tests"].items():
        place = f"side_effect_tests.{language}"
        yield from _unknown(f"{place}.targets", tests["targets"], lists, "word list")
        for name, test in tests["attributes"].items():
            yield from _unknown(f"{place}.attributes.{name}", test["groups"], lists, "word list")
            yield from _unknown(
                f"{place}.attributes.{name}", test["targets"], tests["targets"], "target"
            )


def _unknown_methods(config: Config) -> Iterator[str]:
    shipped = read_yaml(BUNDLE / "config/config.yaml")
    for section, key in (("study", "methods"), ("debias", "recipes")):
        if others := [name for name in config[section][key] if name not in shipped[section][key]]:
            from wordaxis.directions.scored import METHODS  # Only now, since it imports numpy.

            yield from _unknown(
                f"{section}.{key}", others, [*shipped[section][key], *METHODS], "method"
            )


def _contradictions(config: Config) -> Iterator[str]:
    plan = Plan(config)
    for name in plan.study["debiased"]:
        if str(config["embeddings"][name].get("debiased_from")) not in plan.embeddings:
            yield f"embeddings.{name}.debiased_from: name its original, from study.embeddings."
    if len({plan.language(name) for name in plan.study["series"]}) > 1:
        yield "study.series: its embeddings must be of one language."
    studied = {plan.language(name) for name in plan.embeddings}
    for name in plan.own_datasets:
        if not studied.intersection(languages(config["datasets"][name])):
            yield (
                f"datasets.{name}.language: no embedding of the study has this language. "
                f"They have {', '.join(sorted(studied))}."
            )
    for name in {*plan.study["datasets"], *plan.study["debiased"]}.intersection(RESERVED):
        yield f"study: result tables use {name!r} for something else. Choose another name."
    for name in set(plan.own_datasets).intersection(plan.study["subspaces"]):
        if name not in plan.claimed_datasets:
            yield f"datasets.{name}: a subspace has this name too. Choose another name."
    without_subspace = plan.claimed_datasets - config["subspaces"].keys()
    for kind in TESTS:
        for name, test in config[kind].items():
            if (dataset := test.get("subspace")) in without_subspace:
                yield (
                    f"{kind}.{name}.subspace: {dataset} has no subspace of its own, because "
                    "another is fitted on it. Name that one."
                )
    for name, by_language in config["subspaces"].items():
        for language, entry in by_language.items():
            for part in _flat([plan.parts(dataset) for dataset in entry.get("datasets", ())]):
                if language not in languages(config["datasets"][part]):
                    yield f"subspaces.{name}.{language}.datasets: {part} is of another language."


def _missing_paths(config: Config) -> Iterator[str]:
    plan = Plan(config)
    used = {
        "embeddings": plan.stores,
        "datasets": {name for embedding in plan.embeddings for name in plan.datasets(embedding)},
        "word_lists": [name for name, entry in config["word_lists"].items() if "path" in entry],
    }
    paths = {"mirror": config["mirror"]}
    for kind, names in used.items():
        entries = {name: config[kind][name] for name in names}
        for key in ("path", "encode"):
            paths |= {
                f"{kind}.{n}.{key}": e.get(key) for n, e in entries.items() if isinstance(e, dict)
            }
    for place, given in paths.items():
        if (
            given
            and not given.startswith(hub.PREFIX)
            and not (path := Path(given).expanduser()).exists()
        ):
            beside = [other.name for other in path.parent.glob("*")]
            yield f"{place}: {path.absolute()} does not exist. {nearest(path.name, beside)}"
