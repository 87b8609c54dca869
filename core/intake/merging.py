"""Works out from the evidence how an added file combines with the roster, and the rules for it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import polars as pl

from core.base.names import fold, unused_name
from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.project import edits
from core.project.model import Project
from core.readers.purposes.guessing import Guess, guess_label, guess_purposes
from core.readers.table import Table
from core.rules import editing
from core.rules.model import Rules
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
    label = roster.label_columns
    guesses = _guesses(table)
    headers = [header for header in table.headers if roster.find(header) in label]
    if len(headers) < len(label):
        headers = [name for name in guess_label(guesses) if guesses[name].purpose is Purpose.NAME]
    if not label or column in label or not headers:
        return True
    known_names = _sorted_words([roster.text(name) for name in label])
    new_names = _sorted_words([part.text() for part in table.columns if part.header in headers])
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


def _are_keys(distinct: pl.Series, rows: int) -> bool:
    return len(distinct) >= _LEAST_DISTINCT * rows


def measure_overlap(roster: Roster, table: Table, column: str, header: str) -> Overlap:
    cells = table.columns[table.headers.index(header)]
    known = folded(roster.text(column)).drop_nulls().unique()
    new = folded(cells.text()).drop_nulls().unique()
    padded = _padded_pairs(known, new)
    matched = int(new.is_in(known.implode()).sum()) + len(padded)
    is_key = _are_keys(known, len(roster)) and _are_keys(new, len(table))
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


def _likelihood(overlap: Overlap) -> tuple[bool, int, bool]:
    return overlap.are_same_people, overlap.matched, fold(overlap.column) == fold(overlap.header)


def best_overlap(roster: Roster, table: Table) -> Overlap | None:
    """The likeliest pair of keys, whether or not the people seem to be the same."""
    columns = [roster.key] if roster.key else _possible_keys(roster.guesses)
    headers = _possible_keys(_guesses(table))
    overlaps = [measure_overlap(roster, table, *keys) for keys in product(columns, headers)]
    return max(overlaps, key=_likelihood, default=None)


def _short_title(table: Table) -> str:
    """What sets a round apart, without its year, so that the name suits next year's file too."""
    return table.sheet or re.sub(r"[-_ ]*(19|20)\d\d(?!\d)[-_ ]*", " ", table.stem).strip()


def _source_with_key(rules: Rules, roster: Roster, column: str, header: str) -> str:
    """The file's header becomes an alias of the key, unless it names that column already."""
    source = editing.with_value(rules.source, ("key",), column)
    if fold(header) == fold(column) or roster.find(header) == column:
        return source
    for declared in rules.columns:
        if declared.name == column:
            return editing.with_item(source, (*declared.path, "aliases"), header)
    return editing.with_item(source, ("column",), {"name": column, "aliases": [header]})


def _clashing_marks(project: Project, roster: Roster, table: Table, key: str) -> dict[str, str]:
    """From each of the table's headers of marks to the roster's column of the same name."""
    holder = table.as_holder(len(project.tables))
    needs = [need for need in needs_of(project.rules) if need.file and need.applies_to(holder)]
    claimed = {spelling for need in needs for spelling in need.spellings}
    clashing = {}
    for header, guess in _guesses(table).items():
        is_free = header != key and fold(header) not in claimed
        if is_free and guess.purpose is Purpose.MARK and (name := roster.find(header)):
            clashing[header] = name
    return clashing


def source_for_merging(project: Project, table: Table, column: str, header: str) -> str:
    """Rules that merge by `column`, and keep the new file's marks apart from their namesakes."""
    roster = edits.roster_of(project)
    source = _source_with_key(project.rules, roster, column, header)
    from_any_file = {entry.name: entry for entry in project.rules.columns if not entry.file}
    taken = set(roster.spellings)
    for marks, namesake in _clashing_marks(project, roster, table, header).items():
        if namesake in from_any_file:
            parts = roster.sources[namesake].parts
            first_file = next(number for number, part in enumerate(parts, 1) if part)
            source = editing.with_value(source, (*from_any_file[namesake].path, "file"), first_file)
        name = unused_name(f"{marks} {_short_title(table)}".strip(), taken)
        taken.add(fold(name))
        entry = {"name": name, "file": len(project.tables) + 1, "aliases": [marks]}
        source = editing.with_item(source, ("column",), entry)
    return source
