# Downloads. They run where Snakemake does, since compute nodes often have no network.


rule fetch_source:
    # The file itself stays in the cache: Snakemake deletes a job's outputs before it starts.
    output:
        record="resources/sources/{source}.json",
    log:
        "logs/fetch_source/{source}.log",
    priority: FIRST
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(300, 240),
    params:
        job=lambda wildcards: source_settings(wildcards.source),
    script:
        "../../scripts/fetch_source.py"


rule fetch_model:
    output:
        record="resources/models/{embedding}.txt",
    log:
        "logs/fetch_model/{embedding}.log",
    priority: FIRST
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(500, 60),
    params:
        job=settings("fetch_model", entry=config["embeddings"].get),
    script:
        "../../scripts/fetch_model.py"
