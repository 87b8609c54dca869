"""Adopting and auditing a workbook's formulas. `cutline audit` does both."""

import json
import subprocess
import sys

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table, verdict

FEW = 5_000
MANY = 50_000
MOST_SECONDS = 5
MOST_MEBIBYTES = 512
MOST_TIMES_AS_LONG = 13


def _command(bench: Bench, count: int) -> Command:
    path = bench.folder / f"formulas-{count}.xlsx"
    if not path.exists():
        make = [sys.executable, "-m", "benchmarks.formula_book", str(path), str(count)]
        subprocess.run(make, check=True)
    return [*CUTLINE[:-1], "audit", path, "--format", "json"]


def formulas(bench: Bench, largest: int) -> None:
    table("Rows, with 20 formula columns", "Seconds", "Peak MiB", "Target")
    commands = {f"{count:,}": _command(bench, count) for count in (FEW, MANY)}
    audit = json.loads(subprocess.check_output(commands[f"{FEW:,}"]))
    if audit["not_adopted"] or {finding["kind"] for finding in audit["findings"]} != {"typed"}:
        sys.exit("The audit must adopt every column, and find only the typed totals.")
    few, many = bench.side_by_side(commands, most_runs=3).values()
    is_met = few.seconds < MOST_SECONDS and few.mebibytes < MOST_MEBIBYTES
    target = f"under {MOST_SECONDS} s and {MOST_MEBIBYTES} MiB: {verdict(is_met)}"
    line(f"{FEW:,}", f"{few.seconds:.2f}", f"{few.mebibytes:.0f}", target)
    is_met = many.seconds <= MOST_TIMES_AS_LONG * few.seconds
    target = f"at most {MOST_TIMES_AS_LONG} times as long: {verdict(is_met)}"
    line(f"{MANY:,}", f"{many.seconds:.2f}", f"{many.mebibytes:.0f}", target)
