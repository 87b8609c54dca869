"""Trials, what tries them, and the limit on that work."""

from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass
from typing import Protocol

import polars as pl

from core.base import limits
from core.base.messages import msg
from core.base.problems import fault
from core.base.progress import checkpoint, watched_by
from core.margins.outcomes import ChangeLog, Flags, Numbers


@dataclass(frozen=True, eq=False)
class Trials:
    """Each moves one mark, or one weight, by some steps."""

    indices: Numbers
    """Whose mark it is, or `NONE` for a weight."""
    columns: Numbers
    """The number of the mark's column, or of the weight."""
    steps: Numbers
    """Below 0 for a move down."""

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, chosen: Numbers | Flags | slice) -> "Trials":
        return Trials(self.indices[chosen], self.columns[chosen], self.steps[chosen])


class Trier(Protocol):
    """A way to learn what trials do."""

    batch: int
    """How many trials it takes at a time to good effect."""

    def cost(self, indices: Numbers) -> Numbers:
        """The least work for one trial of each of these candidates, in candidates to rank."""

    def effects(self, trials: Trials) -> pl.DataFrame:
        """What `outcomes.effects` makes. A trial that gives a fault has none."""


class Work:
    """What all the triers of one search share: the log of changes, the progress and the limit."""

    def __init__(self) -> None:
        self.changes = ChangeLog()
        self._allowance = limits.CLOSE_CALL_WORK
        self._trials = 1
        self._done = 0

    def spend(self, candidates: int) -> None:
        """Refuse work past the limit, before it is begun."""
        self._allowance -= candidates
        if self._allowance < 0:
            text = msg(
                "finding every close call would take too long: these rules need a new ranking for "
                "each value that is tried, and that comes to over {limit} candidates in all. Try "
                "fewer steps, or fewer candidates.",
                limit=f"{limits.CLOSE_CALL_WORK:,}",
            )
            raise fault(text)

    def expect(self, trials: int) -> None:
        """Start the progress anew, for at most so many trials."""
        self._trials = max(trials, 1)
        self._done = 0

    def advance(self, trials: int) -> None:
        self._done += trials
        checkpoint(None, min(self._done / self._trials, 1))


def without_stages() -> AbstractContextManager[None]:
    """Inside this, a ranking can be cancelled, but does not report its own progress."""
    outside = copy_context()
    return watched_by(lambda stage, done: outside.run(checkpoint))
