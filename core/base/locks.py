"""Tells a temporary file that is in use from one that a killed process left behind."""

import os
import sys
import time
from pathlib import Path

_GRACE_SECONDS = 60
"""A file that may not be locked yet is left for this long, in case its writer is only slow."""


def lock(descriptor: int) -> None:
    """Mark a file as in use until it is closed or its process dies. Raises if it is in use."""
    if sys.platform != "win32":  # there, a file that is open cannot be deleted anyway
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def is_old(status: os.stat_result) -> bool:
    return time.time() - status.st_mtime > _GRACE_SECONDS


def remove_if_abandoned(path: Path) -> bool:
    """Whether the file was removed. Raises `OSError` if it is in use."""
    with path.open("r+b") as stream:
        lock(stream.fileno())
        status = os.fstat(stream.fileno())
    # A new file is unguarded for a moment: before it is locked, or on Windows once closed.
    is_guarded = status.st_size > 0 and sys.platform != "win32"
    if not is_guarded and not is_old(status):
        return False
    path.unlink()
    return True
