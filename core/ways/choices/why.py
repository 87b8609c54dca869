"""Goes through a candidate's choices, and sums a placement up team by team."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.allocation.model import Outcome
from core.allocation.solving import Numbers
from core.base.messages import Message, Quote, msg, quote
from core.base.roles import TEAM
from core.explain.draws import draw_sentences
from core.explain.quoting import RosterQuoting, columns_read
from core.explain.teams import TeamExplainer, TeamSection
from core.explain.values import Person, Sentence, failing, quote_from, shown
from core.formulas.syntax import Ref
from core.rules.describe import key_phrase
from core.standings.standing import Standing
from core.ways.choices.record import TeamOrder, choice_record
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
    standing = person.standing
    allocation = choice_record(standing.allocation)
    offer = allocation.offers[team]
    members = allocation.seated(team, person.group)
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
    return _below_cut_off(person, Person(standing, int(members[-1])), offer.order, name)


def _below_cut_off(person: Person, last: Person, order: TeamOrder, name: Quote) -> Message:
    """If both have the same first figure, it also names the key that told them apart."""
    cut_off = _figure(last, order, 0)
    figure = _figure(person, order, 0)
    text = msg(
        "{team}: full. Its cut-off was {cut}, and you had {own}.",
        team=name,
        cut=cut_off,
        own=figure,
    )
    if str(cut_off) != str(figure):
        return text
    for entry, key in enumerate(order.keys):
        if str(_figure(last, order, entry)) != str(_figure(person, order, entry)):
            phrase = key_phrase(key, RosterQuoting(person.standing))
            return msg("{text} It was decided by {key}.", text=text, key=phrase)
    return text


def choice_sentence(person: Person, team: int) -> Sentence:
    """A sentence names a choice only where the columns of choices are published."""
    standing = person.standing
    allocation = choice_record(standing.allocation)
    offer = allocation.offers[team]
    nodes = [standing.plan.nodes[column] for column in choices_of(standing.rules).columns]
    name = Quote(offer.team.name, frozenset({TEAM}).union(*map(columns_read, nodes)))
    match allocation.outcome(person.index, team):
        case Outcome.SELECTED:
            number = quote(int(allocation.best[person.index]) + 1, CHOICE.key)
            seat = quote(offer.team.name, TEAM)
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
    allocation = choice_record(person.standing.allocation)
    index = person.index
    choices = allocation.choices_of(index)
    if not person.standing.ranked[index]:
        yield Sentence(msg("Only those who are ranked can be selected."))
    elif not choices:
        yield Sentence(msg("No choice was made, so there is no seat."))
    for team in choices[: allocation.worst[index] + 1]:
        yield choice_sentence(person, team)
    if choices and allocation.best[index] >= len(choices):
        yield Sentence(msg("None of the choices could be granted."))
    if choices:
        yield from map(Sentence, draw_sentences(person.standing))


def demands(standing: Standing, group: int) -> list[Demand]:
    allocation = choice_record(standing.allocation)
    count = len(allocation.teams)
    rows = np.flatnonzero(standing.groups.every().to_numpy() == group)
    chosen = allocation.chosen[rows]
    first_choices = _times_chosen(chosen[:, 0], count)
    all_choices = _times_chosen(chosen, count)
    is_waited_for = np.arange(chosen.shape[1]) < allocation.turns_waiting(rows)[:, None]
    waiting = _times_chosen(chosen[is_waited_for & allocation.may_join[rows]], count)
    teams = []
    for team, offer in enumerate(allocation.offers):
        members = allocation.seated(team, group)
        cut_off: object = ""
        if waiting[team] and len(members) and _is_by_merit(standing):
            cut_off = _figure(Person(standing, int(members[-1])), offer.order, 0)
        demand = Demand(
            team=team,
            first_choices=first_choices[team],
            all_choices=all_choices[team],
            filled=len(members),
            waiting=waiting[team],
            cut_off=cut_off,
        )
        teams.append(demand)
    return teams


def _times_chosen(choices: Numbers, teams: int) -> list[int]:
    """By team. The choices are counted one higher, as `NOBODY` is -1."""
    counts: list[int] = np.bincount(choices.ravel() + 1, minlength=teams + 1)[1:].tolist()
    return counts


def choices_granted(standing: Standing, group: int) -> list[int]:
    """How many got their first choice, their second and so on; and last, how many got none."""
    rows = (standing.ranked & (standing.groups.every() == group)).arg_true()
    numbers = choice_record(standing.allocation).choice_numbers(rows)
    counts = np.bincount(numbers.fill_null(0).to_numpy(), minlength=2).tolist()
    return [*counts[1:], counts[0]]


def team_and_queue(standing: Standing, team: int, group: int) -> pl.DataFrame:
    """A team's members and then its waiting list, with the columns of `overview.seated_rows`."""
    allocation = choice_record(standing.allocation)
    members = allocation.seated(team, group)
    waiting = allocation.waiting(team, group)
    indices = pl.Series("index", np.append(members, waiting), dtype=pl.UInt32)
    is_member = pl.int_range(pl.len()) < len(members)
    return indices.to_frame().with_columns(
        group=pl.lit(group), team=pl.lit(team), is_member=is_member
    )
