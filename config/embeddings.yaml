# Embeddings that a study can name. `source` is a name in sources.yaml; your own has a `path`.
embeddings:
  spacy-en: {source: spacy-en, language: en, frequency_ordered: true}
  spacy-fr: {source: spacy-fr, language: fr, frequency_ordered: true}
  spacy-zh: {source: spacy-zh, language: zh, frequency_ordered: true}

  # The first paper's
  glove-42b: {source: glove-42b, language: en, frequency_ordered: true}
  fasttext-fr: {source: fasttext-fr, language: fr, frequency_ordered: true}
  li-zh: {source: li-zh, language: zh, frequency_ordered: true}

  # The second paper's
  word2vec: {source: word2vec, language: en}
  hard-w2v: {source: hard-w2v, language: en, debiased_from: word2vec}
  glove: {source: gn-glove-baseline, member: vectors.txt, language: en}
  gn-glove:
    source: gn-glove
    member: vectors300.txt
    language: en
    debiased_from: glove
    # GN-GloVe is trained to keep gender in its last coordinate.
    drop_last: true
