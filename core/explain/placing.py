"""Why a candidate has their rank."""

from core.base.messages import Message, msg, quote
from core.base.roles import RANK, Role
from core.explain.nouns import are_people, counted
from core.explain.quoting import RosterQuoting
from core.explain.values import Person, Sentence, failing
from core.formulas.syntax import ColumnRef
from core.rules.describe import key_phrase
from core.standings.group_names import group_in_a_sentence
from core.standings.standing import Standing
from core.values.kinds import Kind


def decider(person: Person, rival: Person) -> int | None:
    """The first entry of `order` that tells the two apart."""
    entry: int | None = person.standing.ranking.deciders(person.rows, rival.rows)[0]
    return entry


def difference(person: Person, rival: Person, is_open: bool = True) -> Message:
    """Which key separates two candidates, with both figures.

    Unless `is_open`, the rival's figure is given only for the main score: a tie-break may be as
    personal as a date of birth.
    """
    entry = decider(person, rival)
    if entry is None:
        return msg("level on every sort key")
    order = person.standing.rules.order
    plan = person.standing.plan
    quoting = RosterQuoting(person.standing)
    phrase = key_phrase(order[entry], quoting)
    node = plan.nodes[order[entry].formula]
    is_tie_break = entry > 0
    text = msg(
        "{mine} against {theirs} on {key}",
        key=phrase,
        mine=person.compared(entry, rival),
        theirs=rival.compared(entry, person),
    )
    is_figure = not isinstance(node, ColumnRef) or plan.kinds.get(node.name) is Kind.NUMBER
    if not is_open and (is_tie_break or not is_figure):
        text = msg("decided by {key}", key=phrase)
    if is_tie_break:
        level = [quoting.formula(key.formula) for key in order[:entry]]
        text = msg("level on {keys}, then {difference}", keys=level, difference=text)
    return text


def versus(person: Person, rival: Person, alias: Message | None = None) -> Sentence:
    """Given an alias, the rival stays anonymous."""
    why = difference(person, rival, is_open=alias is None)
    who = alias or rival.name
    if person.run == rival.run:
        return Sentence(msg("Tied with {who}: {why}.", who=who, why=why))
    if person.run > rival.run:
        return Sentence(msg("Behind {who}: {why}.", who=who, why=why))
    return Sentence(msg("Ahead of {who}: {why}.", who=who, why=why))


def _why_unranked(person: Person) -> Message:
    standing = person.standing
    if not standing.present[person.index]:
        return msg("Not ranked: withdrawn.")
    condition = standing.rules.ranked
    if condition and not person.meets(standing.plan.nodes[condition]):
        return msg("Not ranked: {why}.", why=failing(person, condition))
    blanks = [
        quote(name, (Role.CELL, name))
        for name, mask in standing.blanks_that_mean("unranked").items()
        if mask[person.index]
    ]
    return msg("Not ranked, because of a blank in {columns}.", columns=blanks)


def rank_sentence(person: Person) -> Sentence:
    standing = person.standing
    if person.rank is None:
        return Sentence(_why_unranked(person), msg("Not ranked."))
    rank = quote(person.rank, RANK)
    count = standing.ranking.entrants[person.group]
    group = quote(group_in_a_sentence(standing, person.group), *standing.groups.keys)
    if are_people(standing.noun):
        plain = msg("Rank {rank} of {count}.", rank=rank, count=count)
        in_group = msg("Rank {rank} of {count} in {group}.", rank=rank, count=count, group=group)
    else:
        entrants = counted(standing.noun, count)
        plain = msg("Rank {rank} of {entrants}.", rank=rank, entrants=entrants)
        in_group = msg(
            "Rank {rank} of {entrants} in {group}.", rank=rank, entrants=entrants, group=group
        )
    return Sentence(in_group, plain) if standing.groups.keys else Sentence(plain)


def _unnamed_neighbours(standing: Standing) -> dict[int, Message]:
    """By their step in the listing."""
    if standing.is_of_candidates:
        return {-1: msg("the candidate above"), 1: msg("the candidate below")}
    return {-1: msg("the one above"), 1: msg("the one below")}


def rank_sentences(person: Person, with_names: bool) -> list[Sentence]:
    standing = person.standing
    if not standing.rules.order and standing.ranked[person.index]:
        return []
    sentences = [rank_sentence(person)]
    for step, unnamed in _unnamed_neighbours(standing).items():
        if (index := standing.ranking.neighbour(person.index, step)) is not None:
            rival = Person(standing, index)
            sentences.append(versus(person, rival, None if with_names else unnamed))
    return sentences
