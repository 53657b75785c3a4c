"""Trying again, with growing pauses, after a fault that may pass."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from wordaxis.sources.locations import Unreachable

logger = logging.getLogger(__name__)

PAUSES = (0.5, 1.0, 2.0, 4.0, 8.0)  # Seconds.

T = TypeVar("T")


def retry(attempt: Callable[[], T], what: str, *, progress: Callable[[], int] = lambda: 0) -> T:
    """The attempt's result. The pauses start over whenever `progress` reaches a new high."""
    furthest, failures = progress(), 0
    while True:
        try:
            return attempt()
        except Unreachable as problem:
            if progress() > furthest:
                furthest, failures = progress(), 0
            if failures == len(PAUSES):
                raise
            logger.warning("%s %s; trying again in %g s", what, problem, PAUSES[failures])
            time.sleep(PAUSES[failures])
            failures += 1
