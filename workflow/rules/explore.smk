# Which properties have a direction? Section 4 of the first paper.

EXPLORE = [
    *tables("datasets", "coverage", "missing_words", "cross_validation"),
    *paper_tables("table1", "table2"),
    *figures("figure1", "figure2"),
]


rule cross_validate:
    input:
        store=rules.convert_embedding.output.store,
        scores=rules.match_scores.output.scores,
    output:
        **parts("cross_validation"),
    log:
        "logs/cross_validate/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: share_of_cores
    resources:
        **needs_stores(600, 1 + config["shuffles"] / 1000, tables=own_tables),
    params:
        job=settings(
            "cross_validate",
            "folds",
            "shuffles",
            "seed",
            datasets=plan.explored,
            methods=plan.study["methods"],
        ),
    script:
        "../../scripts/cross_validate.py"
