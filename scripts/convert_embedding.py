from pathlib import Path

from job import running

from wordaxis.scores import tables
from wordaxis.sources.record import Record
from wordaxis.vectors.load import open_stream
from wordaxis.vectors.store import write_store

with running(snakemake) as job:
    entry = job["entry"]
    if "path" not in entry:
        source = Record.load(snakemake.input.record).require()
    elif snakemake.input.get("record"):
        source = Path(snakemake.input.record).read_text(encoding="utf-8")
    else:
        source = entry["path"]
    stream = open_stream(
        source,
        member=entry.get("member"),
        frequency_ordered=entry.get("frequency_ordered"),
        encode=tables.read_word_list(entry["encode"]) if "encode" in entry else None,
    )
    write_store(stream, snakemake.output.store)
