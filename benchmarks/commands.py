"""`cutline rank` beside its peers, and how it scales."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from benchmarks.timing import Bench, Command, Timing, line, table, verdict

PEERS = Path(__file__).parent / "peers"
CUTLINE = [str(Path(sys.executable).with_name("cutline")), "rank"]
EXAM = """format = 1
order = ["total desc", "id asc"]
group_by = ["region"]
score = [{ name = "total", formula = "exam * 50% + essay * 30% + oral * 20%", decimals = 2 }]
band = [{ name = "Gold", when = "rank() <= ceil(entrants() / 12)" },
        { name = "Silver", when = "rank() <= ceil(entrants() / 4)" }]
team = [{ name = "Team", size = 50, at_most = [{ count = 2, per = "school" }] }]
text.candidate = "{id},{rank()},{total},{band()},{team()}"
"""
QUOTAS = """format = 1
order = ["merit desc"]
text.team = "{members}"
[[team]]
name = "Team"
size = 500
at_most = [{ count = 1, per = "school" }]
at_least = [{ count = 20, per = "region" }, { count = 200, where = "junior = 'yes'" }]
"""
# For each size: the peak memory allowed, and how many times Cutline's time each peer must take.
TARGETS: dict[int, tuple[int | None, dict[str, float | None]]] = {
    100_000: (
        128,
        {"pandas": 2, "plain Python": 1 / 1.5, "GNU sort": None, "DuckDB": None, "C++": None},
    ),
    1_000_000: (
        None,
        {"pandas": 4, "plain Python": 4, "GNU sort": 2, "DuckDB": 1 / 1.2, "C++": None},
    ),
    13_000_000: (1024, {"DuckDB": 1, "C++": 1 / 1.2}),
}


def _peers(bench: Bench, path: Path) -> dict[str, Command]:
    sort = "LC_ALL=C sort -S 2G -t ' ' -k2,2nr -k3,3n -k4,4nr -k1,1"
    pipeline = f"tail -n +2 \"$0\" | {sort} | cut -d ' ' -f 1"
    peers: dict[str, Command] = {
        "pandas": [sys.executable, PEERS / "with_pandas.py", path],
        "plain Python": [sys.executable, PEERS / "plain.py", path],
        "DuckDB": [sys.executable, PEERS / "with_duckdb.py", path],
        "GNU sort": ["sh", "-c", pipeline, path],
    }
    if shutil.which("g++"):
        subprocess.run(["g++", "-O2", "-o", bench.folder / "sort", PEERS / "sort.cpp"], check=True)
        peers["C++"] = [bench.folder / "sort", path]
    return peers


def compare(
    work: str,
    timings: Mapping[str, Timing],
    memory: int | None,
    targets: Mapping[str, float | None],
) -> None:
    """Print a row for each tool. `targets` has how many times Cutline's time each must take."""
    ours = timings["Cutline"]
    different = [name for name, timing in timings.items() if timing.digest != ours.digest]
    if different:
        sys.exit(f"{work}: the output of {different} is not Cutline's")
    for name, timing in timings.items():
        ratio = timing.seconds / ours.seconds
        target = ""
        if wanted := targets.get(name):
            target = f"{wanted:.2g} or more: {verdict(ratio >= wanted)}"
        elif timing is ours and memory:
            target = f"under {memory} MiB: {verdict(ours.mebibytes < memory)}"
        line(work, name, f"{timing.seconds:.2f}", f"{ratio:.2f}", f"{timing.mebibytes:.0f}", target)


def peers(bench: Bench, largest: int) -> None:
    table("Work", "Tool", "Seconds", "Times Cutline's", "Peak MiB", "Target")
    for rows, (memory, targets) in TARGETS.items():
        if rows > largest:
            continue
        path = bench.data("students", rows)
        commands: dict[str, Command] = {"Cutline": [*CUTLINE, path]}
        commands |= {name: peer for name, peer in _peers(bench, path).items() if name in targets}
        timings = bench.side_by_side(commands, most_runs=3 if rows > 1_000_000 else None)
        compare(f"{rows:,} students", timings, memory, targets)
    rows = min(largest, 1_000_000)
    path = bench.data("exam", rows, 20)
    commands = {
        "Cutline": [*CUTLINE, path, "--rules", bench.rules(EXAM)],
        "pandas": [sys.executable, PEERS / "exam_pandas.py", path],
    }
    compare(f"Exam of {rows:,}", bench.side_by_side(commands), None, {"pandas": 2})


def scaling(bench: Bench, largest: int) -> None:
    def exam(groups: int, seats: int) -> Command:
        rules = bench.rules(
            EXAM.replace("size = 50", f"size = {seats}").replace("count = 2", "count = 9")
        )
        return [*CUTLINE, bench.data("exam", min(largest, 200_000), groups), "--rules", rules]

    def wide(columns: int) -> Command:
        rules = bench.rules(
            f"format = 1\norder = ['sum(c0:c{columns - 1}) desc']\ntext.candidate = '{{row()}}'"
        )
        return [*CUTLINE, bench.data("wide", 100_000, columns), "--rules", rules]

    rows = min(largest, 13_000_000)
    pairs: dict[str, list[Command]] = {
        f"Rows, to {rows:,}": [[*CUTLINE, bench.data("students", n)] for n in (rows // 10, rows)],
        "Columns, to 200": [wide(20), wide(200)],
        "Groups, to 2,000": [exam(200, 5), exam(2000, 5)],
        "Seats, to 10,000": [exam(1, 1000), exam(1, 10_000)],
    }
    table("Ten times the", "Seconds", "Times the time", "Times the memory", "At most 13 and 11")
    for name, (small, large) in pairs.items():
        before, after = bench.side_by_side({"small": small, "large": large}, most_runs=3).values()
        time = after.seconds / before.seconds
        memory = after.mebibytes / before.mebibytes
        seconds = f"{before.seconds:.2f} to {after.seconds:.2f}"
        line(name, seconds, f"{time:.1f}", f"{memory:.1f}", verdict(time <= 13 and memory <= 11))


def _report(work: str, timing: Timing, target: str, is_met: bool) -> None:
    line(work, f"{timing.seconds:.2f}", f"{timing.mebibytes:.0f}", f"{target}: {verdict(is_met)}")


def single(bench: Bench, largest: int) -> None:
    rows = min(largest, 1_000_000)
    commands: dict[str, Command] = {
        "problem": [*CUTLINE, bench.data("students", 100_000)],
        "quotas": [*CUTLINE, bench.data("quotas", 100_000), "--rules", bench.rules(QUOTAS)],
        "good": [*CUTLINE, bench.data("students", rows)],
        "faulty": [*CUTLINE, bench.data("students", rows, 1)],
    }
    problem, quotas, good, faulty = bench.side_by_side(commands, failing="faulty").values()
    table("Work", "Seconds", "Peak MiB", "Target")
    is_within_limits = problem.seconds <= 1 and problem.mebibytes <= 244  # 244 MiB is 256 MB
    _report("100,000 students", problem, "1 s and 256 MB", is_within_limits)
    _report("500 of 100,000 under three quotas", quotas, "under 2 s", quotas.seconds < 2)
    target = f"as fast as ranking good ones, {good.seconds:.2f} s"
    _report(f"Refusing {rows:,} faulty rows", faulty, target, faulty.seconds <= good.seconds)
