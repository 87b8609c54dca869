"""Checks one group's teams, exactly, for the rules that they break and the aims that they miss."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg, some
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.ways.split.terms import MOST_NAMED, Naming, Seats, Terms, within

Aim = Literal["into", "apart", "together", "spread", "friends", "balance"]
FIRM: tuple[Aim, ...] = ("into", "apart", "together")


@dataclass(frozen=True)
class Shortfall:
    """A rule or an aim that the teams of one group do not meet."""

    aim: Aim
    """Its key in the rules."""
    message: Message
    people: Sequence[int] = ()


def broken_rules(terms: Terms, seats: Seats, teams: int, name: Naming) -> Iterator[Shortfall]:
    def who(people: Sequence[int]) -> list[object]:
        return some([name(person) for person in people[:MOST_NAMED]], len(people))

    least, most = _range_of_counts(list(seats), seats, teams)
    if most - least > 1:
        text = msg("The teams' sizes run from {least} to {most}.", least=least, most=most)
        yield Shortfall("into", text)
    for holders in within(terms.apart, seats).values():
        by_team = defaultdict(list)
        for person in holders:
            by_team[seats[person]].append(person)
        for people in by_team.values():
            if len(people) > 1:
                text = msg("{who} are to be apart, but are on one team.", who=who(people))
                yield Shortfall("apart", text, people)
    for people in within(terms.together, seats).values():
        if len({seats[person] for person in people}) > 1:
            text = msg("{who} are to stay together, but are on different teams.", who=who(people))
            yield Shortfall("together", text, people)


def missed_aims(terms: Terms, seats: Seats, teams: int, name: Naming) -> Iterator[Shortfall]:
    yield from _uneven_values(terms, seats, teams)
    yield from _unmet_wishes(terms, seats, name)
    yield from _unequal_means(terms, seats, teams)


def _uneven_values(terms: Terms, seats: Seats, teams: int) -> Iterator[Shortfall]:
    for (_, column), values in terms.spread.items():
        for value, people in within(values, seats).items():
            least, most = _range_of_counts(people, seats, teams)
            if most - least > 1:
                text = msg(
                    "{column} “{value}” is uneven: the teams have from {least} to {most}.",
                    column=excerpt(column),
                    value=excerpt(value),
                    least=least,
                    most=most,
                )
                yield Shortfall("spread", text)


def _unmet_wishes(terms: Terms, seats: Seats, name: Naming) -> Iterator[Shortfall]:
    for person, friends in sorted(terms.friends.items()):
        if person in seats and all(seats.get(friend) != seats[person] for friend in friends):
            text = msg("{who} is with none of the friends whom they named.", who=name(person))
            yield Shortfall("friends", text, [person])


def _unequal_means(terms: Terms, seats: Seats, teams: int) -> Iterator[Shortfall]:
    for (_, column), scores in terms.balance.items():
        means = [mean for mean in team_means(scores, seats, teams) if mean is not None]
        if not means:
            continue
        gap = max(means) - min(means)
        if (10 * gap) ** 2 > _variance(scores, seats):  # squared, as a root would not be exact
            text = msg(
                "the teams' means of {column} run from {least} to {most}, over 0.1 deviations "
                "apart.",
                column=excerpt(column),
                least=fraction_text(min(means), 2),
                most=fraction_text(max(means), 2),
            )
            yield Shortfall("balance", text)


def team_means(scores: Ratio, seats: Seats, teams: int) -> list[Fraction | None]:
    rows = pl.Series(list(seats), dtype=pl.UInt32)
    their_teams = pl.Series(list(seats.values()), dtype=pl.UInt32)
    return Grouped(scores.gather(rows), their_teams, teams).mean().fractions()


def _variance(scores: Ratio, seats: Seats) -> Fraction:
    values = scores.gather(pl.Series(list(seats), dtype=pl.UInt32))
    one_group = arrays.repeat(0, len(values), pl.UInt32)
    mean = Grouped(values, one_group, 1).mean()[0] or Fraction(0)
    mean_square = Grouped(values * values, one_group, 1).mean()[0] or Fraction(0)
    return mean_square - mean**2


def _range_of_counts(people: Sequence[int], seats: Seats, teams: int) -> tuple[int, int]:
    """The fewest and the most of these people that any team has."""
    counts = Counter(seats[person] for person in people)
    least = min(counts.values()) if len(counts) == teams else 0
    return least, max(counts.values(), default=0)
