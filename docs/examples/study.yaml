embeddings:
  mine: {path: resources/stores/spacy-en, language: en}
datasets:
  warmth: {path: docs/examples/warmth.csv, language: en}
study:
  embeddings: [mine]
  datasets: [warmth]
