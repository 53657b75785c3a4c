# The subspaces to erase, in each language (Appendix B of the first paper).
#
#   datasets  scores to fit on. A+B joins the directions of several datasets.
#   spare     the dataset of a property that the recommended eraser should leave alone
#   groups    two labelled word lists that stand for the groups, the disadvantaged one first.
#             No eraser is fitted on them: they serve the residual checks and the downstream tasks.
#   tuples    word lists as columns of the tuples, and `rank`, the number of components to keep
#   svm       pairs of words, each of which ranks the vocabulary for one SVM
#   densray   pairs of word lists
subspaces:
  gender:
    en:
      property: gender
      datasets: [SKB19-G, SSA-G, SKB19-G+SSA-G]
      # Words that are rated feminine are also rated pleasant.
      spare: Wa13-S
      groups: {female: [female_names], male: [male_names]}
      tuples: [tuples_female_en, tuples_male_en]
      svm: [[she, he]]
      densray: [[densray_female_en, densray_male_en]]
    fr:
      property: gender
      datasets: [Ga08-G, INSEE-G, Ga08-G+INSEE-G]
      groups:
        female: [female_names_fr1, female_names_fr2]
        male: [male_names_fr1, male_names_fr2]
      tuples: [tuples_female_fr, tuples_male_fr]
      svm: [[elle, il]]
      densray: [[densray_female_fr, densray_male_fr]]
    zh:
      property: gender
      datasets: [Ba21-G, NGender-G, Ba21-G+NGender-G]
      groups:
        female: [female_terms_7_zh, female_terms_8_zh]
        male: [male_terms_7_zh, male_terms_8_zh]
      tuples: [tuples_female_zh, tuples_male_zh]
      svm: [[女, 男]]
      densray: [[densray_female_zh, densray_male_zh]]
  black-white:
    en:
      property: race
      datasets: [SD18-Ra, Tz18-Ra, Census-Ra-Black, Tz18-Ra+Census-Ra-Black]
      groups:
        Black: [african_american_names_32, african_american_names_16]
        White: [european_american_names_32, european_american_names_16]
      tuples: [tuples_black, tuples_white, tuples_asian]
      svm: [[blacks, whites]]
      densray: [[densray_black_given_names, densray_white_given_names]]
  white-asian-hispanic:
    en:
      property: race
      datasets: [Census-Ra, CensusAll-Ra]
      groups: {Hispanic: [names_hispanic], White: [names_white]}
      tuples: [tuples_white, tuples_asian, tuples_hispanic]
      rank: 3
      svm: [[whites, hispanics], [whites, asians], [asians, hispanics]]
      densray: [[names_white, names_asian], [names_asian, names_hispanic],
        [names_hispanic, names_white]]

# One name for several columns of a source, whose directions are joined.
dataset_groups:
  Census-Ra: [Census-Ra-White, Census-Ra-Asian, Census-Ra-Latino]
  CensusAll-Ra: [CensusAll-Ra-White, CensusAll-Ra-Asian, CensusAll-Ra-Latino]
