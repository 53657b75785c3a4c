from pathlib import Path

from job import running

from wordaxis.render.results import Results
from wordaxis.render.tables.catalogue import write_paper_table
from wordaxis.render.wording import Caption

with running(snakemake) as job:
    results = Results.read(job, dict(snakemake.input.items()))
    for path in map(Path, snakemake.output.markdown):
        caption = Caption.parse(job["captions"][path.stem])
        write_paper_table(results, path.stem, caption, path.parent)
