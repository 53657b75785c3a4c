import json
from pathlib import Path

from job import running

from wordaxis.files import replacing
from wordaxis.render.checksums import checksums

with running(snakemake) as job, replacing(snakemake.output.checksums) as draft:
    folders = (Path(record).read_text(encoding="utf-8") for record in snakemake.input.models)
    copies = dict(zip(job["models"], folders, strict=True))
    draft.write_text(json.dumps(checksums(job["files"], copies), indent=2))
