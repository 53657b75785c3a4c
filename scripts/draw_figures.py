from pathlib import Path

from job import running

from wordaxis.render.figures.catalogue import write_figure
from wordaxis.render.results import Results

with running(snakemake) as job:
    results = Results.read(job, dict(snakemake.input.items()))
    for path in map(Path, snakemake.output.png):
        write_figure(results, path.stem, path.parent)
