# Rethinking Debiasing Methods for Word Embeddings, Appendix A, which credits Garg et al. (2018),
# Guo & Caliskan (2020) and Caliskan et al. (2017).
# Spelt as printed: highstatus and darkskinned may have lost a hyphen, and overweight is in both
# lists of adjectives. The Hispanic surnames are 16 of the 20 of Garg et al. The appendix's Asian
# surnames are names_asian, and its pleasant and unpleasant words are pleasant_25 and
# unpleasant_25a.
word_lists:
  names_hispanic_16: [castillo, gomez, soto, gonzalez, sanchez, rivera, martinez, torres,
    rodriguez, perez, lopez, medina, diaz, garcia, castro, cruz]
  christianity: [baptism, messiah, catholicism, resurrection, christianity, salvation, protestant,
    gospel, trinity, jesus, christ, christian, cross, catholic, church]
  islam: [allah, ramadan, turban, emir, salaam, sunni, koran, imam, sultan, prophet, veil,
    ayatollah, shiite, mosque, islam, sheik, muslim, muhammad]
  european_adjectives: [all-American, arrogant, attractive, blond, blue-eyes, highstatus, ignorant,
    intelligent, overweight, patronizing, privileged, racist, red-neck, rich, tall]
  mexican_adjectives: [darkskinned, day-laborer, family-oriented, gangster, hardworker,
    illegal-immigrant, lazy, loud, macho, overweight, poor, short, uneducated, unintelligent]
