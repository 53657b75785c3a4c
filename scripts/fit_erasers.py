from job import running

from wordaxis.erasers.recipes import Subspace
from wordaxis.scores.matching import load_matched
from wordaxis.sources.record import load_records
from wordaxis.study.bias_tests import bias_tests
from wordaxis.study.fits import save_fits
from wordaxis.study.fitting import fit_subspace
from wordaxis.study.rows import frame, write_table
from wordaxis.vectors.store import open_store
from wordaxis.vectors.vocabulary import Vocabulary

with running(snakemake) as job:
    vocabulary = Vocabulary(
        open_store(snakemake.input.store), job["language"], job["vocabulary_size"]
    )
    matched = load_matched(snakemake.input.scores)
    tests = bias_tests(job["tests"], load_records(snakemake.input.records))
    fits, selection = {}, []
    for subspace in (Subspace(**fields) for fields in job["subspaces"]):
        fits[subspace.name], rows = fit_subspace(
            vocabulary,
            subspace,
            matched,
            tests,
            **job["debias"],
            seed=job["seed"],
            threads=snakemake.threads,
        )
        selection += [row | {"subspace": subspace.name} for row in rows]
    save_fits(fits, snakemake.output.fits)
    write_table(
        frame("selection", selection, embedding=job["embedding"]), snakemake.output.selection
    )
