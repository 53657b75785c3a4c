# What to run, and how. config/README.md explains how to study your own files.
# A --configfile is merged into these defaults: mappings merge, and lists replace.

study:
  # Names in embeddings.yaml. Datasets, subspaces and tests attach to each by its language.
  embeddings: [spacy-en, spacy-fr, spacy-zh]
  # Names in datasets.yaml, to cross-validate. A subspace brings the datasets that it is fitted on.
  datasets: [KT03-G, Ga08-G, SKB19-G, SSA-G, INSEE-G, Ba21-G, NGender-G, SD18-Ra, Tz18-Ra,
    Census-Ra-White, Census-Ra-Black, Census-Ra-Asian, Census-Ra-Native, Census-Ra-Multi,
    Census-Ra-Latino, CensusAll-Ra-White, CensusAll-Ra-Black, CensusAll-Ra-Asian,
    CensusAll-Ra-Latino, Pew-Re-Christian, Pew-Re-Muslim, Pew-Re-Unaffiliated, SKB19-S, Mo18-S,
    Wa13-S, Gi12-S, Bo18-S, Ba21-S, Ya17-S, LabMT-S, Population, Word-Length]
  # `random` is the control: what a direction that nobody fitted achieves.
  methods: [maxcov, maxcorr, ridge, random]
  # Names in subspaces.yaml, to erase. A dataset of your own also gets a subspace of its name.
  subspaces: [gender, black-white, white-asian-hispanic]
  # Embeddings that were trained or saved debiased. Each names its original in `debiased_from`.
  debiased: []
  # Embeddings in order, such as one a decade, to plot each test along.
  series: []

folds: 4
# The smallest p is 1 / (1 + shuffles), and Holm's adjustment multiplies it by the number of datasets.
shuffles: 1000
seed: 0
# Directions are fitted on this many of the most frequent words.
vocabulary_size: 50000

weat:
  # Splits to sample where a test has too many to enumerate.
  permutations: 10000
  resamples: 1000

debias:
  # Each method that is fitted on scores, with the erasers to build from its directions.
  # Any method takes strong. LEACE needs one of the MaxCov methods, and INLP needs ridge.
  recipes:
    maxcov: [strong, leace, leace-vocabulary]
    maxcorr: [strong]
    ridge: [strong, inlp]
    maxcov-frequency: [strong, leace-vocabulary]
    maxcov-sparing: [leace-vocabulary]
  # Directions that INLP removes for each dataset. More leave less to recover, and cost more utility.
  inlp_rounds: 8

side_effects:
  # The properties that are erased from one another. Datasets of your own are added.
  datasets: [SKB19-G, SSA-G, INSEE-G, Ba21-G, Tz18-Ra, Census-Ra-Black, Pew-Re-Muslim, LabMT-S,
    Population, Word-Length]
  # The valence lexicon of the downstream tasks, in each language.
  lexicons: {en: Wa13-S, fr: LabMT-S, zh: LabMT-S}
  # 0 leaves the vectors, 1 removes the subspace, and above 1 reverses it.
  strengths: [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2]
  # Random subspaces of each rank that a change is compared with.
  controls: 20

# A folder that is searched first for each source. null reads WORDAXIS_MIRROR.
mirror: null
# all, packages (package registries and the model hub) or none. null reads WORDAXIS_NETWORK, else all.
network: null
# Downloads are kept here. Point several projects at one folder to share them.
cache: resources/downloads
# Fail when a dataset cannot be had, instead of marking its rows unavailable.
strict: false
