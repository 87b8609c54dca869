"""Parses a formula's text into its syntax tree, with Lark's LALR parser."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import is_bare, unbracketed
from core.base.problems import suggestion
from core.formulas.function import Function, functions
from core.formulas.syntax import LOGIC, Call, Chain, FormulaError, Name, Node, Number, Range, Text

if TYPE_CHECKING:
    from lark import Lark, Token, UnexpectedInput

_QUOTED = r"'(?:[^']|'')*'" + "|" + r'"(?:[^"]|"")*"'
_BRACKETED = r"\[(?:[^\]]|\]\])+\]"
_GRAMMAR = rf"""
?start: either
?either: both (OR both)* -> chain
?both: negated (AND negated)* -> chain
?negated: NOT negated -> prefix | compared
?compared: added (COMPARE added)? -> chain
         | added (IN | NOT_IN) OPEN added ("," added)* CLOSE -> among
?added: scaled ((PLUS | MINUS) scaled)* -> chain
?scaled: signed (TIMES signed)* -> chain
?signed: (PLUS | MINUS) signed -> prefix | atom
?atom: NUMBER -> number
     | TEXT -> text
     | (BARE | BRACKETED) -> name
     | (BARE | BRACKETED) ":" (BARE | BRACKETED) -> range
     | BARE OPEN (either ("," either)*)? CLOSE -> call
     | OPEN either CLOSE -> group
