"""A built-in rule that only sorts is all about its own order, which is no guide to other jobs.

A sheet gets such a rule from its header alone. The rule may put a subject lowest first, part ties
by name, and refuse a mark of 0. None of that is what a teacher means by an average or a rank.
"""

from pathlib import PurePath

from core.base.problems import RulePath
from core.project.model import Project
from core.rules import editing
from core.rules.gallery import builtin_names, builtin_rules, builtin_summary
from core.rules.model import Rules, StandingRules


def _only_sorts(rules: Rules) -> bool:
    top = rules.top
    return bool(top.order) and not (top.scores or top.bands or top.teams or rules.standings[1:])


def _keys(standing: StandingRules) -> list[str]:
    return [key.source for key in standing.order]


def plain_sort_in(rules: Rules) -> Rules | None:
    """The built-in sort whose description and order the rules still have."""
    if not rules.description:
        return None
    for name in builtin_names():
        if builtin_summary(name)[1] == rules.description:
            sort = builtin_rules(name)
            return sort if _only_sorts(sort) and _keys(sort.top) == _keys(rules.top) else None
    return None


def without_plain_sort(project: Project, source: str, sort: Rules) -> str:
    """The rules' text without what the sort brought, but for the columns' names and maxima."""
    rules = project.rules
    changes: dict[RulePath, object] = {("order",): None, ("description",): None}
    if rules.title == sort.title:
        changes["title",] = PurePath(project.tables[0].name).stem
    if rules.alphabet == sort.alphabet:
        changes["alphabet",] = None
    if rules.top.text and rules.top.text == sort.top.text:
        changes["text",] = None
    brought = {column.name: column for column in sort.columns}
    for column in rules.columns:
        first = brought.get(column.name)
        if first and column.type == first.type == "integer":
            changes[*column.path, "type"] = "number"
        if first and column.min and column.min == first.min:
            changes[*column.path, "min"] = 0
    return editing.with_values(source, changes)
