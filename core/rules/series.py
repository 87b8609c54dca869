"""Numbered columns, such as race1, race2 and so on, of which a roster may have any number.

The rules as parsed hold only the first. `with_series` fits them to a roster's headers.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from core.base.names import fold
from core.rules.model import Column, Rules


def _stems(column: Column) -> list[str]:
    """What a column's name and aliases begin with."""
    if column.name == column.series:
        return [column.name, *column.aliases]
    return [name.removesuffix("1") for name in (column.name, *column.aliases)]


def numbered(column: Column, number: int) -> Column:
    """`column` is as declared, or the first of its series."""
    name, *aliases = (f"{stem}{number}" for stem in _stems(column))
    most = column.max
    if column.maxima:
        most = column.maxima[number - 1] if 0 < number <= len(column.maxima) else None
    return replace(column, name=name, aliases=tuple(aliases), max=most)


def with_series(rules: Rules, headers: Iterable[tuple[str, Fraction | None]]) -> Rules:
    """`headers` come with what the sheet says each is out of, which then is its `max`."""
    if not any(column.series for column in rules.columns):
        return rules
    known, columns = [(fold(name).replace(" ", ""), most) for name, most in headers], []
    for column in rules.columns:
        stems = "|".join(re.escape(fold(stem).replace(" ", "")) for stem in _stems(column))
        pattern, found = re.compile(rf"(?:{stems})([1-9][0-9]{{0,2}})"), {}
        for header, most in known if column.series else ():
            if match := pattern.fullmatch(header):
                one = numbered(column, int(match[1]))
                found[int(match[1])] = replace(one, max=most or one.max)
        columns += [found[number] for number in sorted(found)] or [column]
    return replace(rules, columns=tuple(columns))
