"""SUMPRODUCT, over the cells of the own row and constants, or down whole columns."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.column_figures import total_of
from core.adopting.translating.column_ranges import is_column_range, whole_column
from core.adopting.translating.conditions import choice
from core.adopting.translating.numbers import calculated
from core.adopting.translating.references import as_mark, cells_of, grid, is_range
from core.adopting.translating.site import Site
from core.adopting.translating.terms import Term, constant, made_of
from core.readers.sheet_formulas.tree import Call, Node, Operation, Reference
from core.values.kinds import Kind

_OF_EACH = frozenset("ABS INT ROUND ROUNDUP ROUNDDOWN SQRT POWER MOD ISNUMBER ISBLANK NOT".split())
"""Functions that a spreadsheet applies to each cell of a range."""


def _spread_parts(node: Node) -> range:
    """Which operands or arguments are taken cell by cell."""
    if isinstance(node, Operation):
        return range(len(node.operands))
    if isinstance(node, Call) and node.function in ("LARGE", "SMALL"):
        return range(1, len(node.arguments))
    return range(len(node.arguments) if isinstance(node, Call) and node.function in _OF_EACH else 0)


def _parts(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Operation):
        return node.operands
    return node.arguments if isinstance(node, Call) else ()


def _leaves(node: Node) -> Iterator[Node]:
    if not _spread_parts(node):
        yield node
    for index in _spread_parts(node):
        yield from _leaves(_parts(node)[index])


def _at(node: Node, cell_of: Callable[[Node], Node]) -> Node:
    """The formula for one place, with a single cell for each range."""
    if is_range(node):
        return cell_of(node)
    parts = tuple(
        _at(part, cell_of) if index in _spread_parts(node) else part
        for index, part in enumerate(_parts(node))
    )
    if isinstance(node, Operation):
        return replace(node, operands=parts)
    return replace(node, arguments=parts) if isinstance(node, Call) else node


def _factor(site: Site, argument: Node, cell_of: Callable[[Node], Node]) -> Term:
    """In a range that is a whole argument, text counts as zero."""
    term = site.term(_at(argument, cell_of))
    if not (is_range(argument) or isinstance(argument, Reference)):
        if term.kind is Kind.TRUTH:
            raise causes.this_use("SUMPRODUCT")  # programs differ on whether it counts
        return site.as_number(term)
    term = as_mark(site, term, Use.SUMMED)
    if term.kind is not Kind.NUMBER:
        return made_of(ex.ZERO, term)
    site.note(term, Use.ZERO)
    if not site.work.blanks.keeps and term.sources:
        return site.as_number(term)
    return made_of(choice(term.gap, ex.ZERO, term.expr), term)


def _product(site: Site, call: Call, cell_of: Callable[[Node], Node]) -> Term:
    factors = [_factor(site, argument, cell_of) for argument in call.arguments]
    return reduce(lambda left, right: calculated(site, "*", left, right), factors)


def _down_columns(site: Site, call: Call, leaves: list[Node]) -> Term:
    for leaf in leaves:
        if is_range(leaf) and whole_column(site, leaf, call.function).others:
            raise causes.this_use(call.function)
        if not is_range(leaf) and site.term(leaf).expr.value is None:
            raise causes.this_use(call.function)
    if len({leaf.rows for leaf in leaves if isinstance(leaf, Reference) and is_range(leaf)}) > 1:
        raise causes.this_use(call.function)

    def own(cells: Node) -> Node:
        assert isinstance(cells, Reference)
        return Reference(site.sheet.name, cells.left, cells.right, None)

    return total_of(_product(site.for_anyone(), call, own))


def sum_of_products(site: Site, call: Call) -> Term:
    leaves = [leaf for argument in call.arguments for leaf in _leaves(argument)]
    if any(is_column_range(site, leaf) for leaf in leaves):
        return _down_columns(site, call, leaves)
    return _across(site, call, list(filter(is_range, leaves)))


def _across(site: Site, call: Call, ranges: list[Node]) -> Term:
    shapes = {tuple(map(len, grid(site, cells))) for cells in ranges}
    lacks_range = any(not any(map(is_range, _leaves(node))) for node in call.arguments)
    if len(shapes) > 1 or (shapes and lacks_range):
        raise causes.this_use(call.function)
    cells = {node: cells_of(site, node) for node in ranges}
    products = []
    for place in range(sum(shapes.pop()) if shapes else 1):
        here = {node: listed[place] for node, listed in cells.items()}
        products.append(_product(site, call, here.__getitem__))
    total = made_of(ex.added([product.expr for product in products]), *products)
    return constant(total.expr.number) if total.expr.number is not None else total
