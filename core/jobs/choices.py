"""Placing by choice, which the rules write as `[choices]` and a `[[team]]` for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from core.base.names import formula_name
from core.base.problems import RulePath
from core.jobs import job_columns
from core.jobs.choice_columns import choice_columns, grid_columns, look_like_a_grid, ranking_columns
from core.jobs.choice_headers import grids_by_slot, teams_of_grid
from core.jobs.chosen_names import with_corrections
from core.jobs.context import JobContext
from core.jobs.following_names import rename_column
from core.jobs.lotteries import last_lot, lottery_for, seed_of_lottery, seed_of_search
from core.jobs.naming import listed
from core.jobs.placed_teams import (
    SharedSeats,
    Terms,
    shared_seats_in,
    terms_in,
    with_shared_seats,
    with_teams,
)
from core.jobs.starter import has_starting_order, source_without_guesses
from core.jobs.timetable import timetable_in
from core.project import edits
from core.project.model import Project
from core.readers.purposes.headers import Hint
from core.rules import editing
from core.rules.parse_formulas import sort_key
from core.rules.way import rival_tables
from core.ways.choices.way import ChoiceRules, PlacingWay

THE_RANKING = ""
"""In place of a column of merit: the order stays as the rules have it."""
LOT = "lot"
"""In place of a tie policy: the order ends in a lottery."""
_WISHES_KEYS = ("take", "leftover", "per_slot")


@dataclass(frozen=True)
class Placing:
    """`merit`, `ties` and `lot_seed` count only by merit, and the five after them by wishes."""

    columns: tuple[str, ...]
    """Best first. A grid has one for each team, but none is listed once it is in the rules."""
    is_grid: bool
    teams: Mapping[str, Terms]
    by: PlacingWay
    merit: str
    ties: str
    lot_seed: str
    wishes_seed: str
    take: int = 1
    fills_leftover: bool = False
    shared: tuple[SharedSeats, ...] = ()
    per_slot: bool = False
    corrections: Mapping[str, str] = field(default_factory=dict)
    """From a choice that is misspelt in the cells to the team that was meant."""
    renames: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each column, from a name that several slots offer to its team in that column's slot."""


def suits(context: JobContext) -> bool:
    frame = context.frame
    return bool(
        job_columns.headed(frame, Hint.CHOICE) or grid_columns(frame) or ranking_columns(frame)
    )


def is_set_up(context: JobContext) -> bool:
    return ChoiceRules.of(context.rules) is not None


def merits(context: JobContext) -> list[str]:
    """What the seats can go by."""
    has_own_order = bool(context.rules.order) and not has_starting_order(context.project)
    return [THE_RANKING, *context.marks] if has_own_order else context.marks


def _merit(context: JobContext) -> str:
    """The column, if the order is nothing but that and perhaps a lottery."""
    lot = last_lot(context.project.rules)
    keys = [key for key in context.rules.order if key is not lot]
    if len(keys) == 1:
        name = context.name_in(keys[0].formula)
        if name in context.marks:
            return name
    return next(iter(merits(context)), THE_RANKING)


def _likely_way(context: JobContext, columns: Sequence[str]) -> PlacingWay:
    """Only wishes can fill slots, and the numbers of a grid are nobody's merit."""
    if len(grids_by_slot(columns)) > 1:
        return "wishes"
    if timetable_in(context.frame, columns, context.project.rules.blank_marks):
        return "wishes"
    return "merit" if set(merits(context)) - set(columns) else "wishes"


def _teams_from_the_top(context: JobContext) -> dict[str, Terms]:
    """Seats from a column are kept as a number, if every group has the same."""
    standing = context.standing
    is_up_to_date = standing and standing.all_rules.source == context.project.rules.source
    allocation = standing.allocation if standing and is_up_to_date else None
    teams = {}
    for number, team in enumerate(context.rules.teams):
        if not team.size_from:
            teams[team.name] = Terms(team.size)
        elif allocation and allocation.sizes_of(number).n_unique() == 1:
            teams[team.name] = Terms(allocation.sizes_of(number)[0])
    return teams


def new(context: JobContext) -> Placing:
    """Teams that were picked from the top so far keep their seats."""
    project = context.project
    columns = choice_columns(context.frame)
    return Placing(
        columns=tuple(columns),
        is_grid=look_like_a_grid(context.frame, columns),
        teams=_teams_from_the_top(context) if context.rules.way.is_selection else {},
        by=_likely_way(context, columns),
        merit=_merit(context),
        ties=LOT if last_lot(project.rules) else "ask",
        lot_seed=seed_of_lottery(project, edits.roster_of(project)),
        wishes_seed=seed_of_search(project),
    )


