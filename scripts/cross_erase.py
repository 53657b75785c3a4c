from job import running

from wordaxis.scores.matching import load_matched
from wordaxis.study.rows import write_table
from wordaxis.study.side_effect_matrix import side_effect_matrix
from wordaxis.vectors.store import open_store

with running(snakemake) as job:
    table = side_effect_matrix(
        job["embedding"],
        open_store(snakemake.input.store),
        load_matched(snakemake.input.scores),
        job["datasets"],
        folds=job["folds"],
        seed=job["seed"],
    )
    write_table(table, snakemake.output.side_effect_matrix)
