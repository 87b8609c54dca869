"""Conditions that are simple enough to be picked from lists: a name, a comparison and a value."""

import re
from dataclasses import dataclass

from core.base.messages import msg
from core.base.names import formula_name, formula_text
from core.formulas import syntax as fx
from core.formulas.grammar import parse_formula

COMPARISONS = {
    "=": msg("{left} is {right}"),
    "<>": msg("{left} is not {right}"),
    ">=": msg("{left} is at least {right}"),
    ">": msg("{left} is above {right}"),
    "<=": msg("{left} is at most {right}"),
    "<": msg("{left} is below {right}"),
}
BLANK, FILLED, RANK = "isblank", "not isblank", "rank()"
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)([.,][0-9]+)?%?")


@dataclass(frozen=True)
class Clause:
    """One comparison."""

    name: str
    """A column, a score, or `RANK`."""
    comparison: str
    """A key of `COMPARISONS`, or `BLANK` or `FILLED`."""
    value: str = ""
    is_text: bool = False
    """The value is text even if it looks like a number."""

    def __str__(self) -> str:
        name = self.name if self.name == RANK else formula_name(self.name)
        if self.comparison in (BLANK, FILLED):
            return f"{self.comparison}({name})"
        is_number = _NUMBER.fullmatch(self.value) and not self.is_text
        value = self.value.replace(",", ".") if is_number else formula_text(self.value)
        return f"{name} {self.comparison} {value}"


def _clause(node: fx.Node, source: str) -> Clause | None:
    match node:
        case fx.Call(function="isblank", args=(fx.Name(name=name),)):
            return Clause(name, BLANK)
        case fx.Call(function="not", args=(fx.Call(function="isblank", args=(fx.Name() as one,)),)):
            return Clause(one.name, FILLED)
        case fx.Chain(operators=(sign,), args=(left, right)) if sign in COMPARISONS:
            is_rank = isinstance(left, fx.Call) and left.function == "rank"
            subject = left.name if isinstance(left, fx.Name) else RANK * is_rank
            typed = source[right.start : right.end]
            if subject and isinstance(right, fx.Text):
                return Clause(subject, sign, right.value, is_text=True)
            if subject and _NUMBER.fullmatch(typed):
                return Clause(subject, sign, typed)
    return None


def read_condition(source: str) -> tuple[str, list[Clause]] | None:
    """The joint, `and` or `or`, and the clauses; None if it takes a formula to say it."""
    if not source.strip():
        return "and", []
    try:
        root = parse_formula(source)
    except fx.FormulaError:
        return None
    joint, parts = "and", [root]
    if isinstance(root, fx.Chain) and set(root.operators) in ({"and"}, {"or"}):
        joint, parts = root.operators[0], list(root.args)
    clauses = [clause for part in parts if (clause := _clause(part, source))]
    return (joint, clauses) if len(clauses) == len(parts) else None
