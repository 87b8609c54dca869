"""Numbered columns, such as race1, race2 and so on, of which a roster may have any number.

The rules as parsed hold only the first. `with_series` fits them to a roster's headers. With
the alias "{date}", columns that are headed by a date belong to the series too.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from core.base.names import fold
from core.rules.model import Column, Rules

DATE_ALIAS = "{date}"
Header = tuple[str, Fraction | None]
"""A column's header, and what the sheet says that the column is out of."""

_NUMBER = "[1-9][0-9]{0,2}"
_DAY = "[0-3]?[0-9](?:st|nd|rd|th)?"
_YEAR = "(?:[0-9]{2}){1,2}"
_DAY_IN_FIGURES = (
    rf"(?:{_YEAR}[-/.] ?)?[0-3]?[0-9][-/.] ?[0-3]?[0-9](?:[-/.] ?{_YEAR})?\.?"
    r"|(?:[0-9]{4}년 ?)?[01]?[0-9]월 ?[0-3]?[0-9]일"
)
_MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
    "|(?:янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)[а-я]{0,5})"
)
_DAY_IN_WORDS = rf"(?:{_DAY}[-/. ]*{_MONTH}|{_MONTH}[-/. ]*{_DAY})\.?(?:[-/, ]+{_YEAR})?"
_DATE = rf"(?<![\w.])(?:{_DAY_IN_FIGURES}|{_DAY_IN_WORDS})(?:t(?=[0-9])|(?!\w))"


def is_dated(header: str) -> bool:
    """Whether it holds a date, as "14/06", "Sat 14 Jun pm" and "R3 Jun 14" do."""
    return re.search(_DATE, fold(header)) is not None


def takes_dates(column: Column) -> bool:
    return bool(column.series) and DATE_ALIAS in column.aliases


def _stems(column: Column) -> list[str]:
    """What a column's name and aliases begin with."""
    names = [name for name in (column.name, *column.aliases) if name != DATE_ALIAS]
    if column.name == column.series:
        return names
    return [name.removesuffix("1") for name in names]


def numbered(column: Column, number: int) -> Column:
    """The series' column of this number. `column` is the series as declared, or its first."""
    name, *aliases = (f"{stem}{number}" for stem in _stems(column))
    if DATE_ALIAS in column.aliases:
        aliases.append(DATE_ALIAS)
    most = column.max
    if column.maxima:
        most = column.maxima[number - 1] if 0 < number <= len(column.maxima) else None
    return replace(column, name=name, aliases=tuple(aliases), max=most)


def _fitted(column: Column, headers: Sequence[Header]) -> list[Column]:
    """The series in the order of its numbers or, if dates head any of it, in the sheet's."""
    stems = "|".join(re.escape(fold(stem).replace(" ", "")) for stem in _stems(column))
    pattern = re.compile(rf"(?:{stems})({_NUMBER})")
    members: dict[int | str, Column] = {}
    for header, most in headers:
        key: int | str
        if match := pattern.fullmatch(fold(header).replace(" ", "")):
            key = int(match[1])
            member = numbered(column, key)
        elif takes_dates(column) and is_dated(header):
            key = fold(header)
            member = replace(numbered(column, len(members) + 1), name=header, aliases=())
        else:
            continue
        aliases = tuple(alias for alias in member.aliases if alias != DATE_ALIAS)
        members[key] = replace(member, aliases=aliases, max=most or member.max)
    if not members:
        return [column]
    if all(isinstance(key, int) for key in members):
        return [members[number] for number in sorted(members)]
    return list(members.values())


def with_series(rules: Rules, headers: Iterable[Header]) -> Rules:
    """The rules with a column for each header that belongs to a series.

    What the sheet says that such a column is out of becomes its `max`.
    """
    if not any(column.series for column in rules.columns):
        return rules
    declared = {fold(column.name) for column in rules.columns if not column.series}
    free = [  # a dated header that the rules declare by name is no member of a series
        (name, most) for name, most in headers if not (fold(name) in declared and is_dated(name))
    ]
    columns = []
    for column in rules.columns:
        if column.series:
            columns += _fitted(column, free)
        else:
            columns.append(column)
    return replace(rules, columns=tuple(columns))
