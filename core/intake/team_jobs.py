"""Placing by choice and splitting into balanced teams, as changes to the rules."""

from collections.abc import Mapping, Sequence

from core.base.names import fold, formula_name
from core.intake.jobs import source_without_guesses
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import PlacingWay
from core.rules.parse import read_toml

LOTTERY = "lot('1') asc"


def _with_values(source: str, table: str, values: Mapping[str, object]) -> str:
    """A value that is empty removes its key."""
    for key, value in values.items():
        source = editing.with_value(source, (table, key), value or None)
    return source


def place_by_choice(
    project: Project,
    columns: Sequence[str],
    seats: Mapping[str, int],
    by: PlacingWay,
    merit: str | None,
    ties: str,
) -> Project:
    """`merit` is a column to rank by, or None to keep the order. `ties` may also be `lot`.

    A team that was there before keeps its other terms.
    """
    source = source_without_guesses(project) if merit or by == "wishes" else project.rules.source
    data = read_toml(source, "")
    kept = ("eligible", "order", "reserved") if by == "merit" else ("eligible",)
    terms = {fold(t["name"]): {k: t[k] for k in kept if k in t} for t in data.get("team", [])}
    order = (
        [f"{formula_name(merit)} desc"] if merit else [k.source for k in project.rules.top.order]
    )
    if by == "merit":
        has_lot = any("lot(" in key for key in order)
        source = editing.with_value(
            source, ("order",), order + [LOTTERY] * (ties == "lot" and not has_lot)
        )
    for key in ("split", "team"):
        source = editing.with_value(source, (key,), None)
    policy = ties if by == "merit" and ties in ("all", "none") else None
    source = _with_values(
        source, "choices", {"columns": list(columns), "by": by, "ties": policy, "grid": None}
    )
    teams = [
        {"name": name, "size": size, **terms.get(fold(name), {})} for name, size in seats.items()
    ]
    return edits.change_rules(project, editing.with_tables(source, "team", teams))


def split_into_teams(
    project: Project, values: Mapping[str, object], key: str | None, blank_marks: Sequence[str]
) -> Project:
    """`values` are the keys of `[split]`. With a `key`, the row order does not matter."""
    source, rules = source_without_guesses(project), project.rules
    for other in ("choices", "team"):
        source = editing.with_value(source, (other,), None)
    if key and not rules.key and len(project.tables) == 1:
        source = editing.with_value(source, ("key",), key)
    if blank_marks:
        source = editing.with_value(source, ("blanks", "marks"), [*rules.blank_marks, *blank_marks])
    return edits.change_rules(project, _with_values(source, "split", values))
