# Both papers on their own embeddings: snakemake --cores N --configfile config/paper.yaml
# These are many gigabytes. docs/sources.md says what to do when a download is refused.
study:
  embeddings: [glove-42b, fasttext-fr, li-zh, glove, word2vec]
  debiased: [gn-glove, hard-w2v]
