"""Why a candidate is on their team of a split."""

from collections.abc import Iterator

import polars as pl

from core.base.messages import Quote, msg, quote, some
from core.base.roles import TEAM
from core.explain.draws import draw_sentences
from core.explain.quoting import columns_read
from core.explain.teams import TeamExplainer
from core.explain.values import Person, Sentence
from core.standings.standing import Standing
from core.ways.split.record import split_record
from core.ways.split.terms import MOST_NAMED, Bonds
from core.ways.split.way import split_of


class Explainer(TeamExplainer):
    """Also tells of pins, tags and friends."""

    def sentences(self, person: Person, with_names: bool) -> list[Sentence]:
        standing = person.standing
        record = split_record(standing.allocation)
        team = record.seat[person.index]
        if team is None:
            return [Sentence(msg("Only those who are ranked can be selected."))]
        name = quote(standing.team_names[team], TEAM)
        sentences = [Sentence(msg("On the team “{team}”.", team=name))]
        if person.index in record.terms.pins:
            sentences.append(_about_pin(standing))
        else:
            sentences += map(Sentence, draw_sentences(standing))
        if with_names:
            sentences += _about_others(person)
        return sentences


def _about_pin(standing: Standing) -> Sentence:
    """It is published only where the column of pins is."""
    pin = split_of(standing.rules).pin
    assert pin
    columns = frozenset({TEAM}).union(columns_read(standing.plan.nodes[pin]))
    return Sentence(msg("{text}", text=Quote(msg("Pinned to it."), columns)))


def _about_others(person: Person) -> Iterator[Sentence]:
    standing = person.standing
    terms = split_record(standing.allocation).terms
    if people := _bound_to(person.index, terms.together):
        yield Sentence(msg("To stay with {who}.", who=_with_teams(standing, people)))
    if people := _bound_to(person.index, terms.apart):
        yield Sentence(msg("To be apart from {who}.", who=_with_teams(standing, people)))
    if people := list(terms.friends.get(person.index, ())):
        yield Sentence(msg("Named as friends: {who}.", who=_with_teams(standing, people)))


def _bound_to(index: int, bonds: Bonds) -> list[int]:
    people: set[int] = set()
    for holders in bonds.values():
        if index in holders:
            people.update(holders)
    return sorted(people - {index})


def _with_teams(standing: Standing, people: list[int]) -> list[object]:
    named = people[:MOST_NAMED]
    teams = standing.team_text(pl.Series(named, dtype=pl.UInt32)).fill_null("—")
    phrases = [
        msg("{who} ({value})", who=standing.frame.label(index), value=team)
        for index, team in zip(named, teams, strict=True)
    ]
    return some(phrases, len(people))
