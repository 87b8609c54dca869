"""Checks that each part of a formula is of the kind that its place needs."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from core.base.messages import Message, excerpt, msg
from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.formulas.inference import day_written, known_kind, own_kind
from core.values.kinds import Kind
from core.values.time import parse_time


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
    """Checks one formula, and rewrites its date literals as day numbers."""

    def __init__(self, source: str, kinds: Mapping[str, Kind]) -> None:
        self._source, self._kinds = source, kinds

    def _shown(self, node: fx.Node) -> str:
        return excerpt(
            node.name if isinstance(node, fx.ColumnRef) else self._source[node.start : node.end]
        )

    def expect(self, node: fx.Node, found: Kind, wanted: Kind | None) -> None:
        if wanted not in (None, found):
            raise fx.FormulaError(
                msg(
                    "“{part}” is {found}, but {wanted} is needed here.",
                    part=self._shown(node),
                    found=_kind_name(found),
                    wanted=_kind_name(wanted or found),
                )
            )

    def check(self, node: fx.Node) -> tuple[fx.Node, Kind]:
        if isinstance(node, fx.Ref):
            return node, known_kind(node, self._kinds) or Kind.TEXT
        if not isinstance(node, fx.Call | fx.Chain):
            return node, own_kind(node)
        checked = list(map(self.check, node.args))
        args, kind, function = [arg for arg, _ in checked], own_kind(node), function_of(node)
        if isinstance(node, fx.Chain) and node.operators[0] in fx.COMPARISONS:
            compared = self._compared(args, [kind for _, kind in checked], node.operators[0])
            return replace(node, args=tuple(compared)), kind
        for at, (arg, found) in enumerate(checked):
            wanted = function.kind_at(at, len(args)) if function else kind
            if wanted is Kind.DATE and (day := day_written(arg)) is not None:
                args[at] = fx.Number(arg.start, arg.end, Fraction(day))
            else:
                self.expect(arg, found, wanted)
        if function and function.check and (problem := function.check(function.name, args)):
            raise fx.FormulaError(problem)
        if function and function.outcomes:
            kinds, outcomes = dict(checked), function.outcomes(args)
            kind = kinds[outcomes[0]]
            for outcome in outcomes:
                self.expect(outcome, kinds[outcome], kind)
        return replace(node, args=tuple(args)), kind

    def _compared(self, args: list[fx.Node], kinds: list[Kind], operator: str) -> list[fx.Node]:
        for at in (0, 1):
            mine, other = args[at], args[1 - at]
            if not isinstance(other, fx.Text) or kinds[at] not in (Kind.NUMBER, Kind.DATE):
                continue
            if kinds[at] is Kind.DATE and (day := day_written(other)) is not None:
                args[1 - at] = fx.Number(other.start, other.end, Fraction(day))
                return args
            is_equality = operator in ("=", "<>")
            if (
                kinds[at] is Kind.NUMBER
                and is_equality
                and re.fullmatch(r"[0-9]{1,30}", other.value)
            ):
                args[1 - at] = fx.Number(other.start, other.end, Fraction(other.value))
                return args
            if kinds[at] is Kind.NUMBER and (time := parse_time(other.value)) is not None:
                args[1 - at] = fx.Number(other.start, other.end, time)
                return args
            is_figure = any(ch.isdigit() for ch in other.value)
            if isinstance(mine, fx.ColumnRef) and is_equality and not is_figure:
                args[at] = replace(mine, as_typed=True)
                return args
            raise fx.FormulaError(
                msg(
                    "“{part}” is {found}. Write a number without quotes, and a date as "
                    "'2009-07-01'.",
                    part=self._shown(mine),
                    found=_kind_name(kinds[at]),
                )
            )
        self.expect(args[1], kinds[1], kinds[0])
        return args
