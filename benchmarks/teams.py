"""Placing by choice, and splitting."""

import csv
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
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
    listed = "".join(f"{{ name = 'T{team:04}', size = {seats} }},\n" for team in range(teams))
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
            seats = rows // teams * 4 // 5
            path = bench.data("choices", rows, teams, 10)
            commands: dict[str, Command] = {
                "Cutline": _placing(bench, rows, teams, 10, seats, "merit"),
                peer: [sys.executable, PEERS / f"merit_{peer}.py", path, str(seats)],
            }
            work = f"By merit, {rows:,} into {teams:,}"
            compare(work, bench.side_by_side(commands, most_runs=3), 2048, {peer: times})
    for rows, teams, limit in ((3_000, 180, 2), (20_000, 1_000, 20)):
        command = _placing(bench, rows, teams, 5, ceil(rows / teams), "wishes")
        _time_placing(bench, f"By wishes, {rows:,} into {teams:,}", command, limit)
    work = "1,000 take 2 of 40 options, with slots and minimums"
    _time_placing(bench, work, _timetable(bench, ""), 10)
    more = "leftover = 'fill'\ncaps = [{ teams = ['T0000', 'T0001'], size = 90 }]"
    _time_placing(bench, "The same, with a cap and unchosen seats", _timetable(bench, more), 10)


def _timetable(bench: Bench, more: str) -> Command:
    listed = "".join(
        f"{{ name = 'T{team:04}', size = 70, minimum = 40, slot = 'Day {team % 3}' }},\n"
        for team in range(40)
    )
    rules = f"""format = 1
    team = [{listed}]
    [choices]
    columns = ["wishes"]
    by = "wishes"
    take = 2
    {more}"""
    return [*CUTLINE, bench.data("options", 1_000, 40), "--rules", bench.rules(rules)]


def _time_placing(bench: Bench, work: str, command: Command, limit: int) -> None:
    timing = bench.side_by_side({"Cutline": command}, most_runs=3)["Cutline"]
    target = f"under {limit} s: {verdict(timing.seconds < limit)}"
    line(work, "Cutline", f"{timing.seconds:.2f}", "", f"{timing.mebibytes:.0f}", target)


Pupil = dict[str, str]


@dataclass(frozen=True)
class _Quality:
    """How even a split is. Gaps are the largest between two teams, in standard deviations."""

    gap_of_means: float
    gap_of_deviations: float
    share_with_friend: float


def _largest_gap(
    pupils: Sequence[Pupil], seats: Sequence[object], figure: Callable[[list[int]], float]
) -> float:
    gaps = []
    for subject in "abc":
        marks_by_team = defaultdict(list)
        for pupil, seat in zip(pupils, seats, strict=True):
            marks_by_team[seat].append(int(pupil[subject]))
        figures = [figure(marks) for marks in marks_by_team.values()]
        scale = pstdev(int(pupil[subject]) for pupil in pupils)
        gaps.append((max(figures) - min(figures)) / scale)
    return max(gaps)


def _quality(pupils: Sequence[Pupil], seats: Sequence[object]) -> _Quality:
    seat_of = {pupil["id"]: seat for pupil, seat in zip(pupils, seats, strict=True)}
    has_friend = [
        seat_of[pupil["id"]] in map(seat_of.get, pupil["friends"].split(";")) for pupil in pupils
    ]
    return _Quality(
        _largest_gap(pupils, seats, mean), _largest_gap(pupils, seats, pstdev), mean(has_friend)
    )


def _snake_seats(pupils: Sequence[Pupil]) -> list[int]:
    """Deal the pupils out by their total to teams 0 to 39, then 39 to 0, and so on."""
    totals = [sum(int(pupil[subject]) for subject in "abc") for pupil in pupils]
    best_first = sorted(range(len(pupils)), key=lambda index: -totals[index])
    seats = [0] * len(pupils)
    for turn, index in enumerate(best_first):
        seats[index] = min(turn % 80, 79 - turn % 80)
    return seats


def _time_split(bench: Bench, path: Path, rules: str) -> tuple[float, list[str]]:
    """The seconds that Cutline takes, and each pupil's team."""
    command: Command = [*CUTLINE, path, "--rules", bench.rules(rules)]
    seconds = bench.side_by_side({"Cutline": command}, most_runs=3)["Cutline"].seconds
    return seconds, (bench.folder / "output").read_text().split()


def _gaps(quality: _Quality) -> tuple[str, str]:
    return f"{quality.gap_of_means:.3f}", f"{quality.gap_of_deviations:.3f}"


def _verdicts(targets: dict[str, bool]) -> str:
    return "; ".join(f"{name}: {verdict(is_met)}" for name, is_met in targets.items())


def split(bench: Bench, largest: int) -> None:
    path = bench.data("year", 1_000)
    pupils = list(csv.DictReader(path.read_text().splitlines()))
    table(
        "1,000 into 40", "Seconds", "Gap of means", "Gap of deviations", "With a friend", "Target"
    )
    line("Snake order", "", *_gaps(_quality(pupils, _snake_seats(pupils))), "", "")

    seconds, seats = _time_split(bench, path, SPLIT)
    quality = _quality(pupils, seats)
    targets = {
        "3 s": seconds < 3,
        "0.025": quality.gap_of_means <= 0.025,
        "0.1": quality.gap_of_deviations <= 0.1,
    }
    line("Cutline", f"{seconds:.2f}", *_gaps(quality), "", _verdicts(targets))

    seconds, seats = _time_split(bench, path, SPLIT + "friends = ['friends']")
    quality = _quality(pupils, seats)
    targets = {
        "15 s": seconds < 15,
        "0.1": quality.gap_of_means <= 0.1,
        "99%": quality.share_with_friend >= 0.99,
    }
    share = f"{quality.share_with_friend:.1%}"
    title = "Cutline, with three friends each"
    line(title, f"{seconds:.2f}", *_gaps(quality), share, _verdicts(targets))
