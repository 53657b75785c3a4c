# Whole tables, the workbook and the report.

from wordaxis.render.checksums import own_files


include: "render.smk"


REPORT = ["results/report.html", "results/tables.xlsx"]

TIDY = [name for name in TABLES if name != "series" or plan.study["series"]]
PAPER_TABLES = [name for made, *_ in TABLE_JOBS.values() for name in made]
FIGURES = [name for made, read, *_ in FIGURE_JOBS.values() if read[0] in TIDY for name in made]
OWN_FILES = own_files(plan)


report: "../report/workflow.rst"


rule gather_table:
    input:
        shares=lambda wildcards: [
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
    threads: 1
    resources:
        **needs(50, 1),
    params:
        header=lambda wildcards: "\t".join(TABLES[wildcards.table]),
        program=lambda wildcards: (ROOT / "scripts/gather_table.awk").read_text("utf-8"),
    # Starting Python for each table would take longer than all of the work.
    shell:
        "(echo {params.header:q} | awk -F '\\t' -v table={wildcards.table} {params.program:q} - "
        "{input.shares:q} > {output:q}.draft && mv {output:q}.draft {output:q}) 2> {log:q}"


rule write_workbook:
    input:
        tables=tables(*TIDY),
    output:
        workbook=reported("results/tables.xlsx", "Whole study"),
    log:
        "logs/write_workbook.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(300, 1 + len(plan.embeddings)),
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
    threads: 1
    resources:
        **needs(200, 2 + size_mb(OWN_FILES.values()) / 2000),
    params:
        job=settings(
            "checksum_files",
            files=OWN_FILES,
            stamps={path: file_stamp(path) for path in OWN_FILES.values()},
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
    threads: 1
    resources:
        **needs_stores(400, 2, lambda _: plan.embeddings),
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
