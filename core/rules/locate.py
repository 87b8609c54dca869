"""Finds the line on which a key of a rule file stands. `tomllib` keeps no places."""

import re
from functools import lru_cache

from core.base.problems import RulePath

_TOKENS = re.compile(
    r"""\#[^\n]*|"{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
    r"""|[\[\]{},=.\n]|[^\s\[\]{},=.\#]+""",
    re.DOTALL,
)


@lru_cache(maxsize=2)
def _offsets(source: str) -> dict[RulePath, int]:
    """Where each table, key and list item of a valid TOML text begins."""
    found: dict[RulePath, int] = {}
    tables: dict[RulePath, int] = {}  # the latest index in each [[array]]
    section: RulePath = ()
    nests: list[tuple[RulePath, int | None]] = []  # open lists, with their index, and tables
    keys: RulePath = ()
    value: RulePath | None = None  # the path of the value being read
    header = 0
    for match in _TOKENS.finditer(source):
        token = match[0]
        if token[0] == "#" or token == "." or (token == "\n" and nests):
            continue
        if token == "\n":
            if header:
                section = ()
                for at, key in enumerate(keys):
                    section += (key,)
                    if header == 2 and at == len(keys) - 1:
                        tables[section] = tables.get(section, -1) + 1
                    found.setdefault(section, match.start())
                    section += (tables[section],) if section in tables else ()
                found.setdefault(section, match.start())
            keys, value, header = (), None, 0
        elif token in "]}":
            nests = nests[:-1]
        elif token == ",":
            path, index = nests.pop()
            nests.append((path, None if index is None else index + 1))
            keys, value = (), None if index is None else (*path, index + 1)
        elif token == "=":
            value = (nests[-1][0] if nests else section) + keys
            found.setdefault(value, match.start())
        elif value is None:
            header += token == "["
            keys += () if token == "[" else (token.strip("\"'"),)
        else:
            found.setdefault(value, match.start())
            if token in "[{":
                nests.append((value, 0 if token == "[" else None))
                keys, value = (), (*value, 0) if token == "[" else None
    return found


def line_of(source: str, path: RulePath) -> int | None:
    """The line of the path, or of as much of it as the text has."""
    offsets = _offsets(source + "\n")
    for length in range(len(path), 0, -1):
        if path[:length] in offsets:
            return source.count("\n", 0, offsets[path[:length]]) + 1
    return None
