# Each embedding is converted once, to a memory-mapped store of all its words.


rule convert_embedding:
    input:
        unpack(of_embedding(embedding_inputs)),
    output:
        store=directory("resources/stores/{embedding}"),
    log:
        "logs/convert_embedding/{embedding}.log",
    conda:
        ENVIRONMENT
    params:
        job=settings(
            "convert_embedding",
            entry=config["embeddings"].get,
            files=lambda name: stamps([config["embeddings"][name]]),
        ),
    script:
        "../../scripts/convert_embedding.py"
