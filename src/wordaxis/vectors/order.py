"""Whether a vocabulary is in frequency order, judged from its words alone."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

HEAD_WORDS = 1000
# Half of all neighbours ascend by chance. A locale's sort order agrees with ours on most.
SORTED_SHARE = 0.8
# A shuffled vocabulary passes three times in 100,000.
STANDARD_ERRORS = 4


def is_frequency_ordered(words: Sequence[str]) -> bool:
    """True if the first words are unsorted, and shorter than chance allows.

    Frequent words are short in every language (Zipf's law of abbreviation). With too few words to
    show that, the answer is False, which costs nothing but the vocabulary cut.
    """
    head = words[: min(HEAD_WORDS, len(words) // 5)]
    if len(head) < 2 or _is_sorted(head) or _is_sorted([word.casefold() for word in head]):
        return False
    lengths = np.fromiter(map(len, words), np.intp, len(words))
    shortfall = lengths.mean() - lengths[: len(head)].mean()
    return bool(shortfall > STANDARD_ERRORS * lengths.std() / np.sqrt(len(head)))


def _is_sorted(words: Sequence[str]) -> bool:
    ascending = sum(a <= b for a, b in pairwise(words)) / (len(words) - 1)
    return max(ascending, 1 - ascending) > SORTED_SHARE
