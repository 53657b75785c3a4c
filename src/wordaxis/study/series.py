"""`series`: each bias test along an ordered series of embeddings."""

from collections.abc import Mapping, Sequence

import pandas as pd

from wordaxis.study.bias import bias_tables
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.rows import frame
from wordaxis.vectors.embedding import Vectors

# Each table's column that is followed along the series.
MEASURES = {"weat": "effect_size", "ect": "spearman", "occupations": "r2"}


def series_table(
    series: Mapping[str, Vectors], tests: Sequence[BiasTest], **weat_settings: int
) -> pd.DataFrame:
    """Tests use the words that every embedding has, so that a new word is no change in bias."""
    shared = [test.within(*series.values()) for test in tests]
    rows = []
    for position, (embedding, vectors) in enumerate(series.items(), 1):
        tables = bias_tables(embedding, vectors, shared, {}, **weat_settings)
        for table, measure in MEASURES.items():
            names = {
                "group": "test",
                measure: "value",
                f"{measure}_low": "low",
                f"{measure}_high": "high",
            }
            renamed = tables[table].rename(columns=names)
            rows += renamed.assign(position=position, measure=measure).to_dict("records")
    return frame("series", rows)
