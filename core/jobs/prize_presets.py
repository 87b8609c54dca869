"""The usual sets of prizes, to start drawing the lines from."""

from fractions import Fraction

from core.base.messages import Message, msg, tr
from core.explain.lines import mark_at, mark_of_step
from core.explain.notation import notation_of
from core.explain.score_table import ScoreTable
from core.jobs.context import JobContext
from core.jobs.lines import Prize
from core.rules.band_settings import ByGroup, Figure
from core.standings.bands import first_key
from core.standings.standing import Standing


def share(percent: int) -> ByGroup[Figure]:
    return ByGroup(Figure(Fraction(percent, 100), f"{percent}%"))


def _count(places: int) -> ByGroup[Figure]:
    return ByGroup(Figure(Fraction(places), str(places)))


def _middle_mark(standing: Standing) -> Figure | None:
    """Nothing says what a pass is, so it starts at the median, where it is easy to see and drag."""
    values = first_key(standing, standing.compared)
    if values is None:
        return None
    first = standing.rules.order[0]
    table = ScoreTable(values.gather(standing.ranked.arg_true()), first.descending)
    if not len(table):
        return None
    middle = mark_of_step(standing, table, table.last_step_of(table.entrants // 2))
    notation = notation_of(standing, standing.plan.nodes[first.formula])
    return mark_at(middle, first.descending, notation)


def presets(context: JobContext) -> list[tuple[Message, tuple[Prize, ...]]]:
    prizes = (Prize(tr("Winner"), share(8)), Prize(tr("Prize-winner"), share(25)))
    medals = (tr("Gold"), tr("Silver"), tr("Bronze"))
    offered = [
        (msg("Winners and prize-winners"), prizes),
        (msg("Medals by share"), tuple(map(Prize, medals, map(share, (8, 25, 50))))),
        (msg("Medals for the first three"), tuple(map(Prize, medals, map(_count, (1, 2, 3))))),
    ]
    if context.standing and (mark := _middle_mark(context.standing)):
        offered.append((msg("A pass mark"), (Prize(tr("Pass"), line=ByGroup(mark)),)))
    return offered
