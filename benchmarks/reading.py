"""Reading a clean table, and finding partners for names that did not match."""

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table, verdict

PLAIN = "format = 1\norder = ['exam desc']\ntext.candidate = '{id}'\n"
MERGED = "format = 1\nkey = 'name'\norder = ['a desc']\nblanks.means = 'skip'\n"


def reading(bench: Bench, largest: int) -> None:
    rows = min(largest, 1_000_000)
    rounds = [bench.data("misspelt", 5_000, turn) for turn in (0, 1)]
    commands: dict[str, Command] = {
        "clean": [*CUTLINE, bench.data("exam", rows, 20), "--rules", bench.rules(PLAIN)],
        "names": [*CUTLINE, *rounds, "--rules", bench.rules(MERGED), "--accept", "look_alike"],
    }
    clean, names = bench.side_by_side(commands).values()
    table("Work", "Seconds", "Target")
    line(f"A clean CSV of {rows:,} rows, read and sorted", f"{clean.seconds:.2f}", "")
    target = f"under 2 s: {verdict(names.seconds < 2)}"
    line("Partners for 5,000 unmatched names", f"{names.seconds:.2f}", target)
