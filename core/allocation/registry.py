"""Which way of filling teams a standing's rules ask for. Those that need numpy load when asked."""

from pkgutil import resolve_name

from core.allocation.model import Allocator
from core.rules.model import StandingRules


def allocator_for(rules: StandingRules) -> Allocator:
    name = "teams.filling:fill_by_merit"
    if rules.choices:
        name = "choices.placing:place_by_choice"
    elif rules.split:
        name = "split.splitting:split_into_teams"
    found: Allocator = resolve_name(f"core.allocation.{name}")
    return found
