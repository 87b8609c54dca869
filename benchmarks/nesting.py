"""Publishing rules whose formula is deeply nested, beside plain ones."""

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table, verdict

DEPTH = 40
PUPILS = 1_000
MOST_TIMES_AS_LONG = 2


def _rules(depth: int) -> str:
    formula = "exam"
    for mark in range(depth):
        formula = f"if(essay = {mark}, {mark}, {formula})"
    score = f'score = [{{ name = "total", formula = "{formula}" }}]'
    return f'format = 1\norder = ["total desc"]\n{score}\n'


def nesting(bench: Bench, largest: int) -> None:
    table("Published as", "Plain, s", f"{DEPTH} nested ifs, s", "Target")
    roster = bench.data("exam", PUPILS, 10)
    for suffix in ("csv", "xlsx", "html"):
        output = str(bench.folder / f"nested.{suffix}")
        commands: dict[str, Command] = {}
        for depth in (0, DEPTH):
            rules = bench.folder / f"nested-{depth}.toml"
            rules.write_text(_rules(depth), "utf-8")
            commands[str(depth)] = [*CUTLINE, roster, "--rules", str(rules), "-o", output]
        plain, nested = bench.side_by_side(commands).values()
        is_met = nested.seconds <= MOST_TIMES_AS_LONG * plain.seconds
        target = f"at most {MOST_TIMES_AS_LONG} times as long: {verdict(is_met)}"
        line(suffix.upper(), f"{plain.seconds:.2f}", f"{nested.seconds:.2f}", target)
