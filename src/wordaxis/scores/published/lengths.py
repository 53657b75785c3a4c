"""The written length of an embedding's most frequent words."""

import json

import numpy as np

from wordaxis.errors import Unmeasurable
from wordaxis.scores.published.reading import Inputs, expecting, member
from wordaxis.scores.scored import Scores


def word_length(inputs: Inputs) -> Scores:
    """Characters in a word, or strokes where the language has a table of them."""
    words = inputs.frequent_words
    if words is None:
        raise Unmeasurable(
            "the embedding is not in frequency order, so its most frequent words are unknown"
        )
    if not inputs.paths:
        return Scores(list(words), np.array([len(word) for word in words], np.float64))
    with expecting(inputs.path, "the strokes wheel, whose strokeCount.json counts by character"):
        strokes = dict(json.loads(member(inputs.path, "data/strokeCount.json")))
        known = [word for word in words if all(character in strokes for character in word)]
        totals = [sum(strokes[character] for character in word) for word in known]
    return Scores(known, np.array(totals, np.float64), skipped=len(words) - len(known))
