from job import running

from wordaxis.study.bias_tests import bias_tests
from wordaxis.study.debiased import open_debiased
from wordaxis.study.fits import load_fits
from wordaxis.study.rows import write_table
from wordaxis.study.side_effects import side_effects_table
from wordaxis.vectors.store import open_store

with running(snakemake) as job:
    vectors = open_store(snakemake.input.store)
    table = side_effects_table(
        job["embedding"],
        vectors,
        bias_tests(job["tests"], {}),
        open_debiased(vectors, job["debiased"], snakemake.input.debiased, snakemake.input.records),
        load_fits(snakemake.input.fits).get("gender"),
        controls=job["controls"],
        seed=job["seed"],
    )
    write_table(table, snakemake.output.side_effects)
