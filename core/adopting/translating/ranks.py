"""Ranks: RANK, and sums that count those who are ahead, with tie-breaks and within a class."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.causes import Untranslatable
from core.adopting.translating.column_figures import check_class, selection
from core.adopting.translating.column_ranges import (
    WholeColumn,
    has_negatives,
    is_column_range,
    is_own_cell,
    refuse_errors,
    whole_column,
)
from core.adopting.translating.conditions import (
    ALWAYS,
    MIRRORED,
    NEVER,
    both,
    choice,
    compare,
    either,
)
from core.adopting.translating.contents import stored_values
from core.adopting.translating.criteria import conditional
from core.adopting.translating.expressions import Expr
from core.adopting.translating.references import own_cell
from core.adopting.translating.site import Key, Recipe, Site
from core.adopting.translating.terms import Effect, Term, made_of
from core.base.messages import msg
from core.readers.sheet_formulas.tree import Call, Constant, Node, Operation, Reference, walk
from core.values.kinds import Kind

RANKS = frozenset({"RANK", "RANK.EQ", "RANK.AVG"})
_COUNTS = frozenset({"COUNTIF", "COUNTIFS"})
_ORDERS = ("<", "<=", ">", ">=")
_ONE = Constant(Decimal(1))


class Count(NamedTuple):
    """Those who are level with the candidate in some columns, and ahead in one."""

    function: str
    level: Sequence[WholeColumn]
    column: WholeColumn
    sign: str
    among: Expr = ALWAYS


def _operands(node: Node, sign: str) -> Iterator[Node]:
    """The parts of a sum or a product, without the -- that makes a number of a test."""
    if isinstance(node, Operation) and node.operator == sign and len(node.operands) == 2:
        for operand in node.operands:
            yield from _operands(operand, sign)
        return
    match node:
        case Operation("-", (Operation("-", (inner,)),)):
            yield from _operands(inner, sign)
        case _:
            yield node


def _held_against_own(site: Site, node: Node) -> tuple[Reference, str] | None:
    """For $F$4:$F$13>F4, the range and the sign."""
    if not isinstance(node, Operation) or node.operator not in MIRRORED:
        return None
    left, right = node.operands
    for cells, own, sign in ((left, right, node.operator), (right, left, MIRRORED[node.operator])):
        is_column = isinstance(cells, Reference) and is_column_range(site, cells)
        if isinstance(cells, Reference) and is_column and is_own_cell(site, own, cells.left):
            return cells, sign
    return None


def _is_count(site: Site, node: Node) -> bool:
    """Whether it is a rank, or counts those who are ahead of the candidate."""
    if not isinstance(node, Call):
        return False
    if node.function == "SUMPRODUCT":
        tests = (_held_against_own(site, part) for part in walk(node))
        return any(test and test[1] in _ORDERS for test in tests)
    if node.function not in _COUNTS:
        return node.function in RANKS
    for cells, test in zip(node.arguments[::2], node.arguments[1::2], strict=False):
        match test:
            case Operation("&", (Constant(sign), own)) if sign in _ORDERS:
                if isinstance(cells, Reference) and is_own_cell(site, own, cells.left):
                    return is_column_range(site, cells)
    return False


def rank_column(site: Site, call: Call) -> tuple[Node, bool]:
    """The range of a RANK, and whether the highest comes first."""
    own, cells, *rest = call.arguments
    if not (isinstance(cells, Reference) and is_own_cell(site, own, cells.left)):
        raise causes.this_use(call.function)
    direction = site.number(rest[0]).expr.number if rest else 0
    if direction is None:
        raise causes.this_use(call.function)
    return cells, direction == 0


def _of_rank(site: Site, call: Call) -> Count:
    if len(call.arguments) not in (2, 3):
        raise causes.this_use(call.function)
    cells, is_descending = rank_column(site, call)
    ignores_zeros = is_descending and call.function != "RANK.AVG"
    column = whole_column(site, cells, call.function, is_key=True, ignores_zeros=ignores_zeros)
    refuse_errors(site, column)
    return Count(call.function, (), column, ">" if is_descending else "<")


def _tests_of_product(site: Site, call: Call) -> list[tuple[WholeColumn, str]]:
    own = []
    for factor in (part for node in call.arguments for part in _operands(node, "*")):
        if test := _held_against_own(site, factor):
            cells, sign = test
            column = whole_column(
                site, cells, call.function, is_key=True, ignores_zeros=sign == ">"
            )
            own.append((column, sign))
        elif factor != _ONE:
            raise causes.this_use(call.function)
    if all(isinstance(node, Operation) and node.operator in MIRRORED for node in call.arguments):
        raise causes.this_use(call.function)  # bare tests are no numbers, and add up to nothing
    return own


def _check_product(site: Site, count: Count) -> None:
    """SUMPRODUCT puts text above all numbers, and counts a range's empty rows as zeros."""
    column = count.column
    refuse_errors(site, column)
    contents = site.work.contents(column.name)
    if contents.texts or contents.nothings or contents.spaces:
        raise causes.gaps_in(column.name)
    may_be_ahead = count.sign != ">" or has_negatives(site, column.column) or any(column.others)
    if column.others and not count.level and may_be_ahead:
        raise causes.this_use(count.function)


