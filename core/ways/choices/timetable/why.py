"""Says of each choice what stood in the way, and of a seat that was not chosen why it was given."""

from collections.abc import Iterator

from core.allocation.model import Outcome
from core.base.messages import Message, Quote, msg, msgn, quote
from core.base.roles import TEAM
from core.explain.values import Person, Sentence
from core.ways.choices.timetable.moving import Mover, Step
from core.ways.choices.timetable.record import timetable_record
from core.ways.choices.timetable.terms import UNCHOSEN
from core.ways.choices.way import CHOICE
from core.ways.choices.why import choice_name, choice_sentence, why_full


def seat_sentences(person: Person) -> Iterator[Sentence]:
    """For someone who is ranked: their choices in order, any other seats, and what they lack."""
    allocation = timetable_record(person.standing.allocation)
    choices = allocation.choices_of(person.index)
    held = allocation.teams_of(person.index)
    take = allocation.seating.terms.take
    if not choices:
        yield Sentence(msg("{text}", text=quote(msg("No choice was made."), CHOICE.key)))
    # Where the choices are not published, the order of the seats must not tell of them.
    in_rules_order = iter(sorted(held))
    for team in dict.fromkeys([*choices, *held]):
        sentence = team_sentence(person, team)
        if team in held:
            sentence = Sentence(sentence.text, _placed(person, next(in_rules_order)))
        yield sentence
    if len(held) < take:
        yield Sentence(_short_of_seats(person, len(held), take))


def _short_of_seats(person: Person, count: int, take: int) -> Message:
    allocation = timetable_record(person.standing.allocation)
    text = msg("You have no seat.")
    if count:
        text = msg("Seats: {count} of {take}.", count=quote(count, TEAM), take=take)
    if allocation.seating.terms.fills and not allocation.undecided:
        return msg("{first} {second}", first=text, second=msg("No other team could take you."))
    return text


def team_sentence(person: Person, team: int) -> Sentence:
    allocation = timetable_record(person.standing.allocation)
    name = choice_name(person, team)
    match allocation.outcome(person.index, team):
        case Outcome.SELECTED:
            return _why_placed(person, team)
        case Outcome.GOT_BETTER:
            return Sentence(_why_not_needed(person, team), msg("{team}: no seat.", team=name))
        case Outcome.BELOW_CUT:
            return Sentence(_why_refused(person, team), msg("{team}: no seat.", team=name))
        case _:
            return choice_sentence(person, team)


def _name(person: Person, team: int) -> Quote:
    """Of a team that the sentence does not give away as a choice."""
    return quote(person.standing.team_names[team], TEAM)


def _placed(person: Person, team: int) -> Message:
    return msg("{team}: placed.", team=_name(person, team))


def _why_placed(person: Person, team: int) -> Sentence:
    allocation = timetable_record(person.standing.allocation)
    turn = int(allocation.seating.turns[person.index, team])
    name = _name(person, team)
    brief = _placed(person, team)
    if turn < UNCHOSEN:
        number = quote(turn + 1, CHOICE.key)
        return Sentence(msg("{team}: placed, as choice {number}.", team=name, number=number), brief)
    unchosen = quote(name.value, TEAM, CHOICE.key)
    minimum = allocation.offers[team].team.minimum
    if 1 < allocation.filled[person.group, team] <= minimum:
        text = msg(
            "{team}: placed without choosing it. It needs you for its minimum of {minimum}.",
            team=unchosen,
            minimum=minimum,
        )
    else:
        text = msg(
            "{team}: placed without choosing it, as you would otherwise be short of a seat.",
            team=unchosen,
        )
    return Sentence(text, brief)


def _why_not_needed(person: Person, team: int) -> Message:
    seating = timetable_record(person.standing.allocation).seating
    name = choice_name(person, team)
    if seating.terms.take == 1:
        return msg("{team}: not needed, as an earlier choice was granted.", team=name)
    rival = seating.rival(person.index, team)
    twin = seating.twin(person.index, team)
    turns = seating.turns[person.index]
    if twin is not None and (rival is None or turns[rival] > turns[team]):
        return msg(
            "{team}: you have “{other}”, and nobody gets one subject twice.",
            team=name,
            other=_name(person, twin),
        )
    if rival is None:
        return msg("{team}: not needed, as earlier choices were granted.", team=name)
    return msg(
        "{team}: in the same slot as “{other}”, an earlier choice that was granted.",
        team=name,
        other=choice_name(person, rival),
    )


def _step_to(person: Person, team: int) -> Step:
    allocation = timetable_record(person.standing.allocation)
    seating = allocation.seating
    index = person.index
    filled = allocation.filled[person.group]
    return Mover(seating.terms, seating.turns[index], seating.holds[index], filled).step_to(team)


def _why_refused(person: Person, team: int) -> Message:
    """For a team that would be a gain. Only an open tie leaves a step to it possible."""
    name = choice_name(person, team)
    teams = person.standing.rules.teams
    step = _step_to(person, team)
    if step.is_closed:
        return msg(
            "{team}: it does not run. Its minimum is {minimum}.",
            team=name,
            minimum=teams[team].minimum,
        )
    if step.is_full:
        return why_full(person, team, name)
    if step.full_cap:
        return msgn(
            "{team}: full, as {teams} together may have only {n} seat filled.",
            "{team}: full, as {teams} together may have only {n} seats filled.",
            step.full_cap.size,
            team=name,
            teams=[msg("“{team}”", team=_name(person, other)) for other in step.full_cap.teams],
        )
    if step.is_needed and step.leaves is not None:
        return msg(
            "{team}: it has room, but “{other}” needs you for its minimum of {minimum}.",
            team=name,
            other=_name(person, step.leaves),
            minimum=teams[step.leaves].minimum,
        )
    return msg("{team}: not settled, as it depends on a tie that is undecided.", team=name)
