"""Every change to a project. Each function returns a new one, and logs what can change a result.

Candidates are named by id, so that an edit reaches the right person from any view.
"""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import cast

import polars as pl

from core.base import arrays
from core.base.entrants import EntrantRef
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import fault
from core.base.sizes import check_candidates, check_columns
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.frames.lottery import places_in_draw
from core.frames.merge import assemble
from core.frames.roster import Roster
from core.project import table_edits
from core.project.choices import Choices
from core.project.model import Decision, LogEntry, Project
from core.readers.table import FILL_IN
from core.rules.editing import with_source
from core.rules.model import Rules

ACTIONS: dict[str, Message] = {
    "cell": msg("Cell edited"),
    "add": msg("Candidate added"),
    "remove": msg("Candidate removed"),
    "withdraw": msg("Withdrawn"),
    "reinstate": msg("Reinstated"),
    "column": msg("Column added"),
    "rename": msg("Column renamed"),
    "drop": msg("Column removed"),
    "match": msg("Candidates matched"),
    "rules": msg("Rules changed"),
    "decide": msg("Tie decided"),
    "undecide": msg("Decision removed"),
    "file": msg("File added"),
    "reload": msg("File reloaded"),
}
"""What the log's `action` codes mean."""


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def add_to_log(project: Project, action: str, entries: Iterable[Sequence[str]]) -> Project:
    """Each entry is as much as applies of subject, column, old value and new value."""
    time = now()
    made = (LogEntry(time, action, *cast(tuple[str], entry)) for entry in entries)
    return replace(project, log=(*project.log, *made))


def correct(project: Project, candidate: int, name: str, text: str, reason: str) -> Project:
    """Edit one cell, and log why."""
    edited = set_cells(project, {(candidate, name): text})
    if edited is project:
        return project
    entry = replace(edited.log[-1], reason=reason.strip(), candidate=candidate)
    return replace(edited, log=(*project.log, entry))


def remember_publication(project: Project, form: str, choices: Choices) -> Project:
    """It changes no result, so it is not logged."""
    return replace(project, publications={**project.publications, form: choices})


def roster_of(project: Project) -> Roster:
    return assemble(project.tables, project.rules, FindingsLog())


def indices_of(roster: Roster, ids: Iterable[int]) -> dict[int, int]:
    found = arrays.rows_with(roster.ids, list(ids))
    return dict(zip(roster.ids.gather(found), found, strict=True))


def _subject(roster: Frame, index: int) -> str:
    return f"{index + 1} {roster.label_cell(index)}".strip()


def source_rows(roster: Roster, indices: Iterable[int]) -> dict[int, dict[int, int]]:
    """For each candidate, their row in each table that has them."""
    if roster.owner is None:
        return {index: dict([roster.locate(index)]) for index in indices}
    found: dict[int, dict[int, int]] = defaultdict(dict)
    rows = arrays.rows_with(roster.owner, list(indices))
    for row, index in zip(rows, roster.owner.gather(rows), strict=True):
        found[index].update([roster.locate(row)])
    return found


def set_cells(project: Project, changes: Mapping[tuple[int, str], str]) -> Project:
    """`changes` maps a candidate's id and a roster column to the new text."""
    roster = roster_of(project)
    indices = indices_of(roster, {one for one, _ in changes})
    rows = source_rows(roster, indices.values())
    tables, next_id, entries = list(project.tables), project.next_id, []
    patches: dict[tuple[int, int], dict[int, str]] = defaultdict(dict)

    def position(at: int, name: str) -> int:
        if cells := roster.sources[name].parts[at]:
            return project.tables[at].columns.index(cells)
        if name not in tables[at].headers:
            tables[at] = table_edits.with_column(tables[at], name)
        return tables[at].headers.index(name)

    for (one, name), typed in changes.items():
        if one not in indices or name not in roster.columns:
            continue
        index, text = indices[one], typed.strip()
        if (old := roster.cell(index, name)) == text:
            continue
        holders = [at for at, cells in enumerate(roster.sources[name].parts) if cells]
        mine = rows[index]
        if roster.owner is not None and roster.key and mine.keys().isdisjoint(holders):
            key = changes.get((one, roster.key), roster.cell(index, roster.key)).strip()
            if not key:
                raise fault(msg("Fill in this candidate's “{key}” first.", key=roster.key))
            at = holders[0]
            mine[at] = len(tables[at])
            tables[at], next_id = table_edits.with_rows(tables[at], [next_id], FILL_IN), next_id + 1
            patches[at, position(at, roster.key)][mine[at]] = key
        for at in [at for at in holders if at in mine] or list(mine):
            patches[at, position(at, name)][mine[at]] = text
        entries.append((_subject(roster, index), name, old, text))
    for (at, number), patch in patches.items():
        columns = list(tables[at].columns)
        columns[number] = table_edits.with_cells(columns[number], patch)
        tables[at] = replace(tables[at], columns=tuple(columns))
    if not entries:
        return project
    return add_to_log(replace(project, tables=tuple(tables), next_id=next_id), "cell", entries)


def add_candidates(project: Project, count: int = 1) -> Project:
    """Add empty rows at the end. Their ids count up from the project's `next_id`."""
    present = len(roster_of(project))
    check_candidates(present + count, "")
    ids = range(project.next_id, project.next_id + count)
    tables = (*project.tables[:-1], table_edits.with_rows(project.tables[-1], ids, None))
    added = replace(project, tables=tables, next_id=ids.stop)
    return add_to_log(added, "add", [(str(present + 1 + at),) for at in range(count)])


