"""What every script does around its work."""

import logging
import sys
from contextlib import contextmanager

from wordaxis.errors import InputError


@contextmanager
def running(snakemake):
    """Yield the job's settings. Messages go to the terminal and the log."""
    logger = logging.getLogger("wordaxis")
    logger.setLevel(logging.INFO)
    logger.addHandler(logging.StreamHandler())
    try:
        logger.addHandler(logging.FileHandler(snakemake.log[0], "w", encoding="utf-8"))
        yield snakemake.params.job
    except InputError as error:
        logger.error("Error: %s", error)
    except OSError as error:
        logger.error("Error: %s. Check the path, its permissions and the free disk space.", error)
    except Exception:
        logger.exception("This is a fault in wordaxis. Please report it with this log.")
    else:
        return
    sys.exit(1)
