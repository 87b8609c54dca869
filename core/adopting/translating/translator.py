"""Hands each part of a formula to the module that knows it."""

from collections.abc import Callable
from decimal import Decimal

from core.adopting.translating import (
    causes,
    column_figures,
    criteria,
    logic,
    lookups,
    numbers,
    products,
    row_functions,
)
from core.adopting.translating.causes import Untranslatable
from core.adopting.translating.column_ranges import is_column_range
from core.adopting.translating.comparisons import compared
from core.adopting.translating.ranks import rank_in
from core.adopting.translating.references import cell_term, stored_term
from core.adopting.translating.site import Site
from core.adopting.translating.terms import Term
from core.base.messages import msg
from core.formulas.calculating import COMPARISONS
from core.readers.sheet_formulas.tree import (
    Call,
    Constant,
    ConstantTable,
    Node,
    Operation,
    Reference,
    Unreadable,
)

Translation = Callable[[Site, Call], Term]
_ZERO = Constant(Decimal(0))


def _refused(site: Site, call: Call) -> Term:
    raise causes.this_use(call.function)


def _across_or_down(across: Translation, down: Translation) -> Translation:
    """One for cells of the candidate's own row, and one for a whole column."""

    def translate(site: Site, call: Call) -> Term:
        runs_down = any(is_column_range(site, argument) for argument in call.arguments)
        return down(site, call) if runs_down else across(site, call)

    return translate


_FIGURE = _across_or_down(row_functions.figure, column_figures.figure)
_DEVIATION = _across_or_down(row_functions.deviation, column_figures.figure)
_SAMPLE_DEVIATION = _across_or_down(_refused, column_figures.sample_deviation)
_AT_PLACE = _across_or_down(row_functions.at_place, column_figures.at_place)
_COUNT_CELLS = _across_or_down(row_functions.count_cells, column_figures.count)
_CONDITIONAL = _across_or_down(criteria.over_row, column_figures.conditional_figure)

FUNCTIONS: dict[str, tuple[Translation, int, int | None]] = {
    **logic.FUNCTIONS,
    **numbers.FUNCTIONS,
    **lookups.FUNCTIONS,
    **dict.fromkeys(("SUM", "AVERAGE", "MEDIAN", "MIN", "MAX"), (_FIGURE, 1, None)),
    **dict.fromkeys(("STDEV.P", "STDEVP"), (_DEVIATION, 1, None)),
    **dict.fromkeys(("STDEV.S", "STDEV"), (_SAMPLE_DEVIATION, 1, None)),
    **dict.fromkeys(("LARGE", "SMALL"), (_AT_PLACE, 2, 2)),
    **dict.fromkeys(("COUNTA", "COUNTBLANK"), (_COUNT_CELLS, 1, None)),
    **dict.fromkeys(("SUMIF", "AVERAGEIF"), (_CONDITIONAL, 2, 3)),
    **dict.fromkeys(("SUMIFS", "AVERAGEIFS", "MAXIFS", "MINIFS"), (_CONDITIONAL, 3, None)),
    "COUNT": (_across_or_down(row_functions.count, column_figures.count), 1, None),
    "COUNTIF": (_CONDITIONAL, 2, 2),
    "COUNTIFS": (_CONDITIONAL, 2, None),
    "SUMPRODUCT": (products.sum_of_products, 1, None),
}
"""Each function's translation, and its fewest and most arguments. `ranks` has the ranks."""


def _call(site: Site, call: Call) -> Term:
    if call.function not in FUNCTIONS:
        raise causes.unknown(call.function)
    translation, fewest, most = FUNCTIONS[call.function]
    if len(call.arguments) < fewest or (most is not None and len(call.arguments) > most):
        raise causes.this_use(call.function)
    return translation(site, call)


def _without_length(operation: Operation) -> Operation:
    """LEN(A5)=0 is another way to ask whether A5 is "", and LEN(A5)>0 whether it is not."""
    match operation:
        case Operation("=" | ">" | "<>" as sign, (Call("LEN", (text,)), line)) if line == _ZERO:
            return Operation("=" if sign == "=" else "<>", (text, Constant("")))
        case _:
            return operation


def _operation(site: Site, operation: Operation) -> Term:
    sign = operation.operator
    if sign == "&":
        raise Untranslatable(msg("it joins texts with &"))
    if sign in COMPARISONS:
        return compared(site, sign, *map(site.term, operation.operands))
    if len(operation.operands) == 2:
        return numbers.calculated(site, sign, *map(site.number, operation.operands))
    [operand] = operation.operands
    return site.term(operand) if sign == "+" else numbers.signed(sign, site.number(operand))


def translate(site: Site, node: Node) -> Term:
    match node:
        case Constant():
            return stored_term(node.value)
        case Reference():
            return cell_term(site, node)
        case Operation():
            return rank_in(site, node) or _operation(site, _without_length(node))
        case Call():
            return rank_in(site, node) or _call(site, node)
        case ConstantTable():
            raise Untranslatable(msg("it works with a whole list where one value belongs"))
        case Unreadable():
            raise Untranslatable(node.cause)
