"""Changes a rule file's text one value at a time, keeping its comments and layout."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import takewhile
from typing import Any

import tomlkit
from tomlkit.items import AoT, Comment, InlineTable, Table

from core.base.problems import RulePath
from core.rules.model import Rules
from core.rules.parse import parse_rules
from core.rules.way import WAY_KEYS

_SECTIONS = ("column", "lookup", "score", "band", "team", "standing")

Item = str | list[str] | Mapping[str, object]


def _fill(table: Any, values: Mapping[str, object]) -> Any:
    for key, value in values.items():
        table[key] = _as_toml(value)
    return table


def _as_toml(value: object) -> object:
    """A list of tables is written inline, a table a line."""
    if isinstance(value, Decimal):
        return tomlkit.value(f"{value:f}")
    if isinstance(value, Mapping):
        return _fill(tomlkit.inline_table(), value)
    if isinstance(value, list) and value and isinstance(value[0], Mapping):
        items = tomlkit.array()
        items.extend(_fill(tomlkit.inline_table(), item) for item in value)
        return items.multiline(len(value) > 1)
    if isinstance(value, list) and value and isinstance(value[0], Decimal):
        return list(map(_as_toml, value))
    return value


def _parent(document: Any, path: RulePath) -> Any:
    for part in path[:-1]:
        if isinstance(part, str) and part not in document:
            document[part] = tomlkit.table()
        elif isinstance(document[part], str):  # one text standing for a list of one
            document[part] = [document[part]]
        document = document[part]
    return document


def _put(parent: Any, key: str | int, value: object) -> None:
    """A new key goes before a table's last comments, as those are about the next table."""
    body = parent.value.body if isinstance(parent, Table) and key not in parent else []
    ending = list(takewhile(lambda entry: entry[0] is None, reversed(body)))
    if not any(isinstance(item, Comment) for _, item in ending):
        ending = []
    del body[len(body) - len(ending) :]
    parent[key] = value
    body += reversed(ending)


def _set(document: Any, path: RulePath, value: object) -> None:
    parent = _parent(document, path)
    key = path[-1]
    if value is not None:
        _put(parent, key, _as_toml(value))
        return
    if isinstance(key, int) or key in parent:
        del parent[key]
    if not len(parent) and len(path) > 1 and isinstance(path[-2], str):
        _parent(document, path[:-1]).pop(path[-2], None)


def with_value(source: str, path: RulePath, value: object) -> str:
    """Set a key or a list's item. None removes it, and a list or table that it leaves empty."""
    return with_values(source, {path: value})


def with_values(source: str, values: Mapping[RulePath, object]) -> str:
    """`with_value` for each, in their order."""
    document = tomlkit.parse(source)
    for path, value in values.items():
        _set(document, path, value)
    return document.as_string()


def with_tables(source: str, key: str, items: Iterable[Mapping[str, object]]) -> str:
    """Add a top-level list of tables that is not there yet."""
    tables = (f"\n[[{key}]]\n{tomlkit.dumps(_fill(tomlkit.table(), item))}" for item in items)
    return source.rstrip("\n") + "\n" + "".join(tables)


def with_item(source: str, path: RulePath, item: Item) -> str:
    """Append to a list, making the list if there is none."""
    return with_items(source, path, [item])


def _append(entries: Any, item: Item) -> None:
    """A table is written as its neighbours are: under a heading, or inline on a line of its own."""
    if not isinstance(item, Mapping):
        entries.append(item)
    elif isinstance(entries, AoT):
        entries.append(_fill(tomlkit.table(), item))
    else:
        entries.append(_fill(tomlkit.inline_table(), item))
        if len(entries) > 1:
            entries.multiline(True)


def with_items(source: str, path: RulePath, items: Sequence[Item]) -> str:
    """`with_item` for each. A new list of scores, teams or the like gets a heading for each."""
    if not items:
        return source
    document = tomlkit.parse(source if source.endswith("\n") else source + "\n")
    if len(path) == 1 and path[0] in _SECTIONS and path[0] not in document:
        tables = [item for item in items if isinstance(item, Mapping)]
        return with_tables(source, str(path[0]), tables)
    parent = _parent(document, path)
    if path[-1] not in parent:
        parent[path[-1]] = tomlkit.array()
    entries = _parent(document, (*path, 0))
    for item in items:
        _append(entries, item)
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
        is_heading = (
            line.strip("[]") in (*_SECTIONS, "text", "blanks", "words", *WAY_KEYS)
            and line[0] == "["
        )
        if is_heading and lines and lines[-1].strip() and not lines[-1].startswith("#"):
            lines.append("")
        lines.append(line)
    return "\n".join(lines) + "\n"


def has_heading(source: str, path: RulePath) -> bool:
    """Whether a table that is there has lines of its own, and so may have comments."""
    return not isinstance(value_at(source, path), InlineTable)


def value_at(source: str, path: RulePath) -> object:
    return _parent(tomlkit.parse(source), path)[path[-1]]


def with_source(rules: Rules, source: str) -> Rules:
    """The rules with another text. A changed built-in rule is the user's own."""
    if source == rules.source:
        return rules
    return parse_rules(source, "rules" if rules.is_builtin else rules.origin)
