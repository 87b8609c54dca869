"""Runs long work on one thread that never touches a widget. A stale result is dropped.

A job must not import a module that defines Qt subclasses. The window's thread looks PySide's
types up all the time, and they are not known to be safe against another thread adding one.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from core.base.messages import Message
from core.base.problems import CutlineError
from core.base.progress import Cancelled, watched_by

T = TypeVar("T")


@dataclass(eq=False)
class _Job:
    owner: QObject
    slot: str | None
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[CutlineError], object] | None
    gives_way: bool = False
    is_cancelled: bool = False
    """It is to stop at its next checkpoint."""
    is_superseded: bool = False
    """Nobody is to hear how it ended."""

    def supersede(self) -> None:
        self.is_cancelled = True
        self.is_superseded = True

    @property
    def is_wanted(self) -> bool:
        """A job with no slot, such as a save, has had its effect even if Cancel came late."""
        if self.is_superseded or not shiboken6.isValid(self.owner):
            return False
        return self.slot is None or not self.is_cancelled


@dataclass(frozen=True)
class _Outcome:
    """What a job returned, or else what it raised."""

    value: Any = None
    error: BaseException | None = None


class Worker(QObject):
    """A queue of jobs, whose results come back on the window's thread."""

    busy_changed = Signal(bool)
    progressed = Signal(object, object)
    refused = Signal(object)
    """A `CutlineError` from a job that has no `failed` of its own."""
    crashed = Signal(object)
    cancelled = Signal()
    _ended = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "cutline")
        self._jobs: list[_Job] = []
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return any(not job.is_cancelled for job in self._jobs)

    @property
    def is_writing(self) -> bool:
        """Whether a job with no slot, such as an export, has yet to end."""
        return any(job.slot is None and not job.is_cancelled for job in self._jobs)

    def submit(
        self,
        owner: QObject,
        slot: str | None,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[CutlineError], object] | None = None,
        *,
        gives_way: bool = False,
    ) -> None:
        """Queue `work` for the thread. `done` or `failed` is later called on the window's.

        Jobs run in order. A job supersedes its owner's earlier one in the same `slot`. One that
        writes a file has no slot, as nothing may take its place.

        Nothing waits behind a job that `gives_way`. It stops for any later one, and begins again
        after it.
        """
        if slot:
            self.drop(owner, slot)
        in_the_way = [job for job in self._jobs if job.gives_way and not job.is_cancelled]
        self._queue(_Job(owner, slot, work, done, failed, gives_way))
        for job in in_the_way:
            again = replace(job)
            job.supersede()
            self._queue(again)
        self.busy_changed.emit(True)

    def _queue(self, job: _Job) -> None:
        self._jobs.append(job)
        self._pool.submit(self._run, job)

    def drop(self, owner: QObject, slot: str) -> None:
        """Stop the owner's job in this slot, and hear nothing more of it."""
        for job in self._jobs:
            if job.owner is owner and job.slot == slot:
                job.supersede()

    def drop_all_but_writing(self) -> None:
        for job in self._jobs:
            if job.slot is not None:
                job.supersede()
        self.busy_changed.emit(self.is_busy)

    def cancel(self) -> None:
        """What the Cancel button does."""
        for job in self._jobs:
            job.is_cancelled = True
        self.busy_changed.emit(False)
        self.cancelled.emit()

    def stop(self) -> None:
        """Cancel all, and wait until the running job has cleared up."""
        for job in self._jobs:
            job.supersede()
        self._pool.shutdown()

    def _run(self, job: _Job) -> None:
        def watch(stage: Message | None, done: float | None) -> None:
            if job.is_cancelled:
                raise Cancelled
            if stage or done is not None:
                self.progressed.emit(stage, done)

        try:
            with watched_by(watch):
                watch(None, None)
                value = job.work()
        except BaseException as error:  # a panic in Polars is no Exception
            self._ended.emit(job, _Outcome(error=error))
        else:
            self._ended.emit(job, _Outcome(value))

    def _deliver(self, job: _Job, outcome: _Outcome) -> None:
        self._jobs.remove(job)
        error = outcome.error
        try:
            if not job.is_wanted or isinstance(error, Cancelled):
                return
            if error is None:
                job.done(outcome.value)
            elif not isinstance(error, CutlineError):
                self.crashed.emit(error)
            elif job.failed:
                job.failed(error)
            else:
                self.refused.emit(error)
        finally:
            self.busy_changed.emit(self.is_busy)
