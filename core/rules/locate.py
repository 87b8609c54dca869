"""Finds the line on which a key of a rule file stands. `tomllib` keeps no places."""

import re
from dataclasses import dataclass
from functools import lru_cache

from core.base.problems import RulePath

_TOKENS = re.compile(
    r"""\#[^\n]*|"{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
    r"""|[\[\]{},=.\n]|[^\s\[\]{},=.\#]+""",
    re.DOTALL,
)
"""A comment, a text in one of TOML's four kinds of quotes, a sign, a line's end, or a bare word."""


@dataclass
class _Nest:
    """A list or an inline table that has been opened and not yet closed."""

    path: RulePath
    index: int | None
    """Of the list's item that is being read; None in a table."""


class _Scanner:
    """Walks the tokens of a valid TOML text, and notes where each path first appears."""

    def __init__(self) -> None:
        self.offsets: dict[RulePath, int] = {}
        self._section: RulePath = ()
        """The path of the latest header."""
        self._latest_index: dict[RulePath, int] = {}
        """For each list of tables, such as `[[score]]`."""
        self._nests: list[_Nest] = []
        self._keys: RulePath = ()
        """The parts of the dotted key or header that is being read."""
        self._header_brackets = 0
        """1 on the line of a `[table]`, and 2 on that of a `[[table]]`."""
        self._value: RulePath | None = None
        """The path of the value that is being read; None while a key is."""

    def take(self, token: str, offset: int) -> None:
        if token.startswith("#") or token == ".":
            return
        if token == "\n":
            self._end_line(offset)
        elif token in ("]", "}"):
            self._nests = self._nests[:-1]  # a header's bracket closes none
        elif token == ",":
            self._begin_item(self._nests[-1], is_first=False)
        elif token == "=":
            table = self._nests[-1].path if self._nests else self._section
            self._value = table + self._keys
            self.offsets.setdefault(self._value, offset)
        elif self._value is not None:
            self._take_value(self._value, token, offset)
        elif token == "[":
            self._header_brackets += 1
        else:
            self._keys += (token.strip("\"'"),)

    def _take_value(self, path: RulePath, token: str, offset: int) -> None:
        self.offsets.setdefault(path, offset)
        if token in ("[", "{"):
            nest = _Nest(path, index=0 if token == "[" else None)
            self._nests.append(nest)
            self._begin_item(nest, is_first=True)

    def _begin_item(self, nest: _Nest, *, is_first: bool) -> None:
        """A table's item begins with a key, and a list's with its value."""
        self._keys = ()
        if nest.index is None:
            self._value = None
            return
        if not is_first:
            nest.index += 1
        self._value = (*nest.path, nest.index)

    def _end_line(self, offset: int) -> None:
        if self._nests:  # a list may run over several lines
            return
        if self._header_brackets:
            self._enter_section(offset)
        self._keys = ()
        self._value = None
        self._header_brackets = 0

    def _enter_section(self, offset: int) -> None:
        """`[[standing.score]]` adds a score to the latest standing, so its path has two indices."""
        path: RulePath = ()
        for count, key in enumerate(self._keys, start=1):
            path += (key,)
            if self._header_brackets == 2 and count == len(self._keys):
                self._latest_index[path] = self._latest_index.get(path, -1) + 1
            self.offsets.setdefault(path, offset)
            if path in self._latest_index:
                path += (self._latest_index[path],)
        self.offsets.setdefault(path, offset)
        self._section = path


@lru_cache(maxsize=2)
def _offsets(source: str) -> dict[RulePath, int]:
    """An offset on the first line of each table, key and list item of a valid TOML text."""
    scanner = _Scanner()
    for token in _TOKENS.finditer(source):
        scanner.take(token[0], token.start())
    return scanner.offsets


def line_of(source: str, path: RulePath) -> int | None:
    """The line of the path, or of as much of it as the text has."""
    offsets = _offsets(source + "\n")
    for length in range(len(path), 0, -1):
        if path[:length] in offsets:
            return source.count("\n", 0, offsets[path[:length]]) + 1
    return None
