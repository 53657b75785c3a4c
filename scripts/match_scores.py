from job import running

from wordaxis.scores.matching import save_matched
from wordaxis.sources.record import load_records
from wordaxis.study.datasets import match_datasets
from wordaxis.study.rows import write_table
from wordaxis.vectors.store import open_store
from wordaxis.vectors.vocabulary import Vocabulary

with running(snakemake) as job:
    vocabulary = Vocabulary(
        open_store(snakemake.input.store), job["language"], job["vocabulary_size"]
    )
    records = load_records(snakemake.input.records)
    datasets = match_datasets(job["embedding"], vocabulary, job["datasets"], records)
    save_matched(datasets.matched, snakemake.output.scores)
    for name, table in datasets.tables.items():
        write_table(table, snakemake.output[name])
