"""Every change to a project. Each function returns a new one, and logs what can change a result.

Candidates are named by id, so that an edit reaches the right person from any view.
"""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from unicodedata import normalize

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.entrants import EntrantRef
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import fault
from core.base.sizes import check_candidates, check_columns
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.frames.lottery import places_in_draw
from core.frames.merge import assemble
from core.frames.roster import Roster
from core.project import table_edits
from core.project.decline import Decline
from core.project.joined import by_candidate
from core.project.log import add_to_log, now, subject
from core.project.model import Decision, LogEntry, Project
from core.project.ranked_by import ranked_by
from core.readers.table import FILL_IN, Table
from core.rules.editing import with_source
from core.rules.model import Rules

CellChanges = Mapping[tuple[int, str], str]
"""From a candidate's id and a roster column to the new text."""


def correct(project: Project, candidate: int, name: str, text: str, reason: str) -> Project:
    """Edit one cell, and log why."""
    edited = set_cells(project, {(candidate, name): text})
    if edited is project:
        return project
    entry = replace(edited.log[-1], reason=reason.strip())
    return replace(edited, log=(*project.log, entry))


def roster_of(project: Project, cache: Cache | None = None) -> Roster:
    return assemble(project.tables, project.rules, FindingsLog(), cache, project.lookup_tables)


def indices_of(roster: Roster, ids: Iterable[int]) -> dict[int, int]:
    """From each of these ids that is in the roster to its index there."""
    indices = arrays.rows_with(roster.ids, list(ids))
    return dict(zip(roster.ids.gather(indices), indices, strict=True))


def source_rows(roster: Roster, indices: Iterable[int]) -> dict[int, dict[int, int]]:
    """For each candidate, their row in each table that has them. Of repeats, the one kept."""
    if roster.owner is None:
        return {index: dict([roster.locate(index)]) for index in indices}
    rows_by_index: dict[int, dict[int, int]] = defaultdict(dict)
    rows = arrays.rows_with(roster.owner, list(indices))
    if roster.kept is not None:
        rows = roster.kept.gather(rows)
    for source_row, index in zip(rows, roster.owner.gather(rows), strict=True):
        position, row = roster.locate(source_row)
        rows_by_index[index][position] = row
    return rows_by_index


def row_ids(roster: Roster, indices: Iterable[int]) -> frozenset[int]:
    """The ids of all the rows that make these candidates."""
    by_table = zip(roster.tables, roster.rows_in_tables(list(indices)), strict=True)
    return frozenset(table.ids[row] for table, rows in by_table for row in rows)


def position_of_key(roster: Roster, table: int) -> int | None:
    cells = roster.sources[roster.key].parts[table] if roster.key else None
    return roster.tables[table].columns.index(cells) if cells else None


def _without_partners(table: Table, keys: Iterable[str]) -> Table:
    """A key that is typed means itself, whatever that spelling was once matched with."""
    typed = {normalize("NFC", key) for key in keys}
    partners = {key: partner for key, partner in table.partners.items() if key not in typed}
    return table if len(partners) == len(table.partners) else replace(table, partners=partners)


