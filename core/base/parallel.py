"""Keeps both cores busy where Polars' steps are single-threaded."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def map_in_parallel(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Like `map`, but two items are worked on while the next is fetched."""
    items = iter(items)
    firsts = deque(islice(items, 2))
    if len(firsts) < 2:  # threads would take longer than a small file's one block does
        yield from map(work, firsts)
        return
    pending: deque[Future[R]] = deque()
    with ThreadPoolExecutor(2) as pool:
        while firsts:
            pending.append(pool.submit(work, firsts.popleft()))
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > 2:
                yield pending.popleft().result()
        for future in pending:
            yield future.result()
