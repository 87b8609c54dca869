"""Close calls: the whole command, beside `cutline rank` of the same contestants."""

from typing import NamedTuple

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table, verdict

_TOTAL = 'score = [{ name = "total", formula = "sum(p1:p6)" }]\n'
_BY_TOTAL = 'format = 1\norder = ["total desc"]\n'
_BY_TOTAL_AND_LOT = 'format = 1\norder = ["total desc", "lot() asc"]\n'
_MEDALS = """band = [{ name = "Gold", when = "rank() <= ceil(entrants() / 12)" },
        { name = "Silver", when = "rank() <= ceil(entrants() / 4)" },
        { name = "Bronze", when = "rank() + tied() - 1 <= entrants() / 2" }]
"""
_LINES = """band = [{ name = "Gold", line = 34 }, { name = "Silver", line = 27 },
        { name = "Bronze", line = 21 }]
"""
_SHARES_AND_TEAMS = """format = 1
order = ["total desc", "countback(p1:p6) desc"]
group_by = ["year"]
band = [{ name = "Winner", top = "8%", ties = "none" }, { name = "Prize", top = "25%", line = 21 }]
team = [{ name = "Team", size = 100, ties = "all" }, { name = "Next", size = 20, ties = "none" }]
"""
_QUOTAS = """[[team]]
name = "Team"
size = 30
at_most = [{ count = 2, per = "school" }]
at_least = [{ count = 5, where = "year = 9" }]
"""
_AGAINST_THE_MEAN = """score = [{ name = "points", formula = "sum(p1:p6)" },
         { name = "total", formula = "(points - group_mean(points)) / group_stdev(points)" }]
"""


class _Case(NamedTuple):
    title: str
    rules: str
    has_target: bool = True


_CASES = (
    _Case("medals by fixed lines", _BY_TOTAL + _TOTAL + _LINES),
    _Case("medals by rank", _BY_TOTAL + _TOTAL + _MEDALS),
    _Case("shares and teams in 3 groups, with a countback", _SHARES_AND_TEAMS + _TOTAL),
    _Case("a team with quotas", _BY_TOTAL_AND_LOT + _TOTAL + _QUOTAS, has_target=False),
    _Case("medals by z-score", _BY_TOTAL + _AGAINST_THE_MEAN + _MEDALS, has_target=False),
)
_FEW = 600
_MANY = 100_000


def _measure(bench: Bench, rows: int, case: _Case) -> None:
    inputs: Command = [bench.data("contest", rows), "--rules", bench.rules(case.rules)]
    commands: dict[str, Command] = {
        "rank": [*CUTLINE, *inputs, "--format", "csv"],
        "json": [CUTLINE[0], "margins", *inputs, "--format", "json"],
        "text": [CUTLINE[0], "margins", *inputs],
    }
    timings = bench.side_by_side(commands, most_runs=3)
    seconds = max(timings["json"].seconds, timings["text"].seconds)
    peak = max(timings["json"].mebibytes, timings["text"].mebibytes)
    if not case.has_target:
        target = "none"
    elif rows == _FEW:
        target = f"1 s beyond ranking: {verdict(seconds - timings['rank'].seconds < 1)}"
    else:
        target = f"5 s and 512 MiB: {verdict(seconds < 5 and peak < 512)}"
    figures = (f"{timing.seconds:.2f}" for timing in timings.values())
    line(f"{rows:,}, {case.title}", *figures, f"{peak:.0f}", target)


def margins(bench: Bench, largest: int) -> None:
    table("Close calls of 6 marks", "Ranking, s", "As JSON, s", "As text, s", "Peak MiB", "Target")
    for case in _CASES:
        _measure(bench, _FEW, case)
    for case in _CASES:
        if case.has_target and largest >= _MANY:
            _measure(bench, _MANY, case)
