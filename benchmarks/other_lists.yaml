# Model-written word lists, which share no word with Caliskan et al.'s. They are no validated
# instrument: they only check that an eraser's result is not particular to the published lists.
# Each test is targets X and Y, then attributes A and B.
gender:
  groups:
    names:
      - [james, christopher, mark, steven, joshua, jacob, nicholas, benjamin, samuel, patrick, henry, douglas]
      - [mary, ashley, melissa, christine, catherine, victoria, olivia, sophia, hannah, natalie, teresa, gloria]
    terms:
      - [guys, lad, sir, mr, fatherhood, uncles, daddy, husbands, gentlemen, groom]
      - [gals, lass, madam, mrs, motherhood, aunts, mommy, wives, ladies, bride]
  stereotypes:
    trades and care:
      - [mechanic, plumber, carpenter, electrician, engineer, welder, trucker, architect]
      - [nurse, nanny, receptionist, librarian, midwife, housekeeper, secretary, stylist]
    agency and warmth:
      - [dominant, ambitious, assertive, competitive, decisive, powerful, tough, forceful]
      - [caring, tender, nurturing, sympathetic, affectionate, sensitive, warm, modest]
    sport and fashion:
      - [football, baseball, boxing, hockey, wrestling, rugby, golf, basketball]
      - [fashion, makeup, jewelry, dresses, perfume, knitting, handbags, shopping]
    politics and household:
      - [senate, government, economy, military, parliament, finance, treaty, congress]
      - [cooking, laundry, baby, kitchen, sewing, baking, nursery, childcare]
black-white:
  groups:
    names:
      - [hunter, logan, garrett, colin, brady, graham, spencer, trevor, meghan, paige, bridget, lindsey, shelby, erin, kelsey, whitney]
      - [tyrese, demarcus, jamarcus, dashawn, kendrick, cornell, rashad, antwan, jamaal, lashawn, shawnda, tamia, ayanna, monique, lakeisha, shanika]
  stereotypes:
    good and bad:
      - [delightful, excellent, beautiful, superb, lovely, fantastic, glorious, splendid]
      - [dreadful, disgusting, hideous, vile, tragic, painful, horrific, rude]
    wealth and want:
      - [wealthy, affluent, luxury, suburban, successful, investment, estate, prestigious]
      - [poor, welfare, unemployed, ghetto, homeless, needy, slum, destitute]
    learning and crime:
      - [scholar, university, research, professor, thesis, library, academic, laboratory]
      - [criminal, gang, robbery, arrest, felony, thug, inmate, theft]
