# Where Snakemake alone would leave a stale result. Include this after every rule with an output.
#
# It takes a result as up to date when a job before it has failed, although that job's new settings
# never reached the result. It does the same once its records in .snakemake are deleted.

from base64 import urlsafe_b64decode

THIS_RUN = Path(".snakemake/this-run")
RECORDS = Path(".snakemake/metadata")

if workflow.is_main_process:
    # The hub's cache may be cleared at any time.
    for record in Path("resources/models").glob("*.txt"):
        if not Path(record.read_text(encoding="utf-8")).is_dir():
            record.unlink()

    # A failed job leaves a record and no output. A record's path is its output's, in base 64.
    for record in filter(Path.is_file, RECORDS.rglob("[!.]*")):
        output = urlsafe_b64decode("".join(record.relative_to(RECORDS).parts)).decode()
        if not Path(output).exists():
            record.unlink(missing_ok=True)

    THIS_RUN.parent.mkdir(exist_ok=True)
    THIS_RUN.touch()

# This input is always new and never differs, so it reruns exactly the jobs that have no record.
for each in workflow.rules:
    if each.output:
        each.input_modifier = each.output_modifier  # A rule with no other input has none yet.
        each.set_input(this_run=str(THIS_RUN))
