"""Look-ups in a table outside the candidates' rows: scales become steps, and lists conditions."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from core.adopting.model import WidenedRange
from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.causes import Untranslatable
from core.adopting.translating.comparisons import is_text
from core.adopting.translating.conditions import NEVER, both, compare, either, negate
from core.adopting.translating.criteria import has_wildcard
from core.adopting.translating.expressions import Expr
from core.adopting.translating.logic import outcome, with_fallback
from core.adopting.translating.references import Grid, grid
from core.adopting.translating.site import Site
from core.adopting.translating.terms import (
    ERROR,
    Effect,
    Term,
    after,
    constant,
    first_match,
    made_of,
    one_of,
)
from core.base.messages import msg
from core.base.names import fold
from core.readers.sheet_formulas.tree import Address, Call, Constant, Node, Reference
from core.values.kinds import Kind

Way = Literal["exact", "pattern", "ascending", "descending", "at most", "at least"]
"""How a key is found. "pattern" is exact but for wildcards. The last two need no sorted table."""
Result = Callable[[int], Term]
"""Gives what stands at a place of the table, from 0."""


class Search(NamedTuple):
    """What is looked for, and among which keys."""

    value: Term
    keys: Sequence[Fraction | str | None]
    way: Way


def _table(site: Site, node: Node) -> Grid:
    """A table that slides is taken as the first candidate's formula has it."""
    if not (isinstance(node, Reference) and node.slides and node.rows):
        return grid(site, node)
    book = site.work.survey.book
    sheet = node.sheet or site.home
    start = node.rows.start
    kind = type(book.stored(Address(sheet, start, node.left)))
    highest = max(0, start - (site.column.first.row - site.sheet.rows[0]))
    while start > highest and type(book.stored(Address(sheet, start - 1, node.left))) is kind:
        start -= 1
    fixed = replace(node, rows=range(start, node.rows.stop), slides=False)
    cells = grid(site, fixed)
    written, taken = causes.range_name(node), causes.range_name(fixed)
    site.notes.widened.append(WidenedRange(site.column.first, written, taken, True, is_table=True))
    return cells


def _line(site: Site, node: Node, function: str) -> list[Node]:
    """A single row or column."""
    table = _table(site, node)
    if len(table) > 1 and len(table[0]) > 1:
        raise causes.this_use(function)
    return [cell for row in table for cell in row]


def _search(site: Site, call: Call, cells: Sequence[Node], way: Way) -> Search:
    keys: list[Fraction | str | None] = []
    for term in map(site.term, cells):
        key = term.expr.value
        if isinstance(key, bool) or (key is None and term.expr != ex.BLANK):
            raise causes.this_use(call.function)
        keys.append(key)
    return Search(site.term(call.arguments[0]), keys, way)


def _check_wildcards(search: Search) -> None:
    """A* finds the first key that starts with A, which may well be A* itself."""
    keys = [key for key in search.keys if isinstance(key, str)]
    for text in sorted(filter(has_wildcard, search.value.texts)):
        pattern = re.escape(text).replace(r"\*", ".*").replace(r"\?", ".")
        found = next((key for key in keys if re.fullmatch(pattern, key, re.IGNORECASE)), text)
        if fold(found) != fold(text) or "~" in text:
            raise causes.wildcard(text)


def _is_key(site: Site, value: Term, key: Fraction | str | None) -> Expr:
    """An empty cell matches nothing, and text never matches a number."""
    if key is None:
        return NEVER
    if isinstance(key, str):
        is_typed_number = value.kind is Kind.NUMBER and site.work.contents(value.column).numbers
        if value.kind is Kind.NUMBER and (is_typed_number or not value.column):
            words = map(fold, site.work.blanks.words)
            if value.word == NEVER or fold(key) not in words:
                return NEVER
        return is_text(site, value, key) if key else value.nothing
    if value.kind is not Kind.NUMBER:
        return NEVER
    site.note(value, Use.PASSED_OVER)
    return compare("=", value.expr, ex.number(key))


