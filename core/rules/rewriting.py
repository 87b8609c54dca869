"""Puts other names into one formula."""

from collections.abc import Collection
from dataclasses import replace

from core.base.names import fold, formula_name
from core.formulas import syntax as fx
from core.formulas.grammar import parse_formula
from core.rules.model import Formula
from core.rules.needs import names_in
from core.rules.parse_formulas import name_formula


def rewritten(formula: Formula, old: Collection[str], name: str, depth: int | None = 0) -> str:
    """A formula's text with other names. `old` has folded spellings; see `names_in` for `depth`."""
    text = formula.source
    found = {node.start: (node, ends, at) for node, ends, at in names_in(formula)}
    for _, (node, ends, at) in sorted(found.items(), reverse=True):
        if depth in (None, at) and any(fold(end) in old for end in ends):
            if formula.is_name and isinstance(node, fx.Name):
                return name
            new = ":".join(formula_name(name if fold(end) in old else end) for end in ends)
            text = text[: node.start] + new + text[node.end :]
    return text


def with_text(formula: Formula, text: str) -> Formula:
    if formula.is_name and isinstance(formula.root, fx.Name):
        return name_formula(text, formula.path)
    return replace(formula, source=text, root=parse_formula(text))
