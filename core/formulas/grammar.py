"""Parses a formula's text into its syntax tree."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import is_bare, unbracketed
from core.base.problems import suggestion
from core.formulas.function import functions
from core.formulas.syntax import LOGIC, Call, Chain, FormulaError, Name, Node, Number, Range, Text

if TYPE_CHECKING:
    from lark import Lark, Token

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


def _joined(span: tuple[int, int], joint: str, parts: list[Node]) -> Node:
    if len(parts) == 1:
        return parts[0]
    return Chain(*span, (joint,) * (len(parts) - 1), tuple(parts))


def function_name(written: str) -> str:
    """Spreadsheets teach capitals, and AVERAGE."""
    name = written.lower()
    return "mean" if name == "average" else name


def _what_does_it_here(name: str) -> Message | None:
    """For the spreadsheet functions whose job is done otherwise."""
    if name == "rank":
        return msg(
            "rank() takes nothing. For a rank by some figure, make a score with rank_by, or "
            "choose “Rank within” in its column's header."
        )
    if name in ("sumif", "sumifs", "countif", "countifs", "averageif", "averageifs"):
        return msg(
            "for a figure of some candidates, use group_sum(), group_count() or group_mean() in a "
            "score with “within” and “among”, or each() and members() in a standing."
        )
    if name in ("vlookup", "hlookup", "xlookup", "lookup"):
        return msg(
            "for a scale of grades, use step(); for places, points_for(); and for another file's "
            "columns, merge the files by a key."
        )
    return None


class _Builder:
    """Called by the parser for each rule that it completes."""

    def chain(self, parts: list[Any]) -> Node:
        args = tuple(parts[::2])
        if len(args) == 1:
            only: Node = args[0]
            return only
        operators = tuple(token.lower().replace("−", "-") for token in parts[1::2])
        return Chain(args[0].start, args[-1].end, operators, args)

    def prefix(self, parts: list[Any]) -> Node:
        token, operand = parts
        return Call(token.start_pos, operand.end, token.lower().replace("−", "-"), (operand,))

    def group(self, parts: list[Any]) -> Node:
        inner: Node = parts[1]
        return replace(inner, start=parts[0].start_pos, end=parts[2].end_pos)

    def number(self, parts: list[Any]) -> Node:
        digits = parts[0].rstrip("% ")
        if len(digits.replace(".", "")) > limits.DIGITS:
            raise FormulaError(
                msg("a number may have at most {limit} digits.", limit=limits.DIGITS)
            )
        return Number(*_span(parts[0]), Fraction(digits) / (100 if "%" in parts[0] else 1))

    def text(self, parts: list[Any]) -> Node:
        return Text(*_span(parts[0]), parts[0][1:-1].replace(2 * parts[0][0], parts[0][0]))

    def among(self, parts: list[Any]) -> Node:
        """`x in (a, b)` is `x = a or x = b`."""
        value, word, _, *options, close = parts
        sign, joint = ("=", "or") if word.type == "IN" else ("<>", "and")
        span = (value.start, close.end_pos)
        return _joined(span, joint, [Chain(*span, (sign,), (value, one)) for one in options])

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
        if args and (advice := _what_does_it_here(name)):
            raise FormulaError(advice)
        if not (function := functions().get(name)):
            known = filter(is_bare, functions())
            hint = suggestion("mean" if name == "avg" else name, known)
            raise FormulaError(
                msg("there is no function “{name}”. {hint}", name=excerpt(token), hint=hint)
            )
        most = len(function.takes)
        fewest = most - function.optional
        if len(args) < fewest:
            raise FormulaError(
                msg("{name}() has too few arguments: it needs {count}.", name=name, count=fewest)
            )
        if not (function.is_several or function.kind_of) and len(args) > most:
            raise FormulaError(
                msg("{name}() has too many arguments: it takes {count}.", name=name, count=most)
            )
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
    depth = 0
    for mark in re.finditer(rf"{_QUOTED}|{_BRACKETED}|[()]", source):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if depth > limits.NESTING:
            raise _too_deep()


def _check_depth(root: Node) -> None:
    stack = [(root, 0, 0)]
    while stack:
        node, depth, calls = stack.pop()
        calls += isinstance(node, Call) and bool(node.args)
        if depth > _TREE_DEPTH or calls > limits.NESTING:
            raise _too_deep()
        stack.extend((child, depth + 1, calls) for child in node.children)


@lru_cache(maxsize=512)
def parse_formula(source: str) -> Node:
    if is_bare(source):  # the commonest formula, which spares the parser's start-up
        return Name(0, len(source), source)
    from lark import UnexpectedInput

    _check_brackets(source)
    try:
        root: Any = _parser().parse(source)
    except UnexpectedInput as error:
        if getattr(getattr(error, "token", None), "type", "") == "$END":
            text = msg("the formula “{formula}” is not complete.", formula=excerpt(source))
        elif "]" in re.sub(f"{_QUOTED}|{_BRACKETED}", "", source):
            text = msg(
                "the formula “{formula}” has a bracket too many. In a name, write ] twice, as in "
                "[Quiz [10]] final].",
                formula=excerpt(source),
            )
        else:
            text = msg(
                "the formula cannot be read from “{rest}” on. Write names with spaces as "
                "[Round 1], text as 'yes', and decimals with a point.",
                rest=excerpt(source[error.pos_in_stream or 0 :], 30),
            )
        raise FormulaError(text) from None
    _check_depth(root)
    node: Node = root
    return node
