"""What the bands' lines came to, in sentences."""

from collections.abc import Iterator

import polars as pl

from core.base.messages import Message, msg, quote, tr
from core.base.roles import BAND
from core.explain.band_ties import BandTie, band_ties
from core.explain.notation import key_text
from core.explain.nouns import part_of
from core.explain.score_table import share_text
from core.explain.values import quote_from
from core.export.disclosure import Disclosure
from core.export.notation.decimal_mark import Figures
from core.export.privacy import AllowList
from core.standings.bands import first_key
from core.standings.standing import Standing

_MOST_GROUPS = 50
"""With more groups, the notes would be longer than anyone reads, and only ties are noted."""
_MOST_TIES = 200


def _counts(standing: Standing, allowed: AllowList) -> Iterator[tuple[int, Message]]:
    """How many have each band. The last score that has it is given only if it is published."""
    order = standing.ranking.order
    listing = {"group": standing.groups.every(order), "band": standing.bands[order], "index": order}
    given = pl.DataFrame(listing).drop_nulls().group_by("group", "band")
    tallies = given.agg(pl.len(), pl.col("index").last()).sort("group", "band")
    values = first_key(standing, standing.compared)
    key = standing.plan.nodes[standing.rules.order[0].formula]
    for group, number, count, last in tallies.iter_rows():
        band = standing.rules.bands[number]
        entrants = standing.ranking.entrants[group]
        text = msg(
            "“{band}” goes to {part} ({share}).",
            band=quote(band.name, BAND),
            part=part_of(standing.noun, count, entrants),
            share=quote(share_text(count, entrants), BAND),
        )
        value = None if values is None else values[last]
        if value is not None and (band.top or band.line):
            score = quote_from(key, key_text(standing, value))
            with_score = msg("{text} The last of them has {score}.", text=text, score=score)
            text = with_score if allowed.allows(with_score) else text
        yield group, text


def _tie_sentence(standing: Standing, tie: BandTie) -> Message:
    band = quote(standing.rules.bands[tie.number].name, BAND)
    if tie.is_taken_in:
        return msg(
            "{tie} It is taken in, so “{band}” goes to {count} instead of {other}.",
            tie=tie.text,
            band=band,
            count=tie.count_with,
            other=tie.count_without,
        )
    return msg(
        "{tie} It is left out, so “{band}” goes to {count} instead of {other}.",
        tie=tie.text,
        band=band,
        count=tie.count_without,
        other=tie.count_with,
    )


def _ties(standing: Standing) -> list[tuple[int, Message]]:
    """Each with its group."""
    return [(tie.group, _tie_sentence(standing, tie)) for tie in band_ties(standing)[:_MOST_TIES]]


def _has_notes(disclosure: Disclosure) -> bool:
    """They count everyone, so they are left out under a filter."""
    has_lines = any(band.top or band.line for band in disclosure.standing.rules.bands)
    return has_lines and disclosure.is_of_everyone and disclosure.has("outcome")


def tie_notes(disclosure: Disclosure) -> dict[int, list[str]]:
    """By group: what became of the ties across its lines."""
    notes: dict[int, list[str]] = {}
    if _has_notes(disclosure):
        for group, text in _ties(disclosure.standing):
            if disclosure.allowed.allows(text):
                notes.setdefault(group, []).append(Figures(disclosure.standing).sentence(text))
    return notes


def line_notes(disclosure: Disclosure) -> Iterator[str]:
    """The bands' counts and the ties, each after its group's title."""
    if not _has_notes(disclosure):
        return
    standing = disclosure.standing
    notes = _ties(standing)
    if len(standing.groups) <= _MOST_GROUPS:
        notes = [*_counts(standing, disclosure.allowed), *notes]
    for group, text in sorted(notes, key=lambda note: note[0]):
        if disclosure.allowed.allows(text):
            title = disclosure.group_title(group)
            sentence = Figures(standing).sentence(text)
            yield tr("{who}: {what}", who=title, what=sentence) if title else sentence
