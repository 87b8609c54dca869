"""A roster that looks a column up, beside one that has the column."""

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table, verdict

MOST_SECONDS_MORE = 0.5
RULES = """format = 1
order = ["earned desc"]
score = [{ name = "earned", formula = "points * credits" }]
text.candidate = "{id},{rank()},{earned}"
"""
LOOKUP = 'lookup = [{ file = 2, on = ["course"] }]\n'


def lookups(bench: Bench, largest: int) -> None:
    rows = min(largest, 1_000_000)
    table("Rows", "Courses", "With the column, s", "Looking it up, s", "Peak MiB", "Target")
    for courses in (50, 20_000):
        own = bench.data("enrolments", rows, courses, 1)
        files = [bench.data("enrolments", rows, courses, 0), bench.data("course_credits", courses)]
        commands: dict[str, Command] = {
            "own": [*CUTLINE, own, "--rules", bench.rules(RULES)],
            "looked up": [*CUTLINE, *files, "--rules", bench.rules(RULES + LOOKUP)],
        }
        plain, looked_up = bench.side_by_side(commands).values()
        is_met = looked_up.seconds - plain.seconds < MOST_SECONDS_MORE
        is_met &= looked_up.digest == plain.digest
        line(
            f"{rows:,}",
            f"{courses:,}",
            f"{plain.seconds:.2f}",
            f"{looked_up.seconds:.2f}",
            f"{looked_up.mebibytes:.0f}",
            f"the same text in under {MOST_SECONDS_MORE} s more: {verdict(is_met)}",
        )
