"""Finds the call that the cursor is in, in a formula that may be half typed and not yet parse."""

import re
from typing import NamedTuple

from core.formulas.function import functions
from core.formulas.grammar import function_name

_TOKEN = re.compile(
    r"""
      '[^']*'? | "[^"]*"? | \[ (?: [^\]] | \]\] )* \]?  # text and names, which may not be closed
    | (?P<word> \w+ ) \s* \(
    | \w+ | [(),]
    """,
    re.VERBOSE,
)


class OpenCall(NamedTuple):
    """A call whose closing bracket has not come yet."""

    name: str
    argument: int
    """The index of the argument that is being written."""


def open_call(before_cursor: str) -> OpenCall | None:
    """The innermost call of a function that this beginning of a formula leaves open."""
    brackets: list[OpenCall] = []
    for token in _TOKEN.finditer(before_cursor):
        if token["word"] or token[0] == "(":
            brackets.append(OpenCall(function_name(token["word"] or ""), 0))
        elif brackets and token[0] == ")":
            brackets.pop()
        elif brackets and token[0] == ",":
            name, argument = brackets.pop()
            brackets.append(OpenCall(name, argument + 1))
    return next((call for call in reversed(brackets) if call.name in functions()), None)
