"""Goes through a candidate's choices, and sums a placement up team by team."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.allocation.model import Outcome
from core.base.messages import Message, Quote, msg, quote
from core.base.roles import TEAM
from core.explain.draws import draw_sentences
from core.explain.quoting import RosterQuoting, columns_read
from core.explain.teams import TeamExplainer, TeamSection
from core.explain.values import Person, Sentence, failing, quote_from, shown
from core.formulas.syntax import Ref
from core.rules.describe import key_phrase
from core.standings.standing import Standing
from core.ways.choices.record import ChoiceAllocation, TeamOrder
from core.ways.choices.way import CHOICE, choices_of


@dataclass(frozen=True)
class Demand:
    """One team in one group."""

    team: int
    first_choices: int
    all_choices: int
    filled: int
    waiting: int
    cut_off: object
    """The last member's figure, if anyone was turned away; else ''."""


class Explainer(TeamExplainer):
    """Goes through the choices, as far as the one that was granted."""

    def sections(self, person: Person, with_names: bool) -> list[TeamSection]:
        return [(msg("Choices"), list(choice_sentences(person)))]

    def about_team(self, person: Person, team: int) -> list[Sentence]:
        return [choice_sentence(person, team)]


def _allocation(standing: Standing) -> ChoiceAllocation:
    assert isinstance(standing.allocation, ChoiceAllocation)
    return standing.allocation


def _is_by_merit(standing: Standing) -> bool:
    return choices_of(standing.rules).by == "merit"


def _figure(person: Person, order: TeamOrder, entry: int) -> object:
    """What one key of a team's order compared."""
    if not order.values:
        return person.compared(entry)
    node = person.standing.plan.nodes[order.keys[entry].formula]
    if isinstance(node, Ref):
        return person.figure(node)
    return quote_from(node, [shown(value, person.index) for value in order.values[entry]])


def _why_full(person: Person, team: int, name: Quote) -> Message:
    standing, allocation = person.standing, _allocation(person.standing)
    offer, members = allocation.offers[team], allocation.seated(team, person.group)
    if not offer.team.size:
        return msg("{team}: it has no seats.", team=name)
    if not _is_by_merit(standing):
        return msg(
            "{team}: full. A seat for you would have served the others' wishes no better.",
            team=name,
        )
    if len(members) < offer.team.size:
        return msg(
            "{team}: its last seats were tied, and the rules take none who tie or come after.",
            team=name,
        )
    if allocation.outcome(person.index, team) is Outcome.QUOTA:
        return msg(
            "{team}: its open seats were full, and the rest were reserved for others.",
            team=name,
        )
    last = Person(standing, int(members[-1]))
    theirs, mine = (_figure(one, offer.order, 0) for one in (last, person))
    text = msg(
        "{team}: full. Its cut-off was {cut}, and you had {own}.", team=name, cut=theirs, own=mine
    )
    for entry, key in enumerate(offer.order.keys) if str(theirs) == str(mine) else ():
        if str(_figure(last, offer.order, entry)) != str(_figure(person, offer.order, entry)):
            return msg(
                "{text} It was decided by {key}.",
                text=text,
                key=key_phrase(key, RosterQuoting(standing)),
            )
    return text


def choice_sentence(person: Person, team: int) -> Sentence:
    """A sentence names a choice only where the columns of choices are published."""
    standing, allocation = person.standing, _allocation(person.standing)
    offer, rules = allocation.offers[team], choices_of(standing.rules)
    columns = (columns_read(standing.plan.nodes[column]) for column in rules.columns)
    name = Quote(offer.team.name, frozenset({TEAM}).union(*columns))
    match allocation.outcome(person.index, team):
        case Outcome.SELECTED:
            number, seat = (
                quote(int(allocation.best[person.index]) + 1, CHOICE.key),
                quote(offer.team.name, TEAM),
            )
            return Sentence(
                msg("{team}: placed, as choice {number}.", team=seat, number=number),
                msg("{team}: placed.", team=seat),
            )
        case Outcome.INELIGIBLE if offer.team.eligible:
            text = msg(
                "{team}: not eligible, as {why}.",
                team=name,
                why=failing(person, offer.team.eligible),
            )
            return Sentence(text, msg("{team}: not eligible.", team=name))
        case Outcome.UNDECIDED:
            return Sentence(msg("{team}: undecided, as you are tied for its last seat.", team=name))
        case Outcome.OPEN:
            return Sentence(
                msg("{team}: not settled, as it depends on a tie that is undecided.", team=name)
            )
        case Outcome.BELOW_CUT | Outcome.QUOTA:
            return Sentence(_why_full(person, team, name), msg("{team}: no seat.", team=name))
        case _:
            return Sentence(msg("{team}: not needed, as an earlier choice was granted.", team=name))


def choice_sentences(person: Person) -> Iterator[Sentence]:
    allocation, index = _allocation(person.standing), person.index
    choices = allocation.choices_of(index)
    if not person.standing.ranked[index]:
        yield Sentence(msg("Only those who are ranked can be selected."))
    elif not choices:
        yield Sentence(msg("No choice was made, so there is no seat."))
    yield from (choice_sentence(person, team) for team in choices[: allocation.worst[index] + 1])
    if choices and allocation.best[index] >= len(choices):
        yield Sentence(msg("None of the choices could be granted."))
    if choices:
        yield from map(Sentence, draw_sentences(person.standing))


def demands(standing: Standing, group: int) -> list[Demand]:
    allocation, count = _allocation(standing), len(standing.team_names)
    rows = np.flatnonzero(standing.groups.every().to_numpy() == group)
    chosen, best, worst = allocation.chosen[rows], allocation.best[rows], allocation.worst[rows]
    first, everyone = (
        np.bincount(part.ravel() + 1, minlength=count + 1)[1:] for part in (chosen[:, 0], chosen)
    )
    is_wanted = (
        np.arange(chosen.shape[1]) < (worst + (best != worst))[:, None]
    ) & allocation.may_join[rows]
    waiting, found = np.bincount(chosen[is_wanted], minlength=count), []
    for team, offer in enumerate(allocation.offers):
        members = allocation.seated(team, group)
        has_cut = waiting[team] and len(members) and _is_by_merit(standing)
        cut = _figure(Person(standing, int(members[-1])), offer.order, 0) if has_cut else ""
        found.append(
            Demand(
                team, int(first[team]), int(everyone[team]), len(members), int(waiting[team]), cut
            )
        )
    return found


def choices_granted(standing: Standing, group: int) -> list[int]:
    """How many got their first choice, their second and so on; and last, how many got none."""
    rows = (standing.ranked & (standing.groups.every() == group)).arg_true()
    numbers = _allocation(standing).choice_numbers(rows)
    counts = np.bincount(numbers.fill_null(0).to_numpy(), minlength=2).tolist()
    return [*counts[1:], counts[0]]


def team_and_queue(standing: Standing, team: int, group: int) -> pl.DataFrame:
    """A team's members and then its waiting list, with the columns of `overview.seated_rows`."""
    allocation = _allocation(standing)
    members, waiting = allocation.seated(team, group), allocation.waiting(team, group)
    indices = pl.Series("index", np.append(members, waiting), dtype=pl.UInt32)
    is_member = pl.int_range(pl.len()) < len(members)
    return indices.to_frame().with_columns(
        group=pl.lit(group), team=pl.lit(team), is_member=is_member
    )
