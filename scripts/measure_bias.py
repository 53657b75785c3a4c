from job import running

from wordaxis.sources.record import load_records
from wordaxis.study.bias import bias_tables
from wordaxis.study.bias_tests import bias_tests
from wordaxis.study.fits import load_fits
from wordaxis.study.rows import write_table
from wordaxis.vectors.store import open_store

with running(snakemake) as job:
    tables = bias_tables(
        job["embedding"],
        open_store(snakemake.input.store),
        bias_tests(job["tests"], load_records(snakemake.input.records)),
        load_fits(snakemake.input.fits),
        **job["weat"],
        seed=job["seed"],
    )
    for name, table in tables.items():
        write_table(table, snakemake.output[name])
