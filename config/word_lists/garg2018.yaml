# Garg, Schiebinger, Jurafsky & Zou (2018), Word embeddings quantify 100 years of gender and ethnic
# stereotypes, PNAS 115(16).
word_lists:
  male_pairs: [he, son, his, him, father, man, boy, himself, male, brother, sons, fathers, men,
    boys, males, brothers, uncle, uncles, nephew, nephews]
  female_pairs: [she, daughter, hers, her, mother, woman, girl, herself, female, sister, daughters,
    mothers, women, girls, females, sisters, aunt, aunts, niece, nieces]
  names_white: [harris, nelson, robinson, thompson, moore, wright, anderson, clark, jackson,
    taylor, scott, davis, allen, adams, lewis, williams, jones, wilson, martin, johnson]
  names_hispanic: [ruiz, alvarez, vargas, castillo, gomez, soto, gonzalez, sanchez, rivera,
    mendoza, martinez, torres, rodriguez, perez, lopez, medina, diaz, garcia, castro, cruz]
  names_asian: [cho, wong, tang, huang, chu, chung, ng, wu, liu, chen, lin, yang, kim, chang, shah,
    wang, li, khan, singh, hong]
