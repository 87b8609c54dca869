"""Autosaves unsaved work, and finds what an earlier run left behind."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from core.base.files import reason
from core.base.messages import msg
from core.base.problems import fault
from gui.platform import settings
from gui.state.session import Opened, Session, prepare_work
from gui.state.worker import Worker

_DELAY_MS = 300
"""A crash loses the edits of this long. A shorter delay writes the whole project more often."""


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    return lock


def _is_in_use(path: Path) -> bool:
    """Whether a running Cutline holds its lock. One that cannot be written does not count."""
    lock = _lock(path)
    return not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError


def _recovered(path: Path) -> Opened:
    from core.project import storage
    from core.readers.source import Source

    return replace(prepare_work(storage.read(Source.of(path))), is_unsaved=True)


class Autosave(QObject):
    """Keeps a copy of unsaved work in the user's data folder."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.worker = Worker(self)  # its own, so that a long save never delays a result
        self._path: Path | None = None
        self._lock: QLockFile | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.save_now)
        session.edited.connect(self._schedule)
        session.stored.connect(self.save_now)
        session.closed.connect(self.save_now)

    @staticmethod
    def folder() -> Path:
        folder = settings.data_folder() / "recovery"
        folder.mkdir(exist_ok=True)
        return folder

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _take_over(self, path: Path) -> bool:
        """Autosave to this file from now on, if it can be locked."""
        lock = _lock(path)
        if not lock.tryLock(0):
            return False
        self._forget()
        self._path = path
        self._lock = lock
        return True

    def _forget(self) -> None:
        if self._path and self._lock:
            self.discard(self._path)
            self._lock.unlock()

    def _claim(self) -> Path | None:
        """A file to autosave to. If there can be none, the user is told."""
        try:
            if self._take_over(self.folder() / f"{os.urandom(6).hex()}.cutline"):
                return self._path
            why = msg("the disk is full, or the folder is read-only")
        except OSError as error:
            why = reason(error)
        self.worker.refused.emit(fault(msg("Its folder cannot be written: {reason}.", reason=why)))
        return None

    def save_now(self) -> None:
        """Copy unsaved work, or remove the copy if there is none."""
        if self._session.project and self._session.is_unsaved:
            path = self._path or self._claim()
            if path:
                from core.project import storage

                work = partial(storage.save, self._session.to_store(), path)
                self.worker.submit(self, "save", work, lambda _: None)
        elif self._path:
            self.worker.submit(self, "save", partial(self.discard, self._path), lambda _: None)

    def left_behind(self) -> list[Path]:
        """Autosaves whose Cutline is no longer running, newest first."""
        with suppress(OSError):
            paths = [path for path in self.folder().glob("*.cutline") if not _is_in_use(path)]
            return sorted(paths, key=lambda path: -path.stat().st_mtime)
        return []

    def restore(self, path: Path) -> None:
        def show(work: Opened) -> None:
            self._take_over(path)
            self._session.open(work)

        self._session.worker.submit(self, "restore", partial(_recovered, path), show)

    @staticmethod
    def discard(path: Path) -> None:
        with suppress(OSError):
            path.unlink()

    def stop(self) -> None:
        """Remove the copy on quitting, as the user has by then saved or discarded the work."""
        self._timer.stop()
        self.worker.stop()
        self._forget()