def _exactly(site: Site, search: Search, result: Result, *, is_catchable: bool = True) -> Term:
    places: dict[object, int] = {}
    for place, key in enumerate(search.keys):
        places.setdefault(key.lower() if isinstance(key, str) else key, place)
    tested = ((_is_key(site, search.value, search.keys[at]), at) for at in places.values())
    found = [(test, place) for test, place in tested if test != NEVER]
    if not found:
        raise Untranslatable(msg("nothing in its table can match"))
    tests = [test for test, _ in found]
    outcomes = [result(place) for _, place in found]
    if tests[0].value:
        return outcomes[0]
    term = first_match(tests, outcomes)
    if is_catchable:
        term = term.failing(negate(either(*tests)), Effect.NO_MATCH)
    return after(search.value, term)


def _unsorted() -> Untranslatable:
    return Untranslatable(
        msg("its scale is not sorted, so the sheet's answers are a matter of luck")
    )


def _by_letters(site: Site, search: Search, result: Result) -> Term:
    """A sorted list of words is exact for the words that it has. Any other is a fault."""
    keys = [fold(key) for key in search.keys if isinstance(key, str)]
    if search.way != "ascending" or keys != sorted(set(keys)) or not "".join(keys).isalnum():
        raise _unsorted()
    contents = site.work.contents(search.value.column)
    if contents.blanks or not set(map(fold, search.value.texts)) <= set(keys):
        raise Untranslatable(msg("it asks which of two texts comes first"))
    return _exactly(site, search, result, is_catchable=False)


def _lines(search: Search) -> list[tuple[Fraction, int]]:
    """Each line and its place, from the highest down. A scale that descends is turned over."""
    flip = -1 if search.way in ("descending", "at least") else 1
    keys = enumerate(search.keys)
    lines = [(key * flip, place) for place, key in keys if isinstance(key, Fraction)]
    if search.way in ("at most", "at least"):
        lines.reverse()  # of equal keys, the first counts
    elif lines != sorted(lines) or not lines:
        raise _unsorted()
    return sorted(dict(lines).items(), reverse=True)


def _on_a_line(site: Site, value: Term) -> Term:
    if any(site.work.contents(name).empties for name in value.sources):
        site.notes.looks_up_empties = True
    if site.work.finds_empty_as_zero or value.kind is not Kind.NUMBER:
        return site.as_number(value)
    site.note(value, Use.PASSED_OVER)
    return made_of(value.expr, value).failing(value.gap, Effect.BLANK)


def _on_scale(site: Site, search: Search, result: Result, below: Term = ERROR) -> Term:
    if search.value.kind is Kind.TEXT:
        return _by_letters(site, search, result)
    value = _on_a_line(site, search.value)
    is_turned = search.way in ("descending", "at least")
    figure = ex.negative(value.expr) if is_turned else value.expr
    places = _lines(search)
    lines = [ex.number(line) for line, _ in places]
    reaches = [compare(">=", figure, line) for line in lines]
    under = [compare("<", figure, line) for line in lines]
    tests = [reaches[0], *map(both, reaches[1:], under), under[-1]]

    def write(results: list[Expr]) -> Expr:
        pairs = zip(lines, results, strict=False)
        return ex.call("step", figure, *(part for pair in pairs for part in pair), results[-1])

    term = one_of(tests, [*(result(place) for _, place in places), below], write)
    return after(replace(value, expr=figure), term, keeps_blanks=term.kind is not Kind.TRUTH)


def _found(site: Site, search: Search, result: Result) -> Term:
    if search.way == "pattern":
        _check_wildcards(search)
    if search.way in ("exact", "pattern"):
        return _exactly(site, search, result)
    return _on_scale(site, search, result)


def _option(site: Site, call: Call, index: int, usual: int) -> int:
    if len(call.arguments) <= index:
        return usual
    return site.whole_number(call.arguments[index], call.function)


def _match(site: Site, call: Call) -> Search:
    if len(call.arguments) not in (2, 3):
        raise causes.this_use(call.function)
    kind = _option(site, call, 2, 1)
    way: Way = "pattern" if kind == 0 else "ascending" if kind > 0 else "descending"
    return _search(site, call, _line(site, call.arguments[1], call.function), way)


