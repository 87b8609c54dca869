"""Changes a rule file's text one value at a time, keeping its comments and layout."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import tomlkit
from tomlkit.items import AoT

from core.base.names import fold, formula_name, unbracketed
from core.base.problems import CutlineError, RulePath
from core.formulas import syntax as fx
from core.rules.model import Rules
from core.rules.parse import parse_rules, read_toml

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


def with_score_name(source: str, at: int, name: str) -> str:
    """Rename a score, and with it every use of it, if the rules are valid enough to tell."""
    renamed = with_value(source, ("score", at, "name"), name)
    try:
        rules = parse_rules(source, "").top
    except CutlineError:
        return renamed
    old = fold(rules.scores[at].name)
    keys = {key.formula: key for key in rules.order + rules.list_ties_by}
    later = [score.formula for score in rules.scores[at + 1 :]]
    for formula in [*later, *rules.later_formulas()]:
        text = formula.source
        for node in reversed(list(fx.walk(formula.root))):
            if isinstance(node, fx.Name) and fold(node.name) == old:
                text = text[: node.start] + formula_name(name) + text[node.end :]
        if text != formula.source:
            direction = (" desc" if keys[formula].descending else " asc") if formula in keys else ""
            renamed = with_value(renamed, formula.path, text + direction)
    for key, template in read_toml(source, "").get("text", {}).items():
        text = re.sub(
            r"\{([^{}]*)\}",
            lambda m: f"{{{name}}}" if fold(unbracketed(m[1])) == old else m[0],
            template,
        )
        renamed = renamed if text == template else with_value(renamed, ("text", key), text)
    return renamed


def with_source(rules: Rules, source: str) -> Rules:
    """The rules with another text. A changed built-in rule is the user's own."""
    if source == rules.source:
        return rules
    return parse_rules(source, "rules" if rules.is_builtin else rules.origin)
