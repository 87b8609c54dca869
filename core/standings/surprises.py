"""Warns where the rules would read a column otherwise than their author is likely to think."""

from fractions import Fraction

from core.base.messages import excerpt, msg
from core.formulas import syntax as fx
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.rules.model import Rules
from core.standings.plan import Plan


def warn_of_surprises(frame: Frame, rules: Rules, plan: Plan, log: FindingsLog) -> None:
    for formula, root in plan.nodes.items():
        for node in filter(fx.is_comparison, fx.walk(root)):
            for column, other in (node.args, node.args[::-1]):
                typed = (
                    frame.typed.get(column.name)
                    if isinstance(column, fx.ColumnRef) and not column.kind
                    else None
                )
                number, written = fx.constant(other), formula.source[other.start : other.end]
                if not (typed and typed.is_percent) or number is None or "%" in written:
                    continue
                if number > 10 * Fraction(typed.value.num.extremes[1], typed.value.unit or 1):
                    text = msg(
                        "the column holds percentages, which are fractions of 1, but is compared "
                        "with {number}. If {number}% is meant, write that.",
                        number=excerpt(written),
                    )
                    log.warnings.append(rules.problem(formula.path, text))
