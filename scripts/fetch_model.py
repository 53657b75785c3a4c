import os
from pathlib import Path

from job import running

from wordaxis.vectors.encoder import MODEL_FILES
from wordaxis.vectors.hub import model_folder
from wordaxis.vectors.transformer import fetch_transformer

with running(snakemake) as job:
    os.environ["WORDAXIS_NETWORK"] = snakemake.config["network"]
    name = job["entry"]["path"]
    folder = (
        model_folder(name, MODEL_FILES) if "encode" in job["entry"] else fetch_transformer(name)
    )
    Path(snakemake.output.record).write_text(str(folder), encoding="utf-8")
