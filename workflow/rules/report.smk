# Whole tables, the workbook and the report.


include: "render.smk"


REPORT = ["results/report.html", "results/tables.xlsx"]

TIDY = [name for name in TABLES if name != "series" or plan.study["series"]]
PAPER_TABLES = [name for made, *_ in TABLE_JOBS.values() for name in made]
FIGURES = [name for made, read, *_ in FIGURE_JOBS.values() if read[0] in TIDY for name in made]


report: "../report/workflow.rst"


def own_files():
    """The path of each of the user's files that the study reads, by what it is used as."""
    used = {
        "embedding": {name: config["embeddings"][name] for name in plan.stores},
        "dataset": {n: e for name in plan.embeddings for n, e in plan.datasets(name).items()},
        "word list": {n: e for n, e in config["word_lists"].items() if isinstance(e, dict)},
    }
    return {
        f"{name} ({role})": entry[key]
        for kind, entries in used.items()
        for name, entry in entries.items()
        for key, role in (("path", kind), ("encode", "words to encode"))
        if key in entry
    }


rule gather_table:
    input:
        lambda wildcards: [
            work(name, f"{wildcards.table}.tsv") for name in embeddings_with(wildcards.table)
        ],
    output:
        "results/tables/{table}.tsv",
    log:
        "logs/gather_table/{table}.log",
    wildcard_constraints:
        table=one_of(TABLES.keys() - {"series"}),
    localrule: True
    conda:
        ENVIRONMENT
    params:
        header=lambda wildcards: "\t".join(TABLES[wildcards.table]),
    # A line stands once: each share has the header, and two embeddings of a language list its datasets.
    shell:
        "echo {params.header:q} | awk '!seen[$0]++' - {input:q} > {output:q} 2> {log:q}"


rule write_workbook:
    input:
        tables=tables(*TIDY),
    output:
        workbook=reported("results/tables.xlsx", "Whole study"),
    log:
        "logs/write_workbook.log",
    conda:
        ENVIRONMENT
    params:
        job=settings("write_workbook"),
    script:
        "../../scripts/write_workbook.py"


# Apart from the report, so that gigabytes are read again only when they change.
rule checksum_files:
    input:
        models=[embedding_inputs(name)["record"] for name in plan.stores if on_hub(name)],
    output:
        checksums="resources/checksums.json",
    log:
        "logs/checksum_files.log",
    conda:
        ENVIRONMENT
    params:
        job=settings(
            "checksum_files",
            files=own_files(),
            stamps={path: file_stamp(path) for path in own_files().values()},
            models=[config["embeddings"][name]["path"] for name in plan.stores if on_hub(name)],
        ),
    script:
        "../../scripts/checksum_files.py"


rule write_report:
    input:
        **SCORED,
        tables=tables(*(name for name in TIDY if name != "weat_words")),
        figures=[f"results/figures/{name}.png" for name in FIGURES],
        records=records(plan.sources),
        checksums=rules.checksum_files.output.checksums,
    output:
        page=reported("results/report.html", "Whole study"),
    log:
        "logs/write_report.log",
    conda:
        ENVIRONMENT
    params:
        job=settings(
            "write_report",
            # Where files come from changes no result, and is no reader's business.
            config={
                key: plan.study if key == "study" else config[key]
                for key in config
                if key not in ("mirror", "cache", "network", "sources")
            },
            captions=caption_texts(
                "workflow", *PAPER_TABLES, *(name for name in FIGURES if "-" not in name)
            ),
        ),
    script:
        "../../scripts/write_report.py"