def _picked(site: Site, place: Node, count: int, result: Result, function: str) -> Term:
    """What stands at a place that counts from 1: a number, a MATCH, or any whole figure."""

    def checked(index: int) -> Term:
        return result(index) if 0 <= index < count else ERROR

    if isinstance(place, Call) and place.function == "MATCH":
        return _found(site, _match(site, place), checked)
    value = site.number(place)
    if value.expr.number is not None:
        if not 1 <= value.expr.number < count + 1:
            raise causes.this_use(function)
        return result(int(value.expr.number) - 1)
    lines = list(map(Fraction, range(1, count + 2)))
    return _on_scale(site, Search(value, lines, "ascending"), checked)


def _in_table(site: Site, call: Call) -> Term:
    table = _table(site, call.arguments[1])
    rows = table if call.function == "VLOOKUP" else list(map(list, zip(*table, strict=True)))
    way: Way = "ascending" if _option(site, call, 3, 1) else "pattern"

    def result(place: int) -> Term:
        row = rows[place]
        wanted = call.arguments[2]
        return _picked(site, wanted, len(row), lambda at: outcome(site, row[at]), call.function)

    return _found(site, _search(site, call, [row[0] for row in rows], way), result)


def _beside(site: Site, call: Call) -> tuple[list[Node], Result]:
    """The keys and the results, where these are two ranges."""
    keys, results = (_line(site, node, call.function) for node in call.arguments[1:3])
    if len(keys) != len(results):
        raise causes.this_use(call.function)
    return keys, lambda place: outcome(site, results[place])


def _lookup(site: Site, call: Call) -> Term:
    if len(call.arguments) == 3:
        keys, result = _beside(site, call)
        return _found(site, _search(site, call, keys, "ascending"), result)
    table = _table(site, call.arguments[1])
    is_wide = len(table[0]) > len(table)
    rows = list(map(list, zip(*table, strict=True))) if is_wide else table
    search = _search(site, call, [row[0] for row in rows], "ascending")
    return _found(site, search, lambda place: outcome(site, rows[place][-1]))


def _xlookup(site: Site, call: Call) -> Term:
    ways: dict[int, Way] = {0: "exact", 2: "pattern", -1: "at most", 1: "at least"}
    way = ways.get(_option(site, call, 4, 0))
    if way is None or _option(site, call, 5, 1) not in (0, 1):
        raise causes.this_use(call.function)
    keys, result = _beside(site, call)
    search = _search(site, call, keys, way)
    if call.arguments[3:4] in ((), (Constant(None),)):
        return _found(site, search, result)
    fallback = outcome(site, call.arguments[3])
    if way in ("at most", "at least"):
        if search.value.gap != NEVER:
            raise causes.gaps_in(search.value.column or site.column.name)
        return _on_scale(site, search, result, fallback)
    sound = search._replace(value=replace(search.value, failures=()))
    term = _found(site, sound, result)
    if len(term.failures) > 1:
        raise causes.this_use(call.function)
    return after(search.value, with_fallback(term, fallback) if term.failures else term)


def _index(site: Site, call: Call) -> Term:
    table = _table(site, call.arguments[0])
    first, *rest = call.arguments[1:]
    if not rest or rest == [Constant(None)]:
        cells = _line(site, call.arguments[0], call.function)
        return _picked(site, first, len(cells), lambda at: outcome(site, cells[at]), call.function)

    def in_row(place: int) -> Term:
        row = table[place]
        return _picked(site, rest[0], len(row), lambda at: outcome(site, row[at]), call.function)

    return _picked(site, first, len(table), in_row, call.function)


def _choose(site: Site, call: Call) -> Term:
    place, *options = call.arguments
    return _picked(site, place, len(options), lambda at: outcome(site, options[at]), call.function)


def _position(site: Site, call: Call) -> Term:
    return _found(site, _match(site, call), lambda place: constant(place + 1))


FUNCTIONS = {
    "VLOOKUP": (_in_table, 3, 4),
    "HLOOKUP": (_in_table, 3, 4),
    "LOOKUP": (_lookup, 2, 3),
    "XLOOKUP": (_xlookup, 3, 6),
    "INDEX": (_index, 2, 3),
    "MATCH": (_position, 2, 3),
    "CHOOSE": (_choose, 2, None),
}
