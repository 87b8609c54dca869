"""The names of the months."""

import re

_MONTHS = [
    names.split()
    for names in (
        "january янв|february фев|march мар|april апр|may ма[йя]|june июн|july июл|august авг|"
        "september сен|october окт|november ноя|december дек"
    ).split("|")
]
MONTH_NAME = "(?:sept|{})".format(
    "|".join(f"{english}|{english[:3]}|{russian}[а-я]{{0,5}}" for english, russian in _MONTHS)
)
"""A pattern for a whole name or a short one, in lower case."""


def month_number(word: str) -> int:
    """0 if the word names no month."""
    for number, (english, russian) in enumerate(_MONTHS, 1):
        if english.startswith(word) or re.match(russian, word):
            return number
    return 0
