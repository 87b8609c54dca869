"""Makes the rules count more columns of marks."""

from collections.abc import Sequence
from decimal import Decimal

from core.base.names import fold, formula_name, unused_name
from core.formulas import syntax as fx
from core.jobs.every_subject import with_every_subject
from core.jobs.ranges import scores_behind_first_key
from core.jobs.uses import ranking_total
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import Formula, Rules, Score
from core.rules.parse_formulas import sort_key


def _lone_names(nodes: Sequence[fx.Node]) -> set[str]:
    return {fold(node.name) for node in nodes if isinstance(node, fx.Name)}


def ranking_sum(rules: Rules) -> Formula | None:
    total = ranking_total(rules.top)
    return total.formula if total else None


def ranking_average(rules: Rules) -> Score | None:
    """The weighted average behind the first sort key, unless there are several."""
    averages = [score for score in scores_behind_first_key(rules) if score.weights]
    return averages[0] if len(averages) == 1 else None


def source_with_total(project: Project, names: Sequence[str]) -> str:
    """Rules whose first sort key also counts these columns."""
    rules = project.rules
    added = ", ".join(map(formula_name, names))
    if formula := ranking_sum(rules):
        end = formula.root.children[-1].end
        longer = f"{formula.source[:end]}, {added}{formula.source[end:]}"
        return editing.with_value(rules.source, formula.path, longer)
    key = rules.top.order[0]
    taken = {*edits.roster_of(project).spellings, *(fold(s.name) for s in rules.top.scores)}
    name = unused_name("total", taken)
    total = {"name": name, "formula": f"sum({key.formula.source}, {added})"}
    source = editing.with_item(rules.source, ("score",), total)
    return editing.with_value(source, ("order", 0), sort_key(formula_name(name), key.descending))


def source_with_subject(project: Project, name: str, out_of: Decimal, weight: Decimal) -> str:
    """Rules that treat a column like the subjects of their average, or else of their sum."""
    rules = project.rules
    if average := ranking_average(rules):
        subjects = _lone_names([part.of.root for part in average.weights])
        is_alike = all(part.out_of == out_of for part in average.weights)
        part = {"of": formula_name(name), "out_of": out_of, "weight": weight}
        source = editing.with_item(rules.source, (*average.path, "weights"), part)
    else:
        total = ranking_sum(rules)
        subjects = _lone_names(total.root.children) if total else set()
        is_alike = True
        source = source_with_total(project, [name])
    return with_every_subject(source, rules, subjects, name, is_alike)
