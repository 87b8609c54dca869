"""Finds a look-up table's repeated rows, and the candidates whom none of its rows matches."""

from difflib import get_close_matches
from functools import cache, partial

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Problem
from core.frames.findings import FaultyCells, FindingsLog
from core.frames.gained import Matched
from core.frames.lookups import key_forms
from core.frames.roster import Roster
from core.values.cells import plain_number

_MOST_COMPARED = 2_000
"""Rows among which the nearest is looked for. More would slow down each listed fault."""
_LEAST_LIKENESS = 0.6
_MOST_CHOICES = 12

Key = tuple[str, ...]
"""The cells that must match."""


def shown_key(key: Key) -> str:
    return ", ".join(excerpt(text, 40) for text in key)


def key_of_candidate(roster: Roster, matched: Matched, index: int) -> Key:
    return tuple(roster.cell(index, name) for name in matched.on)


def _key_of_row(matched: Matched, row: int) -> Key:
    return tuple(str(cells.values[row]) for cells in matched.keys)


def _keys_near(matched: Matched, key: Key) -> list[Key]:
    """The table's keys. Of a long table, those that stand beside this one when sorted."""
    rows = arrays.side_by_side(cells.text() for cells in matched.keys).drop_nulls()
    if len(rows) <= _MOST_COMPARED:
        return rows.rows()
    rows = rows.sort("0")
    start = max(0, rows["0"].search_sorted(key[0]) - _MOST_COMPARED // 2)
    return rows.slice(start, _MOST_COMPARED).rows()


def _may_be_meant(typed: str, known: str) -> bool:
    """Numbers that look alike are no nearer for that, unless only their zeros differ."""
    if plain_number(typed) is None:
        return True
    return plain_number(typed) == plain_number(known)


def nearest_key(matched: Matched, key: Key) -> Key | None:
    """The table's row that these cells were most likely meant to match."""
    by_text = {
        fold(" ".join(known)): known
        for known in _keys_near(matched, key)
        if all(map(_may_be_meant, key, known))
    }
    near = get_close_matches(fold(" ".join(key))[:200], by_text, 1, _LEAST_LIKENESS)
    return by_text[near[0]] if near else None


def _hint(matched: Matched, key: Key) -> Message:
    if near := nearest_key(matched, key):
        return msg("Did you mean “{name}”?", name=shown_key(near))
    known = _keys_near(matched, key)
    if len(key) == 1 and 0 < len(known) <= _MOST_CHOICES:
        return msg("Choose from: {names}.", names=list(map(shown_key, known)))
    return msg("Correct it, or add a row to the table.")


def _about_key(matched: Matched, key: Key) -> Message:
    title = matched.table.title
    if not all(key):
        return msg("it is empty, so nothing can be looked up in {table}.", table=title)
    return msg(
        "“{value}” is not in {table}. {hint}",
        value=shown_key(key),
        table=title,
        hint=_hint(matched, key),
    )


def _repeated_row(matched: Matched, forms: pl.Series, row: int) -> Problem:
    table = matched.table
    first = forms.index_of(forms[row]) or 0
    text = msg(
        "“{value}” repeats “{first}” of line {line}. A look-up table needs one row for each.",
        value=shown_key(_key_of_row(matched, row)),
        first=shown_key(_key_of_row(matched, first)),
        line=table.lines[first] or "—",
    )
    return Problem(text, table.place(table.lines[row], matched.keys[0].header))


def _check_rows(roster: Roster, matched: Matched, findings: FindingsLog) -> None:
    forms = key_forms([cells.values for cells in matched.keys], roster.same)
    is_repeat = forms.is_not_null() & ~forms.is_first_distinct()
    findings.fault_each(arrays.true_rows(is_repeat), partial(_repeated_row, matched, forms))


def _mark_unmatched(
    roster: Roster, matched: Matched, lacking: pl.Series, findings: FindingsLog
) -> None:
    """An empty cell is marked in its own column, and any other in the first."""
    about_key = cache(partial(_about_key, matched))

    def describe(index: int) -> Message:
        return about_key(key_of_candidate(roster, matched, index))

    for name in matched.on:
        is_empty = lacking & roster.columns[name].is_null()
        findings.mark(roster, name, is_empty, describe, "no match")
        lacking &= ~is_empty
    findings.mark(roster, matched.on[0], lacking, describe, "no match")


def _check_candidates(roster: Roster, matched: Matched, findings: FindingsLog) -> None:
    if not matched.rows.has_nulls():
        return
    lacking = matched.rows.is_null() & roster.present
    has_fault = lacking & findings.faulty_rows(roster, matched.on)
    if matched.lookup.missing == "error":
        _mark_unmatched(roster, matched, lacking & ~has_fault, findings)
        has_fault = lacking
    if not has_fault.any():
        return
    # The blanks that follow from a fault are marked, so that they are no further faults.
    text = msg("no row of {table} matches.", table=matched.table.title)
    for name, gained in roster.gained.items():
        if gained.matched is matched:
            findings.faulty_cells.append(FaultyCells(roster.name, name, has_fault, lambda _: text))


def check_lookups(roster: Roster, findings: FindingsLog) -> None:
    """Those who are withdrawn need no match."""
    for matched in roster.lookups:
        if matched.on:
            _check_rows(roster, matched, findings)
            _check_candidates(roster, matched, findings)
