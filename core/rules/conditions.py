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
BLANK = "isblank"
FILLED = "not isblank"
RANK = "rank()"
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


def _subject(node: fx.Node) -> str:
    """What a clause can be about: a name, or the rank. For anything else it is ''."""
    if isinstance(node, fx.Name):
        return node.name
    if isinstance(node, fx.Call) and node.function == "rank":
        return RANK
    return ""


def _clause(node: fx.Node, source: str) -> Clause | None:
    match node:
        case fx.Call(function="isblank", args=(fx.Name(name=name),)):
            return Clause(name, BLANK)
        case fx.Call(
            function="not", args=(fx.Call(function="isblank", args=(fx.Name(name=name),)),)
        ):
            return Clause(name, FILLED)
        case fx.Chain(operators=(sign,), args=(left, right)) if sign in COMPARISONS:
            subject = _subject(left)
            typed = source[right.start : right.end]
            if subject and isinstance(right, fx.Text):
                return Clause(subject, sign, right.value, is_text=True)
            if subject and _NUMBER.fullmatch(typed):
                return Clause(subject, sign, typed)
    return None


def read_condition(source: str) -> tuple[str, list[Clause]] | None:
    """The word that joins the clauses, `and` or `or`, and the clauses.

    It is None for a condition that cannot be picked from lists.
    """
    if not source.strip():
        return "and", []
    try:
        root = parse_formula(source)
    except fx.FormulaError:
        return None
    joint = "and"
    parts = [root]
    if isinstance(root, fx.Chain) and set(root.operators) in ({"and"}, {"or"}):
        joint = root.operators[0]
        parts = list(root.args)
    clauses = []
    for part in parts:
        clause = _clause(part, source)
        if clause is None:
            return None
        clauses.append(clause)
    return joint, clauses
