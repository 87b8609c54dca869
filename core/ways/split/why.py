"""Why a candidate is on their team of a split, and each team's figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import polars as pl

from core.base.messages import Message, Quote, excerpt, msg, quote, some
from core.base.roles import TEAM, ColumnKey
from core.explain.draws import draw_sentences
from core.explain.quoting import columns_read
from core.explain.teams import TeamExplainer
from core.explain.values import Person, Sentence
from core.rules.model import Formula
from core.standings.standing import Standing
from core.ways.split.record import SplitAllocation, team_means
from core.ways.split.terms import Bonds
from core.ways.split.way import split_of

_MOST_VALUES = 12


@dataclass(frozen=True)
class TeamFigures:
    """One team in one group."""

    members: list[int]
    means: dict[str, Fraction | None]
    counts: dict[str, dict[str, int]]
    """For each column that is spread: how many have each of its commonest values."""


class Explainer(TeamExplainer):
    """Also tells of pins, tags and friends."""

    def sentences(self, person: Person, with_names: bool) -> list[Sentence]:
        return list(split_sentences(person, with_names))


def _allocation(standing: Standing) -> SplitAllocation:
    assert isinstance(standing.allocation, SplitAllocation)
    return standing.allocation


def _telling_of(standing: Standing, text: Message, *columns: Formula | None) -> Sentence:
    about = (columns_read(standing.plan.nodes[column]) for column in columns if column)
    return Sentence(msg("{text}", text=Quote(text, frozenset({TEAM}).union(*about))))


def split_sentences(person: Person, with_names: bool) -> Iterator[Sentence]:
    standing, index, allocation = person.standing, person.index, _allocation(person.standing)
    terms, rules, seat = allocation.terms, split_of(standing.rules), allocation.seat[index]
    if seat is None:
        yield Sentence(msg("Only ranked candidates can be selected."))
        return
    yield Sentence(msg("On the team “{team}”.", team=quote(standing.team_names[seat], TEAM)))
    if index in terms.pins:
        yield _telling_of(standing, msg("Pinned to it."), rules.pin)
    else:
        yield from map(Sentence, draw_sentences(standing))
    if not with_names:
        return

    def named(people: list[int]) -> list[object]:
        teams = standing.team_text(pl.Series(people[:8], dtype=pl.UInt32)).fill_null("—")
        names = map(standing.frame.label, people)
        return some(
            [msg("{who} ({value})", who=n, value=t) for n, t in zip(names, teams, strict=False)],
            len(people),
        )

    def sharing(tags: Bonds) -> list[int]:
        return sorted(
            {one for holders in tags.values() if index in holders for one in holders} - {index}
        )

    if people := sharing(terms.together):
        yield Sentence(msg("To stay with {who}.", who=named(people)))
    if people := sharing(terms.apart):
        yield Sentence(msg("To be apart from {who}.", who=named(people)))
    if people := list(terms.friends.get(index, ())):
        yield Sentence(msg("Named as friends: {who}.", who=named(people)))


def team_figures(standing: Standing, group: int) -> list[TeamFigures]:
    allocation, count = _allocation(standing), len(standing.team_names)
    terms, seats = allocation.terms, allocation.seats[group]
    found = [
        TeamFigures(allocation.members(team, group).to_list(), {}, {}) for team in range(count)
    ]
    for (_, name), values in terms.balance.items():
        for figures, mean in zip(found, team_means(values, seats, count), strict=True):
            figures.means[name] = mean
    for (_, name), tags in terms.spread.items():
        common = sorted(tags, key=lambda value: -len(tags[value]))[:_MOST_VALUES]
        for value in (value for value in tags if value in common):
            teams = [seats.get(one) for one in tags[value]]
            for team, figures in enumerate(found):
                figures.counts.setdefault(name, {})[excerpt(value, 14)] = teams.count(team)
    return found


def quartiles(standing: Standing, group: int, score: ColumnKey) -> list[list[Fraction]]:
    """For each team: its least value, its quartiles and its greatest; nothing if it has none."""
    allocation, found = _allocation(standing), []
    for team in range(len(standing.team_names)):
        values = allocation.terms.balance[score].gather(allocation.members(team, group))
        known = sorted(value for value in values.fractions() if value is not None)
        ends = [divmod((len(known) - 1) * quarter, 4) for quarter in range(5)] if known else []
        found.append(
            [known[at] + (known[at + bool(rest)] - known[at]) * rest / 4 for at, rest in ends]
        )
    return found
