# Finding Interpretable Word Embedding Subspaces using Covariance and Correlation Maximization,
# Appendix B, which credits Bolukbasi et al. (2016), Manzini et al. (2019), Mikolov et al. (2013),
# Kiritchenko & Mohammad (2018), Garg et al. (2018) and Wikipedia.
#
# The tuples_ lists are columns: their nth words make the nth tuple. The DensRay surnames are those
# of garg2018.yaml.
#
# Corrected from the printed tables: filles/fil and filles/garçon to fille/fils and fille/garçon,
# which translate the English pairs; europa to europe, as in Manzini et al.; 新郎 (bridegroom) to 新娘
# (bride) among the female words. Repeats of fils, 外孙子 and 姑姑 are dropped.
word_lists:
  tuples_female_en: [she, her, woman, mary, herself, daughter, mother, gal, girl, female]
  tuples_male_en: [he, his, man, john, himself, son, father, guy, boy, male]
  tuples_female_fr: [elle, sa, femme, Marie, la, fille, mère, meuf, fille, féminine]
  tuples_male_fr: [il, son, homme, Jean, le, fils, père, mec, garçon, masculin]
  tuples_female_zh: [她, 她们, 女人, 玛丽, 女儿, 母亲, 姐姐, 姊妹, 女孩, 女]
  tuples_male_zh: [他, 他们, 男人, 约翰, 儿子, 父亲, 哥哥, 兄弟, 男孩, 男]
  tuples_black: [black, african, black, africa, africa, africa]
  tuples_white: [caucasian, caucasian, white, america, america, europe]
  tuples_asian: [asian, asian, asian, asia, china, asia]
  tuples_hispanic: [hispanic, latino, hispanic, mexico, mexico, mexico]
  densray_male_en: [boy, brother, brothers, dad, father, grandfather, grandpa, grandson, groom, he,
    his, husband, king, man, nephew, policeman, prince, son, sons, stepbrother, stepfather,
    stepson, uncle]
  densray_female_en: [aunt, bride, daughter, daughters, girl, granddaughter, grandma, grandmother,
    her, mom, mother, niece, policewoman, princess, queen, she, sister, sisters, stepdaughter,
    stepmother, stepsister, wife, woman]
  densray_male_fr: [beau-fils, beau-frère, beau-père, fils, frère, frères, garçon, grand-père,
    homme, il, mari, marié, neveu, oncle, papa, papi, petit-fils, policier, prince, père, roi, son]
  densray_female_fr: [belle-fille, belle-mère, belle-sœur, copine, elle, femme, fille, filles,
    fillette, grand-mère, maman, mamie, mariée, mère, nièce, petite-fille, policière, princesse,
    reine, sa, sœur, sœurs, tante]
  densray_male_zh: [丈夫, 亲王, 他, 他们, 伯伯, 伯父, 侄儿, 侄女婿, 侄子, 儿子, 兄, 兄弟, 公公,
    内兄, 内弟, 叔叔, 叔父, 哥哥, 国王, 堂兄, 堂弟, 外孙子, 外孙女婿, 外父, 外甥, 外祖父, 大伯,
    大舅, 女婿, 妹夫, 姊夫, 姐夫, 姑夫, 姑父, 姥爷, 姨夫, 姨父, 姨甥, 孙儿, 孙女婿, 孙子, 家公,
    小叔, 小舅, 岳丈, 岳父, 弟, 弟弟, 新郎, 父亲, 爷爷, 爸爸, 王子, 男人, 男孩, 祖父, 老公, 老爷,
    舅父, 舅舅, 表兄, 表弟, 襟兄, 襟弟]
  densray_female_zh: [丈母, 伯娘, 伯母, 侄女, 侄媳妇, 儿媳, 公主, 堂妹, 堂姊, 堂姐, 堂嫂, 外孙女,
    外孙媳妇, 外母, 外甥女, 外祖母, 大姑, 大姨, 大嫂, 太太, 女亲王, 女人, 女儿, 女孩, 女王, 奶奶,
    她, 她们, 妈妈, 妯娌, 妹, 妹妹, 妻子, 姊, 姊姊, 姐姐, 姑妈, 姑姑, 姑母, 姑表姊, 姑表嫂, 姥姥,
    姨妈, 姨妹, 姨姐, 姨母, 姨甥女, 婆婆, 婶婶, 婶母, 媳妇, 嫂, 嫂子, 孙女, 孙媳妇, 家姑, 家婆,
    小姑, 小姨, 小婶, 岳母, 弟妇, 新娘, 母亲, 皇后, 祖母, 老婆, 舅妈, 舅母, 表妹, 表姊, 表姐, 表嫂,
    闺女, 阿姨]
  densray_black_given_names: [alonzo, alphonse, darnell, ebony, jamel, jasmine, jerome, lakisha,
    lamar, latisha, latoya, leroy, malik, nichelle, shaniqua, shereen, tanisha, terrence, tia,
    torrance]
  densray_white_given_names: [adam, alan, amanda, andrew, betsy, courtney, ellen, frank, harry,
    heather, jack, josh, justin, katie, kristin, melanie, nancy, roger, ryan, stephanie]