def remove_candidates(project: Project, ids: Iterable[int]) -> Project:
    roster = roster_of(project)
    indices = indices_of(roster, ids)
    rows = source_rows(roster, indices.values()).values()
    tables = tuple(
        table_edits.without_rows(table, [mine[at] for mine in rows if at in mine])
        for at, table in enumerate(project.tables)
    )
    entries = [
        (_subject(roster, index), "", ", ".join(roster.cell(index, n) for n in roster.columns))
        for index in indices.values()
    ]
    smaller = replace(project, tables=tables, withdrawn=project.withdrawn - indices.keys())
    return add_to_log(smaller, "remove", entries) if entries else project


def set_withdrawn(project: Project, ids: Iterable[int], is_withdrawn: bool) -> Project:
    roster = roster_of(project)
    indices = indices_of(roster, (one for one in ids if (one in project.withdrawn) != is_withdrawn))
    changed = replace(project, withdrawn=project.withdrawn.symmetric_difference(indices))
    entries = [(_subject(roster, index),) for index in indices.values()]
    return (
        add_to_log(changed, "withdraw" if is_withdrawn else "reinstate", entries)
        if entries
        else project
    )


def add_column(project: Project, name: str) -> Project:
    name, roster = name.strip(), roster_of(project)
    if not fold(name) or roster.find(name):
        raise fault(msg("A column needs a name that no other has: “{name}”.", name=excerpt(name)))
    check_columns(len(roster.columns) + 1, "")
    tables = tuple(table_edits.with_column(table, name) for table in project.tables)
    return add_to_log(replace(project, tables=tables), "column", [("", name)])


def set_draft(project: Project, draft: str | None) -> Project:
    """It changes no result, so it is not logged."""
    return project if draft == project.draft else replace(project, draft=draft)


def _new_name(name: str, before: Sequence[str], after: Sequence[str]) -> str:
    """What stands in a name's place, if the one is gone and the other is new."""
    pairs = zip(before, after, strict=False)
    return next((b for a, b in pairs if a == name and a not in after and b not in before), name)


def _following_names(decision: Decision, before: Rules, after: Rules) -> Decision:
    """A decision stays with a team or a standing that is renamed."""
    names = ([one.name for one in rules.standings] for rules in (before, after))
    name = _new_name(decision.standing, *names)
    old, new = before.standing(decision.standing), after.standing(name)
    if not (old and new):
        return decision
    team = _new_name(decision.team, *([team.name for team in one.teams] for one in (old, new)))
    return replace(decision, team=team, order=tuple(EntrantRef(name, e.id) for e in decision.order))


def set_rules(project: Project, rules: Rules) -> Project:
    """These rules replace the project's, and any draft."""
    project = set_draft(project, None)
    if rules.source == project.rules.source:
        return project
    before, after = project.rules.source.splitlines(), rules.source.splitlines()
    changes = [
        c for c in difflib.SequenceMatcher(None, before, after).get_opcodes() if c[0] != "equal"
    ]
    old = "\n".join(line for _, start, end, _, _ in changes for line in before[start:end])
    new = "\n".join(line for _, _, _, start, end in changes for line in after[start:end])
    decisions = tuple(_following_names(d, project.rules, rules) for d in project.decisions)
    return add_to_log(
        replace(project, rules=rules, decisions=decisions),
        "rules",
        [("", "", old.strip(), new.strip())],
    )


def change_rules(project: Project, source: str) -> Project:
    """For a change that is not typed into the rules, and would replace a draft unseen."""
    refuse_draft(project)
    return set_rules(project, with_source(project.rules, source))


def refuse_draft(project: Project) -> None:
    if project.draft is not None:
        raise fault(msg("The rules being edited have a fault. Mend it, or undo it, first."))


def draw_lots(frame: Frame, indices: Iterable[int], seed: str) -> list[int]:
    """The contenders in the order of a draw."""
    rows = pl.Series(list(indices), dtype=pl.UInt32)
    return rows.gather(places_in_draw(frame.tickets().gather(rows), seed).arg_sort()).to_list()


def _order_text(frame: Frame, decision: Decision) -> str:
    indices = (frame.index_of(one.id) for one in decision.order)
    order = "; ".join(_subject(frame, index) for index in indices if index is not None)
    return " — ".join(filter(None, [order, decision.reason, decision.seed]))


def decide(
    project: Project,
    frame: Frame,
    team: str,
    indices: Sequence[int],
    reason: str,
    seed: str | None = None,
) -> Project:
    """Record the contenders' order. It replaces the team's earlier decisions about any of them."""
    if not reason.strip():
        raise fault(msg("A decision needs a reason."))
    order = tuple(map(frame.ref, indices))
    decision = Decision(team, order, reason.strip(), seed, now())
    kept = [d for d in project.decisions if d.team != team or set(d.order).isdisjoint(order)]
    entry = (team, "", "", _order_text(frame, decision))
    return add_to_log(replace(project, decisions=(*kept, decision)), "decide", [entry])


def undecide(project: Project, frame: Frame, decision: Decision) -> Project:
    kept = tuple(other for other in project.decisions if other != decision)
    entry = (decision.team, "", _order_text(frame, decision))
    return add_to_log(replace(project, decisions=kept), "undecide", [entry])
