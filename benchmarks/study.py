"""The default workflow from cached downloads: python benchmarks/study.py [CACHE]

Each run is in a new folder, so conversions count too. Downloads are shared with `make run`.
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from inputs import scored_vectors
from permutation_test import stock_seconds
from timing import ROOT, command, report, seconds

CACHE = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "resources/downloads").absolute()
BUSY = """
import os; os.environ["OMP_NUM_THREADS"] = "1"
import numpy as np
X = np.random.default_rng(0).normal(size=(10_000, 300))
for _ in range(150): np.linalg.eigh(np.cov(X.T)), sum(range(300_000))
"""


def run(folder, *targets, cores=2, snakefile=ROOT / "Snakefile", repeats=1):
    options = ["--snakefile", snakefile, "--cores", cores, "--config", f"cache={CACHE}"]
    return command(
        sys.executable, "-m", "snakemake", *targets, *options, cwd=folder, repeats=repeats
    )


def fresh(*targets, cores=2):
    with tempfile.TemporaryDirectory() as folder:
        return run(folder, *targets, cores=cores)


def independent_speed_up():
    """What a second core gives two processes that share nothing."""

    def busy(copies):
        with ThreadPoolExecutor(copies) as pool:
            list(pool.map(lambda _: command(sys.executable, "-c", BUSY), range(copies)))

    turns = [[seconds(lambda n=n: busy(n), 1) for n in (1, 2)] for _ in range(4)]
    one, two = map(min, zip(*turns, strict=True))
    return min(2 * one / two, 2)  # More than 2 can only be the machine's drift.


if __name__ == "__main__":
    fresh("results/tables/datasets.tsv")  # Fills the cache.
    first_paper = fresh("explore", "debias")
    # In turns, and twice each, because a machine's speed drifts.
    one_core, everything, one_core_again = fresh(cores=1), fresh(), fresh(cores=1)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as empty:
        everything, nothing = min(everything, run(folder)), run(folder, repeats=7)
        Path(empty, "Snakefile").write_text("rule all:\n    input: []\n")
        baseline = run(empty, snakefile="Snakefile", repeats=7)
    stock, ideal = stock_seconds(*scored_vectors(4517), few=20), independent_speed_up()

    print(f"permutation_test_score on 4,517 words takes {stock:.0f} s. The study's share of that:")
    report(f"first paper, {first_paper.seconds:.0f} s", first_paper.seconds / stock, at_most=0.4)
    report(f"everything, {everything.seconds:.0f} s", everything.seconds / stock, at_most=1)
    report("largest job in GB, mapped files included", everything.megabytes / 1000, at_most=1.5)
    label = f"no work, {nothing.seconds:.2f} s, over an empty Snakefile's {baseline.seconds:.2f} s"
    report(label, nothing.seconds / baseline.seconds, at_most=1.3)
    speed_up = min(one_core, one_core_again).seconds / everything.seconds
    label = f"second core's speed-up, {speed_up:.2f}, over two independent processes' {ideal:.2f}"
    report(label, speed_up / ideal, at_least=0.8)
