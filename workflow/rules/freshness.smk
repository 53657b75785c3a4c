# Where Snakemake alone would leave a stale result. Include this after every rule with an output.

# Snakemake forgets a job's settings when the job fails, or when .snakemake is deleted, and then
# takes whatever was made from it as up to date. This input is always new and never differs, so it
# reruns exactly the jobs for which Snakemake has no checksum of it.
THIS_RUN = Path(".snakemake/this-run")
if workflow.is_main_process:
    THIS_RUN.parent.mkdir(exist_ok=True)
    THIS_RUN.touch()
for each in workflow.rules:
    if each.output:
        each.input_modifier = each.output_modifier  # A rule with no other input has none yet.
        each.set_input(this_run=str(THIS_RUN))

# The hub's cache may be cleared at any time. A job that needs the model then fetches it again.
for record in Path("resources/models").glob("*.txt"):
    if not Path(record.read_text(encoding="utf-8")).is_dir():
        record.unlink()
