from job import running

from wordaxis.sources.record import Record
from wordaxis.study.fits import load_fits
from wordaxis.study.rows import write_table
from wordaxis.study.utility import utility_table
from wordaxis.vectors.store import open_store
from wordaxis.vectors.vocabulary import Vocabulary

with running(snakemake) as job:
    vocabulary = Vocabulary(
        open_store(snakemake.input.store), job["language"], job["vocabulary_size"]
    )
    fits, source = load_fits(snakemake.input.fits), Record.load(snakemake.input.records[0])
    write_table(utility_table(job["embedding"], vocabulary, fits, source), snakemake.output.utility)
