"""Temporary folders for roster data, which are cleared up even after a killed process."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from core.base import locks

_PREFIX = "cutline-scratch-"
_LOCK_NAME = "in-use"


def _remove_if_abandoned(folder: Path) -> None:
    lock_file = folder / _LOCK_NAME
    if lock_file.exists():
        is_abandoned = locks.remove_if_abandoned(lock_file)
    else:
        is_abandoned = locks.is_old(folder.stat())
    if is_abandoned:
        shutil.rmtree(folder, ignore_errors=True)


def remove_abandoned_folders() -> None:
    """A killed process cannot delete its folder, so a later one does."""
    folders = []
    with suppress(OSError):  # the system may have no temporary folder
        folders = list(Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"))
    for folder in folders:
        with suppress(OSError):  # it is in use, or another user's
            if not folder.is_symlink():
                _remove_if_abandoned(folder)


@contextmanager
def scratch_folder() -> Iterator[str]:
    """Yield the path of a private folder that lasts as long as the block."""
    remove_abandoned_folders()
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as folder,
        Path(folder, _LOCK_NAME).open("xb", buffering=0) as lock_file,
    ):
        with suppress(OSError):  # some file systems have no locks
            locks.lock(lock_file.fileno())
        lock_file.write(b"locked")  # an empty file counts as not locked yet
        yield folder
