"""Splits a key that was typed or pasted in one piece into an answer for each question."""

import re
from collections.abc import Iterator, Sequence

from core.readers.shape.key_labels import is_label
from core.values.answers import literal, plain_answer

_NUMBERED = r"(?:^|[\s,;]+)(?:[Qq]|문)?{number}(?:\.(?!\d)|[):번]|\s?[-–=]\s?(?!\d)|(?=[A-Za-z]\b))"
_ONE_SIGN_EACH = r"(?:[^\W\d_]|[*\s])+|[\d*]+|(?:[\d*]{5}\s+)+[\d*]{1,5}"
"""Such as ABDC, 31425, or either in blocks. Other runs of digits are numbers."""


def _from_cells(text: str, count: int) -> list[str]:
    """A copied row or column. The questions may have been copied with it, above or beside it."""
    rows = [[cell.strip() for cell in line.split("\t")] for line in text.strip("\r\n").splitlines()]
    is_a_column = len(rows) > 2 or (len(rows) == count and len(rows[-1]) != count)
    cells = [row[-1] for row in rows] if is_a_column else rows[-1]
    labels = [position for position, cell in enumerate(cells) if is_label(cell)]
    if labels and len(cells) > count:
        cells = cells[labels[0] + 1 :]
        if len(cells) > count:  # the row of a form has empty points and feedback in between
            cells = list(filter(None, cells))
    return cells


def _numbered(text: str) -> list[str]:
    """Such as “1. A 2. B”. It is empty unless the text begins with 1, and goes on with 2."""
    first = re.match(_NUMBERED.format(number=1), text)
    if not first:
        return []
    answers: list[str] = []
    rest = text[first.end() :]
    while following := re.search(_NUMBERED.format(number=len(answers) + 2), rest):
        answers.append(rest[: following.start()].strip())
        rest = rest[following.end() :]
    return [*answers, rest.strip()] if answers else []


def _signs(text: str) -> list[str]:
    """Each sign of a run, or of blocks of one length. Words such as “Rome Oslo” have none."""
    blocks = text.split()
    is_in_one_case = text in (text.upper(), text.lower())
    are_even = len({len(block) for block in blocks[:-1]}) <= 1 and len(blocks[-1]) <= len(blocks[0])
    if is_in_one_case and are_even and re.fullmatch(_ONE_SIGN_EACH, text):
        return list("".join(blocks))
    return []


def _pieces(text: str, count: int) -> Iterator[list[str]]:
    """By the strongest separator that it has, as the weaker ones may be part of an answer."""
    if "\n" in text:
        lines = [line.strip() for line in text.splitlines()]
        yield lines[1:] if is_label(lines[0]) and len(lines) > count else lines
    elif ";" in text or ", " in text:
        separator = ";" if ";" in text else ", "
        yield [piece.strip() for piece in text.rstrip(";,").split(separator)]
    elif " " in text:
        yield text.split()
    elif "," in text:
        yield text.rstrip(",").split(",")


def _readings(text: str, count: int) -> list[list[str]]:
    """The likeliest first."""
    if "\t" in text.strip():
        return [_from_cells(text, count)]
    text = text.strip()
    if numbered := _numbered(text):
        return [numbered]
    pieces = list(_pieces(text, count))
    signs = _signs(text)
    readings = [signs, *pieces] if text.isupper() else [*pieces, signs]
    return [*filter(None, readings), [text]]


def split_key(text: str, count: int) -> list[str]:
    """The reading that has `count` answers, or else the likeliest, which the caller refuses."""
    readings = _readings(text, count)
    return next((answers for answers in readings if len(answers) == count), readings[0])


def with_option_text(entry: str, given: Sequence[str]) -> str:
    """A key's “B” stands for the option “B) Paris”, where a form has written those out."""
    letter = plain_answer(entry)
    if len(letter) != 1 or letter in map(plain_answer, given):
        return entry
    start = rf"\(?{re.escape(letter)}[.)] "
    options = [answer for answer in given if re.match(start, plain_answer(answer))]
    return literal(options[0]) if len(options) == 1 else entry
