"""Placing by choice, and splitting."""

import csv
import sys
from collections import defaultdict
from collections.abc import Sequence
from statistics import mean, pstdev

from benchmarks.commands import CUTLINE, PEERS, compare
from benchmarks.timing import Bench, Command, line, table, verdict

SPLIT = """format = 1
key = "id"
text.candidate = "{team()}"
[split]
into = 40
balance = ["a", "b", "c"]
spread = ["sex", "old"]
apart = "apart"
"""


def _placing(bench: Bench, rows: int, teams: int, count: int, seats: int, by: str) -> Command:
    listed = "".join(f"{{ name = 'T{at:04}', size = {seats} }},\n" for at in range(teams))
    rules = f"""format = 1
    order = ["mark desc"]
    choices = {{ columns = "c0:c{count - 1}", by = "{by}" }}
    text = {{ team = "{{team()}}: {{members}}", member_order = "row" }}
    team = [{listed}]"""
    return [*CUTLINE, bench.data("choices", rows, teams, count), "--rules", bench.rules(rules)]


def choices(bench: Bench, largest: int) -> None:
    table("Work", "Tool", "Seconds", "Times Cutline's", "Peak MiB", "Target")
    for rows, teams, peer, times in ((10_000, 200, "matching", 10), (1_000_000, 2_000, "heap", 3)):
        if rows <= largest:
            seats, path = rows // teams * 4 // 5, bench.data("choices", rows, teams, 10)
            commands: dict[str, Command] = {
                "Cutline": _placing(bench, rows, teams, 10, seats, "merit"),
                peer: [sys.executable, PEERS / f"merit_{peer}.py", path, str(seats)],
            }
            work = f"By merit, {rows:,} into {teams:,}"
            compare(work, bench.side_by_side(commands, 3), 2048, {peer: times})
    for rows, teams, limit in ((3_000, 180, 2), (20_000, 1_000, 20)):
        command = _placing(bench, rows, teams, 5, -(-rows // teams), "wishes")
        found = bench.side_by_side({"Cutline": command}, 3)["Cutline"]
        target = f"under {limit} s: {verdict(found.seconds < limit)}"
        line(
            f"By wishes, {rows:,} into {teams:,}",
            "Cutline",
            f"{found.seconds:.2f}",
            "",
            f"{found.mebibytes:.0f}",
            target,
        )


def _quality(rows: Sequence[dict[str, str]], seats: Sequence[object]) -> tuple[float, float, float]:
    """The largest gaps between means and between deviations, and the share with a friend."""
    gaps: list[list[float]] = [[], []]
    for name in "abc":
        teams, scale = defaultdict(list), pstdev(int(row[name]) for row in rows)
        for row, seat in zip(rows, seats, strict=True):
            teams[seat].append(int(row[name]))
        for found, figure in zip(gaps, (mean, pstdev), strict=True):
            figures = [figure(marks) for marks in teams.values()]
            found.append((max(figures) - min(figures)) / scale)
    seat_of = {row["id"]: seat for row, seat in zip(rows, seats, strict=True)}
    happy = [seat_of[row["id"]] in map(seat_of.get, row["friends"].split(";")) for row in rows]
    return max(gaps[0]), max(gaps[1]), mean(happy)


def split(bench: Bench, largest: int) -> None:
    path = bench.data("year", 1_000)
    rows = list(csv.DictReader(path.read_text().splitlines()))
    table(
        "1,000 into 40", "Seconds", "Gap of means", "Gap of deviations", "With a friend", "Target"
    )
    order = sorted(range(len(rows)), key=lambda at: -sum(int(rows[at][name]) for name in "abc"))
    snake = {at: min(turn % 80, 79 - turn % 80) for turn, at in enumerate(order)}
    means, deviations, _ = _quality(rows, [snake[at] for at in range(len(rows))])
    line("Snake order", "", f"{means:.3f}", f"{deviations:.3f}", "", "")
    for more in ("", "friends = ['friends']"):
        command: Command = [*CUTLINE, path, "--rules", bench.rules(SPLIT + more)]
        seconds = bench.side_by_side({"Cutline": command}, 3)["Cutline"].seconds
        means, deviations, happy = _quality(rows, (bench.folder / "output").read_text().split())
        targets = {"3 s": seconds < 3, "0.025": means <= 0.025, "0.1": deviations <= 0.1}
        if more:
            targets = {"15 s": seconds < 15, "0.1": means <= 0.1, "99%": happy >= 0.99}
        line(
            "Cutline, with three friends each" if more else "Cutline",
            *(
                f"{seconds:.2f}",
                f"{means:.3f}",
                f"{deviations:.3f}",
                f"{happy:.1%}" if more else "",
            ),
            "; ".join(f"{name}: {verdict(is_met)}" for name, is_met in targets.items()),
        )
