from job import running

from wordaxis.sources.record import load_records
from wordaxis.study.bias_tests import bias_tests
from wordaxis.study.rows import write_table
from wordaxis.study.series import series_table
from wordaxis.vectors.store import open_store

with running(snakemake) as job:
    series = dict(zip(job["series"], map(open_store, snakemake.input.stores), strict=True))
    tests = bias_tests(job["tests"], load_records(snakemake.input.records))
    write_table(
        series_table(series, tests, **job["weat"], seed=job["seed"]), snakemake.output.series
    )
