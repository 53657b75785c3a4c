from job import running

from wordaxis.study.admissions import admissions_table
from wordaxis.study.downstream import Downstream
from wordaxis.study.fits import load_fits
from wordaxis.study.rows import write_table

with running(snakemake) as job:
    downstream = Downstream.read(job, dict(snakemake.input.items()))
    gender = load_fits(snakemake.input.fits)["gender"]
    write_table(admissions_table(job["embedding"], downstream, gender), snakemake.output.admissions)
