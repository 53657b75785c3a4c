"""Each whole command, from its start to its exit, beside a script that uses the peers."""

import sys
import tempfile
from pathlib import Path

from inputs import write_inputs
from timing import PEERS, WORDAXIS, command, peer_python, report

# Words, dimensions, scored words, and the file.
SIZES = (
    (3000, 100, 300, "small.vec"),
    (200_000, 300, 5000, "large.vec"),
    (200_000, 300, 5000, "large.bin"),
)


def beside_peers(folder, name, *, shuffles=1000, vocabulary=50_000, repeats=3):
    """Print how many times faster each command is than its peer, and return its runs."""
    stock, out = [sys.executable, PEERS / "with_scikit_learn.py"], f"out-{name}"
    size = ["--vocabulary-size", vocabulary]
    fit = ["fit", name, "scores.csv", "--shuffles", shuffles, *size]
    runs = {}
    for label, ours, peer in (
        ("fit", fit, [*stock, "fit", name, shuffles, "files"]),
        ("fit --no-files", [*fit, "--no-files"], [*stock, "fit", name, shuffles]),
        (
            "debias",
            ["debias", name, "--scores", "scores.csv", "-o", out, *size],
            [peer_python("leace"), PEERS / "with_concept_erasure.py", "debias", name, out],
        ),
        (
            "audit",
            ["audit", name, "--lists", "lists.csv"],
            [peer_python("wefe"), PEERS / "with_wefe.py", "audit", name],
        ),
        ("convert", ["convert", name, "store"], [*stock, "convert", name]),
    ):
        runs[label] = mine = command(WORDAXIS, *ours, cwd=folder, repeats=repeats)
        theirs = command(*peer, cwd=folder, repeats=repeats)
        report(f"{label}: {mine}; peer {theirs}", theirs.seconds / mine.seconds, at_least=2)
    return runs


if __name__ == "__main__":
    report("wordaxis --help, seconds", command(WORDAXIS, "--help", repeats=5).seconds, at_most=0.3)
    for words, dimensions, scored, name in SIZES:
        print(f"{name}, {words:,} × {dimensions}, {scored:,} scored: times faster than the peer")
        with tempfile.TemporaryDirectory() as scratch:
            beside_peers(write_inputs(Path(scratch, "in"), words, dimensions, scored, name), name)
