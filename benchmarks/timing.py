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

    def _once(self, command: Command, expected: int) -> Timing:
        output = self.folder / "output"
        said = self.folder / "errors"
        with output.open("wb") as stream, said.open("wb") as errors:
            began = time.perf_counter()
            process = subprocess.Popen(command, stdout=stream, stderr=errors)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != expected:
            sys.exit(f"{command} ended with {process.returncode}:\n{said.read_text()}")
        with output.open("rb") as written:
            digest = hashlib.file_digest(written, "sha256").hexdigest()
        return Timing(
            seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), digest
        )

    def side_by_side(
        self, commands: Mapping[str, Command], runs: int = 0, failing: str = ""
    ) -> dict[str, Timing]:
        """Each command's median time and highest peak. They take turns, to share any noise."""
        found: dict[str, list[Timing]] = {name: [] for name in commands}
        for _ in range(min(runs or self.runs, self.runs)):
            for name, command in commands.items():
                found[name].append(self._once(command, int(name == failing)))
        return {
            name: Timing(
                statistics.median(one.seconds for one in timings),
                max(one.mebibytes for one in timings),
                " ".join({one.digest for one in timings}),
            )
            for name, timings in found.items()
        }


def table(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|{'---|' * len(titles)}", flush=True)


def line(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"