class _TablePatches:
    """Gathers new texts for the tables' cells, so that each column is copied only once."""

    def __init__(self, project: Project, roster: Roster) -> None:
        self._project = project
        self._roster = roster
        self._tables = list(project.tables)
        self._next_id = project.next_id
        self._texts: dict[tuple[int, int], dict[int, str]] = defaultdict(dict)
        """By the positions of a table and of its column, then by row."""

    def add_row(self, position: int, key: str) -> int:
        """Add a row with only its key to a table, and return where it is."""
        assert self._roster.key
        table = self._tables[position]
        self._tables[position] = table_edits.with_rows(table, [self._next_id], FILL_IN)
        self._next_id += 1
        self._write(position, len(table), self._roster.key, key)
        return len(table)

    def write_with_repeats(self, position: int, row: int, name: str, text: str) -> None:
        """A cell that makes rows repeats changes in all of them, so that they stay one."""
        for repeat in self._roster.rows_to_edit(position, row, name):
            self._write(position, repeat, name, text)

    def _write(self, position: int, row: int, name: str, text: str) -> None:
        """A table that lacks this roster column gets it."""
        self._texts[position, self._column_number(position, name)][row] = text

    def _column_number(self, position: int, name: str) -> int:
        if cells := self._roster.sources[name].parts[position]:
            return self._project.tables[position].columns.index(cells)
        if name not in self._tables[position].headers:
            self._tables[position] = table_edits.with_column(self._tables[position], name)
        return self._tables[position].headers.index(name)

    def applied(self) -> Project:
        tables = list(self._tables)
        for (position, number), texts in self._texts.items():
            tables[position] = table_edits.with_cells(tables[position], number, texts)
            if number == position_of_key(self._roster, position):
                tables[position] = _without_partners(tables[position], texts.values())
        return replace(self._project, tables=tuple(tables), next_id=self._next_id)


def _rows_with_column(roster: Roster, name: str, rows: Mapping[int, int]) -> dict[int, int]:
    """Of a candidate's row in each table, those whose table has this column."""
    parts = roster.sources[name].parts
    return {position: row for position, row in rows.items() if parts[position]}


def _key_after(roster: Roster, index: int, changes: CellChanges) -> str:
    """A candidate's key, which may be among the changes. It is a fault if that is empty."""
    assert roster.key
    present = roster.cell(index, roster.key)
    key = changes.get((roster.ids[index], roster.key), present).strip()
    if not key:
        raise fault(msg("Fill in this candidate's “{key}” first.", key=roster.key))
    return key


def refuse_gained(roster: Roster, name: str) -> None:
    """A look-up table's cell is many candidates', so it is changed only in that table."""
    if name in roster.gained:
        text = msg(
            "“{name}” is looked up in {table}. Change it there, under Edit › Look-up tables.",
            name=excerpt(name),
            table=roster.gained[name].table.title,
        )
        raise fault(text)


def set_cells(project: Project, changes: CellChanges) -> Project:
    """Write each change into the tables behind the roster, and log it.

    A change is skipped if its candidate or column is gone, or the cell has that text already.
    """
    roster = roster_of(project)
    indices = indices_of(roster, {candidate for candidate, _ in changes})
    rows_by_index = source_rows(roster, indices.values())
    patches = _TablePatches(project, roster)
    entries = []
    for (candidate, name), typed in changes.items():
        if candidate not in indices or name not in roster.columns:
            continue
        index = indices[candidate]
        old = roster.cell(index, name)
        new = typed.strip()
        if old == new:
            continue
        refuse_gained(roster, name)
        all_rows = rows_by_index[index]
        rows = _rows_with_column(roster, name, all_rows)
        if not rows and roster.owner is not None and roster.key:
            # The candidate is missing from the file that has this column, and gets a row there.
            position = roster.sources[name].holders[0]
            all_rows[position] = patches.add_row(position, _key_after(roster, index, changes))
            rows = {position: all_rows[position]}
        elif not rows:
            rows = all_rows  # their own file gets the column
        for position, row in rows.items():
            patches.write_with_repeats(position, row, name, new)
        column_id = roster.column_ids(name)[0]
        who = subject(roster, index)
        entries.append(LogEntry("cell", who, name, old, new, "", candidate, column_id))
    if not entries:
        return project
    return add_to_log(patches.applied(), *entries)


def add_candidates(project: Project, count: int = 1) -> Project:
    """Add empty rows at the end. Their ids count up from the project's `next_id`."""
    present = len(roster_of(project))
    check_candidates(present + count, "")
    ids = range(project.next_id, project.next_id + count)
    tables = (*project.tables[:-1], table_edits.with_rows(project.tables[-1], ids, None))
    added = replace(project, tables=tables, next_id=ids.stop)
    row_numbers = range(present + 1, present + count + 1)
    return add_to_log(added, *(LogEntry("add", str(number)) for number in row_numbers))


