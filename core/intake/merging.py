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
"""How many columns of each side are tried as keys. Every pair is measured, so more is slower."""
_LEAST_DISTINCT = 0.9
"""The share of a key's cells that must differ. It allows for a few blank or repeated ids."""


@dataclass(frozen=True)
class Overlap:
    """What merging by a column of the roster and a header of the file would give."""

    column: str
    header: str
    matched: int
    only_in_roster: int
    only_in_file: int
    are_same_people: bool
    padded: int = 0
    """How many of the matched keys differ in leading zeros, as 04101 and 4101 do."""
    padded_example: tuple[str, str] = ("", "")


def _guesses(table: Table) -> dict[str, Guess]:
    return dict(zip(table.headers, guess_purposes(table.columns), strict=True))


def _sorted_words(parts: Sequence[pl.Series]) -> pl.Series:
    """So that a surname may come first in one file, and last in the other."""
    return folded(joined_texts(parts)).str.split(" ").list.sort().list.join(" ")


def _unpadded(keys: pl.Series) -> pl.Series:
    return keys.str.replace(r"^0+(\d+)$", "${1}")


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
    known = pl.DataFrame({"key": _unpadded(folded(roster.text(column))), "name": known_names})
    new = pl.DataFrame({"key": _unpadded(folded(cells.text())), "name": new_names})
    pairs = known.unique("key").join(new.unique("key"), "key")
    return 2 * (pairs["name"] == pairs["name_right"]).sum() > len(pairs)


def _padded_pairs(known: pl.Series, new: pl.Series) -> pl.DataFrame:
    """Of the keys that match nothing as they are, the pairs that differ only in leading zeros."""
    if not (known.str.starts_with("0").any() or new.str.starts_with("0").any()):
        return pl.DataFrame()
    sides = []
    for keys, others in ((known, new), (new, known)):
        left_over = keys.filter(~keys.is_in(others.implode()))
        side = pl.DataFrame({"number": _unpadded(left_over), "key": left_over})
        sides.append(side.filter(pl.col("number").is_unique()))
    return sides[0].join(sides[1], "number").drop("number")


def measure_overlap(roster: Roster, table: Table, column: str, header: str) -> Overlap:
    cells = table.columns[table.headers.index(header)]
    known = folded(roster.text(column)).drop_nulls().unique()
    new = folded(cells.text()).drop_nulls().unique()
    padded = _padded_pairs(known, new)
    matched = int(new.is_in(known.implode()).sum()) + len(padded)
    is_key = len(known) >= _LEAST_DISTINCT * len(roster) and len(new) >= _LEAST_DISTINCT * len(
        table
    )
    is_most = 2 * matched > min(len(roster), len(table))
    return Overlap(
        column=column,
        header=header,
        matched=matched,
        only_in_roster=len(roster) - matched,
        only_in_file=len(table) - matched,
        are_same_people=is_key and is_most and _names_agree(roster, table, column, cells),
        padded=len(padded),
        padded_example=padded.sort("key").row(0) if len(padded) else ("", ""),
    )


def _possible_keys(guesses: Mapping[str, Guess]) -> list[str]:
    """Those whose cells nearly all differ, apart from marks."""
    distinct = [name for name, guess in guesses.items() if guess.sample.distinct >= _LEAST_DISTINCT]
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
