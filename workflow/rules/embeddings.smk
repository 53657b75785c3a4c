# Each embedding is converted once, to a memory-mapped store of all its words.


rule convert_embedding:
    input:
        unpack(of_embedding(embedding_inputs)),
    output:
        store=directory("resources/stores/{embedding}"),
    log:
        "logs/convert_embedding/{embedding}.log",
    priority: FIRST
    conda:
        ENVIRONMENT
    # Only a large file gains more from parsing ahead than other jobs would from the cores.
    threads: lambda wildcards: 3 if embedding_mb(wildcards) > 500 else 1
    resources:
        **asking(conversion),
    params:
        job=settings(
            "convert_embedding",
            entry=config["embeddings"].get,
            files=lambda name: stamps([config["embeddings"][name]]),
        ),
    script:
        "../../scripts/convert_embedding.py"
