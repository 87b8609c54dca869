"""Changes a rule file's text one value at a time, keeping its comments and layout."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

import tomlkit
from tomlkit.items import AoT

from core.base.names import fold, formula_name, unbracketed
from core.base.problems import CutlineError, RulePath
from core.formulas import syntax as fx
from core.rules.model import Formula, Rules, StandingRules
from core.rules.parse import parse_rules

_SECTIONS = ("column", "score", "band", "team")


def _parent(document: Any, path: RulePath) -> Any:
    for part in path[:-1]:
        if isinstance(part, str) and part not in document:
            document[part] = tomlkit.table()
        elif isinstance(document[part], str):  # one text standing for a list of one
            document[part] = [document[part]]
        document = document[part]
    return document


def with_value(source: str, path: RulePath, value: object) -> str:
    """Set a key or a list's item. None removes it, and a list or table that it leaves empty."""
    document = tomlkit.parse(source)
    parent = _parent(document, path)
    if value is not None:
        parent[path[-1]] = tomlkit.value(f"{value:f}") if isinstance(value, Decimal) else value
        return document.as_string()
    if isinstance(path[-1], int) or path[-1] in parent:
        del parent[path[-1]]
    if not len(parent) and len(path) > 1 and isinstance(path[-2], str) and path[0] != "order":
        _parent(document, path[:-1]).pop(path[-2], None)
    return document.as_string()


def with_item(source: str, path: RulePath, item: str | Mapping[str, object]) -> str:
    """Append to a list, making the list if there is none."""
    document = tomlkit.parse(source if source.endswith("\n") else source + "\n")
    if len(path) == 1 and path[0] in _SECTIONS and path[0] not in document:
        text = tomlkit.dumps({path[0]: [item]})
        return source.rstrip("\n") + "\n\n" + text
    parent = _parent(document, path)
    if path[-1] not in parent:
        parent[path[-1]] = tomlkit.array()
    items = _parent(document, (*path, 0))
    if isinstance(item, str):
        items.append(item)
    else:
        entry = tomlkit.table() if isinstance(items, AoT) else tomlkit.inline_table()
        entry.update(item)
        items.append(entry)
    return _spaced(document.as_string())


def with_swap(source: str, path: RulePath, first: int, second: int) -> str:
    document = tomlkit.parse(source if source.endswith("\n") else source + "\n")
    items = _parent(document, (*path, 0))
    entries = items.body if isinstance(items, AoT) else items
    entries[first], entries[second] = entries[second], entries[first]
    return _spaced(document.as_string())


def _spaced(source: str) -> str:
    """With an empty line above each heading, which moving and adding tables can lose."""
    lines: list[str] = []
    for line in source.rstrip("\n").split("\n"):
        is_heading = line.strip("[]") in (*_SECTIONS, "text", "blanks", "words") and line[0] == "["
        if is_heading and lines and lines[-1].strip() and not lines[-1].startswith("#"):
            lines.append("")
        lines.append(line)
    return "\n".join(lines) + "\n"


def _with_uses_renamed(
    source: str, rules: StandingRules, formulas: Iterable[Formula], old: Collection[str], name: str
) -> str:
    """`old` has the folded spellings of what is renamed."""
    keys = {key.formula: key for key in rules.order + rules.list_ties_by}
    for formula in formulas:
        text = formula.source
        for node in reversed(list(fx.walk(formula.root))):
            ends = [node.name] if isinstance(node, fx.Name) else []
            ends += [node.first, node.last] if isinstance(node, fx.Range) else []
            if any(fold(end) in old for end in ends):
                new = ":".join(formula_name(name if fold(end) in old else end) for end in ends)
                text = text[: node.start] + new + text[node.end :]
        if text != formula.source:
            direction = (" desc" if keys[formula].descending else " asc") if formula in keys else ""
            source = with_value(source, formula.path, text + direction)
    for path in (
        {path for field, path in rules.text.fields() if fold(field) in old} if rules.text else ()
    ):
        text = re.sub(
            r"\{([^{}]*)\}",
            lambda found: f"{{{name}}}" if fold(unbracketed(found[1])) in old else found[0],
            str(_parent(tomlkit.parse(source), path)[path[-1]]),
        )
        source = with_value(source, path, text)
    return source


def with_score_name(source: str, at: int, name: str) -> str:
    """Rename a score, and with it every use of it, if the rules are valid enough to tell."""
    renamed = with_value(source, ("score", at, "name"), name)
    try:
        rules = parse_rules(source, "").top
    except CutlineError:
        return renamed
    later = [formula for score in rules.scores[at + 1 :] for formula in score.formulas()]
    old = {fold(rules.scores[at].name)}
    return _with_uses_renamed(renamed, rules, [*later, *rules.later_formulas()], old, name)


def with_column_name(source: str, old: Collection[str], name: str) -> str:
    """Change every use of a column, whose folded spellings are `old`, up to a score of its name."""
    rules = parse_rules(source, "")
    top, mentions = rules.top, [(rules.key or "", ("key",)), *rules.top.columns()]
    for path in [path for used, path in mentions if fold(used) in old]:
        source = with_value(source, path, name)
    formulas: list[Formula] = []
    for score in top.scores:
        formulas += score.formulas()
        if fold(score.name) in old:
            return _with_uses_renamed(source, replace(top, text=None), formulas, old, name)
    return _with_uses_renamed(source, top, [*formulas, *top.later_formulas()], old, name)


def with_source(rules: Rules, source: str) -> Rules:
    """The rules with another text. A changed built-in rule is the user's own."""
    if source == rules.source:
        return rules
    return parse_rules(source, "rules" if rules.is_builtin else rules.origin)
