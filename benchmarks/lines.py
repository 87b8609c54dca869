"""How quickly the window follows a line that is dragged."""

import json
import subprocess
import sys
from statistics import median

from benchmarks.timing import Bench, line, table
from benchmarks.window import isolate, report

_RULES = """format = 1
order = ["total desc"]
score = [{ name = "total", formula = "FORMULA" }]
band = [{ name = "Winner", top = "8%" }, { name = "Prize", top = "25%" }]
"""
_TOTALS = {
    "some 2,000 scores": "exam + essay + oral",
    "all scores distinct": "exam + essay + oral + id / 1000000",
}


def lines(bench: Bench, largest: int) -> None:
    isolate(bench)
    rows = min(largest, 100_000)
    table(f"A line at {rows:,} candidates", "Milliseconds", "Target")
    for name, formula in _TOTALS.items():
        files = [bench.data("exam", rows, 1), bench.rules(_RULES.replace("FORMULA", formula))]
        command = [sys.executable, "-m", "benchmarks.lines_probe", *map(str, files)]
        timings = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        report(f"Slowest move of a drag, {name}", max(timings["drag"]), 0.1)
        released = median(timings["release"])
        line(f"From release to the new result, {name}", f"{released * 1000:.0f}", "")
