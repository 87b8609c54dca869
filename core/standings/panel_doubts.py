"""Asks about a panel's readers and applicants whose names look misspelt.

A slip makes a name with very few readings. So only such names are compared with the others, and
two names that share a reading's other half are never one.
"""

from collections.abc import Callable, Iterator
from functools import partial

import polars as pl

from core.base.cache import Cache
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
    """Pairs of positions in `names`. The masks say whom to compare."""
    rare_places = rare.arg_true()
    known_places = known.arg_true()

    def are_apart(known_place: int, rare_place: int) -> bool:
        """This also keeps a name that is on both sides from pairing with itself."""
        first = known_places[known_place]
        second = rare_places[rare_place]
        return first != second and set(names["met"][first]).isdisjoint(names["met"][second])

    typed = names["typed"]
    pairs = likely_pairs(typed.gather(known_places), typed.gather(rare_places), may_pair=are_apart)
    for rare_place, known_place in pairs.items():
        yield known_places[known_place], rare_places[rare_place]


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
    is_rare = counts * _RARE_SHARE <= counts[0]
    yield from _slips(readers, ~is_rare, is_rare)


def _applicant_pairs(applicants: pl.DataFrame) -> Iterator[tuple[int, int]]:
    """A slip leaves one reading alone, and takes it from someone who then has too few."""
    counts = applicants["len"]
    is_alone = counts == 1
    if 2 * is_alone.sum() > len(counts):
        return
    yield from _slips(applicants, counts < counts[0], is_alone)


def _alike_names(
    roster: Roster,
    column: str,
    other: str,
    find_pairs: Callable[[pl.DataFrame], Iterator[tuple[int, int]]],
) -> list[tuple[str, str, int]]:
    """Each is the commoner name, the rarer one, and the first row that has the rarer."""
    names = _tally(roster, column, other)
    if names.is_empty() or roster.columns[column].dtype != pl.String:
        return []
    return [
        (names["typed"][first], names["typed"][second], names["index"][second])
        for first, second in map(sorted, find_pairs(names))
    ]


def panel_suspicions(roster: Roster, rules: Rules, cache: Cache) -> Iterator[Suspicion]:
    """The names are compared again only if they have changed, or if other rows are withdrawn."""
    panel = panel_of(rules)
    reader = panel and roster.find(panel.reader)
    applicant = panel and roster.find(panel.applicant)
    if not (reader and applicant):
        return
    absent = tuple((~roster.present).arg_true())
    finders = [(reader, applicant, _reader_pairs), (applicant, reader, _applicant_pairs)]
    for column, other, find_pairs in finders:
        cells = [roster.columns[column], roster.columns[other]]
        compare = partial(_alike_names, roster, column, other, find_pairs)
        pairs = []
        for shown, rarer, index in cache.get(("alike names", find_pairs, absent), cells, compare):
            question = partial(ask_if_same, roster, column, shown, rarer, index)
            pairs.append(LookAlike(shown, rarer, question))
        yield suspect_look_alikes(pairs)
