"""Gives a merged file's column a name of its own, where an earlier file has the same header.

Marks are set apart in the rules, which then suit next year's files too. Anything else is renamed
in its table, because a column that the rules declare is published by default.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.names import fold, unused_name
from core.base.purposes import GUARDED, Purpose
from core.frames.roster import Roster
from core.project import edits, table_edits
from core.project.declaring import set_column_key
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.readers.purposes.reports import says_attendance
from core.readers.table import Table
from core.rules import editing
from core.rules.model import Rules
from core.values.cells import Cells

Leaving = Mapping[str, Sequence[int]]
"""From a roster column to the positions of the tables whose cells are to leave it."""


def short_title(table: Table) -> str:
    """What sets a round apart, without its year, so that the name suits next year's file too."""
    return table.sheet or re.sub(r"[-_ ]*(19|20)\d\d(?!\d)[-_ ]*", " ", table.stem).strip()


def _other_name(roster: Roster, name: str, position: int) -> str | None:
    """What the rules call a table's part of this column, if they have named it already."""
    cells = roster.sources[name].parts[position]
    for other, source in roster.sources.items():
        if other != name and source.holders == [position] and source.parts[position] is cells:
            return other
    return None


def _with_header(project: Project, position: int, renamed: Cells, header: str) -> Project:
    tables = list(project.tables)
    columns = tables[position].columns
    headers = [header if cells is renamed else cells.header for cells in columns]
    tables[position] = table_edits.with_headers(tables[position], headers)
    entry = LogEntry("rename", column=header, old=renamed.header, new=header)
    return add_to_log(replace(project, tables=tuple(tables)), entry)


def _with_purpose(project: Project, position: int, column_id: str, purpose: Purpose) -> Project:
    tables = list(project.tables)
    columns = tuple(
        replace(cells, purpose=purpose) if cells.id == column_id else cells
        for cells in tables[position].columns
    )
    tables[position] = replace(tables[position], columns=columns)
    return replace(project, tables=tuple(tables))


def _with_guarded_purposes(before: Roster, leaving: Leaving, project: Project) -> Project:
    """What leaves a private column is private too, whatever its new name and its cells suggest."""
    after = edits.roster_of(project)
    for name, positions in leaving.items():
        purposes = map(before.purpose, [name, *before.parted_from(name)])
        guarded = next((purpose for purpose in purposes if purpose in GUARDED), None)
        for position in positions:
            cells = before.sources[name].parts[position]
            assert cells
            new_name = after.names_by_column_id[f"{position}:{cells.id}"]
            if guarded and after.purpose(new_name) is not guarded:
                project = _with_purpose(project, position, cells.id, guarded)
    return project


def _is_for_the_rules(roster: Roster, name: str, staying: Sequence[int]) -> bool:
    """The rules can take a column from one table, but not from several, such as classes."""
    is_marks = roster.purpose(name) is Purpose.MARK and not says_attendance(name)
    return is_marks and len(staying) < 2


def keep_apart(project: Project, leaving: Leaving) -> Project:
    """Each table's cells become a column that is named after it, such as History Term 2."""
    roster = edits.roster_of(project)
    declared = roster.declarations(project.rules.columns)
    taken = set(roster.spellings)
    source = project.rules.source
    entries = []
    for name, positions in leaving.items():
        column = roster.sources[name]
        staying = [position for position in column.holders if position not in positions]
        is_for_the_rules = _is_for_the_rules(roster, name, staying)
        if is_for_the_rules and staying and name in declared:
            source = editing.with_value(source, (*declared[name].path, "file"), staying[0] + 1)
        for position in positions:
            cells = column.parts[position]
            assert cells
            wanted = f"{cells.header} {short_title(roster.tables[position])}".strip()
            known = _other_name(roster, name, position)
            new_name = known or unused_name(wanted, taken)
            taken.add(fold(new_name))
            if not is_for_the_rules:
                project = _with_header(project, position, cells, new_name)
            elif not known:
                entries.append({"name": new_name, "file": position + 1, "aliases": [cells.header]})
    project = edits.change_rules(project, editing.with_items(source, ("column",), entries))
    return _with_guarded_purposes(roster, leaving, project) if leaving else project


