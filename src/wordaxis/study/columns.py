"""The columns of every result table. docs/results.md says what each means."""

_RECIPE = "subspace method dataset eraser"
_TWIN = f"{_RECIPE} held_out n_overlap"

TABLES = {
    name: columns.split()
    for name, columns in {
        "datasets": "dataset language property citation terms n_source status",
        "coverage": "embedding dataset language n_source n_found n n_repeated n_missing status",
        "missing_words": "embedding dataset word",
        "cross_validation": "embedding dataset method n r r_sd r_low r_high baseline p p_holm "
        "p_holm_floor status",
        "weat": f"embedding test {_TWIN} effect_size effect_size_low effect_size_high "
        "effect_size_sample gap gap_low gap_high p p_holm p_holm_floor missing status",
        "weat_words": f"embedding test {_RECIPE} held_out list word cosine_a cosine_b association",
        "occupations": f"embedding group {_TWIN} n r2 missing status",
        "ect": f"embedding test {_TWIN} spearman missing status",
        "selection": f"embedding {_RECIPE} judged_on association_left moved spared_shift "
        "recommended status",
        "residual": f"embedding {_RECIPE} n clustering neighbours linear non_linear status",
        "utility": f"embedding {_RECIPE} benchmark n before after change status",
        "scorecard": f"embedding {_RECIPE} rank bias_left recoverable side_effect utility_change "
        "unrelated_change moved recommended status",
        "side_effects": "embedding debiased attributes target measure before after change "
        "change_percent average_percent numerator_before numerator_after divisor_before "
        "divisor_after rank n_overlap control_change beyond_control missing status",
        "side_effect_matrix": "embedding erased read n before after change angle status",
        "admissions": "embedding model rate efficiency equity status",
        "sentiment": f"embedding {_RECIPE} lexicon model strength accuracy r gap gap_se status",
        "series": "embedding position test measure value low high missing status",
    }.items()
}

TEXT = frozenset(
    f"embedding {_RECIPE} language property citation terms test group list word judged_on "
    "benchmark debiased attributes target measure erased read model lexicon missing status".split()
)
COUNTS = frozenset(
    ["n", "n_source", "n_found", "n_repeated", "n_missing", "n_overlap", "rank", "position"]
)
FLAGS = frozenset(["held_out", "recommended", "beyond_control"])
