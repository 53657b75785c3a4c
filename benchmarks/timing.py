"""What the benchmarks share: clocks, invented inputs, peers' environments and printing."""

import subprocess
import sys
import time
import venv
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

ROOT = Path(__file__).parents[1]
PEERS = Path(__file__).with_name("peers")
WORDAXIS = Path(sys.executable).with_name("wordaxis")
# WEFE needs an older numpy than wordaxis does, and concept-erasure needs torch.
ENVIRONMENTS = {"wefe": ["wefe==1.0.1"], "leace": ["torch==2.13.0", "concept-erasure", "gensim"]}


def seconds(work, repeats=5):
    """The shortest of several runs, which is the least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def command(*words, cwd=None, repeats=1):
    """The fastest run. Memory is the peak of its largest process, mapped files included."""
    runs = []
    for _ in range(repeats):
        # Through a new small process, because a child's peak starts at its parent's size.
        wrapper = [sys.executable, "-S", Path(__file__).with_name("peak.py"), *map(str, words)]
        done = subprocess.run(wrapper, cwd=cwd, capture_output=True, text=True, check=False)
        if done.returncode:
            sys.exit(f"{words} failed:\n{done.stderr[-3000:]}")
        runs.append(Run(*map(float, done.stderr.split()[-2:]), done.stdout))
    return min(runs)


@cache
def peer_python(name):
    python = ROOT / f".venv-{name}/bin/python"
    if not python.exists():
        venv.create(python.parents[1], with_pip=True)
    command(python, "-m", "pip", "install", *ENVIRONMENTS[name])
    return python


def scored_vectors(n, dimensions=300):
    rng = np.random.default_rng(n)
    X = rng.normal(size=(n, dimensions)) * np.linspace(2, 0.5, dimensions)
    X /= np.linalg.norm(X, axis=1, keepdims=True)
    return X, X @ rng.normal(size=dimensions) + rng.normal(size=n)


def write_inputs(folder, words, dimensions, scored, name="vectors.bin"):
    """An embedding, scores.csv and lists.csv, in a new folder. Early words are shorter."""
    import wordaxis as wa

    folder.mkdir()
    X, y = scored_vectors(min(words, 20_000), dimensions)
    # Swapped in pairs, or they would look sorted and not in frequency order.
    names = [f"w{row ^ 1}" for row in range(words)]
    rows = np.arange(words) % len(X)
    wa.save_vectors(folder / name, np.round(X, 5).astype(np.float32)[rows], words=names)
    lines = (f"{names[row]},{y[rows[row]]:.4f}\n" for row in range(scored))
    (folder / "scores.csv").write_text("word,score\n" + "".join(lines))
    lists = np.reshape(names[:32], (8, 4))
    (folder / "lists.csv").write_text("X,Y,A,B\n" + "".join(",".join(row) + "\n" for row in lists))
    return folder


def report(name, value, *, at_least=None, at_most=None):
    verdict = ""
    if at_least is not None:
        verdict = f"target ≥ {at_least:,}: {'met' if value >= at_least else 'MISSED'}"
    if at_most is not None:
        verdict = f"target ≤ {at_most:,}: {'met' if value <= at_most else 'MISSED'}"
    print(f"  {name:<76}{value:>12,.2f}  {verdict}", flush=True)
