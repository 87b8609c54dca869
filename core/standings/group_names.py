"""A group's name with what it is: "Year 9" for a bare 9, and "Class: 7A"."""

import re
from typing import TYPE_CHECKING

from core.base.group_titles import group_title
from core.base.messages import tr
from core.base.names import fold
from core.readers.table import SHEET_COLUMN

if TYPE_CHECKING:
    from core.standings.standing import Standing

_CLASS_NAME = r"\d\d?(?:[ -]?[^\W\d_]|-\d\d?)"
"""Such as 7A or 1-3."""
_UNSPACED = r"[\u3040-\u9fff\uac00-\ud7a3]+"
"""Korean, Chinese and Japanese join a word to the one before it."""


def group_heading(standing: "Standing", group: int) -> str:
    """For a heading or a list. It is '' if the standing has no groups."""
    return ", ".join(value_heading(header, value) for header, value in _values(standing, group))


def group_in_a_sentence(standing: "Standing", group: int) -> str:
    """Only a bare number gets its header: "in Year 9", but "in 7A"."""
    return ", ".join(_phrase(header, value) for header, value in _values(standing, group))


def _values(standing: "Standing", group: int) -> list[tuple[str, str]]:
    """The name of each column or score that the groups go by, with this group's value."""
    groups = standing.groups
    if not groups.dividers:
        return []
    first = standing.ranking.order.slice(groups.starts[group], 1)
    return [(divider.key[1], divider.text(first)[0] or "") for divider in groups.dividers]


def _phrase(header: str, value: str) -> str:
    return value_heading(header, value) if value.isdecimal() or not value else value


def value_heading(header: str, value: str) -> str:
    if header == SHEET_COLUMN:  # which says only where the rows were
        is_class = re.fullmatch(_CLASS_NAME, value)
        return tr("Class: {name}", name=value) if is_class else value or tr("not given")
    if _repeats(header, value):
        return value
    title = header[:1].upper() + header[1:] if header.islower() else header
    if not value.isdecimal():
        return f"{title}: {value or tr('not given')}"
    return group_title(title, value)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", fold(text)))


def _repeats(header: str, value: str) -> bool:
    """Whether the value has a word of the header already, as "Year 9" has of "Year group"."""
    if re.fullmatch(_UNSPACED, header) and value.endswith(header):
        return True
    return not _words(header).isdisjoint(_words(value))
