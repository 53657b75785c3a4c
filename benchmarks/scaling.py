"""Ten times the usual size along each axis: python benchmarks/scaling.py [AXIS ...]"""

import json
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from commands import beside_peers
from inputs import write_inputs
from timing import WORDAXIS, command, report


class Size(NamedTuple):
    words: int = 200_000
    dimensions: int = 300
    scored: int = 17_000
    shuffles: int = 1000


FEW_SCORED, FEW_WORDS = Size(words=20_000, scored=1000), Size(words=2000, scored=1000)
# The usual size, the larger one, and the most that time and memory may grow between them.
AXES = {
    "scored": (Size(), Size(scored=170_000), 10, 10),
    "shuffles": (Size(), Size(shuffles=10_000), 10, 1.1),
    "vocabulary": (Size(), Size(words=2_000_000), 10, 10),
    "dimensions": (FEW_SCORED, FEW_SCORED._replace(dimensions=3072), 10, 10),
    "few-words": (FEW_WORDS, FEW_WORDS._replace(dimensions=3072), 10, 10),
}


@cache
def measure(size):
    print(size)
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_inputs(Path(scratch, "in"), size.words, size.dimensions, size.scored)
        vocabulary = max(size.scored, 50_000)
        runs = beside_peers(
            folder, "vectors.bin", shuffles=size.shuffles, vocabulary=vocabulary, repeats=1
        )
        given = f"'store', 'scores.csv', vocabulary_size={vocabulary}"
        (folder / "study.json").write_text(json.dumps(study(size.shuffles, vocabulary)))
        for label, words in {
            "wa.find_direction": python(f"wa.find_direction({given}, shuffles={size.shuffles})"),
            "wa.fit_eraser": python(f"wa.fit_eraser({given})"),
            "wa.audit": python("wa.audit('store')"),
            "the workflow": [WORDAXIS, "run", "--cores", 2, "--configfile", "study.json"],
        }.items():
            runs[label] = command(*words, cwd=folder)
            print(f"  {label}: {runs[label]}", flush=True)
    return runs


def python(call):
    return [sys.executable, "-c", f"import wordaxis as wa; {call}"]


def study(shuffles, vocabulary):
    """The scores stand for gender and for valence, so that every stage has work."""
    return {
        "embeddings": {"mine": {"path": "vectors.bin", "language": "en"}},
        "datasets": {"scores": {"path": "scores.csv", "language": "en"}},
        "subspaces": {"gender": {"en": {"datasets": ["scores"], "spare": None}}},
        "side_effects": {"lexicons": {"en": "scores"}},
        "study": {"embeddings": ["mine"], "datasets": ["scores"], "subspaces": ["gender"]},
        "shuffles": shuffles,
        "vocabulary_size": vocabulary,
        "network": "none",
    }


if __name__ == "__main__":
    for axis in sys.argv[1:] or AXES:
        usual, larger, most_time, most_memory = AXES[axis]
        before, after = measure(usual), measure(larger)
        print(f"Ten times the {axis}: the greatest growth")
        for field, most in (("seconds", most_time), ("megabytes", most_memory)):
            growth = {k: getattr(after[k], field) / getattr(before[k], field) for k in before}
            worst = max(growth, key=growth.get)
            report(f"{field}, in {worst}", growth[worst], at_most=most)
