"""Asks about a panel's readers and applicants whose names look misspelt.

A slip makes a name with very few readings. So only such names are compared with the others, and
two names that share a reading's other half are never one.
"""

from collections.abc import Iterator
from functools import partial

import polars as pl

from core.base.doubts import Suspicion
from core.frames.look_alikes import LookAlike, looks_of, suspect_look_alikes
from core.frames.partners import likely_pairs
from core.frames.roster import Roster
from core.rules.model import Rules
from core.rules.panel import panel_of
from core.standings.look_alike_doubts import ask_if_same
from core.values.text import folded

_RARE_SHARE = 4
"""A reader with at most this fraction of the busiest one's readings may be a slip: a quarter.
A larger share would ask about more colleagues whose names are merely alike."""


def _tally(roster: Roster, column: str, other: str) -> pl.DataFrame:
    """A row for each name in a column, the commonest first, with those whom it is paired with."""
    typed = roster.text(column)
    rows = pl.DataFrame({"typed": typed, "form": folded(typed), "met": folded(roster.text(other))})
    rows = rows.with_row_index().filter(roster.present).drop_nulls("typed")
    names = rows.group_by("form").agg(pl.first("typed", "index"), pl.col("met"), pl.len())
    return names.sort("len", "form", descending=[True, False])


def _slips(names: pl.DataFrame, known: pl.Series, rare: pl.Series) -> Iterator[tuple[int, int]]:
    """Pairs of positions in `names`, with the commoner first. The masks say whom to compare."""
    rare_places = rare.arg_true()
    known_places = (known & ~rare).arg_true()
    typed = names["typed"]
    pairs = likely_pairs(typed.gather(known_places), typed.gather(rare_places))
    for rare_place, known_place in pairs.items():
        first = known_places[known_place]
        second = rare_places[rare_place]
        if set(names["met"][first]).isdisjoint(names["met"][second]):
            yield first, second


def _same_looks(names: pl.DataFrame) -> Iterator[tuple[int, int]]:
    """Those that differ only in accents, full stops or spaces, however common both are."""
    firsts: dict[str, int] = {}
    looks = looks_of(names["form"])
    for place in looks.is_duplicated().arg_true():
        first = firsts.setdefault(looks[place], place)
        if first != place:
            yield first, place


def _reader_pairs(readers: pl.DataFrame) -> Iterator[tuple[int, int]]:
    yield from _same_looks(readers)
    counts = readers["len"]
    yield from _slips(readers, counts > 0, counts * _RARE_SHARE <= counts[0])


def _applicant_pairs(applicants: pl.DataFrame) -> Iterator[tuple[int, int]]:
    """A slip leaves one reading alone, and takes it from someone who then has too few."""
    counts = applicants["len"]
    is_alone = counts == 1
    if 2 * is_alone.sum() > len(counts):
        return
    yield from _slips(applicants, counts < counts[0], is_alone)
    # Where two readings were split, both halves are alone. Any two of those differ in some bit of
    # their positions, so one of these rounds has them on opposite sides.
    turns = is_alone.cum_sum()
    for bit in range(int(is_alone.sum()).bit_length()):
        yield from _slips(applicants, is_alone, is_alone & (turns // 2**bit % 2 == 1))


def panel_suspicions(roster: Roster, rules: Rules) -> Iterator[Suspicion]:
    panel = panel_of(rules)
    reader = panel and roster.find(panel.reader)
    applicant = panel and roster.find(panel.applicant)
    if not (reader and applicant):
        return
    finders = [(reader, applicant, _reader_pairs), (applicant, reader, _applicant_pairs)]
    for column, other, find_pairs in finders:
        names = _tally(roster, column, other)
        if names.is_empty() or roster.columns[column].dtype != pl.String:
            continue
        pairs = []
        for first, second in map(sorted, find_pairs(names)):
            shown = names["typed"][first]
            rarer = names["typed"][second]
            question = partial(ask_if_same, roster, column, shown, rarer, names["index"][second])
            pairs.append(LookAlike(shown, rarer, question))
        yield suspect_look_alikes(pairs)
