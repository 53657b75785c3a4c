# Each dataset is read, and its words are looked up in each embedding.


rule match_scores:
    input:
        store=rules.convert_embedding.output.store,
        records=of_embedding(lambda name: records(plan.dataset_sources(name))),
    output:
        **parts("datasets", "coverage", "missing_words"),
        scores="results/by_embedding/{embedding}/scores.npz",
    log:
        "logs/match_scores/{embedding}.log",
    priority: FIRST
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(700, 2, tables=own_tables),
    params:
        job=settings(
            "match_scores",
            "vocabulary_size",
            datasets=plan.datasets,
            files=lambda name: stamps(plan.datasets(name).values()),
        ),
    script:
        "../../scripts/match_scores.py"
