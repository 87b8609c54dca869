"""What the placing dialog says under its table."""

from collections import Counter
from collections.abc import Mapping

from core.base.messages import excerpt, some_things, tr
from core.base.names import fold
from core.jobs.choices import Placing
from core.jobs.placed_teams import Terms

_MOST_SLOTS = 5


def _seats_by_slot(teams: Mapping[str, Terms]) -> Counter[str]:
    spellings: dict[str, str] = {}
    seats: Counter[str] = Counter()
    for terms in teams.values():
        seats[spellings.setdefault(fold(terms.slot), terms.slot)] += terms.size
    return seats


def seats_and_candidates(
    teams: Mapping[str, Terms], candidates: int, take: int, silent: int
) -> str:
    """With each slot's seats, which also shows up a slot that is misspelt or left out."""
    by_slot = _seats_by_slot(teams)
    seats: object = by_slot.total()
    if any(by_slot):
        parts = [f"{excerpt(slot, 20) or tr('no slot')} {count}" for slot, count in by_slot.items()]
        slots = some_things(parts[:_MOST_SLOTS], len(parts))
        seats = tr("{seats} ({slots})", seats=seats, slots=slots)
    sentences = [tr("Seats: {seats}. Candidates: {count}.", seats=seats, count=candidates)]
    if take > 1:
        sentences.append(tr("Seats needed: {count}.", count=candidates * take))
    if silent:
        sentences.append(tr("Chose nothing: {count}.", count=silent))
    return " ".join(sentences)


def take_fault(teams: Mapping[str, Terms], take: int) -> str:
    if teams and take > len(teams):
        return tr("Each is to get more teams than there are.")
    return ""


def lost_by_merit(before: Placing | None) -> str:
    """For a placing that is changed to go by merit."""
    if before is None:
        return ""
    has_terms = any(terms.minimum or terms.slot for terms in before.teams.values())
    if has_terms or before.take > 1 or before.fills_leftover or before.shared:
        return tr(
            "By merit, each gets at most one team, which they chose. The slots, minimums and "
            "shared rooms are removed."
        )
    return ""
