"""Runs a command and turns whatever happens into a message and an exit code."""

import gc
import io
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from core.base.files import reason
from core.base.messages import Message
from core.base.problems import CutlineError
from core.base.processor import guard_polars
from core.base.progress import watched_by
from core.cli.arguments import parse

_ALLOCATOR_SETTINGS = "narenas:1,oversize_threshold:0,dirty_decay_ms:10000"
"""For Polars' jemalloc, which reads them when it loads. Fresh memory is slow to come, so all
threads and all sizes share what is freed, and that is kept for some seconds."""


class _Progress:
    """One line on a terminal, shown once the work has taken half a second."""

    def __init__(self) -> None:
        self._quiet_until = time.monotonic() + 0.5
        self._stage = ""
        self._shown = ""

    def __call__(self, stage: Message | None, done: float | None) -> None:
        self._stage = str(stage or self._stage)
        if sys.stderr.isatty() and time.monotonic() > self._quiet_until:
            self.show(f"{self._stage}…" + ("" if done is None else f" {done:.0%}"))

    def show(self, text: str) -> None:
        if text != self._shown:
            print(f"\r{' ' * len(self._shown)}\r{text}", end="", file=sys.stderr, flush=True)
            self._shown = text

    def stop(self) -> None:
        self.show("")
        self._quiet_until = float("inf")


def main(arguments: Sequence[str]) -> int:
    args = parse(arguments)
    progress = _Progress()
    os.environ.setdefault("_RJEM_MALLOC_CONF", _ALLOCATOR_SETTINGS)

    def say(text: object) -> None:
        progress.show("")
        print(text, file=sys.stderr)

    try:
        from core.cli.commands import Run

        with watched_by(progress):
            code: int = getattr(Run(args, say, progress.stop), args.command)()
        sys.stdout.flush()
        return code
    except CutlineError as error:
        say(error)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        return 0
    except OSError as error:
        say(f"cutline: the output cannot be written: {reason(error)}.")
    except MemoryError:
        say("cutline: there is not enough memory for this file.")
    except KeyboardInterrupt:
        return 130
    except BaseException as error:  # a panic in Polars is no Exception
        say(f"cutline: an unexpected error stopped the work ({type(error).__name__}: {error}).")
    finally:
        progress.stop()
    return 1


def run() -> NoReturn:
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    guard_polars()
    gc.set_threshold(1_000_000)  # collecting while Polars loads takes a tenth of a short run
    code = main(sys.argv[1:])
    with suppress(OSError):
        sys.stderr.flush()
    os._exit(code)  # everything is written; freeing it piece by piece would only take time
