"""Warns where the rules would read a column otherwise than their author is likely to think."""

from collections.abc import Collection
from fractions import Fraction

from core.base.messages import excerpt, msg
from core.formulas import syntax as fx
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.frames.text_columns import check_order_of_text
from core.rules.model import Rules
from core.standings.plan import Plan


def warn_of_surprises(
    frame: Frame, rules: Rules, plan: Plan, guessed_texts: Collection[str], log: FindingsLog
) -> None:
    keys = (plan.nodes[key.formula] for key in plan.rules.order)
    for name in dict.fromkeys(key.name for key in keys if isinstance(key, fx.ColumnRef)):
        if name in guessed_texts:
            check_order_of_text(frame, name, log)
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
