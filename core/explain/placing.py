"""Why a candidate has their rank and their band."""

from core.engine.binding import ColumnRef
from core.explain.values import Person, Sentence, facts, failing, inputs
from core.messages import Message, msg
from core.rules.describe import key_phrase


def decider(one: Person, other: Person) -> int | None:
    """The first entry of `order` that tells the two apart."""
    entry: int | None = one.result.ranking.deciders(one.rows, other.rows)[0]
    return entry


def difference(one: Person, other: Person, is_open: bool = True) -> Sentence:
    """Which key separates two candidates, with both figures.

    Unless `is_open`, the other's figure is given only for the main score: a tie-break may be as
    personal as a date of birth.
    """
    order, nodes = one.result.rules.order, one.result.scope.plan.nodes
    if (entry := decider(one, other)) is None:
        return Sentence(msg("level on every sort key"))
    text = msg(
        "{mine} against {theirs} on {key}",
        key=key_phrase(order[entry]),
        mine=one.compared(entry),
        theirs=other.compared(entry),
    )
    node = nodes[order[entry].formula]
    is_figure = (
        not isinstance(node, ColumnRef) or one.result.scope.plan.kinds.get(node.name) == "number"
    )
    if not is_open and (entry or not is_figure):
        text = msg("decided by {key}", key=key_phrase(order[entry]))
    if entry:
        level = [key.formula.source for key in order[:entry]]
        text = msg("level on {keys}, then {difference}", keys=level, difference=text)
    return Sentence(text, (node,))


def versus(one: Person, other: Person, alias: Message | None = None) -> Sentence:
    """Given an alias, the other candidate stays anonymous."""
    found, who = difference(one, other, alias is None), alias or other.name
    if one.run == other.run:
        text = msg("Tied with {who}: {why}.", who=who, why=found.text)
    elif one.run > other.run:
        text = msg("Behind {who}: {why}.", who=who, why=found.text)
    else:
        text = msg("Ahead of {who}: {why}.", who=who, why=found.text)
    return Sentence(text, found.uses)


def _why_unranked(person: Person) -> Sentence:
    result = person.result
    if result.roster.ids[person.index] in result.project.withdrawn:
        return Sentence(msg("Not ranked: withdrawn."))
    condition = result.rules.ranked
    if condition and not person.value(result.scope.plan.nodes[condition])[0]:
        found = failing(person, condition)
        return Sentence(msg("Not ranked: {why}.", why=found.text), found.uses)
    blanks = [
        name
        for name, typed in result.scope.typed.items()
        if result.scope.blank_policy(name) == "unranked" and typed.is_blank()[person.index]
    ]
    uses = tuple(ColumnRef(0, 0, name) for name in blanks)
    return Sentence(msg("Not ranked, because of a blank in {columns}.", columns=blanks), uses)


def standing(person: Person) -> Sentence:
    result = person.result
    if person.rank is None:
        return _why_unranked(person)
    count = result.ranking.entrants[person.group]
    if columns := result.scope.groups.columns:
        group = result.group_name(person.group)
        text = msg("Rank {rank} of {count} in {group}.", rank=person.rank, count=count, group=group)
        return Sentence(text, tuple(ColumnRef(0, 0, name) for name in columns))
    return Sentence(msg("Rank {rank} of {count}.", rank=person.rank, count=count))


def rank_sentences(person: Person, with_names: bool) -> list[Sentence]:
    found = [standing(person)]
    for step, unnamed in ((-1, msg("the candidate above")), (1, msg("the candidate below"))):
        if (index := person.result.ranking.neighbour(person.index, step)) is not None:
            other = Person(person.result, index)
            found.append(versus(person, other, None if with_names else unnamed))
    return found


def band_sentences(person: Person) -> list[Sentence]:
    scope, bands = person.result.scope, person.result.rules.bands
    if not bands or scope.bands is None or person.rank is None:
        return []
    number, found = scope.bands[person.index], []
    if number is not None:
        band = bands[number]
        node = scope.plan.nodes[band.when]
        text = msg("“{band}”, as {condition}.", band=band.name, condition=band.when.source)
        if inputs(node):
            text = msg(
                "“{band}”, as {condition}: {facts}.",
                band=band.name,
                condition=band.when.source,
                facts=facts(person, band.when, node),
            )
        found.append(Sentence(text, (node,)))
    if number != 0:
        missed = bands[-1 if number is None else number - 1]
        why = failing(person, missed.when)
        found.append(
            Sentence(msg("Not “{band}”: {why}.", band=missed.name, why=why.text), why.uses)
        )
    return found
