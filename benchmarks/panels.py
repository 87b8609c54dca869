"""Large panels, whose readers are evened out."""

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table
from core.rules.gallery import builtin_source

_PANELS = ((100, 3), (100, 50), (1_000, 3))
"""How many readers there are, and how many of them read each applicant."""


def panels(bench: Bench, largest: int) -> None:
    rows = min(largest, 100_000)
    evened, _, _ = builtin_source("panel").partition("team = ")  # so many would tie for its seats
    as_marked = evened.replace("leniency(mark, reader, applicant)", "0")
    table("Panel", "Seconds as marked", "Seconds evened out", "Peak MiB")
    for readers, each in _PANELS:
        path = bench.data("readings", rows, readers, each)
        commands: dict[str, Command] = {
            name: [*CUTLINE, path, "--rules", bench.rules(rules), "--format", "json"]
            for name, rules in (("as marked", as_marked), ("evened", evened))
        }
        timings = bench.side_by_side(commands, most_runs=3)
        line(
            f"{rows:,} readings by {readers:,} readers, {each} for each applicant",
            f"{timings['as marked'].seconds:.2f}",
            f"{timings['evened'].seconds:.2f}",
            f"{timings['evened'].mebibytes:.0f}",
        )
