# The checked config, and the helpers that every stage uses.

import gc
import os
import re
from functools import cache
from pathlib import Path

from wordaxis.config.checks import check
from wordaxis.config.defaults import with_defaults
from wordaxis.config.eraser_index import INDEX, index_revision, remove_erasers
from wordaxis.config.fingerprints import code_fingerprint, file_stamp
from wordaxis.config.plan import Plan
from wordaxis.errors import InputError
from wordaxis.files import file_name
from wordaxis.sources.record import Record, revision
from wordaxis.study.columns import TABLES
from wordaxis.vectors import hub

# Snakemake has loaded by now. Searching its objects for garbage only slows every start and exit.
gc.freeze()
# Jobs make many arrays of a few megabytes. With these, glibc reuses their memory.
os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(32 * 2**20))
os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(128 * 2**20))

ROOT = Path(workflow.basedir)
ENVIRONMENT = str(ROOT / "envs/environment.yaml")

try:
    config.update(with_defaults(config, ROOT / "config"))
    check(config)
    plan = Plan(config)
    plan.sources  # Reads the user's word lists, whose faults are the config's too.
except InputError as error:
    raise WorkflowError(str(error)) from None

# A wildcard holds an embedding's name as it is written in paths.
NAMES = {file_name(name): name for name in plan.stores}
MIRROR = config["mirror"] and Path(config["mirror"]).expanduser()


def one_of(names):
    return "|".join(map(re.escape, names)) or "(?!)"


wildcard_constraints:
    embedding=one_of(NAMES),
    source=one_of(map(file_name, config["sources"])),


def of_embedding(function):
    """An input or a parameter that is a function of the job's embedding."""
    return lambda wildcards: function(NAMES[wildcards.embedding])


@cache
def code(script):
    return code_fingerprint(ROOT / f"scripts/{script}.py", ROOT / "scripts/job.py")


def settings(script, *keys, **of_name):
    """A rule's one parameter: these config keys, these functions of its embedding, and its code.

    Snakemake does not watch library code, and compares separate parameters as an unnamed set.
    It records the first value and gives the job a later one, so the value is worked out only once.
    """

    @cache
    def build(name):
        values = {"code": code(script), **{key: config[key] for key in keys}}
        if name:
            values |= {"embedding": name, "language": plan.language(name)}
        return values | {key: get(name) if callable(get) else get for key, get in of_name.items()}

    return lambda wildcards: build(NAMES.get(wildcards.get("embedding")))


def records(sources):
    return [f"resources/sources/{file_name(source)}.json" for source in sources]


def store(name):
    return f"resources/stores/{file_name(name)}"


def work(name, file):
    return f"results/by_embedding/{file_name(name)}/{file}"


def eraser_index(name):
    return f"results/erasers/{file_name(name)}/{INDEX}"


def parts(*names):
    """One embedding's share of these tables, as named outputs."""
    return {name: f"results/by_embedding/{{embedding}}/{name}.tsv" for name in names}


def tables(*names):
    return [f"results/tables/{name}.tsv" for name in names]


def paper_tables(*names):
    return expand("results/tables/{name}.{suffix}", name=names, suffix=["md", "tex"])


def figures(*names):
    return expand("results/figures/{name}.{suffix}", name=names, suffix=["png", "pdf"])


def tests(name):
    return plan.tests(plan.language(name))


def embedding_inputs(name):
    entry = config["embeddings"][name]
    if "path" not in entry:
        return {"record": records([entry["source"]])[0]}
    return {"record": f"resources/models/{file_name(name)}.txt"} if on_hub(name) else {}


def on_hub(name):
    return config["embeddings"][name].get("path", "").startswith(hub.PREFIX)


def stamps(entries):
    """Users' files are watched by size and time: their names may hold what Snakemake would expand."""
    paths = [entry[key] for entry in entries for key in ("path", "encode") if key in entry]
    return {path: file_stamp(path) for path in paths}


@cache
def source_settings(wildcard):
    name = next(name for name in config["sources"] if file_name(name) == wildcard)
    source = config["sources"][name]
    return {
        "code": code("fetch_source"),
        "name": name,
        "source": source,
        "required": config["strict"] or name in plan.embedding_sources,
        "revision": revision(records([name])[0], source, mirror=MIRROR, network=config["network"]),
    }


def embeddings_with(table):
    """The embeddings that have a share of a table."""
    kinds = {name: {test["kind"] for test in tests(name)} for name in plan.embeddings}
    applies = {
        "side_effects": lambda name: "side_effects" in kinds[name],
        "admissions": lambda name: plan.benchmark_sources(name)
        and plan.lexicon(name)
        and "gender" in plan.groups(name),
        "sentiment": plan.lexicon,
        "utility": plan.benchmark_sources,
    }
    return list(filter(applies.get(table, bool), plan.embeddings))


def debiased_inputs(wildcards):
    """What the second paper's jobs read to build the debiased embeddings."""
    name = NAMES[wildcards.embedding]
    return {
        "store": store(name),
        "fits": work(name, "fits.npz"),
        "records": records(plan.benchmark_sources(name)),
        "debiased": [store(other) for other in plan.debiased(name)],
    }
