"""Times whole processes. This one stays small, as a child inherits its parent's peak memory."""

import hashlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]
_PEAK_UNITS_PER_MEBIBYTE = 2**20 if sys.platform == "darwin" else 2**10
"""macOS gives a process's peak memory in bytes, and Linux in kibibytes."""


@dataclass(frozen=True)
class Timing:
    """How long a command took, its peak memory, and a digest of its output."""

    seconds: float
    mebibytes: float
    digest: str


@dataclass(frozen=True)
class Bench:
    """A folder of made-up data, and the commands timed on it."""

    folder: Path
    runs: int

    def data(self, kind: str, *sizes: int) -> Path:
        path = self.folder / f"{kind}-{'-'.join(map(str, sizes))}.txt"
        if not path.exists():
            make = [sys.executable, "-m", "benchmarks.data", kind, str(path), *map(str, sizes)]
            subprocess.run(make, check=True)
        return path

    def rules(self, text: str) -> Path:
        path = self.folder / f"{hashlib.sha256(text.encode()).hexdigest()[:8]}.toml"
        path.write_text(text)
        return path

    def _time_once(self, command: Command, expected_code: int) -> Timing:
        output = self.folder / "output"
        error_log = self.folder / "errors"
        with output.open("wb") as stream, error_log.open("wb") as errors:
            began = time.perf_counter()
            process = subprocess.Popen(command, stdout=stream, stderr=errors)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != expected_code:
            sys.exit(f"{command} ended with {process.returncode}:\n{error_log.read_text()}")
        with output.open("rb") as written:
            digest = hashlib.file_digest(written, "sha256").hexdigest()
        return Timing(seconds, usage.ru_maxrss / _PEAK_UNITS_PER_MEBIBYTE, digest)

    def side_by_side(
        self, commands: Mapping[str, Command], most_runs: int | None = None, failing: str = ""
    ) -> dict[str, Timing]:
        """Each command's median time and highest peak. They take turns, to share any noise.

        The command named `failing` must end with 1, and the others with 0.
        """
        runs = self.runs if most_runs is None else min(most_runs, self.runs)
        timings: dict[str, list[Timing]] = {name: [] for name in commands}
        for _ in range(runs):
            for name, command in commands.items():
                expected_code = 1 if name == failing else 0
                timings[name].append(self._time_once(command, expected_code))
        return {name: _summary(timings[name]) for name in commands}


def _summary(timings: Sequence[Timing]) -> Timing:
    return Timing(
        seconds=statistics.median(timing.seconds for timing in timings),
        mebibytes=max(timing.mebibytes for timing in timings),
        digest=" ".join({timing.digest for timing in timings}),
    )


def table(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|{'---|' * len(titles)}", flush=True)


def line(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"
