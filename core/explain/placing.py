"""Why a candidate has their rank and their band."""

from core.base.messages import Message, msg, quote
from core.base.roles import BAND, RANK, Role
from core.explain.quoting import RosterQuoting
from core.explain.values import Person, Sentence, facts, failing, inputs, quote_from
from core.formulas.syntax import ColumnRef
from core.rules.describe import key_phrase
from core.values.kinds import Kind


def decider(one: Person, other: Person) -> int | None:
    """The first entry of `order` that tells the two apart."""
    entry: int | None = one.standing.ranking.deciders(one.rows, other.rows)[0]
    return entry


def difference(one: Person, other: Person, is_open: bool = True) -> Message:
    """Which key separates two candidates, with both figures.

    Unless `is_open`, the other's figure is given only for the main score: a tie-break may be as
    personal as a date of birth.
    """
    order, plan, quoting = one.standing.rules.order, one.standing.plan, RosterQuoting(one.standing)
    if (entry := decider(one, other)) is None:
        return msg("level on every sort key")
    phrase, node = key_phrase(order[entry], quoting), plan.nodes[order[entry].formula]
    text = msg(
        "{mine} against {theirs} on {key}",
        key=phrase,
        mine=one.compared(entry),
        theirs=other.compared(entry),
    )
    is_figure = not isinstance(node, ColumnRef) or plan.kinds.get(node.name) is Kind.NUMBER
    if not is_open and (entry or not is_figure):
        text = msg("decided by {key}", key=phrase)
    if entry:
        level = [quoting.formula(key.formula) for key in order[:entry]]
        text = msg("level on {keys}, then {difference}", keys=level, difference=text)
    return text


def versus(one: Person, other: Person, alias: Message | None = None) -> Sentence:
    """Given an alias, the other candidate stays anonymous."""
    why, who = difference(one, other, alias is None), alias or other.name
    if one.run == other.run:
        return Sentence(msg("Tied with {who}: {why}.", who=who, why=why))
    if one.run > other.run:
        return Sentence(msg("Behind {who}: {why}.", who=who, why=why))
    return Sentence(msg("Ahead of {who}: {why}.", who=who, why=why))


def _why_unranked(person: Person) -> Message:
    standing = person.standing
    if not standing.present[person.index]:
        return msg("Not ranked: withdrawn.")
    condition = standing.rules.ranked
    if condition and not person.value(standing.plan.nodes[condition])[0]:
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
    rank, count = quote(person.rank, RANK), standing.ranking.entrants[person.group]
    plain = msg("Rank {rank} of {count}.", rank=rank, count=count)
    if keys := standing.groups.keys:
        group = quote(standing.group_name(person.group), *keys)
        text = msg("Rank {rank} of {count} in {group}.", rank=rank, count=count, group=group)
        return Sentence(text, plain)
    return Sentence(plain)


def rank_sentences(person: Person, with_names: bool) -> list[Sentence]:
    if not person.standing.rules.order and person.standing.ranked[person.index]:
        return []
    found = [rank_sentence(person)]
    for step, unnamed in ((-1, msg("the candidate above")), (1, msg("the candidate below"))):
        if (index := person.standing.ranking.neighbour(person.index, step)) is not None:
            other = Person(person.standing, index)
            found.append(versus(person, other, None if with_names else unnamed))
    return found


def band_sentences(person: Person) -> list[Sentence]:
    standing, bands = person.standing, person.standing.rules.bands
    if not bands or not standing.ranked[person.index]:
        return []
    number, found = standing.bands[person.index], []
    if number is not None:
        band = bands[number]
        node = standing.plan.nodes[band.when]
        name, condition = quote(band.name, BAND), quote_from(node, band.when.source)
        text = msg("“{band}”, as {condition}.", band=name, condition=condition)
        if inputs(node):
            text = msg(
                "“{band}”, as {condition}: {facts}.",
                band=name,
                condition=condition,
                facts=facts(person, band.when, node),
            )
        found.append(Sentence(text))
    if number != 0:
        missed = bands[-1 if number is None else number - 1]
        why = failing(person, missed.when)
        found.append(Sentence(msg("Not “{band}”: {why}.", band=quote(missed.name, BAND), why=why)))
    return found
