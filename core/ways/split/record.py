"""The record of a split: its teams' figures, and what it falls short in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

import polars as pl

from core.allocation.model import Allocation
from core.base import arrays
from core.base.messages import Message, excerpt, msg, some
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.ways.split.puzzle import within
from core.ways.split.terms import Terms

Aim = Literal["into", "apart", "together", "spread", "friends", "balance"]
FIRM: tuple[Aim, ...] = ("into", "apart", "together")
Seats = Mapping[int, int]
"""From the index of each of one group's people to their team's number."""


@dataclass(frozen=True)
class Shortfall:
    """A rule or an aim that the teams of one group do not meet."""

    aim: Aim
    """Its key in the rules."""
    message: Message
    people: Sequence[int] = ()


def team_means(values: Ratio, seats: Seats, teams: int) -> list[Fraction | None]:
    rows, owners = (pl.Series(list(part), dtype=pl.UInt32) for part in (seats, seats.values()))
    return Grouped(values.gather(rows), owners, teams).mean().fractions()


def _variance(values: Ratio, seats: Seats) -> Fraction:
    own = values.gather(pl.Series(list(seats), dtype=pl.UInt32))
    all_ = Grouped(own, arrays.repeat(0, len(own), pl.UInt32), 1)
    return (replace(all_, values=own * own).mean()[0] or 0) - (all_.mean()[0] or Fraction(0)) ** 2


def _range(people: Sequence[int], seats: Seats, teams: int) -> tuple[int, int]:
    counts = Counter(seats[one] for one in people)
    return min(counts.values()) if len(counts) == teams else 0, max(counts.values(), default=0)


def broken_rules(
    terms: Terms, seats: Seats, teams: int, name: Callable[[int], Message]
) -> Iterator[Shortfall]:
    least, most = _range(list(seats), seats, teams)
    if most - least > 1:
        text = msg("The teams' sizes run from {least} to {most}.", least=least, most=most)
        yield Shortfall("into", text)
    for holders in within(terms.apart, seats).values():
        by_team = defaultdict(list)
        for one in holders:
            by_team[seats[one]].append(one)
        for people in (people for people in by_team.values() if len(people) > 1):
            who = some([*map(name, people[:8])], len(people))
            text = msg("{who} are to be apart, but are on one team.", who=who)
            yield Shortfall("apart", text, people)
    for people in within(terms.together, seats).values():
        if len({seats[one] for one in people}) > 1:
            who = some([*map(name, people[:8])], len(people))
            text = msg("{who} are to stay together, but are on different teams.", who=who)
            yield Shortfall("together", text, people)


def missed_aims(
    terms: Terms, seats: Seats, teams: int, name: Callable[[int], Message]
) -> Iterator[Shortfall]:
    for (_, column), values in terms.spread.items():
        for value, people in within(values, seats).items():
            least, most = _range(people, seats, teams)
            if most - least > 1:
                text = msg(
                    "{column} “{value}” is uneven: the teams have from {least} to {most}.",
                    column=excerpt(column),
                    value=excerpt(value),
                    least=least,
                    most=most,
                )
                yield Shortfall("spread", text)
    for one, friends in sorted(terms.friends.items()):
        if one in seats and all(seats.get(friend) != seats[one] for friend in friends):
            text = msg("{who} is with none of the friends whom they named.", who=name(one))
            yield Shortfall("friends", text, [one])
    for (_, column), scores in terms.balance.items():
        means = [mean for mean in team_means(scores, seats, teams) if mean is not None]
        if means and 100 * (max(means) - min(means)) ** 2 > _variance(scores, seats):
            text = msg(
                "the teams' means of {column} run from {least} to {most}, over 0.1 deviations "
                "apart.",
                column=excerpt(column),
                least=fraction_text(min(means), 2),
                most=fraction_text(max(means), 2),
            )
            yield Shortfall("balance", text)


@dataclass(frozen=True, eq=False)
class SplitAllocation(Allocation):
    """Everyone who is ranked, on one of several teams that are alike."""

    terms: Terms
    seats: Sequence[Seats]
    shortfalls: Sequence[Sequence[Shortfall]]
    """Both by group."""
