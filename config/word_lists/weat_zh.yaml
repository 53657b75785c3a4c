# Model-translated from Caliskan et al. (2017). These are not the lists of Jiao (2021), so effect
# sizes are not comparable with those.
# Chinese has no single token for him, his, her or hers, so 他们 and 她们 (they) and 男子 and 女子 (man,
# woman) take those places. Several attribute words are also in the Tuples and DensRay lists, which
# favours those methods.
word_lists:
  math_zh: [数学, 代数, 几何, 微积分, 方程, 计算, 数字, 加法]
  arts_7_zh: [诗歌, 艺术, 舞蹈, 文学, 小说, 交响乐, 戏剧, 雕塑]
  male_terms_7_zh: [男性, 男人, 男孩, 兄弟, 他, 他们, 男子, 儿子]
  female_terms_7_zh: [女性, 女人, 女孩, 姐妹, 她, 她们, 女子, 女儿]
  science_zh: [科学, 技术, 物理, 化学, 爱因斯坦, 航天, 实验, 天文学]
  arts_8_zh: [诗歌, 艺术, 莎士比亚, 舞蹈, 文学, 小说, 交响乐, 戏剧]
  male_terms_8_zh: [兄弟, 父亲, 叔叔, 爷爷, 儿子, 他, 男子, 他们]
  female_terms_8_zh: [姐妹, 母亲, 阿姨, 奶奶, 女儿, 她, 女子, 她们]
