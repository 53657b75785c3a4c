from pathlib import Path

from job import running

from wordaxis.sources.fetch import fetch

with running(snakemake) as job:
    # Where a file comes from does not change it, so these are not among the job's settings.
    mirror, cache, network = (snakemake.config[key] for key in ("mirror", "cache", "network"))
    record = fetch(
        job["name"],
        job["source"],
        cache=Path(cache).expanduser(),
        mirror=mirror and Path(mirror).expanduser(),
        network=network,
        revision=job["revision"],
    )
    if job["required"]:
        record.require()
    record.save(snakemake.output.record)