def withdrawn_candidates(project: Project) -> frozenset[int]:
    return by_candidate(project, roster_of(project)).withdrawn


def set_withdrawn(project: Project, ids: Iterable[int], is_withdrawn: bool) -> Project:
    roster = roster_of(project)
    already = by_candidate(project, roster).withdrawn
    changing = [candidate for candidate in ids if (candidate in already) != is_withdrawn]
    indices = indices_of(roster, changing)
    if not indices:
        return project
    rows = row_ids(roster, indices.values())
    withdrawn = project.withdrawn | rows if is_withdrawn else project.withdrawn - rows
    action = "withdraw" if is_withdrawn else "reinstate"
    entries = (
        LogEntry(action, subject(roster, index), candidate=candidate)
        for candidate, index in indices.items()
    )
    return add_to_log(replace(project, withdrawn=withdrawn), *entries)


def refuse_replaced(project: Project, name: str) -> None:
    """A column of this name would be taken for the sheet's own, and be left out in its place."""
    if fold(name) in map(fold, project.rules.replaced_columns):
        text = msg(
            "The rules leave out the sheet's own column “{name}”. Choose another name.",
            name=excerpt(name),
        )
        raise fault(text)


def add_column(project: Project, name: str) -> Project:
    name = name.strip()
    roster = roster_of(project)
    if not fold(name) or roster.find(name):
        raise fault(msg("A column needs a name that no other has: “{name}”.", name=excerpt(name)))
    if any(fold(name) in map(fold, table.headers) for table in project.tables):
        refuse_replaced(project, name)
    check_columns(len(roster.columns) + 1, "")
    tables = tuple(table_edits.with_column(table, name) for table in project.tables)
    return add_to_log(replace(project, tables=tables), LogEntry("column", column=name))


def set_draft(project: Project, draft: str | None) -> Project:
    """Keep the text of rules that have a fault. It changes no result, so it is not logged."""
    return project if draft == project.draft else replace(project, draft=draft)


def _new_name(name: str, before: Sequence[str], after: Sequence[str]) -> str:
    """A name counts as renamed if it is gone from a list, and a new one stands in its place."""
    for old, new in zip(before, after, strict=False):
        if old == name and old not in after and new not in before:
            return new
    return name


def _new_standing_name(name: str, before: Rules, after: Rules) -> str:
    """If more names have gone than come, their places do not tell which one was renamed."""
    if name == before.top.name:
        return after.top.name
    if name == after.top.name:  # the roster's standing has taken its name, and not its work
        return f"{name} (2)"
    if len(after.standings) < len(before.standings):
        return name
    return _new_name(
        name,
        [standing.name for standing in before.standings],
        [standing.name for standing in after.standings],
    )


def _following_standing(decline: Decline, before: Rules, after: Rules) -> Decline:
    """A decline stays with a standing that is renamed."""
    name = _new_standing_name(decline.standing, before, after)
    return replace(decline, entrant=EntrantRef(name, decline.entrant.id))


def _following_names(decision: Decision, before: Rules, after: Rules) -> Decision:
    """A decision stays with a team or a standing that is renamed."""
    name = _new_standing_name(decision.standing, before, after)
    old = before.standing(decision.standing)
    new = after.standing(name)
    team_name = decision.team
    if old and new:
        team_name = _new_name(
            decision.team, [team.name for team in old.teams], [team.name for team in new.teams]
        )
    order = tuple(EntrantRef(name, entrant.id) for entrant in decision.order)
    return replace(decision, team=team_name, order=order)


def _rules_entry(before: Rules, after: Rules) -> LogEntry:
    """It holds only the lines that differ."""
    old_lines = before.source.splitlines()
    new_lines = after.source.splitlines()
    removed = []
    added = []
    matcher = difflib.SequenceMatcher(None, old_lines, new_lines)
    for change, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if change != "equal":
            removed += old_lines[old_start:old_end]
            added += new_lines[new_start:new_end]
    return LogEntry("rules", old="\n".join(removed).strip(), new="\n".join(added).strip())


