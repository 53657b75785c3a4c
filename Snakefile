# wordaxis: find, test and remove the direction that encodes a property in a word embedding.

from snakemake.utils import min_version

min_version("9.27")


configfile: f"{workflow.basedir}/config/config.yaml"


include: "workflow/rules/common.smk"
include: "workflow/rules/needs.smk"
include: "workflow/rules/sources.smk"
include: "workflow/rules/embeddings.smk"
include: "workflow/rules/scores.smk"
include: "workflow/rules/explore.smk"
include: "workflow/rules/debias.smk"
include: "workflow/rules/side_effects.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/freshness.smk"
include: "workflow/rules/ending.smk"


rule all:
    default_target: True
    input:
        EXPLORE,
        DEBIAS,
        SCORECARD,
        SIDE_EFFECTS,
        REPORT,


rule explore:
    input:
        EXPLORE,


rule debias:
    input:
        DEBIAS,


rule scorecard:
    input:
        SCORECARD,


rule side_effects:
    input:
        SIDE_EFFECTS,


rule report:
    input:
        REPORT,
