"""Counting the values that pass a test."""

import operator
import re
from dataclasses import replace
from fractions import Fraction
from functools import reduce

import polars as pl

from core.base import limits
from core.base.messages import msg
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.formulas import syntax as fx
from core.formulas.arguments import Arguments
from core.formulas.calculating import COMPARISONS, compare, refuse_joined_teams
from core.formulas.function import Function, Nodes, is_spread
from core.formulas.help import ROUNDS, Example, Help, Topic
from core.values.kinds import Kind
from core.values.text import folded

_TEST = re.compile(r"\s*(<>|<=|>=|<|>|=)?\s*(.*?)\s*", re.DOTALL)
_DIGITS = f"[0-9]{{1,{limits.DIGITS}}}"
_NUMBER = re.compile(rf"([-+]?(?:{_DIGITS}(?:\.{_DIGITS})?|\.{_DIGITS})) *(%?)")


def split_test(test: fx.Node) -> tuple[str, fx.Node]:
    """A test's sign, and what it compares with. Only text in quotes can hold a sign."""
    if not isinstance(test, fx.Text):
        return "=", test
    parts = _TEST.fullmatch(test.value)
    assert parts
    sign = parts[1] or "="
    number = _NUMBER.fullmatch(parts[2].replace("−", "-"))
    if not number:
        return sign, replace(test, value=parts[2])
    value = Fraction(number[1]) / (100 if number[2] else 1)
    return sign, fx.Number(test.start, test.end, value)


def _as_tests(nodes: Nodes) -> Nodes:
    *values, test = nodes
    sign, line = split_test(test)
    if isinstance(line, fx.Text) and not line.value and sign != "<>":
        raise fx.FormulaError(msg("the test of countif() is empty. For blanks, use isblank()."))
    if any(isinstance(node, fx.Test) for node in fx.walk(line)):
        raise fx.FormulaError(msg("the test of countif() cannot use countif(). Make it a score."))
    return [fx.Test(value.start, test.end, (sign,), (value, line)) for value in values]


def _count_of_members(sides: Arguments, sign: str) -> Ratio:
    members = sides.several(0, 1)
    assert isinstance(members, Grouped)
    line = sides.number(1)
    if len(line) != 1:
        line = line.gather(members.owners)
    passes = members.values.compare(COMPARISONS[sign], line)
    return replace(members, values=members.values.only(passes)).count()


def _count_passing(args: Arguments, test: fx.Node) -> Ratio:
    """A word for a blank, such as 'abs', passes only the test that names it."""
    assert isinstance(test, fx.Test)
    [sign] = test.operators
    sides = replace(args, call=replace(args.call, args=test.args))
    if is_spread(test.args[0]):
        return _count_of_members(sides, sign)
    value = sides.value(0)
    if not isinstance(value, Ratio):
        refuse_joined_teams(test, args.entrants, args.active)
    passes = compare(test, value, sides.value(1), args.entrants)
    if isinstance(value, pl.Series) and value.dtype == pl.String:
        is_named = sign == "=" and isinstance(test.args[1], fx.Text)
        blanks = [""] if is_named else ["", *args.entrants.blank_marks]
        passes = passes & ~value.is_in(folded(pl.Series(blanks)).implode())
    return Ratio.integers(passes.fill_null(False).cast(pl.Int64))


def _count_if(args: Arguments) -> Ratio:
    return reduce(operator.add, (_count_passing(args, test) for test in args.nodes))


FUNCTIONS = [
    Function(
        "countif",
        _count_if,
        takes=(Kind.TRUTH, Kind.TRUTH),
        is_several=True,
        ends_with_one=True,
        rewrite=_as_tests,
        help=Help(
            Topic.SEVERAL,
            msg("countif(values…, test)"),
            msg(
                "How many of the values pass the test. The test is a value, or text such as "
                "'<40', '>=50%' or '<>A'. A blank never passes."
            ),
            Example("countif(r1:r3, '>=8')", ROUNDS, {"Ada": "2", "Ben": "1"}),
        ),
    ),
]
