"""Whole tables, paper-style tables, figures and the report."""

REPORT = []


rule gather_table:
    input:
        lambda wildcards: [work(name, f"{wildcards.table}.tsv") for name in embeddings_with(wildcards.table)],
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
