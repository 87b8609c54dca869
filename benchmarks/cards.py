"""How long report cards take, as a PDF for each pupil and as pages for the preview."""

import sys

from benchmarks.timing import Bench, line, table, verdict
from benchmarks.window import isolate

_FEW = 1_000
_MOST_SECONDS = 15
_MOST_MEBIBYTES = 512
_MOST_GROWTH = 13
"""For ten times as many cards."""


def cards(bench: Bench, largest: int) -> None:
    isolate(bench)
    table("Report cards", "Seconds", "MiB", "Target")
    counts = [count for count in (_FEW, 10 * _FEW) if count <= max(largest, _FEW)]
    probe = [sys.executable, "-m", "benchmarks.cards_probe", str(bench.folder)]
    for language, name in (("en", "English"), ("ko", "Korean")):
        commands = {f"{count:,}": [*probe, language, str(count), "files"] for count in counts}
        timings = bench.side_by_side(commands, most_runs=1)
        few = timings[f"{_FEW:,}"]
        for count, timing in timings.items():
            if timing is few:
                is_met = timing.seconds < _MOST_SECONDS and timing.mebibytes < _MOST_MEBIBYTES
                target = f"{_MOST_SECONDS} s, {_MOST_MEBIBYTES} MiB: {verdict(is_met)}"
            else:
                is_met = timing.seconds <= _MOST_GROWTH * few.seconds
                target = f"{_MOST_GROWTH} times as long: {verdict(is_met)}"
            figures = (f"{timing.seconds:.1f}", f"{timing.mebibytes:.0f}")
            line(f"{count} single PDFs, in {name}", *figures, target)
    command = [*probe, "en", str(_FEW), "pages"]
    timing = bench.side_by_side({"pages": command}, most_runs=3)["pages"]
    line(f"The pages of {_FEW:,} cards", f"{timing.seconds:.1f}", f"{timing.mebibytes:.0f}", "")
