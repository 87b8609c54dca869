"""Works out from the evidence how an added file combines with the roster, and the rules for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

import polars as pl

from core.base.names import fold
from core.base.purposes import Purpose
from core.frames.agreement import differing_rows
from core.frames.roster import Roster
from core.frames.spellings import respelt
from core.jobs.keeping_apart import keep_apart, short_title
from core.project import edits
from core.project.equal_keys import pairs_in_form
from core.project.model import Project
from core.readers.purposes.guessing import Guess, guess_label, guess_purposes
from core.readers.purposes.questions import says_forms_time
from core.readers.purposes.reports import says_attendance, says_term
from core.readers.purposes.samples import Form
from core.readers.table import Table
from core.rules import editing
from core.rules.model import Rules
from core.values.cells import Cells
from core.values.text import folded, joined_texts

_MOST_KEYS = 6
"""How many columns of each side are tried as keys. Every pair is measured, so more is slower."""
_LEAST_DISTINCT = 0.9
"""The share of a key's cells that must differ. It allows for a few blank or repeated ids."""
_LEAST_DISTINCT_SENDERS = 0.6
"""Likewise for the e-mail addresses in a form's export, as many may send a form again."""

_Form = Callable[[pl.DataFrame], pl.Series]
"""From some `_distinct_keys` to the form in which they are compared."""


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
    """How many pairs of the unmatched keys differ only in typed zeros, as 04101 and 4101 do."""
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


def _distinct_keys(texts: pl.Series, unpadded: pl.Series | None) -> pl.DataFrame:
    """`unpadded` lacks the zeros that a spreadsheet only displayed."""
    keys = pl.DataFrame({"key": texts, "unpadded": texts if unpadded is None else unpadded})
    return keys.drop_nulls("key").with_columns(pl.col("key").str.normalize("NFC")).unique("key")


def _pairs(known: pl.DataFrame, new: pl.DataFrame, form: _Form) -> pl.DataFrame:
    return pairs_in_form(new.with_columns(form=form(new)), known.with_columns(form=form(known)))


def _has_zeros(keys: pl.DataFrame) -> bool:
    return keys["key"].str.starts_with("0").any()


