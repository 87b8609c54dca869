"""A group's number with its column's header, in the order of that header's language."""

from core.base.names import fold

_AFTER_THE_NUMBER = {
    "학년": "{value}학년",
    "반": "{value}반",
    "조": "{value}조",
    "класс": "{value} класс",
    "курс": "{value} курс",
}
"""Headers whose language puts the number first."""


def group_title(header: str, value: str) -> str:
    """Such as "Year 9", or "2학년"."""
    if value.isdecimal() and fold(header) in _AFTER_THE_NUMBER:
        return _AFTER_THE_NUMBER[fold(header)].format(value=value)
    return f"{header} {value}"
