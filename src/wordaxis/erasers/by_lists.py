"""A subspace's directions by the methods that use its word lists."""

import numpy as np

from wordaxis.arrays import among
from wordaxis.directions import listed
from wordaxis.erasers.recipes import Words
from wordaxis.erasers.training import Fitted, Training
from wordaxis.errors import Unmeasurable

SVM_CLASS_SIZE = 7500


def by_lists(training: Training, method: str) -> list[Fitted]:
    if method == "svm":
        return [_svm(training, pair) for pair in training.subspace.svm]
    if method == "densray":
        return [_densray(training, *lists) for lists in training.subspace.densray]
    return [_tuples(training)]


def _tuples(training: Training) -> Fitted:
    tuples = training.subspace.tuples
    whole = [rows for rows in map(training.listed, tuples) if len(rows) == len(tuples[0])]
    if not whole:
        raise _nothing_left(training, "a word of every tuple is")
    groups = [training.vectors.unit(rows) for rows in whole]
    return listed.tuples(groups, training.subspace.rank), np.concatenate(whole)


def _svm(training: Training, pair: Words) -> Fitted:
    ends = training.listed(pair)
    if len(ends) < 2:
        raise _nothing_left(training, f"{' or '.join(pair)} is")
    sample, X = training.vocabulary.sample, training.vocabulary.matrix
    kept = np.flatnonzero(~among(sample, training.left_out))
    places = (X @ np.subtract(*training.vectors.unit(ends), dtype=X.dtype))[kept]
    high, low = (kept[side] for side in listed.extremes(places, SVM_CLASS_SIZE))
    if not len(high):
        raise _nothing_left(training, "the vocabulary is")
    return listed.svm(X[high], X[low]), np.r_[ends, sample[high], sample[low]]


def _densray(training: Training, first: Words, second: Words) -> Fitted:
    high, low = training.listed(first), training.listed(second)
    if not (len(high) and len(low)):
        raise _nothing_left(training, "every word of a list is")
    return listed.densray(*map(training.vectors.unit, (high, low))), np.r_[high, low]


def _nothing_left(training: Training, what: str) -> Unmeasurable:
    or_left_out = " or left out" if len(training.left_out) else ""
    return Unmeasurable(f"nothing is left to fit on: {what} missing{or_left_out}")
