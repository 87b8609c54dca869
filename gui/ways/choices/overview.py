"""Words the figures of a placement for the Teams tab. It needs no Qt, and runs on the worker."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.messages import excerpt, some_things, tr
from core.standings.standing import Standing
from core.ways.choices.demand import (
    Demand,
    choices_granted,
    demands,
    firsts_in_slot,
    seats_granted,
    short_of_seats,
)
from core.ways.choices.way import choices_of

_MOST_BARS = 6
_MOST_NAMED = 3

Columns = dict[str, Sequence[object]]
"""From a title to a cell for each team."""


@dataclass(frozen=True)
class Overview:
    """A row of texts for each team, and a bar for each choice."""

    titles: list[str]
    rows: list[list[str]]
    wordy_columns: int
    """The first so many hold words, and the rest figures."""
    bars: list[tuple[str, int]]
    idle: str
    """A sentence that names the teams that do not run, or ''."""
    unchosen: int
    """How many seats are held by someone who did not choose them."""
    short: int
    """How many have too few seats. It is counted only in a timetable."""


def _filled(team: Demand, size: int) -> str:
    if not team.runs:
        return tr("Does not run")
    if team.is_under_minimum:
        return tr("{found} of {total}, too few", found=team.filled, total=size)
    return tr("{found} of {total}", found=team.filled, total=size)


def _with_any(columns: Columns) -> Columns:
    return {title: cells for title, cells in columns.items() if any(cells)}


def _figures(teams: Sequence[Demand], filled: Sequence[str]) -> Columns:
    return {
        tr("First choice"): [team.first_choices for team in teams],
        tr("Any choice"): [team.all_choices for team in teams],
        tr("Seats filled"): filled,
        tr("Cut-off"): [team.cut_off for team in teams],
        tr("Waiting"): [team.waiting for team in teams],
    }


def _figures_of_timetable(
    standing: Standing, group: int, teams: Sequence[Demand], filled: Sequence[str]
) -> Columns:
    """One who takes a team in each slot has a favourite in each."""
    columns: Columns = {tr("Seats filled"): filled}
    columns |= _with_any({tr("Min. size"): [team.minimum or "" for team in teams]})
    columns |= _with_any({tr("Not chosen"): [len(team.unchosen) or "" for team in teams]})
    if choices_of(standing.rules).take > 1 and any(team.slot for team in teams):
        columns[tr("First in its slot")] = firsts_in_slot(standing, group)
    else:
        columns[tr("First choice")] = [team.first_choices for team in teams]
    columns[tr("Any choice")] = [team.all_choices for team in teams]
    columns[tr("Waiting")] = [team.waiting for team in teams]
    return columns


def _bars(standing: Standing, group: int, unchosen: int) -> list[tuple[str, int]]:
    count_granted = seats_granted if standing.is_timetable else choices_granted
    *granted, missing = count_granted(standing, group)
    bars = []
    for number, count in enumerate(granted[:_MOST_BARS], 1):
        bars.append((tr("Choice {number}", number=number), count))
    if later := granted[_MOST_BARS:]:
        bars.append((tr("Later"), sum(later)))
    if unchosen:
        bars.append((tr("Not chosen"), unchosen))
    bars.append((tr("No seat"), missing))
    return bars


def _about_idle(standing: Standing, teams: Sequence[Demand]) -> str:
    """Their rows may be out of sight."""
    names = [excerpt(standing.team_names[team.team], 20) for team in teams if not team.runs]
    if not names:
        return ""
    return tr("Not running: {names}", names=some_things(names[:_MOST_NAMED], len(names)))


def overview_of(standing: Standing, group: int) -> Overview:
    teams = demands(standing, group)
    filled = [_filled(team, standing.rules.teams[team.team].size) for team in teams]
    words: Columns = {tr("Team"): standing.team_names}
    words |= _with_any({tr("Slot"): [team.slot for team in teams]})
    if standing.is_timetable:
        figures = _figures_of_timetable(standing, group, teams, filled)
    else:
        figures = _figures(teams, filled)
    rows = []
    for cells in zip(*words.values(), *figures.values(), strict=True):
        rows.append([tr("{text}", text=cell) for cell in cells])
    unchosen = sum(len(team.unchosen) for team in teams)
    return Overview(
        titles=[*words, *figures],
        rows=rows,
        wordy_columns=len(words),
        bars=_bars(standing, group, unchosen),
        idle=_about_idle(standing, teams),
        unchosen=unchosen,
        short=len(short_of_seats(standing, group)) if standing.is_timetable else 0,
    )
