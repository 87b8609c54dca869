"""Works out from the evidence how an added file combines with the roster, and the rules for it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from core.base.names import fold, unused_name
from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.project import edits
from core.project.model import Project
from core.readers.purposes.guessing import Guess, guess_label, guess_purposes
from core.readers.table import Table
from core.rules import editing
from core.rules.needs import needs_of
from core.values.cells import Cells
from core.values.text import folded, joined_texts

_MOST_KEYS = 6


@dataclass(frozen=True)
class Overlap:
    """What merging by a column of the roster and a header of the file would give."""

    column: str
    header: str
    matched: int
    only_in_roster: int
    only_in_file: int
    are_same_people: bool


def _guesses(table: Table) -> dict[str, Guess]:
    return dict(zip(table.headers, guess_purposes(table.columns), strict=True))


def _sorted_words(parts: Sequence[pl.Series]) -> pl.Series:
    """So that a surname may come first in one file, and last in the other."""
    return folded(joined_texts(parts)).str.split(" ").list.sort().list.join(" ")


def _names_agree(roster: Roster, table: Table, column: str, cells: Cells) -> bool:
    """Row numbers are the same in any two files, so the names tell whether the people are."""
    label, guesses = roster.label_columns, _guesses(table)
    headers = [header for header in table.headers if roster.find(header) in label]
    if len(headers) < len(label):
        headers = [name for name in guess_label(guesses) if guesses[name].purpose is Purpose.NAME]
    if not label or column in label or not headers:
        return True
    known_names = _sorted_words([roster.text(name) for name in label])
    new_names = _sorted_words([one.text() for one in table.columns if one.header in headers])
    known = pl.DataFrame({"key": folded(roster.text(column)), "name": known_names})
    new = pl.DataFrame({"key": folded(cells.text()), "name": new_names})
    pairs = known.unique("key").join(new.unique("key"), "key")
    return 2 * (pairs["name"] == pairs["name_right"]).sum() > len(pairs)


def measure_overlap(roster: Roster, table: Table, column: str, header: str) -> Overlap:
    cells = table.columns[table.headers.index(header)]
    known, new = (
        folded(keys).drop_nulls().unique() for keys in (roster.text(column), cells.text())
    )
    matched = int(new.is_in(known.implode()).sum())
    is_key = len(known) == len(roster) and len(new) == len(table)
    is_most = 2 * matched > min(len(roster), len(table))
    are_same = is_key and is_most and _names_agree(roster, table, column, cells)
    return Overlap(column, header, matched, len(roster) - matched, len(table) - matched, are_same)


def _possible_keys(guesses: Mapping[str, Guess]) -> list[str]:
    """Those whose cells nearly all differ, apart from marks."""
    distinct = [name for name, guess in guesses.items() if guess.sample.distinct >= 0.9]
    return [name for name in distinct if guesses[name].purpose is not Purpose.MARK][:_MOST_KEYS]


def best_overlap(roster: Roster, table: Table) -> Overlap | None:
    """The likeliest pair of keys, whether or not the people seem to be the same."""
    columns = [roster.key] if roster.key else _possible_keys(roster.guesses)
    headers = _possible_keys(_guesses(table))
    found = [
        measure_overlap(roster, table, column, header) for column in columns for header in headers
    ]
    return max(
        found,
        key=lambda one: (one.are_same_people, one.matched, fold(one.column) == fold(one.header)),
        default=None,
    )


def _short_title(table: Table) -> str:
    """What sets a round apart, without its year, so that the name suits next year's file too."""
    return table.sheet or re.sub(r"[-_ ]*(19|20)\d\d(?!\d)[-_ ]*", " ", table.stem).strip()


def source_for_merging(project: Project, table: Table, column: str, header: str) -> str:
    """Rules that merge by `column`, and keep the new file's marks apart from their namesakes."""
    rules, roster, position = project.rules, edits.roster_of(project), len(project.tables)
    source = editing.with_value(rules.source, ("key",), column)
    declared = {one.name: at for at, one in enumerate(rules.columns)}
    needs = [need for need in needs_of(rules) if need.applies_to(table.as_holder(position))]
    if fold(header) != fold(column) and roster.find(header) != column:
        if column in declared:
            source = editing.with_item(source, ("column", declared[column], "aliases"), header)
        else:
            source = editing.with_item(source, ("column",), {"name": column, "aliases": [header]})
    taken, guesses = set(roster.spellings), _guesses(table)
    for cells in table.columns:
        name = roster.find(cells.header)
        is_claimed = any(need.file and fold(cells.header) in need.spellings for need in needs)
        is_marks = guesses[cells.header].purpose is Purpose.MARK
        if not name or cells.header == header or is_claimed or not is_marks:
            continue
        if name in declared and not rules.columns[declared[name]].file:
            holder = next(at for at, part in enumerate(roster.sources[name].parts) if part)
            source = editing.with_value(source, ("column", declared[name], "file"), holder + 1)
        own = unused_name(f"{cells.header} {_short_title(table)}".strip(), taken)
        taken.add(fold(own))
        entry = {"name": own, "file": position + 1, "aliases": [cells.header]}
        source = editing.with_item(source, ("column",), entry)
    return source
