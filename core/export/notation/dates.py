"""A date as the user's language writes it on a document."""

from datetime import date

from core.base.messages import msg, tr

_MONTHS = (
    msg("January"),
    msg("February"),
    msg("March"),
    msg("April"),
    msg("May"),
    msg("June"),
    msg("July"),
    msg("August"),
    msg("September"),
    msg("October"),
    msg("November"),
    msg("December"),
)
"""Translated as they stand in a date, which in Russian is the genitive."""


def written_date(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)


def day_of(time: str) -> str:
    """For a time as a project stores it. One that was altered by hand stays as it is."""
    try:
        return written_date(date.fromisoformat(time[:10]))
    except ValueError:
        return time[:10]
