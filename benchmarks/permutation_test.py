"""The permutation test beside scikit-learn and beside the least that any implementation must do."""

import numpy as np
from inputs import scored_vectors
from peers.with_scikit_learn import held_out_r
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, permutation_test_score
from timing import allocated_megabytes, report, seconds

import wordaxis as wa

SHUFFLES = 1000
FOLDS = KFold(4, shuffle=True, random_state=0)
# Words: the targets against stock scikit-learn, its multi-output form, and the floor.
TARGETS = {
    130: (None, None, None),
    924: (500, 3, None),
    4517: (None, None, None),
    16834: (1000, 5, 1.5),
    40000: (None, None, None),
}


def stock_seconds(X, y, few=5):
    def run():
        permutation_test_score(LinearRegression(), X, y, cv=FOLDS, n_permutations=few)

    return seconds(run, 2) * (SHUFFLES + 1) / (few + 1)


def draw(y):
    return np.random.default_rng(0).permuted(np.tile(y, (SHUFFLES, 1)), axis=1)


def compare(n, over_stock, over_multi_output, over_floor):
    X, y = scored_vectors(n)
    two = seconds(lambda: wa.cross_validate(X, y, methods=("maxcov", "maxcorr")), 9)
    three = seconds(lambda: wa.cross_validate(X, y, methods=("maxcov", "maxcorr", "ridge")), 9)
    memory = allocated_megabytes(lambda: wa.cross_validate(X, y))
    print(f"{n:,} words: MaxCov and MaxCorr take {two * 1000:.0f} ms and {memory:.0f} MB")
    report(
        "times faster than permutation_test_score", stock_seconds(X, y) / two, at_least=over_stock
    )
    report(
        "times faster than one multi-output LinearRegression a fold",
        seconds(lambda: held_out_r(X, draw(y).T), 3) / two,
        at_least=over_multi_output,
    )
    report("time over the floor's", two / seconds(lambda: draw(y) @ X), at_most=over_floor)
    report("time with ridge over time without", three / two, at_most=2)


if __name__ == "__main__":
    for words, targets in TARGETS.items():
        compare(words, *targets)
