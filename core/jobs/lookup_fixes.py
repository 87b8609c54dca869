"""The cells that no row of a look-up table matches, and the way to give them one that does."""

from dataclasses import dataclass

import polars as pl

from core.frames.gained import Matched
from core.frames.lookup_faults import Key, key_of_candidate, nearest_key
from core.project import edits
from core.project.model import Project
from core.standings.result import Result
from core.values.text import folded_few


@dataclass(frozen=True, eq=False)
class MissingMatch:
    """The first cells that one look-up finds no row for."""

    matched: Matched
    key: Key
    ids: pl.Series
    """Of the candidates who have those cells."""
    nearest: Key | None
    """None also if the cells are themselves looked up, and so cannot be typed over."""


def _missing_match(result: Result, matched: Matched) -> MissingMatch | None:
    roster = result.roster
    marked = [
        cells.mask
        for cells in result.faulty_cells
        if cells.cause == "no match" and cells.column in matched.on
    ]
    if not marked or matched.lookup.missing != "error":
        return None
    lacking = (pl.select(pl.any_horizontal(marked)).to_series() & matched.rows.is_null()).arg_true()
    if lacking.is_empty():
        return None
    key = key_of_candidate(roster, matched, lacking[0])
    alike = lacking
    for name in matched.on:
        forms = folded_few(roster.text(name, alike).fill_null(""))
        alike = alike.filter(forms == forms[0])
    can_be_typed = all(key) and roster.gained.keys().isdisjoint(matched.on)
    nearest = nearest_key(matched, key) if can_be_typed else None
    return MissingMatch(matched, key, roster.ids.gather(alike), nearest)


def missing_matches(result: Result) -> list[MissingMatch]:
    found = (_missing_match(result, matched) for matched in result.roster.lookups)
    return list(filter(None, found))


def use_nearest(missing: MissingMatch, project: Project) -> Project:
    assert missing.nearest
    cells = list(zip(missing.matched.on, missing.nearest, strict=True))
    changes = {(candidate, name): text for candidate in missing.ids for name, text in cells}
    return edits.set_cells(project, changes)
