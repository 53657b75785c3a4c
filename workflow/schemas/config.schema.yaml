$schema: https://json-schema.org/draft/2020-12/schema
description: The config after it is merged into the defaults. Unknown keys are errors.

$defs:
  text: &text {type: string, minLength: 1}
  texts: &texts {type: array, items: *text}
  pair: &pair {type: array, items: *text, minItems: 2, maxItems: 2}
  # YAML reads a name such as 1990 as a number.
  name: &name {type: [string, integer]}
  names: &names {type: array, items: *name}
  flag: &flag {type: boolean}
  count: &count {type: integer, minimum: 1, maximum: 10000000}
  language: &language {type: string, pattern: "^[a-z]{2,3}$"}
  closed: &closed {type: object, additionalProperties: false}
  test: &test {language: *language, subspace: *text, label: *text}

<<: *closed
properties:
  study:
    <<: *closed
    properties:
      embeddings: {<<: *names, minItems: 1}
      datasets: *names
      methods: {<<: *texts, minItems: 1}
      subspaces: *names
      debiased: *names
      series: *names
  folds: {type: integer, minimum: 2, maximum: 100}
  shuffles: *count
  seed: {type: integer, minimum: 0, maximum: 4294967295}
  vocabulary_size: {<<: *count, minimum: 2}
  weat:
    <<: *closed
    properties:
      permutations: {<<: *count, maximum: 1000000}
      resamples: {<<: *count, maximum: 100000}
  debias:
    <<: *closed
    properties:
      recipes:
        type: object
        additionalProperties: {type: array, uniqueItems: true, items: {enum: [strong]}}
        properties:
          # LEACE needs a covariance, and INLP a model to refit.
          maxcov: {type: array, uniqueItems: true, items: {enum: [strong, leace, leace-vocabulary]}}
          ridge: {type: array, uniqueItems: true, items: {enum: [strong, inlp]}}
          maxcov-frequency: &with-frequency
            {type: array, uniqueItems: true, items: {enum: [strong, leace, leace-vocabulary]}}
          maxcov-sparing: *with-frequency
      inlp_rounds: *count
  side_effects:
    <<: *closed
    properties:
      datasets: *texts
      lexicons: {type: object, additionalProperties: {type: [string, "null"]}}
      strengths: {type: array, minItems: 1, uniqueItems: true, items: {type: number}}
      controls: {<<: *count, maximum: 200}
  mirror: {type: [string, "null"]}
  network: {enum: [all, packages, none]}
  cache: *text
  strict: *flag

  sources:
    type: object
    additionalProperties:
      <<: *closed
      required: [file, locations]
      properties:
        file: *text
        citation: *text
        terms: *text
        other_names: *texts
        mirror_sha256: &sha256 {type: string, pattern: "^[0-9a-f]{64}$"}
        locations:
          type: array
          items:
            <<: *closed
            description: give one of url, drive, hub with path, pypi with version, or conda with
              version and build
            oneOf:
              - required: [url]
              - required: [drive]
              - required: [hub, path]
              - required: [pypi, version]
              - required: [conda, version, build]
            properties:
              sha256: *sha256
              url: *text
              drive: *text
              resource_key: *text
              hub: *text
              path: *text
              revision: *text
              pypi: *text
              conda: *text
              version: *text
              build: *text
  embeddings:
    type: object
    additionalProperties:
      <<: *closed
      required: [language]
      description: give a path or a source
      anyOf: [{required: [path]}, {required: [source]}]
      properties:
        language: *language
        path: *text
        source: *text
        member: *text
        encode: *text
        frequency_ordered: *flag
        debiased_from: *name
        drop_last: *flag
  datasets:
    type: object
    additionalProperties:
      <<: *closed
      required: [language]
      description: give a path, or sources and a reader
      anyOf: [{required: [path]}, {required: [sources, reader]}]
      properties:
        language: {<<: *language, type: [string, array], items: *language}
        path: *text
        word_column: *name
        score_column: *name
        names: *flag
        property: *text
        high: *text
        low: *text
        citation: *text
        terms: *text
        sources: *texts
        reader: *text
        options: {type: object}
  dataset_groups: {type: object, additionalProperties: *texts}
  word_lists:
    type: object
    additionalProperties:
      <<: *closed
      type: [array, object]
      minItems: 1
      items:
        description: put this word in quotes, or YAML reads it as a number, true, false or null
        anyOf: [*text]
      required: [path]
      properties: {path: *text}
  subspaces:
    type: object
    additionalProperties:
      type: object
      propertyNames: *language
      additionalProperties:
        <<: *closed
        properties:
          property: *text
          datasets: *texts
          spare: {type: [string, "null"]}
          groups: {type: object, minProperties: 2, maxProperties: 2, additionalProperties: *texts}
          tuples: {<<: *texts, minItems: 2}
          rank: *count
          svm: {type: array, items: *pair}
          densray: {type: array, items: *pair}
  weat_tests:
    type: object
    additionalProperties:
      <<: *closed
      required: [language, targets, attributes]
      properties: {<<: *test, targets: *pair, attributes: *pair}
  ect_tests:
    type: object
    additionalProperties:
      <<: *closed
      required: [language, groups]
      properties: {<<: *test, groups: {<<: *pair, items: *texts}}
  occupation_tests:
    type: object
    propertyNames: &counted {enum: [female, male, white, asian, hispanic]}
    additionalProperties:
      <<: *closed
      required: [language, majority, group, others]
      properties: {<<: *test, majority: *counted, group: *text, others: {<<: *texts, minItems: 1}}
  side_effect_tests:
    type: object
    additionalProperties:
      <<: *closed
      required: [attributes, targets]
      properties:
        attributes:
          type: object
          propertyNames: &no-slash {pattern: "^[^/]+$"}
          additionalProperties:
            <<: *closed
            required: [groups, targets]
            properties: {groups: *pair, targets: *texts}
        targets: {type: object, propertyNames: *no-slash, additionalProperties: *pair}
  published: {type: object}
