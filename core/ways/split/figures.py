"""Each team's figures, for the board."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from core.base.messages import excerpt
from core.base.roles import ColumnKey
from core.standings.standing import Standing
from core.ways.split.record import split_record
from core.ways.split.shortfalls import team_means
from core.ways.split.terms import Tags

_MOST_VALUES = 12
_LONGEST_VALUE = 14
"""The counts must fit above a team's column."""


@dataclass(frozen=True)
class TeamFigures:
    """One team in one group."""

    members: list[int]
    means: dict[str, Fraction | None] = field(default_factory=dict)
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each column that is spread: how many have each of its commonest values."""


def team_figures(standing: Standing, group: int) -> list[TeamFigures]:
    record = split_record(standing.allocation)
    seats = record.seats[group]
    count = len(record.teams)
    teams = [TeamFigures(record.members(team, group).to_list()) for team in range(count)]
    for (_, name), scores in record.terms.balance.items():
        for figures, mean in zip(teams, team_means(scores, seats, count), strict=True):
            figures.means[name] = mean
    for (_, name), values in record.terms.spread.items():
        for value in _commonest(values):
            counts = Counter(seats.get(person) for person in values[value])
            for team, figures in enumerate(teams):
                figures.counts.setdefault(name, {})[excerpt(value, _LONGEST_VALUE)] = counts[team]
    return teams


def _commonest(values: Tags) -> list[str]:
    """They stay in their order."""
    commonest = sorted(values, key=lambda value: -len(values[value]))[:_MOST_VALUES]
    return [value for value in values if value in commonest]


def quartiles(standing: Standing, group: int, score: ColumnKey) -> list[list[Fraction]]:
    """For each team: its least value, its quartiles and its greatest; nothing if it has none."""
    record = split_record(standing.allocation)
    boxes = []
    for team in range(len(record.teams)):
        scores = record.terms.balance[score].gather(record.members(team, group))
        values = sorted(value for value in scores.fractions() if value is not None)
        boxes.append([_quartile(values, number) for number in range(5)] if values else [])
    return boxes


def _quartile(values: list[Fraction], number: int) -> Fraction:
    """Interpolated between its two neighbours among the sorted values."""
    below, quarters = divmod((len(values) - 1) * number, 4)
    if not quarters:
        return values[below]
    return values[below] + (values[below + 1] - values[below]) * quarters / 4
