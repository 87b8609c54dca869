"""Keeps the last run's intermediate results, so that an edit redoes only what it touched."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar, cast

T = TypeVar("T")
_Entries = dict[Hashable, tuple[Sequence[object], object]]

_KEPT_SEARCHES = 8
"""More would make a longer run of undos instant, and each holds a placement in memory."""


class Cache:
    """Results by key, each valid for as long as its sources are the very same objects."""

    def __init__(self) -> None:
        self._last: _Entries = {}
        self._now: _Entries = {}
        self._searches: dict[str, object] = {}
        self.solved: dict[bytes, Any] = {}
        """The solver's latest answers and refusals, which outlast a run."""

    def next_run(self) -> None:
        """Forget whatever the run that just ended did not use."""
        self._last = self._now
        self._now = {}

    def get(self, key: Hashable, sources: Sequence[object], compute: Callable[[], T]) -> T:
        """`compute()`, unless it was done for this `key` and these very objects."""
        full = (key, *map(id, sources))
        # An entry holds on to its sources, so that their ids cannot be reused.
        entry = self._now.get(full) or self._last.get(full) or (sources, compute())
        self._now[full] = entry
        return cast(T, entry[1])

    def remember(self, digest: str, search: Callable[[], T]) -> T:
        """For a long search, whose last few results outlast a run, as undo may need them.

        The least recently used result is dropped first.
        """
        outcome = self._searches.pop(digest) if digest in self._searches else search()
        oldest_first = [*self._searches.items(), (digest, outcome)]
        self._searches = dict(oldest_first[-_KEPT_SEARCHES:])
        return cast(T, outcome)
