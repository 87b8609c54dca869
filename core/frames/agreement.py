"""Checks that keys identify candidates, and that merged files agree about them."""

import operator
from collections.abc import Collection, Mapping
from functools import partial
from unicodedata import normalize

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem
from core.exact.ratio import Ratio
from core.frames.findings import FindingsLog
from core.frames.merge import key_text, stacked
from core.frames.partners import leftovers, likely_partners
from core.frames.roster import Roster
from core.values.text import folded


def check_keys(roster: Roster, findings: FindingsLog, cache: Cache) -> None:
    if not (key := roster.key):
        return
    is_faulty = roster.columns[key].is_null()
    empty = msg("the key is empty. Fill it in, so that the candidate can be told apart.")
    findings.mark(roster, key, is_faulty, lambda _: empty)
    for at, cells in enumerate(roster.sources[key].parts):
        if cells is None:
            continue
        repeated = (
            ~key_text(roster.tables[at], cells).is_first_distinct() & cells.values.is_not_null()
        )
        rows = repeated.arg_true() + roster.offsets[at]
        if len(rows):
            mask = arrays.flags(False, len(roster))
            mask.scatter(rows if roster.owner is None else roster.owner.gather(rows), True)
            findings.mark(roster, key, mask, partial(_repeated, roster, key, at))
            is_faulty = is_faulty | mask
    if roster.owner is None:
        return
    partners: dict[int, int] = {}
    for left in leftovers(roster):
        sources = [roster.owner, roster.columns[key]]
        found = cache.get(("partners", left.table), sources, partial(likely_partners, roster, left))
        partners |= found | {earlier: added for added, earlier in found.items()}
    for at, table in enumerate(roster.tables):
        here = roster.owner.slice(roster.offsets[at], len(table))
        missing = (~is_faulty).scatter(here, False)
        findings.warn_each(arrays.true_rows(missing), partial(_missing, roster, key, at, partners))


def _repeated(roster: Roster, key: str, table: int, index: int) -> Message:
    cells = roster.sources[key].parts[table]
    assert cells
    first = (
        key_text(roster.tables[table], cells).index_of(normalize("NFC", roster.cell(index, key)))
        or 0
    )
    return msg(
        "“{value}” is also on line {line}. Each candidate needs a key of their own.",
        value=excerpt(roster.cell(index, key)),
        line=roster.tables[table].lines[first] or "—",
    )


def _missing(roster: Roster, key: str, table: int, partners: dict[int, int], index: int) -> Problem:
    text = msg(
        "“{value}” is not in this file, so their cells from it are blank.",
        value=excerpt(roster.cell(index, key)),
    )
    if index in partners:
        text = msg(
            "{missing} If “{other}” is the same candidate, match them in the window.",
            missing=text,
            other=excerpt(roster.cell(partners[index], key)),
        )
    return Problem(text, roster.tables[table].place(None, key), roster.ref(index))


def check_agreement(
    roster: Roster, used: Collection[str], meanings: Mapping[str, Ratio], findings: FindingsLog
) -> None:
    """`meanings` has the source rows' values of the number and date columns."""
    if roster.owner is None:
        return
    for name, column in roster.sources.items():
        if name == roster.key or column.pick is None or sum(map(bool, column.parts)) < 2:
            continue
        text = stacked(roster.tables, column.parts).cast(pl.String)
        winner = column.pick.gather(roster.owner)
        forms = folded(text)
        differs = (forms != forms.gather(winner)).fill_null(False)
        if value := meanings.get(name):
            differs &= ~value.compare(operator.eq, value.gather(winner))
        describe = partial(_disagreement, roster, name, text, winner, name in used)
        (findings.fault_each if name in used else findings.warn_each)(
            arrays.true_rows(differs), describe
        )


def _disagreement(
    roster: Roster, name: str, text: pl.Series, winner: pl.Series, is_used: bool, row: int
) -> Problem:
    assert roster.owner is not None
    other = roster.source_place(winner[row], "")
    message = msg(
        "“{value}” differs from “{other}” in {place}. {advice}",
        value=excerpt(text[row]),
        other=excerpt(text[winner[row]]),
        place=str(other).removesuffix(": "),
        advice=msg("Correct one of them.") if is_used else msg("The first file's is used."),
    )
    return Problem(message, roster.source_place(row, name), roster.ref(roster.owner[row]))