def _count(site: Site, call: Call) -> Count:
    if call.function in RANKS:
        return _of_rank(site, call)
    among = ALWAYS
    if call.function == "SUMPRODUCT":
        own = _tests_of_product(site, call)
    else:
        own, among = selection(site, conditional(call).tests, call.function)
    level = [column for column, sign in own if sign == "="]
    ahead = [(column, sign) for column, sign in own if sign != "="]
    if len(ahead) != 1 or ahead[0][1] not in _ORDERS or site.settled(among) != ALWAYS:
        raise causes.this_use(call.function)
    if among.has("group_"):
        raise causes.this_use(call.function)
    count = Count(call.function, level, *ahead[0], among)
    if call.function == "SUMPRODUCT":
        _check_product(site, count)
    return count


def _key(site: Site, count: Count) -> Key:
    term = count.column.term
    if term.kind is not Kind.NUMBER:
        raise Untranslatable(msg("it asks which of two texts comes first"))
    if count.function == "SUMPRODUCT":
        term = site.for_anyone().without_empties(term)
    else:
        site.note(term, Use.PASSED_OVER)
    return Key(term.expr, count.sign.startswith(">"))


def _gaps(site: Site, name: str) -> set[tuple[str, int]]:
    columns = stored_values(site.work.survey, name)
    return {
        (sheet.name, index)
        for sheet, _, values in columns
        for index, held in enumerate(values)
        if not isinstance(held, Decimal)
    }


def _check_tie_breaks(site: Site, counts: Sequence[Count]) -> None:
    """Each must count among just those whom the earlier ones leave level."""
    first, *later = counts
    level = {column.name for column in first.level} | {first.column.name}
    for count in later:
        is_next = {column.name for column in count.level} == level and count.among == first.among
        if not is_next or "=" in first.sign + count.sign or first.function == "RANK.AVG":
            raise causes.this_use(count.function)
        name = count.column.name
        contents = site.work.contents(name)
        may_lack = (contents.has_gaps or contents.error) and count.function != "SUMPRODUCT"
        if may_lack and not _gaps(site, name) <= _gaps(site, first.column.name):
            raise causes.gaps_in(name)
        level.add(name)


def _as_a_zero(own: Term, rank: Expr) -> Term:
    """RANK looks for an empty cell as 0, and so gives it the rank of those who have that."""
    is_zero = compare("=", own.expr, ex.ZERO)
    of_zeros = ex.call("group_max", choice(is_zero, rank, ex.BLANK))
    has_no_zeros = compare("=", ex.call("group_count", is_zero), ex.ZERO)
    result = Term(choice(own.empty, of_zeros, rank), failures=own.failures)
    return result.failing(either(own.word, both(own.empty, has_no_zeros)), Effect.BLANK)


def _own_rank(site: Site, first: Count, rank: Expr) -> Term:
    """RANK fails for someone with no figure. COUNTIF finds nobody ahead of them."""
    own = own_cell(site, first.column.column, is_key=True)
    result = Term(rank, failures=own.failures)
    if first.function == "SUMPRODUCT":
        return result.failing(either(own.word, own.nothing), Effect.BLANK)
    contents = site.work.contents(first.column.name)
    if first.function in RANKS:
        if own.empty != NEVER and contents.empties and contents.has_zero and site.work.blanks.keeps:
            return _as_a_zero(own, rank)
        return result.failing(own.gap, Effect.BLANK)
    is_unlike = len(contents.words) > 1 or contents.blanks or "=" in first.sign
    if own.gap != NEVER and contents.texts and is_unlike:  # the count is then one of words
        raise causes.gaps_in(first.column.name)
    nobody_ahead = ex.ZERO if "=" in first.sign else ex.ONE
    return Term(choice(own.gap, nobody_ahead, rank), failures=own.failures)


def _rank(site: Site, counts: Sequence[Count]) -> tuple[Term, int]:
    """The rank that these counts make together, and how far their sum is below it."""
    first = counts[0]
    _check_tie_breaks(site, counts)
    for column in first.level:
        check_class(site, column)
    style = "2.5" if first.function == "RANK.AVG" else "1334" if "=" in first.sign else "1224"
    recipe = Recipe(
        keys=tuple(_key(site, count) for count in counts),
        within=(*site.work.within, *(column.name for column in first.level)),
        among=None if first.among == ALWAYS else first.among,
        style=style,
        gap=first.column.term.gap,
    )
    is_whole = first.function in RANKS or style == "1334"
    return _own_rank(site, first, site.helper(recipe)), 0 if is_whole else 1


def _whole_numbers(parts: Sequence[Node]) -> list[int]:
    values = (part.value for part in parts if isinstance(part, Constant))
    numbers = (value for value in values if isinstance(value, Decimal))
    return [int(number) for number in numbers if number == number.to_integral_value()]


def rank_in(site: Site, node: Node) -> Term | None:
    """None unless the node is a rank, or a sum of counts and plain numbers."""
    parts = list(_operands(node, "+"))
    calls = [part for part in parts if isinstance(part, Call) and _is_count(site, part)]
    wholes = _whole_numbers(parts)
    if not calls or len(calls) + len(wholes) != len(parts):
        return None
    counts = sorted((_count(site, call) for call in calls), key=lambda count: len(count.level))
    if len(counts) > 1 and len(counts[0].level) == len(counts[1].level):
        return None  # ranks of their own, such as the judges' places, which are added up
    rank, shortfall = _rank(site, counts)
    extra = sum(wholes) - shortfall
    if not extra:
        return rank
    return made_of(ex.arithmetic("+" if extra > 0 else "-", rank.expr, ex.number(abs(extra))), rank)
