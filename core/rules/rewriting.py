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
    """A formula's text with `name` in place of the folded spellings in `old`.

    Only names at this depth change, or all if it is None. `names_in` says what a depth is.
    """
    text = formula.source
    by_start = {node.start: (node, ends, level) for node, ends, level in names_in(formula)}
    for start in sorted(by_start, reverse=True):  # from the end, so that no offset goes stale
        node, ends, level = by_start[start]
        if depth not in (None, level) or not any(fold(end) in old for end in ends):
            continue
        if formula.is_name and isinstance(node, fx.Name):
            return name
        new_ends = [name if fold(end) in old else end for end in ends]
        text = text[: node.start] + ":".join(map(formula_name, new_ends)) + text[node.end :]
    return text


def with_text(formula: Formula, text: str) -> Formula:
    if formula.is_name and isinstance(formula.root, fx.Name):
        return name_formula(text, formula.path)
    return replace(formula, source=text, root=parse_formula(text))