def _left_unmatched(known: pl.DataFrame, new: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The keys of each side that neither merging nor `match_equal_keys` would match."""
    forms: list[_Form] = [lambda keys: keys["key"]]
    if _has_zeros(known) or _has_zeros(new):
        forms.append(lambda keys: keys["unpadded"])
    forms.append(lambda keys: folded(keys["key"]))
    for form in forms:
        pairs = _pairs(known, new, form)
        known = known.join(pairs, left_on="key", right_on="key_earlier", how="anti")
        new = new.join(pairs, "key", how="anti")
    return known, new


def _padded_pairs(known: pl.DataFrame, new: pl.DataFrame) -> pl.DataFrame:
    """The pairs of keys that differ only in leading zeros, with the roster's first."""
    if not (_has_zeros(known) or _has_zeros(new)):
        return pl.DataFrame()
    pairs = _pairs(known, new, lambda keys: _unpadded(keys["key"]))
    return pairs.select("key_earlier", "key").sort("key_earlier")


def _least_distinct(guesses: Mapping[str, Guess], name: str) -> float:
    are_senders = guesses[name].sample.form is Form.ADDRESSES and any(map(says_forms_time, guesses))
    return _LEAST_DISTINCT_SENDERS if are_senders else _LEAST_DISTINCT


def _are_keys(distinct: pl.DataFrame, table: Table, header: str) -> bool:
    if len(distinct) >= _LEAST_DISTINCT * len(table):
        return True
    return len(distinct) >= _least_distinct(_guesses(table), header) * len(table)


def measure_overlap(roster: Roster, table: Table, column: str, header: str) -> Overlap:
    cells = table.columns[table.headers.index(header)]
    known = _distinct_keys(roster.text(column), roster.unpadded(column))
    new = _distinct_keys(respelt(cells.text(), roster.same), cells.unpadded())
    known_left, new_left = _left_unmatched(known, new)
    matched = len(new) - len(new_left)
    padded = _padded_pairs(known_left, new_left)
    is_key = len(known) >= _LEAST_DISTINCT * len(roster) and _are_keys(new, table, header)
    is_most = 2 * (matched + len(padded)) > min(len(roster), len(table))
    return Overlap(
        column=column,
        header=header,
        matched=matched,
        only_in_roster=len(roster) - matched,
        only_in_file=len(table) - matched,
        are_same_people=is_key and is_most and _names_agree(roster, table, column, cells),
        padded=len(padded),
        padded_example=padded.row(0) if len(padded) else ("", ""),
    )


def _possible_keys(guesses: Mapping[str, Guess]) -> list[str]:
    """Those whose cells nearly all differ, apart from marks."""
    distinct = [
        name for name in guesses if guesses[name].sample.distinct >= _least_distinct(guesses, name)
    ]
    return [name for name in distinct if guesses[name].purpose is not Purpose.MARK][:_MOST_KEYS]


def _likelihood(overlap: Overlap) -> tuple[bool, int, bool]:
    has_same_name = fold(overlap.column) == fold(overlap.header)
    return overlap.are_same_people, overlap.matched + overlap.padded, has_same_name


def best_overlap(roster: Roster, table: Table) -> Overlap | None:
    """The likeliest pair of keys, whether or not the people seem to be the same."""
    own = {name: guess for name, guess in roster.guesses.items() if name not in roster.gained}
    columns = [roster.key] if roster.key else _possible_keys(own)
    headers = _possible_keys(_guesses(table))
    overlaps = [measure_overlap(roster, table, *keys) for keys in product(columns, headers)]
    return max(overlaps, key=_likelihood, default=None)


def _source_with_key(rules: Rules, roster: Roster, column: str, header: str) -> str:
    """The file's header becomes an alias of the key, unless it names that column already."""
    source = editing.with_value(rules.source, ("key",), column)
    if fold(header) == fold(column) or roster.find(header) == column:
        return source
    for declared in rules.columns:
        if declared.name == column:
            return editing.with_item(source, (*declared.path, "aliases"), header)
    return editing.with_item(source, ("column",), {"name": column, "aliases": [header]})


def _may_change_by_term(header: str, guess: Guess) -> bool:
    """Comments, grades and attendance do. A name, a class or an address belongs to the pupil."""
    if guess.purpose is Purpose.OTHER:
        return says_attendance(header) or guess.sample.form is Form.GRADES
    return guess.purpose is Purpose.COMMENT


def _clashing_columns(earlier: Roster, merged: Project) -> list[str]:
    """Those in which the last table has cells of its own, under a header that is in use."""
    roster = edits.roster_of(merged)
    table = merged.tables[-1]
    guesses = _guesses(table)
    declared = roster.declarations(merged.rules.columns)
    claimed = [roster.sources[name].parts[-1] for name in declared if declared[name].file]
    clashing = []
    for name, source in roster.sources.items():
        cells = source.parts[-1]
        if not cells or name == roster.key or cells in claimed or not earlier.find(cells.header):
            continue
        guess = guesses[cells.header]
        if guess.purpose is Purpose.MARK:
            clashing.append(name)
        elif _may_change_by_term(cells.header, guess):
            differs = differing_rows(roster, name).tail(len(table)).any()
            if differs or says_term(short_title(table)):
                clashing.append(name)
    return clashing


def prepare_merge(project: Project, table: Table, column: str, header: str) -> tuple[str, Table]:
    """The rules' text that merges by `column`, and the table to add under them.

    The table's marks, comments and attendance stay apart from their namesakes.
    """
    earlier = edits.roster_of(project)
    source = _source_with_key(project.rules, earlier, column, header)
    rules = editing.with_source(project.rules, source)
    merged = replace(project, rules=rules).with_tables([table])
    position = len(project.tables)
    merged = keep_apart(merged, {name: [position] for name in _clashing_columns(earlier, merged)})
    return merged.rules.source, merged.tables[position]
