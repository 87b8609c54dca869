"""The ties that run across the last place of a band's count or share."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import polars as pl

from core.base.messages import Message, excerpt, msg, quote
from core.base.roles import BAND
from core.explain.bands import places_phrase
from core.explain.lines import meeting
from core.rules.model import Band
from core.standings.bands import (
    first_key,
    in_groups,
    meets_limits,
    places_by_group,
    takes_ties_by_group,
)
from core.standings.standing import Standing


@dataclass(frozen=True)
class BandTie:
    """A tie in one group, whose members get a band or not by its `ties`."""

    number: int
    """The band's position in the rules."""
    group: int
    is_taken_in: bool
    count_with: int
    count_without: int
    """How many in the group have the band, each way."""
    text: Message


def _count_by_group(standing: Standing, mask: pl.Series) -> dict[int, int]:
    return dict(standing.groups.every().filter(mask).alias("group").value_counts().iter_rows())


def _ties_of(standing: Standing, number: int, band: Band) -> Iterator[BandTie]:
    assert band.top
    ranking = standing.ranking
    groups = standing.groups.every()
    last_places = places_by_group(standing, band.top).gather(groups)
    last_of_tie = ranking.ranks + ranking.tied(ranking.position) - 1
    at_stake = ((ranking.ranks <= last_places) & (last_of_tie > last_places)).fill_null(False)
    at_stake &= (standing.bands >= number).fill_null(True)
    if not at_stake.any():
        return
    values = first_key(standing, standing.compared)
    at_stake &= meets_limits(standing, replace(band, top=None), values)
    if band.when:
        at_stake &= meeting(standing, band.when)
    tied = _count_by_group(standing, at_stake)
    others = _count_by_group(standing, standing.bands.eq_missing(number) & ~at_stake)
    takes_ties = takes_ties_by_group(standing, band)
    one_of_each = at_stake.arg_true().filter(groups.filter(at_stake).is_first_distinct())
    tops = in_groups(standing, band.top, groups.gather(one_of_each).to_list())
    for index, top in zip(one_of_each, tops, strict=True):
        assert top
        group = groups[index]
        text = msg(
            "“{band}”: the tie for places {first} to {last} runs past {places}.",
            band=quote(excerpt(band.name), BAND),
            first=ranking.ranks[index],
            last=last_of_tie[index],
            places=places_phrase(top, ranking.entrants[group]),
        )
        without = others.get(group, 0)
        yield BandTie(number, group, takes_ties[group], without + tied[group], without, text)


def band_ties(standing: Standing) -> list[BandTie]:
    """By group, and then by band."""
    ties: list[BandTie] = []
    for number, band in enumerate(standing.rules.bands):
        if band.top:
            ties += _ties_of(standing, number, band)
    return sorted(ties, key=lambda tie: tie.group)
