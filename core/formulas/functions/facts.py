"""What is known of a candidate beside their cells."""

from collections.abc import Callable
from dataclasses import replace

from core.base.roles import BAND, RANK
from core.formulas.calculating import Entrants
from core.formulas.function import Function, Value
from core.formulas.syntax import Stage
from core.values.kinds import Kind


def _fact(name: str, stage: Stage, ask: Callable[[Entrants], Value]) -> Function:
    return Function(name, lambda args: ask(args.entrants), (), stage=stage, is_figure=True)


FUNCTIONS = [
    _fact("candidates", Stage.START, lambda all_: all_.group_sizes()),
    _fact("row", Stage.CELLS, lambda all_: all_.row_numbers()),
    replace(_fact("rank", Stage.RANKS, lambda all_: all_.ranks()), tells_of=RANK),
    _fact("tied", Stage.RANKS, lambda all_: all_.tie_sizes()),
    _fact("entrants", Stage.RANKS, lambda all_: all_.ranked_counts()),
    replace(_fact("band", Stage.BANDS, lambda all_: all_.bands()), gives=Kind.TEXT, tells_of=BAND),
]
