# Erasers, and what they do to the bias (Section 5 of the first paper) and at what cost.

THIRD_FIGURES = ["figure3", *(f"figure3-{file_name(name)}" for name in plan.embeddings[1:])]
DEBIAS = [
    *tables("weat", "weat_words", "ect", "occupations"),
    *paper_tables("table3", "table4", "table5", "caliskan"),
    *figures(*THIRD_FIGURES),
    *map(eraser_index, plan.embeddings),
]
SCORECARD = [*tables("selection", "residual", "utility", "scorecard"), *figures("scorecard")]


rule fit_erasers:
    input:
        store=rules.convert_embedding.output.store,
        scores=rules.match_scores.output.scores,
        records=of_embedding(lambda name: records(plan.test_sources(name))),
    output:
        **parts("selection"),
        fits="results/by_embedding/{embedding}/fits.npz",
    log:
        "logs/fit_erasers/{embedding}.log",
    priority: FIRST
    conda:
        ENVIRONMENT
    threads: share_of_cores
    resources:
        **needs_stores(1500, 3, tables=own_tables),
    params:
        job=settings(
            "fit_erasers",
            "vocabulary_size",
            "debias",
            "seed",
            subspaces=plan.subspaces,
            tests=tests,
        ),
    script:
        "../../scripts/fit_erasers.py"


rule save_erasers:
    input:
        fits=rules.fit_erasers.output.fits,
    output:
        index=f"results/erasers/{{embedding}}/{INDEX}",
    log:
        "logs/save_erasers/{embedding}.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(200, 1),
    params:
        job=settings("save_erasers", revision=lambda name: index_revision(eraser_index(name))),
    script:
        "../../scripts/save_erasers.py"


# This lets one eraser be asked for by name.
use rule save_erasers as save_eraser with:
    input:
        fits=rules.fit_erasers.output.fits,
        index=rules.save_erasers.output.index,
    output:
        "results/erasers/{embedding}/{subspace,[^/]+}/{eraser,[^/]+}.npz",
    log:
        "logs/save_eraser/{embedding}/{subspace}/{eraser}.log",
    params:
        job=settings("save_erasers"),


rule measure_bias:
    input:
        store=rules.convert_embedding.output.store,
        fits=rules.fit_erasers.output.fits,
        records=of_embedding(lambda name: records(plan.test_sources(name))),
    output:
        **parts("weat", "weat_words", "ect", "occupations"),
    log:
        "logs/measure_bias/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(
            300, 1 + config["weat"]["permutations"] / 10_000 + config["weat"]["resamples"] / 1000
        ),
    params:
        job=settings("measure_bias", "weat", "seed", tests=tests),
    script:
        "../../scripts/measure_bias.py"


rule measure_residual:
    input:
        store=rules.convert_embedding.output.store,
        fits=rules.fit_erasers.output.fits,
    output:
        **parts("residual"),
    log:
        "logs/measure_residual/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(300, 2),
    params:
        job=settings("measure_residual", "seed"),
    script:
        "../../scripts/measure_residual.py"


rule measure_utility:
    input:
        store=rules.convert_embedding.output.store,
        fits=rules.fit_erasers.output.fits,
        records=of_embedding(lambda name: records(plan.benchmark_sources(name))),
    output:
        **parts("utility"),
    log:
        "logs/measure_utility/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(500, 2),
    params:
        job=settings("measure_utility", "vocabulary_size"),
    script:
        "../../scripts/measure_utility.py"


rule fill_scorecard:
    input:
        store=rules.convert_embedding.output.store,
        scores=rules.match_scores.output.scores,
        fits=rules.fit_erasers.output.fits,
        weat=rules.measure_bias.output.weat,
        residual=rules.measure_residual.output.residual,
        utility=branch(of_embedding(plan.benchmark_sources), rules.measure_utility.output.utility),
    output:
        **parts("scorecard"),
    log:
        "logs/fill_scorecard/{embedding}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs_stores(300, 1),
    params:
        job=settings(
            "fill_scorecard",
            "vocabulary_size",
            others=plan.other_properties,
            unrelated=lambda name: [
                test for test in tests(name) if test["kind"] == "weat" and not test["subspace"]
            ],
        ),
    script:
        "../../scripts/fill_scorecard.py"
