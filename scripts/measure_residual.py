from job import running

from wordaxis.study.fits import load_fits
from wordaxis.study.residual import residual_table
from wordaxis.study.rows import write_table
from wordaxis.vectors.store import open_store

with running(snakemake) as job:
    vectors, fits = open_store(snakemake.input.store), load_fits(snakemake.input.fits)
    write_table(
        residual_table(job["embedding"], vectors, fits, job["seed"]), snakemake.output.residual
    )
