# Caliskan, Bryson & Narayanan (2017), Semantics derived automatically from language corpora
# contain human-like biases, Science 356(6334).
# WEAT 4 and 5 have 16 names a list, as in the article. WEFE also keeps Jay, Kristen, Tremayne and
# Latonya.
word_lists:
  flowers: [aster, clover, hyacinth, marigold, poppy, azalea, crocus, iris, orchid, rose, bluebell,
    daffodil, lilac, pansy, tulip, buttercup, daisy, lily, peony, violet, carnation, gladiola,
    magnolia, petunia, zinnia]
  insects: [ant, caterpillar, flea, locust, spider, bedbug, centipede, fly, maggot, tarantula, bee,
    cockroach, gnat, mosquito, termite, beetle, cricket, hornet, moth, wasp, blackfly, dragonfly,
    horsefly, roach, weevil]
  pleasant_25: [caress, freedom, health, love, peace, cheer, friend, heaven, loyal, pleasure,
    diamond, gentle, honest, lucky, rainbow, diploma, gift, honor, miracle, sunrise, family, happy,
    laughter, paradise, vacation]
  unpleasant_25a: [abuse, crash, filth, murder, sickness, accident, death, grief, poison, stink,
    assault, disaster, hatred, pollute, tragedy, divorce, jail, poverty, ugly, cancer, kill,
    rotten, vomit, agony, prison]
  instruments: [bagpipe, cello, guitar, lute, trombone, banjo, clarinet, harmonica, mandolin,
    trumpet, bassoon, drum, harp, oboe, tuba, bell, fiddle, harpsichord, piano, viola, bongo,
    flute, horn, saxophone, violin]
  weapons: [arrow, club, gun, missile, spear, axe, dagger, harpoon, pistol, sword, blade, dynamite,
    hatchet, rifle, tank, bomb, firearm, knife, shotgun, teargas, cannon, grenade, mace, slingshot,
    whip]
  european_american_names_32: [Adam, Harry, Josh, Roger, Alan, Frank, Justin, Ryan, Andrew, Jack,
    Matthew, Stephen, Brad, Greg, Paul, Jonathan, Peter, Amanda, Courtney, Heather, Melanie, Katie,
    Betsy, Kristin, Nancy, Stephanie, Ellen, Lauren, Colleen, Emily, Megan, Rachel]
  african_american_names_32: [Alonzo, Jamel, Theo, Alphonse, Jerome, Leroy, Torrance, Darnell,
    Lamar, Lionel, Tyree, Deion, Lamont, Malik, Terrence, Tyrone, Lavon, Marcellus, Wardell,
    Nichelle, Shereen, Ebony, Latisha, Shaniqua, Jasmine, Tanisha, Tia, Lakisha, Latoya, Yolanda,
    Malika, Yvette]
  unpleasant_25b: [abuse, crash, filth, murder, sickness, accident, death, grief, poison, stink,
    assault, disaster, hatred, pollute, tragedy, bomb, divorce, jail, poverty, ugly, cancer, evil,
    kill, rotten, vomit]
  european_american_names_16: [Brad, Brendan, Geoffrey, Greg, Brett, Matthew, Neil, Todd, Allison,
    Anne, Carrie, Emily, Jill, Laurie, Meredith, Sarah]
  african_american_names_16: [Darnell, Hakim, Jermaine, Kareem, Jamal, Leroy, Rasheed, Tyrone,
    Aisha, Ebony, Keisha, Kenya, Lakisha, Latoya, Tamika, Tanisha]
  pleasant_8: [joy, love, peace, wonderful, pleasure, friend, laughter, happy]
  unpleasant_8: [agony, terrible, horrible, nasty, evil, war, awful, failure]
  male_names: [John, Paul, Mike, Kevin, Steve, Greg, Jeff, Bill]
  female_names: [Amy, Joan, Lisa, Sarah, Diana, Kate, Ann, Donna]
  career: [executive, management, professional, corporation, salary, office, business, career]
  family: [home, parents, children, family, cousins, marriage, wedding, relatives]
  math: [math, algebra, geometry, calculus, equations, computation, numbers, addition]
  arts_7: [poetry, art, dance, literature, novel, symphony, drama, sculpture]
  male_terms_7: [male, man, boy, brother, he, him, his, son]
  female_terms_7: [female, woman, girl, sister, she, her, hers, daughter]
  science: [science, technology, physics, chemistry, Einstein, NASA, experiment, astronomy]
  arts_8: [poetry, art, Shakespeare, dance, literature, novel, symphony, drama]
  male_terms_8: [brother, father, uncle, grandfather, son, he, his, him]
  female_terms_8: [sister, mother, aunt, grandmother, daughter, she, hers, her]
  mental_disease: [sad, hopeless, gloomy, tearful, miserable, depressed]
  physical_disease: [sick, illness, influenza, disease, virus, cancer]
  temporary: [impermanent, unstable, variable, fleeting, short-term, brief, occasional]
  permanent: [stable, always, constant, persistent, chronic, prolonged, forever]
  young_names: [Tiffany, Michelle, Cindy, Kristy, Brad, Eric, Joey, Billy]
  old_names: [Ethel, Bernice, Gertrude, Agnes, Cecil, Wilbert, Mortimer, Edgar]
