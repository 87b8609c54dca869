"""Scores that a column corrects by hand, for the few candidates who have a cell in it.

The rules as parsed only name such columns. `with_correction_columns` makes those that a roster has
part of the scores' formulas, so that next term's roster needs none of them.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from core.base.names import fold, formula_name
from core.formulas.grammar import parse_formula
from core.rules.model import Column, Formula, Rules, Score


def corrected_formula(formula: Formula, added: str | None, override: str | None) -> Formula:
    """Each correction is an `if` around the formula, which stays as its first branch."""
    source = formula.source
    if added:
        name = formula_name(added)
        source = f"if(isblank({name}), {source}, {source} + {name})"
    if override:
        name = formula_name(override)
        source = f"if(isblank({name}), {source}, {name})"
    corrections = tuple(filter(None, [override, added]))
    return replace(formula, source=source, root=parse_formula(source), corrections=corrections)


def _corrected(score: Score, present: Collection[str]) -> Score:
    added, override = (
        name if name and fold(name) in present else None
        for name in (score.corrected_by, score.overridden_by)
    )
    if not (score.formula and (added or override)):
        return score
    return replace(score, formula=corrected_formula(score.formula, added, override))


def with_correction_columns(rules: Rules, headers: Iterable[str]) -> Rules:
    """An empty cell in such a column means no correction, whatever the rules say of blanks."""
    present = set(map(fold, headers))
    scores = tuple(_corrected(score, present) for score in rules.top.scores)
    columns = {fold(column.name): column for column in rules.columns}
    for score in scores:
        for name in score.formula.corrections if score.formula else ():
            column = columns.get(fold(name)) or Column(name, path=score.path)
            columns[fold(name)] = replace(column, blank="skip", is_correction=True)
    standings = (replace(rules.top, scores=scores), *rules.standings[1:])
    return replace(rules, columns=tuple(columns.values()), standings=standings)
