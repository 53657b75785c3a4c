# The cores, the memory and the time that a job asks for. docs/cluster.md has the model.
# Sizes are read when the job is ready to start, so its stores exist by then.

from math import ceil

from wordaxis.config.sizes import size_mb, store_size

# Snakemake starts twice on the node before the job does.
SNAKEMAKE_MB = 400
MOST_THREADS = 4
# The priority of the jobs that most others wait for.
FIRST = 1


def share_of_cores(wildcards):
    """On one machine, other embeddings' jobs use a core better than a second thread does."""
    if workflow.non_local_exec or workflow.remote_exec:
        return MOST_THREADS
    return min(MOST_THREADS, ceil(workflow.cores / len(plan.embeddings)))


def asking(estimate):
    """A rule's resources, from a function of its wildcards to MB and minutes. A retry gets more."""
    return {
        "mem_mb": lambda wildcards, attempt: ceil(SNAKEMAKE_MB + estimate(wildcards)[0]) * attempt,
        "runtime": lambda wildcards, attempt: ceil(estimate(wildcards)[1]) * attempt,
    }


def needs(mb, minutes):
    """For a job whose needs do not grow with the embeddings."""
    return asking(lambda wildcards: (mb, minutes))


def needs_stores(mb, minutes, embeddings=lambda name: [name], tables=lambda name: [], whole=False):
    """`mb` and `minutes` hold for the default vocabulary. Stores and users' `tables` add to them.

    A store is memory-mapped, and schedulers count the pages that were read against the job. In
    frequency order those are the first few, unless the job samples the `whole` store.
    """

    def estimate(wildcards):
        name = NAMES.get(wildcards.get("embedding"))
        sizes = [store_size(store(each), config["vocabulary_size"]) for each in embeddings(name)]
        scale = max([1, *(size.scale for size in sizes)])
        mapped = sum(s.mb if whole or not s.frequency_ordered else min(s.mb, 500) for s in sizes)
        words, read = sum(size.words_mb for size in sizes), size_mb(tables(name))
        return (
            mb * scale + mapped + words + 40 * read,
            minutes * scale**2 + mapped / 2000 + read / 20,
        )

    return asking(estimate)


def with_debiased(name):
    return [name, *plan.debiased(name)]


def own_tables(name):
    return list(stamps(plan.datasets(name).values()))


def embedding_mb(wildcards):
    """The size of the file that an embedding is converted from, once that is known."""
    name = NAMES[wildcards.embedding]
    record = embedding_inputs(name).get("record")
    if record is None:
        return size_mb([config["embeddings"][name]["path"]])
    if not Path(record).exists():
        return 0
    return size_mb([Path(record).read_text("utf-8") if on_hub(name) else Record.load(record).path])


def conversion(wildcards):
    """A file is streamed, so only its words stay in memory. An encoder holds its model."""
    size = embedding_mb(wildcards)
    if "encode" in config["embeddings"][NAMES[wildcards.embedding]]:
        return 2000 + 3 * size, 30 + size / 5
    return 1000 + size / 2, 5 + size / 100