def read(context: JobContext) -> Placing | None:
    choices = ChoiceRules.of(context.rules)
    if choices is None:
        return None
    placing = new(context)
    return replace(
        placing,
        columns=() if choices.is_grid else tuple(context.names_in(choices.columns)),
        is_grid=choices.is_grid,
        teams=terms_in(context.rules),
        by=choices.by,
        ties=LOT if placing.ties == LOT else choices.ties,
        take=choices.take,
        fills_leftover=choices.leftover == "fill",
        shared=shared_seats_in(context.rules, choices),
        per_slot=choices.per_slot,
    )


def _choices_keys(placing: Placing) -> dict[str, object]:
    """None stands for a key that is left out."""
    keys: dict[str, object] = dict.fromkeys(["columns", "grid", "ties", "seed", *_WISHES_KEYS])
    if placing.is_grid:
        keys["grid"] = True
    else:
        keys["columns"] = listed(placing.columns)
    keys["by"] = placing.by
    if placing.by == "wishes":
        keys["seed"] = placing.wishes_seed
        keys["take"] = placing.take if placing.take > 1 else None
        keys["leftover"] = "fill" if placing.fills_leftover else None
        keys["per_slot"] = placing.per_slot or None
    elif placing.ties in ("all", "none"):
        keys["ties"] = placing.ties
    return keys


def _with_choices(source: str, before: Placing | None, placing: Placing) -> str:
    old_keys = _choices_keys(before) if before else {}
    changes: dict[RulePath, object] = {}
    if before and before.ties == LOT and placing.ties != LOT:
        changes["choices", "ties"] = None  # the lottery hid whatever it said
    for key, value in _choices_keys(placing).items():
        if value != old_keys.get(key):
            changes["choices", key] = value
    if before and placing.by == "merit":  # even where they only say the default
        changes |= {("choices", key): None for key in (*_WISHES_KEYS, "caps")}
    source = editing.with_values(source, changes)
    if placing.by == "merit":
        return source
    return with_shared_seats(source, before.shared if before else (), placing.shared)


def _with_grid_headers(project: Project, placing: Placing) -> Project:
    """A grid's column must have its team's name, so “Clubs [Art]” becomes “Art”."""
    for column, team in teams_of_grid(placing.columns).items():
        if team in placing.teams:
            project = rename_column(project, column, team)
    return project


def _what_orders(placing: Placing | None) -> tuple[str, str] | None:
    """The merit, and the seed of its lottery or ''."""
    if placing is None or placing.by != "merit":
        return None
    return placing.merit, placing.lot_seed if placing.ties == LOT else ""


def _with_order(context: JobContext, source: str, merit: str, seed: str) -> tuple[Project, str]:
    """With a seed, the order ends in a lottery. One that has this seed already stays as it is."""
    project = context.project
    lot = last_lot(project.rules)
    order = [key.source for key in project.rules.top.order]
    if merit != THE_RANKING:
        order = [sort_key(formula_name(merit), context.is_highest_first(merit))]
    elif lot and (seed or len(order) > 1):
        order.pop()
    if seed:
        roster = edits.roster_of(project)
        lottery = lottery_for(project, roster)
        if lot and seed == seed_of_lottery(project, roster):
            order.append(lot.source)
        else:
            order.append(lottery.sort_key(seed))
            source = lottery.with_key(source)
        project = lottery.with_seed(project, seed)
    return project, editing.with_value(source, ("order",), order)


def write(context: JobContext, before: Placing | None, placing: Placing) -> Project:
    """`before` is what `read` gave."""
    project = context.project
    source = project.rules.source
    if before is None:
        source = editing.with_values(
            source_without_guesses(project), dict.fromkeys(rival_tables("choices"))
        )
    ordered_by = _what_orders(placing)
    if ordered_by and ordered_by != _what_orders(before):
        project, source = _with_order(context, source, *ordered_by)
    source = _with_choices(source, before, placing)
    source = with_teams(source, terms_in(context.rules), placing.teams, placing.by)
    project = edits.change_rules(project, source)
    if placing.merit != THE_RANKING:  # the user picked it, even if it is the one that was guessed
        project = edits.choose_rules(project, project.rules)
    if placing.is_grid:
        return _with_grid_headers(project, placing)
    project = with_corrections(project, dict.fromkeys(placing.columns, placing.corrections))
    return with_corrections(project, placing.renames)
