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
from core.project.joined import by_candidate
from core.project.log import add_to_log, now, subject
from core.project.model import Decision, LogEntry, Project
from core.project.ranked_by import ranked_by
from core.readers.table import FILL_IN, Table
from core.rules.editing import with_source
from core.rules.model import Rules


def correct(project: Project, candidate: int, name: str, text: str, reason: str) -> Project:
    """Edit one cell, and log why."""
    edited = set_cells(project, {(candidate, name): text})
    if edited is project:
        return project
    entry = replace(edited.log[-1], reason=reason.strip())
    return replace(edited, log=(*project.log, entry))


def roster_of(project: Project) -> Roster:
    return assemble(project.tables, project.rules, FindingsLog())


def indices_of(roster: Roster, ids: Iterable[int]) -> dict[int, int]:
    found = arrays.rows_with(roster.ids, list(ids))
    return dict(zip(roster.ids.gather(found), found, strict=True))


def source_rows(roster: Roster, indices: Iterable[int]) -> dict[int, dict[int, int]]:
    """For each candidate, their row in each table that has them. Of repeats, the one kept."""
    if roster.owner is None:
        return {index: dict([roster.locate(index)]) for index in indices}
    found: dict[int, dict[int, int]] = defaultdict(dict)
    rows = arrays.rows_with(roster.owner, list(indices))
    if roster.kept is not None:
        rows = roster.kept.gather(rows)
    for row, index in zip(rows, roster.owner.gather(rows), strict=True):
        found[index].update([roster.locate(row)])
    return found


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
    partners = {own: other for own, other in table.partners.items() if own not in typed}
    return table if len(partners) == len(table.partners) else replace(table, partners=partners)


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
            for row in roster.rows_to_edit(at, mine[at], name):
                patches[at, position(at, name)][row] = text
        column_id = roster.column_ids(name)[0]
        entries.append(
            LogEntry("cell", subject(roster, index), name, old, text, "", one, column_id)
        )
    for (at, number), patch in patches.items():
        tables[at] = table_edits.with_cells(tables[at], number, patch)
        if number == position_of_key(roster, at):
            tables[at] = _without_partners(tables[at], patch.values())
    if not entries:
        return project
    return add_to_log(replace(project, tables=tuple(tables), next_id=next_id), *entries)


def add_candidates(project: Project, count: int = 1) -> Project:
    """Add empty rows at the end. Their ids count up from the project's `next_id`."""
    present = len(roster_of(project))
    check_candidates(present + count, "")
    ids = range(project.next_id, project.next_id + count)
    tables = (*project.tables[:-1], table_edits.with_rows(project.tables[-1], ids, None))
    added = replace(project, tables=tables, next_id=ids.stop)
    return add_to_log(added, *(LogEntry("add", str(present + 1 + at)) for at in range(count)))


def withdrawn_candidates(project: Project) -> frozenset[int]:
    return by_candidate(project, roster_of(project)).withdrawn


def set_withdrawn(project: Project, ids: Iterable[int], is_withdrawn: bool) -> Project:
    roster = roster_of(project)
    already = by_candidate(project, roster).withdrawn
    indices = indices_of(roster, (one for one in ids if (one in already) != is_withdrawn))
    if not indices:
        return project
    rows = row_ids(roster, indices.values())
    withdrawn = project.withdrawn | rows if is_withdrawn else project.withdrawn - rows
    action = "withdraw" if is_withdrawn else "reinstate"
    entries = (
        LogEntry(action, subject(roster, index), candidate=one) for one, index in indices.items()
    )
    return add_to_log(replace(project, withdrawn=withdrawn), *entries)


def add_column(project: Project, name: str) -> Project:
    name, roster = name.strip(), roster_of(project)
    if not fold(name) or roster.find(name):
        raise fault(msg("A column needs a name that no other has: “{name}”.", name=excerpt(name)))
    check_columns(len(roster.columns) + 1, "")
    tables = tuple(table_edits.with_column(table, name) for table in project.tables)
    return add_to_log(replace(project, tables=tables), LogEntry("column", column=name))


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
    entry = LogEntry("rules", old=old.strip(), new=new.strip())
    is_still_guessed = project.are_rules_guessed and _rank_alike(rules, project.rules)
    changed = replace(project, rules=rules, decisions=decisions, are_rules_guessed=is_still_guessed)
    return add_to_log(changed, entry)


def _rank_alike(one: Rules, other: Rules) -> bool:
    return ranked_by(one.top) == ranked_by(other.top)


def choose_rules(project: Project, rules: Rules) -> Project:
    """`set_rules`, for rules that the user picked, even if they are the ones that were guessed."""
    changed = set_rules(project, rules)
    return replace(changed, are_rules_guessed=False) if changed.are_rules_guessed else changed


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
    """Record the contenders' order. It replaces the team's earlier decisions about any of them."""
    if not reason.strip():
        raise fault(msg("A decision needs a reason."))
    order = tuple(map(frame.ref, indices))
    decision = Decision(team, order, reason.strip(), seed, now())
    kept = [
        stored
        for stored, seen in _decisions_as_seen(project)
        if seen.team != team or set(seen.order).isdisjoint(order)
    ]
    entry = LogEntry("decide", team, new=_order_text(frame, decision))
    return add_to_log(replace(project, decisions=(*kept, decision)), entry)


def undecide(project: Project, frame: Frame, decision: Decision) -> Project:
    kept = tuple(stored for stored, seen in _decisions_as_seen(project) if seen != decision)
    entry = LogEntry("undecide", decision.team, old=_order_text(frame, decision))
    return add_to_log(replace(project, decisions=kept), entry)
