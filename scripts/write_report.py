import json
from pathlib import Path

from job import running

from wordaxis.render.report import write_report
from wordaxis.render.results import Results
from wordaxis.render.wording import Caption

with running(snakemake) as job:
    write_report(
        snakemake.output.page,
        Results.read(job["config"], dict(snakemake.input.items())),
        captions={name: Caption.parse(text) for name, text in job["captions"].items()},
        figures=snakemake.input.figures,
        own_files=json.loads(Path(snakemake.input.checksums).read_bytes()),
    )
