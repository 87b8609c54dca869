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
    os.environ.update(XDG_CONFIG_HOME=str(bench.folder), XDG_DATA_HOME=str(bench.folder))
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def probe(bench: Bench, task: str, *paths: Path) -> dict[str, list[float]]:
    isolate(bench)
    output = subprocess.run(
        [*PROBE, task, *map(str, paths)], stdout=subprocess.PIPE, check=True
    ).stdout
    found: dict[str, list[float]] = json.loads(output)
    return found


def report(name: str, seconds: float, limit: float) -> None:
    line(name, f"{seconds * 1000:.0f}", f"under {limit * 1000:.0f}: {verdict(seconds < limit)}")


def window(bench: Bench, largest: int) -> None:
    isolate(bench)
    table("In the window", "Milliseconds", "Target")
    empty, ours = bench.side_by_side({task: [*PROBE, task] for task in ("empty", "start")}).values()
    report(
        f"Start (an empty window takes {empty.seconds * 1000:.0f})", ours.seconds, 2 * empty.seconds
    )
    for rows, limit in ((100_000, 0.1), (1_000_000, 1)):
        if rows <= largest:
            runs = [
                probe(bench, "changes", bench.data("students", rows))
                for _ in range(3 if rows < 10**6 else 1)
            ]
            if rows == 100_000:
                report(
                    "Open to the painted ranking, 100,000", median(r["load"][0] for r in runs), 0.5
                )
            for key, name in (("edit", "An edit"), ("rule", "A rule change")):
                report(f"{name}, {rows:,}", median(t for run in runs for t in run[key]), limit)
    rows = min(largest, 13_000_000)
    found = probe(bench, "stalls", bench.data("students", rows), bench.rules(_WITH_TEAMS))
    for key, times in found.items():
        if key.startswith("stall "):
            report(f"Longest stall at {rows:,}: {key[6:]}", max(times), 0.1)
    report("Slowest of six Cancels while loading", max(found["cancel"]), 1)
