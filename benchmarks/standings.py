"""Results rolled up to people, and people to schools."""

import sys
from statistics import median

from benchmarks.commands import CUTLINE, PEERS, compare
from benchmarks.timing import Bench, Command, line, table, verdict
from benchmarks.window import probe, report

RULES = """format = 1
[[standing]]
name = "People"
per = ["person"]
keep = ["school"]
order = ["total desc", "countback(each(mark)) desc"]
score = [{ name = "total", formula = "sum_highest(4, each(mark))" }]
[[standing]]
name = "Schools"
from = "People"
per = ["school"]
order = ["points desc", "countback(each(total)) desc"]
score = [{ name = "points", formula = "sum_highest(3, each(total))", decimals = 1 }]
text.candidate = "{school},{rank()},{points}"
"""


def standings(bench: Bench, largest: int) -> None:
    def ours(rows: int, people: int) -> Command:
        path = bench.data("results", rows, people)
        return [*CUTLINE, path, "--rules", bench.rules(RULES), "--standing", "Schools"]

    rows = min(largest, 1_000_000)
    people = rows // 10
    peer: Command = [
        sys.executable,
        PEERS / "roll_up_pandas.py",
        bench.data("results", rows, people),
    ]
    table("Work", "Tool", "Seconds", "Times Cutline's", "Peak MiB", "Target")
    timings = bench.side_by_side({"Cutline": ours(rows, people), "pandas": peer})
    compare(f"{rows:,} results to {people:,} people to schools", timings, 1024, {"pandas": 2})
    table("Ten times the", "Seconds", "Times the time", "At most 13")
    for name, small in (
        ("Results", ours(rows // 10, people)),
        ("People", ours(rows, people // 10)),
    ):
        before = bench.side_by_side({"small": small}, most_runs=3)["small"].seconds
        after = timings["Cutline"].seconds
        line(
            name,
            f"{before:.2f} to {after:.2f}",
            f"{after / before:.1f}",
            verdict(after <= 13 * before),
        )
    ranked = bench.rules(RULES.replace("format = 1", "format = 1\norder = ['mark desc']"))
    edits = probe(bench, "edits", bench.data("results", 100_000, 10_000), ranked)["edit"]
    table("In the window", "Milliseconds", "Target")
    report("An edit, 100,000 rows in three standings", median(edits), 0.2)
