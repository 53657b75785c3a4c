# What debiasing does to other attributes and downstream. The second paper.

SIDE_EFFECTS = [
    *tables("side_effects", "side_effect_matrix", "admissions", "sentiment"),
    *paper_tables("rethinking1", "rethinking2"),
    *figures("side_effect_matrix", "admissions", "sentiment"),
    *(tables("series") + figures("series") if plan.study["series"] else []),
]


rule measure_side_effects:
    input:
        unpack(debiased_inputs),
    output:
        **parts("side_effects"),
    log:
        "logs/measure_side_effects/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(400, 2, with_debiased, whole=True),
    params:
        job=settings(
            "measure_side_effects",
            "seed",
            controls=config["side_effects"]["controls"],
            debiased=plan.debiased,
            tests=lambda name: [test for test in tests(name) if test["kind"] == "side_effects"],
        ),
    script:
        "../../scripts/measure_side_effects.py"


rule cross_erase:
    input:
        store=rules.convert_embedding.output.store,
        scores=rules.match_scores.output.scores,
    output:
        **parts("side_effect_matrix"),
    log:
        "logs/cross_erase/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(400, 2, tables=own_tables),
    params:
        job=settings("cross_erase", "folds", "seed", datasets=plan.properties),
    script:
        "../../scripts/cross_erase.py"


rule simulate_admissions:
    input:
        unpack(debiased_inputs),
        scores=rules.match_scores.output.scores,
    output:
        **parts("admissions"),
    log:
        "logs/simulate_admissions/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(500, 2, with_debiased),
    params:
        job=settings(
            "simulate_admissions",
            "seed",
            debiased=plan.debiased,
            lexicon=plan.lexicon,
            groups=plan.groups,
        ),
    script:
        "../../scripts/simulate_admissions.py"


rule train_sentiment:
    input:
        unpack(debiased_inputs),
        scores=rules.match_scores.output.scores,
    output:
        **parts("sentiment"),
    log:
        "logs/train_sentiment/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(500, 2, with_debiased),
    params:
        job=settings(
            "train_sentiment",
            "seed",
            strengths=config["side_effects"]["strengths"],
            debiased=plan.debiased,
            lexicon=plan.lexicon,
            groups=plan.groups,
        ),
    script:
        "../../scripts/train_sentiment.py"


rule follow_series:
    input:
        stores=[store(name) for name in plan.study["series"]],
        records=[
            record
            for name in plan.study["series"][:1]
            for record in records(plan.test_sources(name))
        ],
    output:
        series="results/tables/series.tsv",
    log:
        "logs/follow_series.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(300, 1 + len(plan.study["series"]), lambda _: plan.study["series"]),
    params:
        job=settings(
            "follow_series",
            "weat",
            "seed",
            series=plan.study["series"],
            tests=[test for name in plan.study["series"][:1] for test in tests(name)],
        ),
    script:
        "../../scripts/follow_series.py"
