"""Scores that a column corrects by hand, for the few candidates who have a cell in it.

The rules as parsed only name such columns. `with_correction_columns` makes those that a roster has
part of the scores' formulas, so that next term's roster needs none of them.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from core.base.names import fold, formula_name
from core.formulas.grammar import parse_formula
from core.rules.model import Column, Formula, Rules, Score
from core.rules.needs import Need

Find = Callable[[str], str | None]
"""Gives the roster's name for a column, if it has that."""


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


def with_correction_needs(rules: Rules, needs: Sequence[Need]) -> tuple[Need, ...]:
    """A correction's column is matched like any other, but no file must have it."""
    waiting = {fold(name): name for name in rules.corrections()}
    all_needs = []
    for need in needs:
        is_optional = need.is_declared and not need.spellings.isdisjoint(waiting)
        all_needs.append(replace(need, is_optional=is_optional))
    for spelling, name in waiting.items():
        if not any(spelling in need.spellings for need in needs):
            all_needs.append(Need(name, frozenset({spelling}), ("score",), is_optional=True))
    return tuple(all_needs)


def _corrected(score: Score, find: Find) -> Score:
    added, override = (
        name if name and find(name) else None for name in (score.corrected_by, score.overridden_by)
    )
    if not (score.formula and (added or override)):
        return score
    return replace(score, formula=corrected_formula(score.formula, added, override))


def with_correction_columns(rules: Rules, find: Find) -> Rules:
    """An empty cell in such a column means no correction, whatever the rules say of blanks."""
    scores = tuple(_corrected(score, find) for score in rules.top.scores)
    columns = {find(column.name) or column.name: column for column in rules.columns}
    for score in scores:
        for name in score.formula.corrections if score.formula else ():
            found = find(name) or name
            column = columns.get(found) or Column(name, path=score.path)
            columns[found] = replace(column, blank="skip", is_correction=True)
    standings = (replace(rules.top, scores=scores), *rules.standings[1:])
    return replace(rules, columns=tuple(columns.values()), standings=standings)
