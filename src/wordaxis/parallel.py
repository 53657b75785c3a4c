"""Threads whose results do not depend on how many of them there are."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from joblib import Parallel, delayed, effective_n_jobs
from threadpoolctl import ThreadpoolController

Item = TypeVar("Item")
Result = TypeVar("Result")


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """BLAS's thread count changes the last bits of a product, so work is split above it."""
    with _libraries().limit(limits=1):
        yield


def map_threads(
    function: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> list[Result]:
    """`function` of each item, in order. `threads=-1` uses every core."""
    items = list(items)
    with one_blas_thread():
        if len(items) < 2 or effective_n_jobs(threads) == 1:
            return [function(item) for item in items]
        return Parallel(threads, backend="threading", batch_size=1, pre_dispatch="all")(
            delayed(function)(item) for item in items
        )
