from job import running

from wordaxis.scores.matching import load_matched
from wordaxis.study.bias_tests import bias_tests
from wordaxis.study.fits import load_fits
from wordaxis.study.rows import frame, read_table, write_table
from wordaxis.study.scorecard import scorecard_table
from wordaxis.vectors.store import open_store
from wordaxis.vectors.vocabulary import Vocabulary

with running(snakemake) as job:
    table = scorecard_table(
        job["embedding"],
        Vocabulary(open_store(snakemake.input.store), job["language"], job["vocabulary_size"]),
        load_fits(snakemake.input.fits),
        load_matched(snakemake.input.scores),
        job["others"],
        bias_tests(job["unrelated"], {}),
        weat=read_table(snakemake.input.weat),
        residual=read_table(snakemake.input.residual),
        utility=read_table(snakemake.input.utility)
        if snakemake.input.utility
        else frame("utility", []),
    )
    write_table(table, snakemake.output.scorecard)
