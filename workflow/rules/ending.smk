# What a successful run does last.


def remove_leftovers():
    """Delete the results that only an earlier config asked for. They are quickly made again."""
    current = {*map(Path, rules.all.input)}
    for folder in Path("results/erasers").glob("*/"):
        if folder / INDEX not in current:
            remove_erasers(folder)
    optional = [*figures("figure3-*", "series"), *tables("series")]
    for file in {file for pattern in optional for file in Path().glob(pattern)} - current:
        file.unlink()


def list_unavailable():
    """Say which sources could not be had, and how to supply each."""
    found = [Record.load(path) for path in records(plan.sources) if Path(path).exists()]
    absent = [record for record in found if record.status == "unavailable"]
    if not absent:
        return
    lines = [
        f"Unavailable. Put each file in {MIRROR or 'a folder named by WORDAXIS_MIRROR'} and run again:"
    ]
    used = {n: e for name in plan.embeddings for n, e in plan.datasets(name).items()}
    for record in absent:
        datasets = [name for name, entry in used.items() if record.name in entry.get("sources", ())]
        lines.append(
            f"  {', '.join(datasets) or record.name}: {record.mirror_file} ({record.reason})"
        )
    logger.warning("\n".join(lines))


onsuccess:
    remove_leftovers()
    list_unavailable()