def following_key(before: Project, after: Project) -> Project:
    """For an edit that may make the files merge by another column."""
    if len(after.tables) < 2:
        return after
    from core.project.key_change import follow_key

    return follow_key(before, after)


def replace_rules(project: Project, rules: Rules) -> Project:
    """The first step of `set_rules`, for an edit that calls `following_key` after its last."""
    project = set_draft(project, None)
    before = project.rules
    if rules.source == before.source:
        return project
    decisions = tuple(_following_names(decision, before, rules) for decision in project.decisions)
    declines = tuple(_following_standing(decline, before, rules) for decline in project.declines)
    is_still_guessed = project.are_rules_guessed and ranked_by(rules.top) == ranked_by(before.top)
    changed = replace(
        project,
        rules=rules,
        decisions=decisions,
        declines=declines,
        are_rules_guessed=is_still_guessed,
    )
    return add_to_log(changed, _rules_entry(before, rules))


def set_rules(project: Project, rules: Rules) -> Project:
    """These rules replace the project's, and any draft."""
    return following_key(project, replace_rules(project, rules))


def choose_rules(project: Project, rules: Rules) -> Project:
    """`set_rules`, for rules that the user picked, even if they are the ones that were guessed."""
    changed = set_rules(project, rules)
    return replace(changed, are_rules_guessed=False) if changed.are_rules_guessed else changed


def change_rules(project: Project, source: str) -> Project:
    """Set the rules' text from outside the Rules tab. A draft would be lost, so it is a fault."""
    refuse_draft(project)
    return set_rules(project, with_source(project.rules, source))


def refuse_draft(project: Project) -> None:
    if project.draft is not None:
        raise fault(msg("The rules being edited have a fault. Mend it, or undo it, first."))


def draw_lots(frame: Frame, indices: Iterable[int], seed: str) -> list[int]:
    """The contenders in the order of a draw."""
    rows = pl.Series(list(indices), dtype=pl.UInt32)
    places = places_in_draw(frame.tickets().gather(rows), seed)
    return rows.gather(places.arg_sort()).to_list()


def _order_text(frame: Frame, decision: Decision) -> str:
    indices = (frame.index_of(entrant.id) for entrant in decision.order)
    order = "; ".join(subject(frame, index) for index in indices if index is not None)
    return " — ".join(filter(None, [order, decision.reason, decision.seed]))


def _decisions_as_seen(project: Project) -> Iterable[tuple[Decision, Decision]]:
    """Each decision as it is stored, and as a result has it."""
    seen = by_candidate(project, roster_of(project)).decisions
    return zip(project.decisions, seen, strict=True)


def decide(
    project: Project,
    frame: Frame,
    team: str,
    indices: Sequence[int],
    reason: str,
    seed: str | None = None,
) -> Project:
    """Record the contenders' order. It replaces the team's earlier decisions about any of them.

    One from before the latest decline stays, as those who are seated may owe their seats to it.
    """
    if not reason.strip():
        raise fault(msg("A decision needs a reason."))
    order = tuple(map(frame.ref, indices))
    after_declines = len(project.declines_in(frame.name))
    decision = Decision(team, order, reason.strip(), seed, now(), after_declines)
    kept = [
        stored
        for stored, seen in _decisions_as_seen(project)
        if (seen.team, seen.after_declines) != (team, after_declines)
        or set(seen.order).isdisjoint(order)
    ]
    entry = LogEntry("decide", team, new=_order_text(frame, decision))
    return add_to_log(replace(project, decisions=(*kept, decision)), entry)


def undecide(project: Project, frame: Frame, decision: Decision) -> Project:
    kept = tuple(stored for stored, seen in _decisions_as_seen(project) if seen != decision)
    entry = LogEntry("undecide", decision.team, old=_order_text(frame, decision))
    return add_to_log(replace(project, decisions=kept), entry)
