from job import running

from wordaxis.scores.matching import load_matched
from wordaxis.study.admissions import admissions_table
from wordaxis.study.debiased import open_debiased
from wordaxis.study.downstream import Downstream
from wordaxis.study.fits import load_fits
from wordaxis.study.rows import write_table
from wordaxis.vectors.store import open_store

with running(snakemake) as job:
    vectors = open_store(snakemake.input.store)
    views = open_debiased(
        vectors, job["debiased"], snakemake.input.debiased, snakemake.input.records
    )
    downstream = Downstream(
        vectors,
        views,
        load_matched(snakemake.input.scores),
        job["lexicon"],
        job["groups"],
        job["seed"],
    )
    table = admissions_table(
        job["embedding"], downstream, load_fits(snakemake.input.fits)["gender"]
    )
    write_table(table, snakemake.output.admissions)
