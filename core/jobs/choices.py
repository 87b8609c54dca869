"""Placing by choice, which the rules write as `[choices]` and a `[[team]]` for each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from core.base.names import fold, formula_name
from core.base.problems import RulePath
from core.jobs import job_columns
from core.jobs.chosen_names import choice_columns, with_corrections
from core.jobs.context import JobContext
from core.jobs.lotteries import last_lot, lottery_for, seed_of_lottery, seed_of_search
from core.jobs.naming import listed
from core.jobs.starter import has_starting_rules, source_without_guesses
from core.project import edits
from core.project.model import Project
from core.readers.purposes.headers import Hint
from core.rules import editing
from core.rules.parse import read_toml
from core.rules.parse_formulas import sort_key
from core.rules.parse_teams import MERIT_KEYS, QUOTA_KEYS
from core.rules.way import rival_tables
from core.ways.choices.way import ChoiceRules, PlacingWay

THE_RANKING = ""
"""In place of a column of merit: the order stays as the rules have it."""
LOT = "lot"
"""In place of a tie policy: the order ends in a lottery."""


@dataclass(frozen=True)
class Placing:
    """`merit`, `ties` and `lot_seed` count only by merit, and `wishes_seed` only by wishes."""

    columns: tuple[str, ...]
    """Best first. There are none in a grid, where each team has a column of its own."""
    seats: Mapping[str, int]
    by: PlacingWay
    merit: str
    ties: str
    lot_seed: str
    wishes_seed: str
    corrections: Mapping[str, str] = field(default_factory=dict)
    """From a choice that is misspelt in the cells to the team that was meant."""


def suits(context: JobContext) -> bool:
    return bool(job_columns.headed(context.frame, Hint.CHOICE))


def is_set_up(context: JobContext) -> bool:
    return ChoiceRules.of(context.rules) is not None


def merits(context: JobContext) -> list[str]:
    """What the seats can go by."""
    has_own_order = bool(context.rules.order) and not has_starting_rules(context.project)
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


def new(context: JobContext) -> Placing:
    """Teams that were picked from the top so far keep their seats."""
    project = context.project
    typed_teams = context.rules.teams if context.rules.way.is_selection else ()
    return Placing(
        columns=tuple(choice_columns(context.frame)),
        seats={team.name: team.size for team in typed_teams},
        by="merit" if merits(context) else "wishes",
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
        seats={team.name: team.size for team in context.rules.teams},
        by=choices.by,
        ties=LOT if placing.ties == LOT else choices.ties,
    )


def _with_teams(source: str, placing: Placing) -> str:
    """A team that was there keeps its place, and the terms that such a placing can have."""
    seats = {fold(name): size for name, size in placing.seats.items()}
    unwanted = [*QUOTA_KEYS] if placing.by == "merit" else [*QUOTA_KEYS, *MERIT_KEYS]
    tables = read_toml(source, "").get("team", [])
    changes: dict[RulePath, object] = {}
    for position, table in reversed(list(enumerate(tables))):
        size = seats.get(fold(table["name"]))
        if size is None:
            changes["team", position] = None
            continue
        if size != table["size"]:
            changes["team", position, "size"] = size
        changes |= {("team", position, key): None for key in unwanted if key in table}
    known = {fold(table["name"]) for table in tables}
    added = [name for name in placing.seats if fold(name) not in known]
    new_tables = [{"name": name, "size": placing.seats[name]} for name in added]
    return editing.with_items(editing.with_values(source, changes), ("team",), new_tables)


def _choices_keys(placing: Placing) -> dict[str, object]:
    """None stands for a key that is left out."""
    keys: dict[str, object] = {"columns": None, "grid": None, "ties": None, "seed": None}
    if placing.columns:
        keys["columns"] = listed(placing.columns)
    else:
        keys["grid"] = True
    keys["by"] = placing.by
    if placing.by == "wishes":
        keys["seed"] = placing.wishes_seed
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
    return editing.with_values(source, changes)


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
    source = _with_teams(_with_choices(source, before, placing), placing)
    project = edits.change_rules(project, source)
    if placing.merit != THE_RANKING:  # the user picked it, even if it is the one that was guessed
        project = edits.choose_rules(project, project.rules)
    return with_corrections(project, placing.columns, placing.corrections)
