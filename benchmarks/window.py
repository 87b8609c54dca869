"""How quick the window is."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.timing import Bench, line, table, verdict

PROBE = [sys.executable, "-m", "benchmarks.probe"]
_WITH_TEAMS = """format = 1
alphabet = "ascii"
order = ["total desc", "korean desc", "english asc", "name asc"]
column = [{ name = "name" }, { name = "korean" }, { name = "english" }, { name = "math" }]
score = [{ name = "total", formula = "korean + english + math" }]
team = [{ name = "Team", size = 50, ties = "all" }]
text.candidate = "{name}"
"""


def isolate(bench: Bench) -> None:
    """Keep the window away from the user's settings, and let it run without a display."""
    os.environ.update(XDG_CONFIG_HOME=str(bench.folder), XDG_DATA_HOME=str(bench.folder))
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def probe(bench: Bench, task: str, *paths: Path) -> dict[str, list[float]]:
    isolate(bench)
    output = subprocess.run(
        [*PROBE, task, *map(str, paths)], stdout=subprocess.PIPE, check=True
    ).stdout
    timings: dict[str, list[float]] = json.loads(output)
    return timings


def report(name: str, seconds: float, limit: float) -> None:
    line(name, f"{seconds * 1000:.0f}", f"under {limit * 1000:.0f}: {verdict(seconds < limit)}")


def _report_changes(runs: list[dict[str, list[float]]], rows: int, limit: float) -> None:
    for key, name in (("edit", "An edit"), ("rule", "A rule change")):
        report(f"{name}, {rows:,}", median(seconds for run in runs for seconds in run[key]), limit)


def window(bench: Bench, largest: int) -> None:
    isolate(bench)
    table("In the window", "Milliseconds", "Target")
    empty, ours = bench.side_by_side({task: [*PROBE, task] for task in ("empty", "start")}).values()
    report(
        f"Start (an empty window takes {empty.seconds * 1000:.0f})", ours.seconds, 2 * empty.seconds
    )
    if largest >= 100_000:
        runs = [probe(bench, "changes", bench.data("students", 100_000)) for _ in range(3)]
        report("Open to the painted ranking, 100,000", median(run["load"][0] for run in runs), 0.5)
        _report_changes(runs, 100_000, limit=0.1)
    if largest >= 1_000_000:
        runs = [probe(bench, "changes", bench.data("students", 1_000_000))]
        _report_changes(runs, 1_000_000, limit=1)
    rows = min(largest, 13_000_000)
    timings = probe(bench, "stalls", bench.data("students", rows), bench.rules(_WITH_TEAMS))
    for key, times in timings.items():
        if key.startswith("stall "):
            report(f"Longest stall at {rows:,}: {key.removeprefix('stall ')}", max(times), 0.1)
    report("Slowest of six Cancels while loading", max(timings["cancel"]), 1)
