"""Lets whoever started long work follow it and cancel it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from core.base.messages import Message

Watcher = Callable[[Message | None, float | None], None]
"""Gets the stage, if it is new, and the share done, if known. It may raise `Cancelled`."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(Exception):
    """Raised by a watcher to abandon the work."""


def checkpoint(stage: Message | None = None, done: float | None = None) -> None:
    if watcher := _watcher.get():
        watcher(stage, done)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
