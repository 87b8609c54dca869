"""What may be published of a team that was filled by choice: its cut-off and its waiting list."""

from pkgutil import resolve_name

from core.base.messages import Message
from core.base.roles import RANK
from core.explain.queue import Queue
from core.export.disclosure import Disclosure
from core.export.lists.parts import TeamDemand
from core.export.notation.decimal_mark import Figures


def team_demand(disclosure: Disclosure, team: int, group: int) -> TeamDemand:
    standing = disclosure.standing
    queue: Queue = resolve_name(standing.rules.way.queue)(standing, team, group)
    allowed = disclosure.allowed.columns

    def text(cut_off: Message | None) -> str:
        is_published = queue.behind_cut_offs <= allowed
        return Figures(standing).sentence(cut_off) if cut_off and is_published else ""

    is_listed = queue.is_ordered and {RANK, *queue.behind_waiting} <= allowed
    return TeamDemand(
        seats=queue.seats,
        waiting_count=len(queue.waiting),
        cut_off=text(queue.cut_off),
        reserved_cut_off=text(queue.reserved_cut_off),
        waiting=queue.waiting if is_listed else queue.waiting.clear(),
        places=queue.places if is_listed else [],
    )
