"""Goes through a candidate's choices, and says why each was granted or was not."""

from collections.abc import Iterator

from core.allocation.model import Outcome
from core.base.messages import Message, Quote, msg, quote
from core.base.roles import TEAM
from core.explain.draws import draw_sentences
from core.explain.quoting import RosterQuoting, columns_read
from core.explain.teams import TeamExplainer, TeamSection, decision_sentence
from core.explain.values import Person, Sentence, failing, quote_from, shown
from core.formulas.syntax import Ref, ScoreRef
from core.rules.describe import key_phrase
from core.ways.choices.record import TeamOrder, choice_record
from core.ways.choices.way import CHOICE, choices_of


class Explainer(TeamExplainer):
    """Goes through the choices, as far as the one that was granted."""

    def sections(self, person: Person, with_names: bool) -> list[TeamSection]:
        return [(msg("Choices"), list(choice_sentences(person, with_names)))]

    def about_team(self, person: Person, team: int) -> list[Sentence]:
        if person.standing.is_timetable:
            from core.ways.choices.timetable.why import team_sentence

            return [team_sentence(person, team), *_place_in_queue(person, team)]
        return [choice_sentence(person, team), *_place_in_queue(person, team)]


def _place_in_queue(person: Person, team: int) -> Iterator[Sentence]:
    """Those who are level in the team's order share their places on its waiting list."""
    allocation = choice_record(person.standing.allocation)
    if team in allocation.teams_of(person.index):
        return
    levels = allocation.offers[team].order.levels
    queue = levels[allocation.waiting(team, person.group)]
    first = int((queue < levels[person.index]).sum()) + 1
    last = int((queue <= levels[person.index]).sum())
    if first == last:
        yield Sentence(msg("Place {number} on its waiting list.", number=first))
    elif first < last:
        text = msg("Tied on places {first} to {last} of its waiting list.", first=first, last=last)
        yield Sentence(text)


def _decisions(person: Person, with_reason: bool) -> Iterator[Sentence]:
    """Those that put the candidate in order with others, for a seat that a decline had freed."""
    for tie in choice_record(person.standing.allocation).decided:
        if tie.decision and person.index in tie.contenders:
            text = msg(
                "“{team}”: {decision}",
                team=choice_name(person, tie.team),
                decision=decision_sentence(tie.decision, with_reason),
            )
            yield Sentence(text)


def choice_name(person: Person, team: int) -> Quote:
    """A sentence names a choice only where the columns of choices are published."""
    standing = person.standing
    nodes = [standing.plan.nodes[column] for column in choices_of(standing.rules).columns]
    return Quote(standing.team_names[team], frozenset({TEAM}).union(*map(columns_read, nodes)))


def key_figure(person: Person, order: TeamOrder, entry: int, rival: Person | None = None) -> object:
    """What one key of a team's order compared."""
    if not order.values:
        return person.compared(entry, rival)
    node = person.standing.plan.nodes[order.keys[entry].formula]
    if isinstance(node, ScoreRef) and person.standing.score_named(node.name).is_exact:
        return person.score_beside(node, rival)
    if isinstance(node, Ref):
        return person.figure(node)
    return quote_from(node, [shown(value, person.index) for value in order.values[entry]])


def why_full(person: Person, team: int, name: Quote) -> Message:
    standing = person.standing
    allocation = choice_record(standing.allocation)
    offer = allocation.offers[team]
    members = allocation.seated(team, person.group)
    if not offer.team.size:
        return msg("{team}: it has no seats.", team=name)
    if any((tie.team, tie.group) == (team, person.group) for tie in allocation.undecided):
        return msg("{team}: others who come before you are tied for its last seats.", team=name)
    if choices_of(standing.rules).by == "wishes" and allocation.decliners:
        return msg("{team}: full, and no seat that a decline freed has come to you.", team=name)
    if choices_of(standing.rules).by == "wishes":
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
    cut_off = key_figure(last, order, 0, person)
    figure = key_figure(person, order, 0, last)
    text = msg(
        "{team}: full. Its cut-off was {cut}, and you had {own}.",
        team=name,
        cut=cut_off,
        own=figure,
    )
    if str(cut_off) != str(figure):
        return text
    for entry, key in enumerate(order.keys):
        theirs = key_figure(last, order, entry, person)
        if str(theirs) != str(key_figure(person, order, entry, last)):
            phrase = key_phrase(key, RosterQuoting(person.standing))
            return msg("{text} It was decided by {key}.", text=text, key=phrase)
    return text


def choice_sentence(person: Person, team: int) -> Sentence:
    allocation = choice_record(person.standing.allocation)
    offer = allocation.offers[team]
    name = choice_name(person, team)
    match allocation.outcome(person.index, team):
        case Outcome.SELECTED:
            number = quote(int(allocation.worst[person.index]) + 1, CHOICE.key)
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
            return Sentence(why_full(person, team, name), msg("{team}: no seat.", team=name))
        case _:
            return Sentence(msg("{team}: not needed, as an earlier choice was granted.", team=name))


def choice_sentences(person: Person, with_names: bool) -> Iterator[Sentence]:
    allocation = choice_record(person.standing.allocation)
    index = person.index
    if not person.standing.ranked[index]:
        yield Sentence(msg("Only those who are ranked can be selected."))
    elif person.standing.is_timetable:
        from core.ways.choices.timetable.why import seat_sentences

        yield from seat_sentences(person)
    else:
        yield from _up_to_the_seat(person)
    yield from _decisions(person, with_names)
    if allocation.choices_of(index) or allocation.teams_of(index):
        yield from map(Sentence, draw_sentences(person.standing))


def _up_to_the_seat(person: Person) -> Iterator[Sentence]:
    allocation = choice_record(person.standing.allocation)
    index = person.index
    choices = allocation.choices_of(index)
    if not choices:
        yield Sentence(msg("No choice was made, so there is no seat."))
    for team in choices[: allocation.worst[index] + 1]:
        yield choice_sentence(person, team)
    if choices and allocation.best[index] >= len(choices):
        yield Sentence(msg("None of the choices could be granted."))
