from job import running

from wordaxis.scores.matching import load_matched
from wordaxis.study.cross_validation import cross_validation_table
from wordaxis.study.rows import write_table
from wordaxis.vectors.store import open_store

with running(snakemake) as job:
    matched = load_matched(snakemake.input.scores)
    table = cross_validation_table(
        job["embedding"],
        open_store(snakemake.input.store),
        {name: matched[name] for name in job["datasets"]},
        job["methods"],
        folds=job["folds"],
        shuffles=job["shuffles"],
        seed=job["seed"],
        threads=snakemake.threads,
    )
    write_table(table, snakemake.output.cross_validation)