OR.2: /or\b/i
AND.2: /and\b/i
NOT.2: /not\b/i
IN.2: /in\b/i
NOT_IN.3: /not\s+in\b(?=\s*\()/i
COMPARE: /<>|<=|>=|=|<|>/
PLUS: "+"
MINUS: /[-−]/
TIMES: /[*\/]/
OPEN: "("
CLOSE: ")"
NUMBER: /([0-9]+(\.[0-9]+)?|\.[0-9]+)( *%)?/
TEXT: /{_QUOTED}/
BARE: /[^\W\d]\w*/
BRACKETED: /{_BRACKETED}/
%ignore /\s+/
"""
_TREE_DEPTH = 3 * limits.NESTING + 8
"""Room for a call, a sum and a product at each level of nesting."""


def _span(token: "Token") -> tuple[int, int]:
    return token.start_pos or 0, token.end_pos or 0


def _operator(token: "Token") -> str:
    """A word processor's minus sign is taken for a hyphen."""
    return token.lower().replace("−", "-")


def _joined(span: tuple[int, int], joint: str, parts: list[Node]) -> Node:
    if len(parts) == 1:
        return parts[0]
    return Chain(*span, (joint,) * (len(parts) - 1), tuple(parts))


def function_name(written: str) -> str:
    """Spreadsheets teach capitals, and AVERAGE."""
    name = written.lower()
    return "mean" if name == "average" else name


def _spreadsheet_advice(name: str) -> Message | None:
    """For the spreadsheet functions whose job is done otherwise."""
    if name == "rank":
        return msg(
            "rank() takes nothing. For a rank by some figure, make a score with rank_by, or "
            "choose “Rank within” in its column's header."
        )
    if name == "countifs":
        return msg(
            "to count a candidate's own marks, use countif(). To count candidates, use "
            "group_count() in a score with “within” and “among”, or members() in a standing."
        )
    if name in ("sumif", "sumifs", "averageif", "averageifs"):
        return msg(
            "for a figure of some candidates, use group_sum(), group_count() or group_mean() in a "
            "score with “within” and “among”, or each() and members() in a standing."
        )
    if name in ("vlookup", "hlookup", "xlookup", "lookup"):
        return msg(
            "for a scale of grades, use step(); for places, points_for(); and for the columns of "
            "a table in another file or sheet, a [[lookup]]."
        )
    return None


def _no_such_function(written: str) -> FormulaError:
    name = function_name(written)
    hint = suggestion("mean" if name == "avg" else name, filter(is_bare, functions()))
    return FormulaError(
        msg("there is no function “{name}”. {hint}", name=excerpt(written), hint=hint)
    )


def _check_argument_count(function: Function, count: int) -> None:
    name = function.name
    most = len(function.takes)
    fewest = most - function.optional
    if count < fewest:
        raise FormulaError(
            msg("{name}() has too few arguments: it needs {count}.", name=name, count=fewest)
        )
    takes_any_number = function.is_several or function.kind_of
    if count > most and not takes_any_number:
        raise FormulaError(
            msg("{name}() has too many arguments: it takes {count}.", name=name, count=most)
        )


class _Builder:
    """Has a method for each rule of the grammar, which makes a node of its tokens and nodes."""

    def chain(self, parts: list[Any]) -> Node:
        args = tuple(parts[::2])
        if len(args) == 1:
            only: Node = args[0]
            return only
        operators = tuple(map(_operator, parts[1::2]))
        return Chain(args[0].start, args[-1].end, operators, args)

    def prefix(self, parts: list[Any]) -> Node:
        token, operand = parts
        return Call(token.start_pos, operand.end, _operator(token), (operand,))

    def group(self, parts: list[Any]) -> Node:
        inner: Node = parts[1]
        return replace(inner, start=parts[0].start_pos, end=parts[2].end_pos)

    def number(self, parts: list[Any]) -> Node:
        [token] = parts
        digits = token.rstrip("% ")
        if len(digits.replace(".", "")) > limits.DIGITS:
            raise FormulaError(
                msg("a number may have at most {limit} digits.", limit=limits.DIGITS)
            )
        value = Fraction(digits)
        if "%" in token:
            value /= 100
        return Number(*_span(token), value)

    def text(self, parts: list[Any]) -> Node:
        """A quotation mark is doubled inside the text that it encloses."""
        [token] = parts
        quote = token[0]
        return Text(*_span(token), token[1:-1].replace(quote + quote, quote))

    def among(self, parts: list[Any]) -> Node:
        """`x in (a, b)` is `x = a or x = b`."""
        value, word, _, *options, close = parts
        sign, joint = ("=", "or") if word.type == "IN" else ("<>", "and")
        span = (value.start, close.end_pos)
        comparisons: list[Node] = [Chain(*span, (sign,), (value, option)) for option in options]
        return _joined(span, joint, comparisons)

    def name(self, parts: list[Any]) -> Node:
        return Name(*_span(parts[0]), unbracketed(str(parts[0])))

    def range(self, parts: list[Any]) -> Node:
        first, last = parts
        return Range(first.start_pos, last.end_pos, unbracketed(str(first)), unbracketed(str(last)))

    def call(self, parts: list[Any]) -> Node:
        token, _, *args, close = parts
        name = function_name(token)
        if name in LOGIC and args:
            return _joined((token.start_pos, close.end_pos), name, args)
        if args and (advice := _spreadsheet_advice(name)):
            raise FormulaError(advice)
        if name not in functions():
            raise _no_such_function(token)
        _check_argument_count(functions()[name], len(args))
        return Call(token.start_pos, close.end_pos, name, tuple(args))


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", transformer=_Builder())


def _too_deep() -> FormulaError:
    return FormulaError(
        msg(
            "a formula may have at most {limit} levels of nesting. Split it into several scores.",
            limit=limits.NESTING,
        )
    )


def _check_brackets(source: str) -> None:
    """Refuses deep brackets before the parser meets them. Those in text and names do not count."""
    depth = 0
    for mark in re.finditer(rf"{_QUOTED}|{_BRACKETED}|[()]", source):
        if mark[0] == "(":
            depth += 1
        elif mark[0] == ")":
            depth -= 1
        if depth > limits.NESTING:
            raise _too_deep()


def _check_depth(root: Node) -> None:
    """Signs nest without brackets, and every later step goes down the tree by recursion."""
    stack = [(root, 0, 0)]
    while stack:
        node, depth, calls = stack.pop()
        if isinstance(node, Call) and node.args:
            calls += 1
        if depth > _TREE_DEPTH or calls > limits.NESTING:
            raise _too_deep()
        stack.extend((child, depth + 1, calls) for child in node.children)


def _why_unreadable(source: str, error: "UnexpectedInput") -> Message:
    from lark import UnexpectedToken

    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        return msg("the formula “{formula}” is not complete.", formula=excerpt(source))
    if source.startswith("^", error.pos_in_stream or 0):
        return msg("a formula has no ^. For x to the power of 2, write power(x, 2).")
    if "]" in re.sub(f"{_QUOTED}|{_BRACKETED}", "", source):
        return msg(
            "the formula “{formula}” has a bracket too many. In a name, write ] twice, as in "
            "[Quiz [10]] final].",
            formula=excerpt(source),
        )
    return msg(
        "the formula cannot be read from “{rest}” on. Write names with spaces as "
        "[Round 1], text as 'yes', and decimals with a point.",
        rest=excerpt(source[error.pos_in_stream or 0 :], 30),
    )


@lru_cache(maxsize=512)
def parse_formula(source: str) -> Node:
    if is_bare(source):  # the commonest formula, which spares the parser's start-up
        return Name(0, len(source), source)
    from lark import UnexpectedInput

    _check_brackets(source)
    try:
        root: object = _parser().parse(source)
    except UnexpectedInput as error:
        raise FormulaError(_why_unreadable(source, error)) from None
    assert isinstance(root, Node)
    _check_depth(root)
    return root
