"""Writing a file so that it is replaced whole or not at all."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from core.base import locks
from core.base.messages import Message, msg
from core.base.problems import fault

_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)
"""Seconds between tries at renaming. More outwait a slower scanner, but delay a true refusal."""


def reason(error: OSError) -> Message:
    known = {
        errno.ENOENT: msg("there is no such file or folder"),
        errno.ENOSPC: msg("the disk is full"),
        errno.EACCES: msg("permission is denied, or another program has it open"),
        errno.EISDIR: msg("it is a folder"),
    }
    return known.get(error.errno or 0) or msg("{text}", text=error.strerror or error)


def refuse_inputs(target: Path, inputs: Iterable[str | int]) -> None:
    """Raise if writing `target` would replace one of the files that the result came from."""
    for name in inputs:
        with suppress(OSError):
            if os.path.samestat(target.stat(), os.stat(name)):
                text = msg("this is one of the input files. Choose another name for the output.")
                raise fault(text, str(target))


def _remove_abandoned_drafts(folder: Path) -> None:
    """A killed process cannot delete its draft, so the next write in that folder does."""
    for draft in folder.glob(".cutline-*.part"):
        with suppress(OSError):
            locks.remove_if_abandoned(draft)


def _copy_permissions(target: Path, draft: Path) -> None:
    """The group comes first, as changing it can clear a part of the mode."""
    if sys.platform != "win32":
        with suppress(OSError):  # the target may be new, or the user may not be in its group
            os.chown(draft, -1, target.stat().st_gid)
    with suppress(OSError):  # some file systems have no modes
        draft.chmod(stat.S_IMODE(target.stat().st_mode))


def _rename(draft: Path, target: Path) -> None:
    """Try several times, as Windows refuses while a virus scanner has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(pause)
    return os.replace(draft, target)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yield a stream whose bytes become `path` only if the block ends without an error."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be renamed over
            with path.open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        _remove_abandoned_drafts(target.parent)
        draft = target.with_name(f".cutline-{os.urandom(6).hex()}.part")
        try:
            with draft.open("xb") as stream:
                with suppress(OSError):  # some file systems have no locks
                    locks.lock(stream.fileno())
                _copy_permissions(target, draft)
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
                if sys.platform == "win32":  # it cannot rename an open file
                    stream.close()
                _rename(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        text = msg("cannot be written: {reason}. Nothing was changed.", reason=reason(error))
        raise fault(text, str(path)) from error


def stamp(path: str | Path) -> tuple[int, int] | None:
    """What tells that a file changed on disk, or None if it is gone."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
