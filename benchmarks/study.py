"""The workflow on 2 cores, from cached downloads, beside scikit-learn on one dataset.

It runs in a new folder, so conversions count too. Downloads are shared with `make run`.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from permutation_test import scored_vectors, stock_seconds
from timing import report, seconds

ROOT = Path(__file__).parents[1]
CACHE = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "resources/downloads").absolute()


def run(folder, *targets):
    command = [sys.executable, "-m", "snakemake", *targets, "--snakefile", ROOT / "Snakefile"]
    options = ["--cores", "2", "--config", f"cache={CACHE}"]
    return seconds(
        lambda: subprocess.run(command + options, cwd=folder, check=True, capture_output=True), 1
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        run(folder, "results/tables/datasets.tsv")  # Fills the cache.
    with tempfile.TemporaryDirectory() as folder:
        first_paper = run(folder, "explore", "debias")
    with tempfile.TemporaryDirectory() as folder:
        everything, nothing = run(folder), run(folder)
    largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20
    stock = stock_seconds(*scored_vectors(4517), few=20)

    print(f"permutation_test_score on 4,517 words: {stock:.0f} s")
    print(f"First paper {first_paper:.0f} s, all {everything:.0f} s, again {nothing:.1f} s")
    report("first paper, over scikit-learn's one dataset", first_paper / stock, at_most=0.4)
    report("everything, over scikit-learn's one dataset", everything / stock, at_most=1)
    report("largest job in GB, mapped files included", largest, at_most=1.5)
