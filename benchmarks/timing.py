"""What the benchmarks share: clocks, peers' environments and printing."""

import subprocess
import sys
import time
import tracemalloc
import venv
from functools import cache
from pathlib import Path
from typing import NamedTuple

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


def allocated_megabytes(work):
    """The peak of what a call allocates, arrays included."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


class Run(NamedTuple):
    """`megabytes` is the peak of the largest process, mapped files included."""

    seconds: float
    megabytes: float
    private_megabytes: float
    output: str

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def command(*words, cwd=None, repeats=1):
    """The fastest run. One that has taken ten seconds in all is not repeated."""
    runs = []
    while len(runs) < repeats and sum(run.seconds for run in runs) < 10:
        # Through a new small process, because a child's peak starts at its parent's size.
        wrapper = [sys.executable, "-S", Path(__file__).with_name("peak.py"), *map(str, words)]
        done = subprocess.run(wrapper, cwd=cwd, capture_output=True, text=True, check=False)
        if done.returncode:
            sys.exit(f"{words} failed:\n{done.stderr[-3000:]}")
        runs.append(Run(*map(float, done.stderr.split()[-3:]), done.stdout))
    return min(runs)


@cache
def peer_python(name):
    python = ROOT / f".venv-{name}/bin/python"
    if not python.exists():
        venv.create(python.parents[1], with_pip=True)
    command(python, "-m", "pip", "install", *ENVIRONMENTS[name])
    return python


def report(name, value, *, at_least=None, at_most=None):
    verdict = ""
    if at_least is not None:
        verdict = f"target ≥ {at_least:,}: {'met' if value >= at_least else 'MISSED'}"
    if at_most is not None:
        verdict = f"target ≤ {at_most:,}: {'met' if value <= at_most else 'MISSED'}"
    print(f"  {name:<76}{value:>12,.2f}  {verdict}", flush=True)
