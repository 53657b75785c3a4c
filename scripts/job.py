"""What every script does around its work. A script imports this before anything else."""

import gc
import logging
import os
import resource
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from __main__ import snakemake as _snakemake

# An environment that Snakemake builds (--sdm conda) has the dependencies, but not wordaxis.
sys.path.append(str(Path(__file__).parents[1] / "src"))

from wordaxis.errors import InputError
from wordaxis.files import remove_drafts

# Libraries read these as they load. BLAS's thread count changes the last bits of a result, so jobs
# divide their work above it. polars parses while Python reads on, which takes a thread too.
for _library in ("OMP", "OPENBLAS", "GOTO", "MKL", "RAYON"):
    os.environ[f"{_library}_NUM_THREADS"] = "1"
os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
os.environ["POLARS_MAX_THREADS"] = str(max(1, _snakemake.threads - 1))

# A job is short, and mostly imports: looking for garbage among new modules finds none.
gc.set_threshold(200_000)

_STARTED = time.monotonic()


@contextmanager
def running(snakemake):
    """Yield the job's settings. Messages go to the terminal and the log."""
    logger, terminal = logging.getLogger("wordaxis"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(terminal)
    logging.raiseExceptions = False  # A full disk must not bury its own message.
    try:
        logger.addHandler(logging.FileHandler(snakemake.log[0], "w", encoding="utf-8"))
        for output in snakemake.output:
            remove_drafts(output)
        yield snakemake.params.job
    except InputError as error:
        logger.error("Error: %s", error)
    except OSError as error:
        logger.error("Error: %s. Check the path, its permissions and the free disk space.", error)
    except Exception:
        logger.exception("This is a fault in wordaxis. Please report it with this log.")
    else:
        logger.removeHandler(terminal)
        logger.info("Done in %.1f s, with at most %d MB.", time.monotonic() - _STARTED, _peak_mb())
        return
    sys.exit(1)


def _peak_mb():
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_a_unit / 1e6
