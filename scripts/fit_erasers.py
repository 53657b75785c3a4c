from job import running

from wordaxis.erasers.recipes import Subspace
from wordaxis.scores.matching import load_matched
from wordaxis.sources.record import load_records
from wordaxis.study.bias_tests import bias_tests
from wordaxis.study.fits import save_fits
from wordaxis.study.fitting import fit_subspaces
from wordaxis.study.rows import write_table
from wordaxis.vectors.store import open_store
from wordaxis.vectors.vocabulary import Vocabulary

with running(snakemake) as job:
    vocabulary = Vocabulary(
        open_store(snakemake.input.store), job["language"], job["vocabulary_size"]
    )
    fits, selection = fit_subspaces(
        job["embedding"],
        vocabulary,
        [Subspace(**fields) for fields in job["subspaces"]],
        load_matched(snakemake.input.scores),
        bias_tests(job["tests"], load_records(snakemake.input.records)),
        **job["debias"],
        seed=job["seed"],
        threads=snakemake.threads,
    )
    save_fits(fits, snakemake.output.fits)
    write_table(selection, snakemake.output.selection)
