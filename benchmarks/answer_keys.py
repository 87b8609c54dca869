"""Answer sheets, marked by the key in their first row, and ranked."""

import sys

from benchmarks.commands import CUTLINE, PEERS, compare
from benchmarks.timing import Bench, Command, table

QUESTIONS = 100
RULES = f"""format = 1
order = ["marks desc"]
score = [{{ name = "marks", answers = "q1:q{QUESTIONS}", right = 4, wrong = -1 }}]
text.candidate = "{{id}},{{rank()}},{{marks}}"
"""


def answer_keys(bench: Bench, largest: int) -> None:
    rows = min(largest, 100_000)
    path = bench.data("answers", rows, QUESTIONS)
    commands: dict[str, Command] = {
        "Cutline": [*CUTLINE, path, "--rules", bench.rules(RULES)],
        "pandas": [sys.executable, PEERS / "answers_pandas.py", path],
    }
    table("Work", "Tool", "Seconds", "Times Cutline's", "Peak MiB", "Target")
    work = f"{rows:,} answer sheets of {QUESTIONS} questions"
    compare(work, bench.side_by_side(commands), None, {"pandas": 2})
