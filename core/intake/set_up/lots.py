"""Gives every draw a new seed, so that the same candidates do not win each term."""

from dataclasses import replace

from core.base.names import formula_text
from core.formulas.functions.facts import seed_of_lot
from core.project.model import Project
from core.project.seeds import holding_seed, random_seed
from core.rules import editing
from core.rules.model import Rules, SortKey
from core.rules.parse_formulas import sort_key


def _lotteries(rules: Rules) -> list[SortKey]:
    keys = (key for standing in rules.standings for key in standing.sort_keys())
    return [key for key in keys if seed_of_lot(key.formula.root) is not None]


def with_new_seeds(rules: Rules) -> Rules:
    """Lotteries that shared a seed share the new one, and so still agree with each other."""
    source = rules.source
    new_seeds: dict[str, str] = {}
    for key in _lotteries(rules):
        if old := seed_of_lot(key.formula.root):
            seed = new_seeds.setdefault(old, random_seed())
            text = sort_key(f"lot({formula_text(seed)})", key.descending)
            source = editing.with_value(source, key.formula.path, text)
    for standing in rules.standings:
        if standing.way.seed:
            path = (*standing.path, standing.way.key, "seed")
            source = editing.with_value(source, path, random_seed())
    return editing.with_source(rules, source)


def with_kept_seed(project: Project) -> Project:
    """A draw whose rules name no seed would take one from the names, which may be last term's."""
    way = project.rules.top.way
    has_bare_lot = any(not seed_of_lot(key.formula.root) for key in _lotteries(project.rules))
    if has_bare_lot or (way.is_drawn and not way.seed):
        return replace(project, placement=holding_seed(random_seed()))
    return project
