"""Ten times the usual size along each axis, through the API, the commands and the workflow."""

import json
import sys
import tempfile
from pathlib import Path

from timing import WORDAXIS, command, write_inputs

USUAL = {"words": 200_000, "dimensions": 300, "scored": 17_000, "shuffles": 1000}
FEW_WORDS = USUAL | {"words": 20_000, "scored": 1000}
SIZES = {
    "usual: 200,000 × 300, 17,000 scored, 1,000 shuffles": USUAL,
    "170,000 scored": USUAL | {"scored": 170_000},
    "10,000 shuffles": USUAL | {"shuffles": 10_000},
    "2,000,000 words": USUAL | {"words": 2_000_000},
    "few words: 20,000 × 300, 1,000 scored": FEW_WORDS,
    "few words, 3,072 dimensions": FEW_WORDS | {"dimensions": 3072},
}


def measure(folder, words, dimensions, scored, shuffles):
    write_inputs(folder, words, dimensions, scored)
    vocabulary = max(scored, 50_000)
    config = {
        "embeddings": {"mine": {"path": "vectors.bin", "language": "en"}},
        "datasets": {"scores": {"path": "scores.csv", "language": "en"}},
        "study": {"embeddings": ["mine"], "datasets": ["scores"], "subspaces": []},
        "shuffles": shuffles,
        "vocabulary_size": vocabulary,
        "network": "none",
    }
    (folder / "study.json").write_text(json.dumps(config))
    call = (
        f"find_direction('store', 'scores.csv', shuffles={shuffles}, vocabulary_size={vocabulary})"
    )
    size = ["--vocabulary-size", vocabulary]
    for label, arguments in {
        "wordaxis convert": [WORDAXIS, "convert", "vectors.bin", "store"],
        "wa.find_direction": [sys.executable, "-c", f"import wordaxis as wa; wa.{call}"],
        "wordaxis fit": [WORDAXIS, "fit", "store", "scores.csv", "--shuffles", shuffles, *size],
        "wordaxis debias": [
            WORDAXIS,
            "debias",
            "store",
            "--scores",
            "scores.csv",
            "-o",
            "out.bin",
            *size,
        ],
        "wordaxis audit": [WORDAXIS, "audit", "store", "--lists", "lists.csv"],
        "wordaxis run": [WORDAXIS, "run", "--cores", 2, "--configfile", "study.json"],
    }.items():
        run = command(*arguments, cwd=folder)
        print(f"  {label:<24}{run.seconds:>8.1f} s{run.megabytes:>8,.0f} MB", flush=True)


if __name__ == "__main__":
    for name, size in SIZES.items():
        print(name)
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch, "in"), **size)
