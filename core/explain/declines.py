"""What is said of declines: to whoever declined, to whoever moved up, and in a list of them."""

from collections.abc import Callable
from functools import partial

from core.allocation.decliner import Decliner
from core.base.messages import Message, msg, quote, some
from core.base.roles import TEAM
from core.explain.namesakes import distinct_label
from core.explain.values import Person, Sentence
from core.standings.standing import Standing

_MOST_NAMED = 12
"""One decline can settle a tie that many teams waited for. The rest of those are counted."""
Naming = Callable[[int], object | None]
"""What to call the entrant at an index; None for one who is to be left out."""


def _who_moved(standing: Standing, decliner: Decliner, name_of: Naming) -> list[object]:
    assert standing.allocation
    phrases = []
    for index, team in standing.allocation.lasting_moves(decliner):
        if (name := name_of(index)) is not None:
            phrases.append(msg("{who} to “{team}”", who=name, team=standing.team_names[team]))
    return some(phrases[:_MOST_NAMED], len(phrases))


def teams_left(standing: Standing, decliner: Decliner) -> list[Message]:
    """For a sentence about one who gave up several seats."""
    names = (standing.team_names[team] for team in sorted(decliner.teams))
    return [msg("“{team}”", team=quote(name, TEAM)) for name in names]


def _with_reason(text: Message, decliner: Decliner) -> Message:
    """One who has only moved up has no reason, and that of another's decline is not theirs."""
    if decliner.has_moved_up:
        return text
    return msg("{decision} Reason: {reason}", decision=text, reason=decliner.decline.reason)


def decline_summary(
    standing: Standing, decliner: Decliner, name_of: Naming, with_reason: bool = True
) -> Message:
    """Who declined, and who moved up for it."""
    if decliner.index is None:
        text = msg("Lapsed: whoever declined is no longer in this standing.")
    elif decliner.has_moved_up:
        text = msg(
            "{who} moved up in “{name}”, and so takes no seat here.",
            who=name_of(decliner.index),
            name=decliner.decline.standing,
        )
    elif decliner.team is None:
        text = msg("{who} declined.", who=name_of(decliner.index))
    elif decliner.further_teams:
        teams = teams_left(standing, decliner)
        text = msg("{who} declined seats in {teams}.", who=name_of(decliner.index), teams=teams)
    else:
        team = standing.team_names[decliner.team]
        text = msg("{who} declined a seat in “{team}”.", who=name_of(decliner.index), team=team)
    if moved := _who_moved(standing, decliner, name_of):
        text = msg("{first} Moved up: {who}.", first=text, who=moved)
    return _with_reason(text, decliner) if with_reason else text


def _effects_now(standing: Standing, decliner: Decliner, name_of: Naming) -> Message | None:
    moved = _who_moved(standing, decliner, name_of)
    if decliner.team is None:
        return msg("As the results now stand, this moves {who}.", who=moved) if moved else None
    if decliner.further_teams:
        teams = teams_left(standing, decliner)
        text = msg("As the results now stand, this frees seats in {teams}.", teams=teams)
        return msg("{first} Moved up: {who}.", first=text, who=moved) if moved else text
    team = standing.team_names[decliner.team]
    if not moved:
        return msg("As the results now stand, this frees a seat in “{team}”.", team=team)
    return msg(
        "As the results now stand, this frees a seat in “{team}” and moves {who}.",
        team=team,
        who=moved,
    )


def decline_record(
    standing: Standing, decliner: Decliner, name_of: Naming, day: str, with_reason: bool
) -> Message:
    """For a list of declines. Only the decline itself has a date.

    The seat and the moves are worked out anew after each appeal, so they may not be that day's.
    """
    if decliner.index is None or decliner.has_moved_up:
        return decline_summary(standing, decliner, name_of, with_reason)
    text = msg("{who} declined on {date}.", who=name_of(decliner.index), date=day)
    if effects := _effects_now(standing, decliner, name_of):
        text = msg("{first} {second}", first=text, second=effects)
    return _with_reason(text, decliner) if with_reason else text


def why_declined(person: Person, decliner: Decliner, with_names: bool) -> list[Sentence]:
    """The reason is the jury's note, so it is given only where names are."""
    standing = person.standing
    text = msg("Declined, and so is offered no seat.")
    if decliner.has_moved_up:
        text = msg("Moved up in an earlier standing, and so takes no seat here.")
    elif decliner.further_teams:
        teams = teams_left(standing, decliner)
        text = msg("Declined seats in {teams}, and is offered no other.", teams=teams)
    elif decliner.team is not None:
        team = quote(standing.team_names[decliner.team], TEAM)
        text = msg("Declined a seat in “{team}”, and is offered no other.", team=team)
    if not with_names:
        return [Sentence(text)]
    sentences = [Sentence(_with_reason(text, decliner))]
    if moved := _who_moved(standing, decliner, partial(distinct_label, standing.frame)):
        sentences.append(Sentence(msg("Moved up: {who}.", who=moved)))
    return sentences


def _cause_of_seat(person: Person, team: int) -> Decliner | None:
    allocation = person.standing.allocation
    assert allocation
    seat = (person.index, team)
    return next((decliner for decliner in allocation.decliners if seat in decliner.moves), None)


def why_moved_up(person: Person, with_names: bool) -> list[Sentence]:
    """A sentence for each seat that someone owes to a decline."""
    assert person.standing.allocation
    teams = person.standing.allocation.teams_of(person.index)
    return [sentence for team in teams for sentence in why_moved_to(person, team, with_names)]


def why_moved_to(person: Person, number: int, with_names: bool) -> list[Sentence]:
    """Nothing, unless they owe their seat in this team to a decline."""
    decliner = _cause_of_seat(person, number)
    if decliner is None or decliner.index is None:
        return []
    standing = person.standing
    team = quote(standing.team_names[number], TEAM)
    if decliner.has_moved_up or not with_names:
        return [Sentence(msg("Moved up to “{team}” after another declined.", team=team))]
    who = distinct_label(standing.frame, decliner.index)
    return [Sentence(msg("Moved up to “{team}” after {who} declined.", team=team, who=who))]
