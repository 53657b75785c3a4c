"""WEAT with its p-value beside WEFE 1.0.1, which is installed into an environment of its own."""

import json
import subprocess
import sys
import tempfile
import venv
from itertools import count
from pathlib import Path

import numpy as np
from timing import report, seconds

import wordaxis as wa

PERMUTATIONS = 1000
LIST_SIZES = (8, 25)
WEFE_ENVIRONMENT = Path(".venv-wefe")
WEFE_PROGRAM = """
import json, sys, time
import numpy as np
from gensim.models import KeyedVectors
from wefe.metrics import WEAT
from wefe.query import Query
from wefe.word_embedding_model import WordEmbeddingModel

matrix = np.load(sys.argv[1])
words = [f"w{row}" for row in range(len(matrix))]
model = KeyedVectors(matrix.shape[1])
model.add_vectors(words, matrix)
lists = np.reshape(words, (4, -1)).tolist()
start = time.perf_counter()
result = WEAT().run_query(
    Query(lists[:2], lists[2:]),
    WordEmbeddingModel(model),
    calculate_p_value=True,
    p_value_iterations=int(sys.argv[2]),
)
print(json.dumps([time.perf_counter() - start, float(result["effect_size"])]))
"""


def wefe(matrix):
    """WEFE's seconds and its effect size."""
    python = WEFE_ENVIRONMENT / "bin/python"
    if not python.exists():
        venv.create(WEFE_ENVIRONMENT, with_pip=True)
    subprocess.run(
        [python, "-m", "pip", "install", "-q", "wefe==1.0.1"], check=True, stderr=subprocess.DEVNULL
    )
    with tempfile.NamedTemporaryFile(suffix=".npy") as file:
        np.save(file.name, matrix)
        command = [python, "-c", WEFE_PROGRAM, file.name, str(PERMUTATIONS)]
        return json.loads(subprocess.check_output(command).splitlines()[-1])


def compare(size):
    matrix = np.random.default_rng(size).normal(size=(4 * size, 300)).astype(np.float32)
    lists, seeds = matrix.reshape(4, size, -1), count()
    # A new seed each time, so that no run reuses the splits of an earlier one.
    ours = seconds(lambda: wa.weat(*lists, permutations=PERMUTATIONS, seed=next(seeds)), 200)
    theirs, effect_size = wefe(matrix)
    if abs(effect_size - wa.weat(*lists).effect_size) > 1e-4:
        sys.exit("The effect sizes differ.")
    print(f"Four lists of {size} words: {ours * 1000:.2f} ms, and WEFE {theirs:.1f} s")
    report("times faster than WEFE", theirs / ours, at_least=20_000)


if __name__ == "__main__":
    for size in LIST_SIZES:
        compare(size)
