from job import running

from wordaxis.study.downstream import Downstream
from wordaxis.study.fits import load_fits
from wordaxis.study.rows import write_table
from wordaxis.study.sentiment import sentiment_table

with running(snakemake) as job:
    downstream = Downstream.read(job, dict(snakemake.input.items()))
    fits = load_fits(snakemake.input.fits)
    table = sentiment_table(job["embedding"], downstream, fits, job["strengths"])
    write_table(table, snakemake.output.sentiment)
