"""`wordaxis run`: the bundled workflow, in the current folder."""

import os
import sys
from pathlib import Path
from typing import NoReturn

from wordaxis.config.defaults import BUNDLE

# Outside a checkout, these name the bundled copies.
BUNDLED = ("config/paper.yaml", "workflow/profiles/slurm")


def run(arguments: list[str]) -> NoReturn:
    given = [str(BUNDLE / a) if a in BUNDLED and not Path(a).exists() else a for a in arguments]
    # A profile sets its own cores. Otherwise the user's --cores comes later, and so wins.
    cores = [] if any(a.startswith("--profile") for a in given) else ["--cores", "all"]
    command = [sys.executable, "-m", "snakemake", "--snakefile", str(BUNDLE / "Snakefile")]
    os.execv(sys.executable, [*command, *cores, *given])
