"""Placing by choice and splitting into balanced teams, as changes to the rules."""

from collections.abc import Mapping, Sequence

from core.base.names import fold, formula_name
from core.jobs.jobs import source_without_guesses
from core.jobs.lotteries import last_lot, lottery_for, seed_of_lottery
from core.project import edits
from core.project.model import Project
from core.project.seeds import random_seed, stored_seed
from core.rules import editing
from core.rules.parse import read_toml
from core.ways.choices.way import PlacingWay


def _with_values(source: str, table: str, values: Mapping[str, object]) -> str:
    """A value that is empty removes its key."""
    for key, value in values.items():
        source = editing.with_value(source, (table, key), value or None)
    return source


def seed_of_search(project: Project) -> str:
    """That of the split or the placement by wishes which the project has, or else a new one."""
    way = project.rules.top.way
    if not way.is_drawn:
        return random_seed()
    return way.seed or stored_seed(project.placement) or edits.roster_of(project).default_seed


def _with_order(project: Project, source: str, merit: str | None, seed: str | None) -> str:
    """With a seed, the order ends in a lottery. One that has this seed already stays as it is."""
    order = [key.source for key in project.rules.top.order]
    lot = last_lot(project.rules)
    if merit:
        order = [f"{formula_name(merit)} desc"]
    elif lot and (seed or len(order) > 1):
        order.pop()
    if seed:
        roster = edits.roster_of(project)
        if lot and seed == seed_of_lottery(project, roster):
            order.append(lot.source)
        else:
            lottery = lottery_for(project, roster)
            order.append(lottery.sort_key(seed))
            source = lottery.with_key(source)
    return editing.with_value(source, ("order",), order)


def place_by_choice(
    project: Project,
    columns: Sequence[str],
    seats: Mapping[str, int],
    by: PlacingWay,
    merit: str | None,
    ties: str,
    seed: str,
) -> Project:
    """`merit` is a column to rank by, or None to keep the order. `ties` may also be `lot`.

    The seed is that of the lottery, or of the wishes. A team that was there keeps its other terms.
    """
    source = source_without_guesses(project) if merit or by == "wishes" else project.rules.source
    data = read_toml(source, "")
    kept = ("eligible", "order", "reserved") if by == "merit" else ("eligible",)
    terms = {fold(t["name"]): {k: t[k] for k in kept if k in t} for t in data.get("team", [])}
    if by == "merit":
        source = _with_order(project, source, merit, seed if ties == "lot" else None)
    if by == "merit" and ties == "lot":
        project = lottery_for(project, edits.roster_of(project)).with_seed(project, seed)
    for key in ("split", "team"):
        source = editing.with_value(source, (key,), None)
    policy = ties if by == "merit" and ties in ("all", "none") else None
    source = _with_values(
        source, "choices", {"columns": list(columns), "by": by, "ties": policy, "grid": None}
    )
    source = _with_values(source, "choices", {"seed": seed if by == "wishes" else None})
    teams = [
        {"name": name, "size": size, **terms.get(fold(name), {})} for name, size in seats.items()
    ]
    placed = edits.change_rules(project, editing.with_tables(source, "team", teams))
    if merit:  # the user picked it, even if it is the column that was guessed
        return edits.choose_rules(placed, placed.rules)
    return placed


def split_into_teams(
    project: Project, values: Mapping[str, object], key: str | None, blank_marks: Sequence[str]
) -> Project:
    """`values` are the keys of `[split]`. A `key` lets a reload or a friend go by an id."""
    source, rules = source_without_guesses(project), project.rules
    for other in ("choices", "team"):
        source = editing.with_value(source, (other,), None)
    if key and not rules.key and len(project.tables) == 1:
        source = editing.with_value(source, ("key",), key)
    if blank_marks:
        source = editing.with_value(source, ("blanks", "marks"), [*rules.blank_marks, *blank_marks])
    return edits.change_rules(project, _with_values(source, "split", values))
