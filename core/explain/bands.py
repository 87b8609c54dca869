"""Why an entrant has their band, and why not the one before it."""

from dataclasses import dataclass

from core.base.messages import Message, msg, msgn, quote
from core.base.roles import BAND, RANK
from core.explain.values import Person, Sentence, facts, failing, inputs, quote_from
from core.rules.band_settings import Figure
from core.rules.describe_bands import line_phrase, top_phrase
from core.rules.model import Band, Formula
from core.standings.bands import first_key, free_by_group, in_group, places_among

_NO_LINE = msg("it has no line for this group")


@dataclass(frozen=True)
class _Verdict:
    """Whether one part of a band holds for the entrant, and the figures that show it."""

    holds: bool
    why: Message


def places_phrase(top: Figure, entrants: int) -> Message:
    if not top.is_percent:
        return top_phrase(top)
    return msgn(
        "{share} ({n} place of {entrants})",
        "{share} ({n} places of {entrants})",
        places_among(top, entrants),
        share=top_phrase(top),
        entrants=entrants,
    )


def _by_top(person: Person, band: Band) -> _Verdict:
    standing = person.standing
    top = in_group(standing, band.top, person.group)
    if top is None:
        return _Verdict(False, _NO_LINE)
    ranking = standing.ranking
    entrants = ranking.entrants[person.group]
    places = places_phrase(top, entrants)
    last_place = places_among(top, entrants)
    first = ranking.ranks[person.index]
    last = first + ranking.tied(ranking.position[person.rows])[0] - 1
    place = quote(first, RANK)
    if first > last_place:
        return _Verdict(False, msg("place {place} is outside {places}", place=place, places=places))
    if last <= last_place:
        return _Verdict(True, msg("place {place} is within {places}", place=place, places=places))
    tie = msg(
        "the tie for places {first} to {last} runs past {places}",
        first=place,
        last=quote(last, RANK),
        places=places,
    )
    if in_group(standing, band.ties, person.group) == "none":
        return _Verdict(False, msg("{tie}, and the rules leave such a tie out", tie=tie))
    return _Verdict(True, msg("{tie}, and the rules take such a tie in", tie=tie))


def _by_line(person: Person, band: Band) -> _Verdict:
    standing = person.standing
    line = in_group(standing, band.line, person.group)
    values = first_key(standing, standing.compared)
    if line is None or values is None:
        return _Verdict(False, _NO_LINE)
    key = standing.rules.order[0]
    node = standing.plan.nodes[key.formula]
    why = msg(
        "{name} is {value}, and must be {line}",
        name=quote_from(node, key.formula.source),
        value=person.compared(0),
        line=line_phrase(quote_from(node, line.text), key.descending),
    )
    value = values[person.index]
    if value is None:
        return _Verdict(False, why)
    return _Verdict(value >= line.value if key.descending else value <= line.value, why)


def _verdicts(person: Person, band: Band) -> list[_Verdict]:
    """On the band's `top` and its `line`."""
    verdicts = []
    if not free_by_group(person.standing, band.top)[person.group]:
        verdicts.append(_by_top(person, band))
    if not free_by_group(person.standing, band.line)[person.group]:
        verdicts.append(_by_line(person, band))
    return verdicts


def _condition_met(person: Person, when: Formula) -> Message:
    node = person.standing.plan.nodes[when]
    condition = quote_from(node, when.source)
    if not inputs(node):
        return msg("{text}", text=condition)
    return msg("{condition}: {facts}", condition=condition, facts=facts(person, when, node))


def _why_in(person: Person, band: Band) -> Message:
    reasons = [verdict.why for verdict in _verdicts(person, band)]
    if band.when:
        reasons.append(_condition_met(person, band.when))
    why = reasons[0] if reasons else _NO_LINE
    for reason in reasons[1:]:
        why = msg("{first}; {second}", first=why, second=reason)
    return msg("“{band}”, as {condition}.", band=quote(band.name, BAND), condition=why)


def _why_not_in(person: Person, band: Band) -> Message:
    why = next((verdict.why for verdict in _verdicts(person, band) if not verdict.holds), None)
    if why is None:
        assert band.when, "whoever meets all of a band gets it"
        why = failing(person, band.when)
    return msg("Not “{band}”: {why}.", band=quote(band.name, BAND), why=why)


def _nearest_missed(bands: tuple[Band, ...]) -> list[Band]:
    """The last of these bands. If that is a bare condition, the last with a line comes first."""
    with_lines = [band for band in bands if band.top or band.line]
    return list(dict.fromkeys([*with_lines[-1:], *bands[-1:]]))


def band_sentences(person: Person) -> list[Sentence]:
    standing = person.standing
    bands = standing.rules.bands
    if not standing.ranked[person.index]:
        return []
    number = standing.bands[person.index]
    texts = [] if number is None else [_why_in(person, bands[number])]
    texts += [_why_not_in(person, band) for band in _nearest_missed(bands[:number])]
    return list(map(Sentence, texts))
