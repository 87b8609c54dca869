"""Sets keys of the rules' `[[column]]` entries, declaring the columns that had none."""

from collections.abc import Mapping
from contextlib import suppress

from core.base.messages import msg
from core.base.names import fold
from core.base.problems import RulePath, fault
from core.formulas import syntax as fx
from core.frames.merge import fitted_rules
from core.frames.roster import Roster
from core.project import edits
from core.project.model import Project
from core.project.placements import keeping_teams
from core.rules import editing
from core.rules.model import Column

Ranges = dict[tuple[str, str], frozenset[str]]
"""From a range's two ends to its columns."""


def _declared(project: Project, roster: Roster) -> dict[str, Column]:
    """The declared columns, by the roster's name for each."""
    return roster.declarations(fitted_rules(project.tables, project.rules).columns)


def _ranges(project: Project, roster: Roster) -> Ranges:
    order = roster.declared_order(fitted_rules(project.tables, project.rules).columns)
    ranges: Ranges = {}
    for formula in project.rules.formulas():
        for node in fx.walk(formula.root):
            if not isinstance(node, fx.Range):
                continue
            first = roster.find(node.first)
            last = roster.find(node.last)
            if first and last:
                with suppress(fx.FormulaError):  # ranking reports it
                    inside = order.between(first, last) or roster.columns_between(first, last)
                    ranges[first, last] = frozenset(inside)
    return ranges


def _entry(project: Project, roster: Roster, name: str) -> dict[str, object]:
    """A declared name matches in every file. It must not take back a header that was set apart."""
    holders = roster.sources[name].holders
    from_one_file = (column for column in project.rules.columns if column.file)
    is_set_apart = any(fold(name) in map(fold, column.aliases) for column in from_one_file)
    if is_set_apart and len(holders) == 1:
        return {"name": name, "file": holders[0] + 1}
    return {"name": name}


def _with_declaration(project: Project, roster: Roster, name: str) -> Project:
    """Add a `[[column]]`, before the first declared column that follows it in the roster."""
    names = list(roster.columns)
    later = names[names.index(name) + 1 :]
    declared = [roster.find(column.name) for column in project.rules.columns]
    wanted = next(
        (position for position, column in enumerate(declared) if column in later), len(declared)
    )
    source = editing.with_item(project.rules.source, ("column",), _entry(project, roster, name))
    for position in range(len(declared), wanted, -1):
        source = editing.with_swap(source, ("column",), position - 1, position)
    return _with_source(project, source)


def _with_declarations(
    project: Project, roster: Roster, declared: set[str], names: set[str]
) -> Project:
    """Those that follow all the declared ones are appended together, which is much quicker."""
    waiting: list[str] = []
    for name in roster.columns:
        if name in names:
            waiting.append(name)
        elif name in declared:
            for earlier in waiting:
                project = _with_declaration(project, roster, earlier)
            waiting = []
    tables = [_entry(project, roster, name) for name in waiting]
    return _with_source(project, editing.with_items(project.rules.source, ("column",), tables))


def _with_source(project: Project, source: str) -> Project:
    """A scratch project with these rules. Nothing is logged until all the steps are done."""
    rules = editing.with_source(project.rules, source)
    return Project(rules, project.tables, lookup_tables=project.lookup_tables)


def _declaring(project: Project, roster: Roster, names: set[str]) -> Project:
    """Declare these columns without changing what any range means.

    A range whose ends are both declared holds only declared columns, so those inside it are
    declared too.
    """
    before = _ranges(project, roster)
    declared = set(_declared(project, roster))
    wanted = declared | names
    for _ in before:  # one range's columns may be another's ends
        for ends, inside in before.items():
            if wanted.issuperset(ends):
                wanted |= inside
    return _with_declarations(project, roster, declared, wanted - declared)


def set_column_key(project: Project, key: str, values: Mapping[str, object]) -> Project:
    """`values` has the key's value for some of the roster's columns. `aliases` are added to."""
    roster = edits.roster_of(project)
    by_name = {}
    for given, value in values.items():
        if name := roster.find(given):
            by_name[name] = value
    to_declare = {name for name, value in by_name.items() if value is not None}
    changed = _declaring(project, roster, to_declare)
    source = changed.rules.source
    changes: dict[RulePath, object] = {}
    for name, column in _declared(changed, roster).items():
        if name not in by_name:
            continue
        value = by_name[name]
        if key == "aliases" and isinstance(value, list):
            source = editing.with_items(source, (*column.path, key), value)
        else:
            changes[*column.path, key] = value
    source = editing.with_values(source, changes)
    if _ranges(_with_source(project, source), roster) != _ranges(project, roster):
        text = msg("This would change which columns a formula adds up. Set it in the Rules tab.")
        raise fault(text)
    return keeping_teams(project, edits.change_rules(project, source))
