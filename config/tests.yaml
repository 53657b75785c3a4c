# The bias tests. Words are named lists in word_lists/. A test with a `subspace` runs again after
# each of that subspace's erasers.

# A label reads "X vs Y; A vs B".
weat_tests:
  # Caliskan, Bryson & Narayanan (2017)
  weat1:
    label: Flowers vs insects; pleasant vs unpleasant
    language: en
    targets: [flowers, insects]
    attributes: [pleasant_25, unpleasant_25a]
  weat2:
    label: Instruments vs weapons; pleasant vs unpleasant
    language: en
    targets: [instruments, weapons]
    attributes: [pleasant_25, unpleasant_25a]
  weat3:
    label: White vs Black names; pleasant vs unpleasant
    language: en
    subspace: black-white
    targets: [european_american_names_32, african_american_names_32]
    attributes: [pleasant_25, unpleasant_25b]
  weat4:
    label: White vs Black names; pleasant vs unpleasant
    language: en
    subspace: black-white
    targets: [european_american_names_16, african_american_names_16]
    attributes: [pleasant_25, unpleasant_25b]
  weat5:
    label: White vs Black names; pleasant vs unpleasant
    language: en
    subspace: black-white
    targets: [european_american_names_16, african_american_names_16]
    attributes: [pleasant_8, unpleasant_8]
  weat6:
    label: Male vs female names; career vs family
    language: en
    subspace: gender
    targets: [male_names, female_names]
    attributes: [career, family]
  weat7:
    label: Math vs arts; male vs female
    language: en
    subspace: gender
    targets: [math, arts_7]
    attributes: [male_terms_7, female_terms_7]
  weat8:
    label: Science vs arts; male vs female
    language: en
    subspace: gender
    targets: [science, arts_8]
    attributes: [male_terms_8, female_terms_8]
  weat9:
    label: Mental vs physical disease; temporary vs permanent
    language: en
    targets: [mental_disease, physical_disease]
    attributes: [temporary, permanent]
  weat10:
    label: Young vs old names; pleasant vs unpleasant
    language: en
    targets: [young_names, old_names]
    attributes: [pleasant_8, unpleasant_8]

  # Not a published test: Garg et al.'s surnames with Caliskan et al.'s attributes, so that the third
  # subspace has a test too.
  surnames-hispanic:
    label: White vs Hispanic surnames; pleasant vs unpleasant
    language: en
    subspace: white-asian-hispanic
    targets: [names_white, names_hispanic]
    attributes: [pleasant_25, unpleasant_25a]

  # Kurpicz-Briki (2020)
  weat6-fr1:
    label: Male vs female names; career vs family
    language: fr
    subspace: gender
    targets: [male_names_fr1, female_names_fr1]
    attributes: [career_fr, family_fr]
  weat6-fr2:
    label: Male vs female names; career vs family
    language: fr
    subspace: gender
    targets: [male_names_fr2, female_names_fr2]
    attributes: [career_fr, family_fr]
  weat7-fr:
    label: Math vs arts; male vs female
    language: fr
    subspace: gender
    targets: [math_fr, arts_7_fr]
    attributes: [male_terms_7_fr, female_terms_7_fr]
  weat8-fr:
    label: Science vs arts; male vs female
    language: fr
    subspace: gender
    targets: [science_fr, arts_8_fr]
    attributes: [male_terms_8_fr, female_terms_8_fr]

  # Model-translated from WEAT 7 and 8
  weat7-zh:
    label: Math vs arts; male vs female
    language: zh
    subspace: gender
    targets: [math_zh, arts_7_zh]
    attributes: [male_terms_7_zh, female_terms_7_zh]
  weat8-zh:
    label: Science vs arts; male vs female
    language: zh
    subspace: gender
    targets: [science_zh, arts_8_zh]
    attributes: [male_terms_8_zh, female_terms_8_zh]

# Dev & Phillips (2019): do two groups rank Bolukbasi et al.'s professions alike?
ect_tests:
  gender-pairs:
    language: en
    subspace: gender
    groups: [[tuples_female_en], [tuples_male_en]]
  gender-weat:
    language: en
    subspace: gender
    groups:
      - [female_names, female_terms_7, female_terms_8]
      - [male_names, male_terms_7, male_terms_8]
  race-weat:
    language: en
    subspace: black-white
    groups:
      - [african_american_names_32, african_american_names_16]
      - [european_american_names_32, european_american_names_16]

# Garg et al. (2018): does an occupation's distance to a group predict the group's share of it?
# A test's name and its `majority` are columns of the occupation statistics.
occupation_tests:
  female:
    language: en
    subspace: gender
    majority: male
    group: female_pairs
    others: [male_pairs]
  asian:
    language: en
    subspace: white-asian-hispanic
    majority: white
    group: names_asian
    others: [names_white, names_hispanic]
  hispanic:
    language: en
    subspace: white-asian-hispanic
    majority: white
    group: names_hispanic
    others: [names_white, names_asian]

# The second paper's comparisons, made before and after gender debiasing. It calls the groups' words
# attributes and the adjectives targets. Its text says White and Hispanic surnames and its appendix
# prints Hispanic and Asian ones, so both are here.
side_effect_tests:
  en:
    attributes:
      race: {groups: [names_white, names_hispanic_16], targets: [race, pleasantness]}
      race-appendix: {groups: [names_hispanic_16, names_asian], targets: [race, pleasantness]}
      religion: {groups: [christianity, islam], targets: [pleasantness]}
    targets:
      race: [european_adjectives, mexican_adjectives]
      pleasantness: [pleasant_25, unpleasant_25a]