def _filled_in(roster: Roster, name: str, position: int) -> pl.Series:
    """Whether one table fills each candidate's cell of a column."""
    cells = roster.sources[name].parts[position]
    assert cells and roster.owner is not None
    rows = cells.values.is_not_null().arg_true() + roster.offsets[position]
    owners = roster.owner.gather(rows).filter(roster.is_kept.gather(rows))
    return arrays.flags(False, len(roster)).scatter(owners, True)


def _later_terms(roster: Roster, name: str, may_count: bool) -> list[int]:
    """The tables whose cells can leave a column: those of mostly the same people as earlier ones.

    Classes are not, though they may share a pupil. Where the cells may count, a table also stays
    if it has anybody's only one.
    """
    from core.frames.partners import candidates_in

    first, *later = roster.sources[name].holders
    seen = candidates_in(roster, [first])
    has_cell = _filled_in(roster, name, first)
    positions = []
    for position in later:
        members = candidates_in(roster, [position])
        filled = _filled_in(roster, name, position)
        are_same_people = 2 * (seen & members).sum() > members.sum()
        has_an_only_mark = may_count and (filled & ~has_cell).any()
        if are_same_people and not has_an_only_mark:
            positions.append(position)
        else:
            seen = seen | members
            has_cell = has_cell | filled
    return positions


def partable(roster: Roster, names: Collection[str], used: Collection[str]) -> Leaving:
    """Those of these columns that a later term can leave. The rules read the `used` ones."""
    leaving = {}
    for name in names:
        if name not in roster.columns or not roster.is_merged:
            continue
        may_count = name in used or roster.purpose(name) is Purpose.MARK
        if positions := _later_terms(roster, name, may_count):
            leaving[name] = positions
    return leaving


def keep_both(names: Collection[str], used: Collection[str], project: Project) -> Project:
    """For columns in which the merged files differ."""
    return keep_apart(project, partable(edits.roster_of(project), names, used))


def _says_how_rows_combine(rules: Rules) -> bool:
    """Rules for readings or for matches want every file's rows, one below the other."""
    has_sides = any(each.derivation and each.derivation.sides for each in rules.standings)
    return bool(rules.key or rules.unique or has_sides)


def _with_key_of(earlier: Roster, earlier_rules: Rules, project: Project) -> Project:
    """The files' other headers for the key become its aliases."""
    assert earlier.key
    roster = edits.roster_of(project)
    names = [roster.names_by_column_id[part] for part in earlier.column_ids(earlier.key)]
    key, *aliases = dict.fromkeys(names)
    rules = project.rules
    if aliases:
        rules = set_column_key(project, "aliases", {key: aliases}).rules
    same = [list(spellings) for spellings in earlier_rules.same]
    source = editing.with_values(rules.source, {("key",): key, ("same",): same or None})
    return edits.change_rules(project, source)


def merged_as_before(before: Project, after: Project) -> Project:
    """`after` has ready-made rules in place of the earlier ones, which said how files merge."""
    earlier = edits.roster_of(before)
    if not earlier.is_merged or _says_how_rows_combine(after.rules):
        return after
    after = _with_key_of(earlier, before.rules, after)
    roster = edits.roster_of(after)
    leaving: dict[str, list[int]] = {}
    for old_name, column in earlier.declarations(before.rules.columns).items():
        if not column.file or old_name in earlier.gained:
            continue
        holders = earlier.sources[old_name].holders
        for position, column_id in zip(holders, earlier.column_ids(old_name), strict=True):
            name = roster.names_by_column_id[column_id]
            if position != roster.sources[name].holders[0]:
                leaving.setdefault(name, []).append(position)
    return keep_apart(after, leaving)
