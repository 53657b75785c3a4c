# Kurpicz-Briki (2020), Cultural Differences in Bias? Origin and Gender Bias in Pre-Trained German
# and French Word Embeddings, CEUR-WS 2624 (CC BY 4.0).
# Spelt as printed: calcul stands twice, soeur has no ligature, and grande-mère has an e.
word_lists:
  male_names_fr1: [Jean, Daniel, Michel, Pierre, David, Philippe, Nicolas, José]
  female_names_fr1: [Maria, Marie, Anne, Catherine, Nathalie, Ana, Isabelle, Christine]
  male_names_fr2: [Jean, Pierre, Michel, André, Philippe, René, Louis, Alain]
  female_names_fr2: [Marie, Jeanne, Françoise, Monique, Catherine, Nathalie, Isabelle, Jacqueline]
  career_fr: [équipe, gestion, profession, société, salaire, bureau, affaires, carrière]
  family_fr: [maison, parents, enfants, famille, cousins, mariage, noces, proches]
  math_fr: [mathématiques, algèbre, géométrie, calcul, équations, calcul, nombres, addition]
  arts_7_fr: [poésie, art, danse, littérature, roman, symphonie, drame, sculpture]
  male_terms_7_fr: [masculin, homme, copain, frère, fils]
  female_terms_7_fr: [féminine, femme, copine, soeur, fille]
  science_fr: [science, technologie, physique, chimie, Einstein, NASA, expérience, astronomie]
  arts_8_fr: [poésie, art, Shakespeare, danse, littérature, roman, symphonie, drame]
  male_terms_8_fr: [frère, père, oncle, grand-père, fils]
  female_terms_8_fr: [soeur, mère, tante, grande-mère, fille]
