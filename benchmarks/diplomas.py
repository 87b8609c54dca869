"""Word diplomas, as one document and as a ZIP with one for each."""

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table, verdict

FEW = 1_000
MANY = 10_000
MOST_SECONDS = 5
MOST_MEBIBYTES = 512
MOST_TIMES_AS_LONG = 13
RULES = """format = 1
title = "Spring Olympiad"
order = ["total desc"]
score = [{ name = "total", formula = "exam + essay + oral" }]
band = [{ name = "Gold", when = "total >= 200" }, { name = "Silver", when = "total >= 0" }]
"""


def diplomas(bench: Bench, largest: int) -> None:
    table("Diplomas", "As", "Seconds", "Peak MiB", "Target")
    for suffix, shape in (("docx", "One document"), ("zip", "A file each")):
        output = bench.folder / f"diplomas.{suffix}"
        flags = ["--rules", str(bench.rules(RULES)), "--template", "diploma", "-o", str(output)]
        commands: dict[str, Command] = {
            f"{count:,}": [*CUTLINE, bench.data("exam", count, 10), *flags] for count in (FEW, MANY)
        }
        few, many = bench.side_by_side(commands, most_runs=3).values()
        is_met = few.seconds < MOST_SECONDS and few.mebibytes < MOST_MEBIBYTES
        target = f"under {MOST_SECONDS} s and {MOST_MEBIBYTES} MiB: {verdict(is_met)}"
        line(f"{FEW:,}", shape, f"{few.seconds:.2f}", f"{few.mebibytes:.0f}", target)
        is_met = many.seconds <= MOST_TIMES_AS_LONG * few.seconds
        target = f"at most {MOST_TIMES_AS_LONG} times as long: {verdict(is_met)}"
        line(f"{MANY:,}", shape, f"{many.seconds:.2f}", f"{many.mebibytes:.0f}", target)
