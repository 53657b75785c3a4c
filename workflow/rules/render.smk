# Paper-style tables, and figures.

SCORED = {
    "stores": [store(name) for name in plan.embeddings],
    "scores": [work(name, "scores.npz") for name in plan.embeddings],
}

# Starting a job costs more than rendering, so what needs the same earlier jobs shares one.
# Each entry has what it makes, the tidy tables that it reads, the config keys, and other inputs.
TABLE_JOBS = {
    "datasets": (
        ["table1"],
        ["datasets"],
        ["datasets"],
        {"records": records(sorted(set().union(*map(plan.dataset_sources, plan.embeddings))))},
    ),
    "directions": (
        ["table2"],
        ["cross_validation"],
        ["embeddings", "datasets", "folds", "shuffles"],
        {},
    ),
    "bias": (
        ["table3", "table4", "table5", "caliskan"],
        ["weat", "occupations", "ect"],
        ["embeddings", "weat_tests", "datasets"],
        {},
    ),
    "side_effects": (["rethinking1", "rethinking2"], ["side_effects"], ["embeddings"], {}),
}
FIGURE_JOBS = {
    "directions": (["figure1", "figure2"], ["cross_validation"], ["folds", "seed"], SCORED),
    "bias": (THIRD_FIGURES, ["weat", "weat_words"], ["embeddings", "weat_tests"], {}),
    "scorecard": (["scorecard"], ["scorecard"], [], {}),
    "side_effect_matrix": (["side_effect_matrix"], ["side_effect_matrix"], [], {}),
    "admissions": (["admissions"], ["admissions"], [], {}),
    "sentiment": (["sentiment"], ["sentiment", "selection"], ["embeddings", "subspaces"], {}),
    "series": (["series"], ["series"], [], {}),
}


def caption_texts(*names):
    """A caption is written once, in workflow/report, for every place that shows it."""
    return {name: (ROOT / f"workflow/report/{name}.rst").read_text("utf-8") for name in names}


def reported(path, category):
    """An output that `snakemake --report` shows, with the caption of its name."""
    name = Path(path).stem.partition("-")[0]
    return report(path, caption=f"../report/{name}.rst", category=category)


for topic, (made, read, keys, other_inputs) in TABLE_JOBS.items():

    rule:
        name:
            f"write_tables_{topic}"
        input:
            **other_inputs,
            tables=tables(*read),
        output:
            markdown=[reported(f"results/tables/{name}.md", "Tables") for name in made],
            latex=[f"results/tables/{name}.tex" for name in made],
        log:
            f"logs/write_tables/{topic}.log",
        conda:
            ENVIRONMENT
        threads: 1
        resources:
            **needs(300, 1),
        params:
            job=settings(
                "write_tables", "published", *keys, study=plan.study, captions=caption_texts(*made)
            ),
        script:
            "../../scripts/write_tables.py"


for topic, (made, read, keys, other_inputs) in FIGURE_JOBS.items():

    rule:
        name:
            f"draw_figures_{topic}"
        input:
            **other_inputs,
            tables=tables(*read),
        output:
            png=[reported(f"results/figures/{name}.png", "Figures") for name in made],
            pdf=[f"results/figures/{name}.pdf" for name in made],
        log:
            f"logs/draw_figures/{topic}.log",
        conda:
            ENVIRONMENT
        threads: 1
        resources:
            **(needs_stores(400, 2, lambda _: plan.embeddings) if other_inputs else needs(400, 2)),
        params:
            job=settings("draw_figures", "published", *keys, study=plan.study),
        script:
            "../../scripts/draw_figures.py"
