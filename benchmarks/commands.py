"""Each whole command, from its start to its exit, beside a script that uses the peers."""

import sys
import tempfile
from pathlib import Path

from timing import PEERS, WORDAXIS, command, peer_python, report, write_inputs

# Words, dimensions, scored words, and the file.
SIZES = (
    (3000, 100, 300, "small.vec"),
    (200_000, 300, 5000, "large.vec"),
    (200_000, 300, 5000, "large.bin"),
)


def compare(folder, name):
    stock, out = [sys.executable, PEERS / "with_scikit_learn.py"], f"out-{name}"
    leace = [peer_python("leace"), PEERS / "with_concept_erasure.py", "debias", name, out]
    for label, ours, peer in (
        ("fit --no-files", ["fit", name, "scores.csv", "--no-files"], [*stock, "fit", name]),
        ("debias", ["debias", name, "--scores", "scores.csv", "-o", out], leace),
        (
            "audit",
            ["audit", name, "--lists", "lists.csv"],
            [peer_python("wefe"), PEERS / "with_wefe.py", "audit", name],
        ),
        ("convert", ["convert", name, "store"], [*stock, "convert", name]),
    ):
        mine = command(WORDAXIS, *ours, cwd=folder, repeats=3)
        theirs = command(*peer, cwd=folder, repeats=3 if mine.seconds < 1 else 1)
        both = (f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB" for run in (mine, theirs))
        report(f"{label}: {'; peer '.join(both)}", theirs.seconds / mine.seconds, at_least=2)
    report(
        "fit with its plot and predictions, seconds",
        command(WORDAXIS, "fit", name, "scores.csv", cwd=folder).seconds,
    )


if __name__ == "__main__":
    report("wordaxis --help, seconds", command(WORDAXIS, "--help", repeats=5).seconds, at_most=0.3)
    for words, dimensions, scored, name in SIZES:
        print(f"{name}, {words:,} × {dimensions}, {scored:,} scored: times faster than the peer")
        with tempfile.TemporaryDirectory() as scratch:
            compare(write_inputs(Path(scratch, "in"), words, dimensions, scored, name), name)
