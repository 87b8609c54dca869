"""Checks that each part of a formula is of the kind that its place needs."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from core.base.messages import Message, excerpt, msg
from core.formulas import syntax as fx
from core.formulas.function import functions
from core.formulas.inference import day_written, known_kind, own_kind
from core.values.kinds import Kind
from core.values.time import parse_time

_FIGURES = (Kind.NUMBER, Kind.DATE)


class Checked(NamedTuple):
    """A part of a formula that has passed, and the kind that it gives."""

    node: fx.Node
    kind: Kind


def _kind_name(kind: Kind) -> Message:
    match kind:
        case Kind.NUMBER:
            return msg("a number")
        case Kind.DATE:
            return msg("a date")
        case Kind.TEXT:
            return msg("text")
        case Kind.TRUTH:
            return msg("a condition")


class Checker:
    """Checks one formula, and turns quoted dates, times and ids into the numbers that they mean."""

    def __init__(self, source: str, kinds: Mapping[str, Kind]) -> None:
        self._source = source
        self._kinds = kinds

    def _shown(self, node: fx.Node) -> str:
        if isinstance(node, fx.ColumnRef):
            return excerpt(node.name)
        return excerpt(self._source[node.start : node.end])

    def expect(self, node: fx.Node, kind: Kind, wanted: Kind | None) -> None:
        """Raises if a node of this kind cannot stand where `wanted` is. None allows any."""
        if wanted is not None and wanted is not kind:
            raise fx.FormulaError(
                msg(
                    "“{part}” is {found}, but {wanted} is needed here.",
                    part=self._shown(node),
                    found=_kind_name(kind),
                    wanted=_kind_name(wanted),
                )
            )

    def check(self, node: fx.Node) -> Checked:
        if isinstance(node, fx.Ref):
            return Checked(node, known_kind(node, self._kinds) or Kind.TEXT)
        if not isinstance(node, fx.Call | fx.Chain):
            return Checked(node, own_kind(node))
        operands = list(map(self.check, node.args))
        if isinstance(node, fx.Call):
            return self._check_call(node, operands)
        kind = own_kind(node)
        if node.operators[0] in fx.COMPARISONS:
            left, right = operands
            _refuse_share_of_rank(node, self._source)
            return Checked(replace(node, args=self._compared(left, node.operators[0], right)), kind)
        args = tuple(self._as_kind(operand, kind) for operand in operands)
        return Checked(replace(node, args=args), kind)

    def _as_kind(self, operand: Checked, wanted: Kind | None) -> fx.Node:
        day = day_written(operand.node) if wanted is Kind.DATE else None
        if day is not None:
            return _as_number(operand.node, day)
        self.expect(operand.node, operand.kind, wanted)
        return operand.node

    def _check_call(self, call: fx.Call, operands: list[Checked]) -> Checked:
        function = functions()[call.function]
        args = tuple(
            self._as_kind(operand, function.kind_at(index, len(operands)))
            for index, operand in enumerate(operands)
        )
        if function.check and (problem := function.check(function.name, args)):
            raise fx.FormulaError(problem)
        kind = function.gives
        if function.outcomes:
            kinds = dict(operands)
            outcomes = function.outcomes(args)
            kind = kinds[outcomes[0]]
            for outcome in outcomes:
                self.expect(outcome, kinds[outcome], kind)
        return Checked(replace(call, args=args), kind)

    def _compared(self, left: Checked, sign: str, right: Checked) -> tuple[fx.Node, fx.Node]:
        """The two sides of a comparison, as one kind."""
        if left.kind in _FIGURES and isinstance(right.node, fx.Text):
            return self._compared_with_text(left, sign, right.node)
        if right.kind in _FIGURES and isinstance(left.node, fx.Text):
            figure, text = self._compared_with_text(right, sign, left.node)
            return text, figure
        self.expect(right.node, right.kind, left.kind)
        return left.node, right.node

    def _compared_with_text(
        self, figure: Checked, sign: str, text: fx.Text
    ) -> tuple[fx.Node, fx.Node]:
        """The text becomes a number if it spells one. A word such as 'abs' meets a cell's text."""
        is_equality = sign in ("=", "<>")
        number = _number_spelt(text, figure.kind, is_equality)
        if number is not None:
            return figure.node, _as_number(text, number)
        has_digits = any(character.isdigit() for character in text.value)
        if isinstance(figure.node, fx.ColumnRef) and is_equality and not has_digits:
            return replace(figure.node, as_typed=True), text
        raise fx.FormulaError(
            msg(
                "“{part}” is {found}. Write a number without quotes, and a date as '2009-07-01'.",
                part=self._shown(figure.node),
                found=_kind_name(figure.kind),
            )
        )


def share_beside_rank(comparison: fx.Chain, source: str) -> str:
    """The `8%` of `rank() <= 8%`, or ''."""
    if not any(fx.is_call_of(side, "rank") for side in comparison.args):
        return ""
    numbers = (
        source[side.start : side.end] for side in comparison.args if isinstance(side, fx.Number)
    )
    return next((number.strip("() ") for number in numbers if "%" in number), "")


def _refuse_share_of_rank(comparison: fx.Chain, source: str) -> None:
    """8% is 0.08, and no rank is that small."""
    if share := share_beside_rank(comparison, source):
        raise fx.FormulaError(
            msg(
                "rank() is a place, and not a share. For the top {share}, give a band "
                'top = "{share}", or write rank() <= {share} * entrants().',
                share=excerpt(share),
            )
        )


def _number_spelt(text: fx.Text, kind: Kind, is_equality: bool) -> Fraction | int | None:
    """What quoted text means beside a date or a number: a day, an id such as '0071', or a time."""
    if kind is Kind.DATE:
        return day_written(text)
    if is_equality and re.fullmatch(r"[0-9]{1,30}", text.value):
        return int(text.value)
    return parse_time(text.value)


def _as_number(node: fx.Node, number: Fraction | int) -> fx.Number:
    return fx.Number(node.start, node.end, Fraction(number))
