"""Adds a lottery to the rules so that row order decides nothing, and finds one that is there."""

from dataclasses import dataclass, replace

from core.base.names import formula_text
from core.base.purposes import Purpose
from core.formulas.functions.facts import seed_of_lot
from core.frames.roster import Roster
from core.project import edits
from core.project.model import Project
from core.project.seeds import holding_seed, random_seed, stored_seed
from core.rules import editing
from core.rules.model import Rules, SortKey
from core.values.text import folded


@dataclass(frozen=True)
class Lottery:
    """How a project can draw lots. `lot('seed')` goes by the key, and else by the row."""

    key: str | None
    """The column that must become the key."""
    goes_by_name: bool
    """Only `lot()` does. Its seed is kept in the project, and not in the rules."""

    def sort_key(self, seed: str) -> str:
        return "lot() asc" if self.goes_by_name else f"lot({formula_text(seed)}) asc"

    def with_key(self, source: str) -> str:
        return editing.with_value(source, ("key",), self.key) if self.key else source

    def with_seed(self, project: Project, seed: str) -> Project:
        return replace(project, placement=holding_seed(seed)) if self.goes_by_name else project


def _possible_key(roster: Roster, rules: Rules) -> str | None:
    """A key would merge the rows of several files, and would redraw a lottery that goes by row."""
    keys = [key for standing in rules.standings for key in standing.sort_keys()]
    has_lottery = any(seed_of_lot(key.formula.root) is not None for key in keys)
    if len(roster.tables) > 1 or has_lottery:
        return None
    for name in roster.columns_for(Purpose.ID):
        if folded(roster.text(name)).drop_nulls().n_unique() == len(roster):
            return name
    return None


def lottery_for(project: Project, roster: Roster) -> Lottery:
    if roster.key:
        return Lottery(None, goes_by_name=False)
    if roster.names_as_tickets is not None:
        return Lottery(None, goes_by_name=True)
    return Lottery(_possible_key(roster, project.rules), goes_by_name=False)


def last_lot(rules: Rules) -> SortKey | None:
    """The lottery that ends the roster's order."""
    order = rules.top.order
    return order[-1] if order and seed_of_lot(order[-1].formula.root) is not None else None


def seed_of_lottery(project: Project, roster: Roster) -> str:
    """That of the lottery which the rules have, or else the one that a new lottery is to get."""
    if lot := last_lot(project.rules):
        seed = seed_of_lot(lot.formula.root)
        return seed or stored_seed(project.placement) or roster.default_seed
    return random_seed()


def seed_of_search(project: Project) -> str:
    """That of the split or the placement by wishes which the project has, or else a new one."""
    way = project.rules.top.way
    if not way.is_drawn:
        return random_seed()
    return way.seed or stored_seed(project.placement) or edits.roster_of(project).default_seed
