from pathlib import Path

from job import running

from wordaxis.render.workbook import write_workbook
from wordaxis.study.rows import read_table

with running(snakemake):
    tables = {Path(path).stem: read_table(path) for path in snakemake.input.tables}
    write_workbook(tables, snakemake.output.workbook)
