"""Splits a key that was typed or pasted in one piece into an answer for each question."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest

from core.base.names import fold
from core.readers.shape.key_labels import is_label
from core.values.answers import literal, plain_answer

_NUMBERED = r"(?:^|[\s,;]+)(?:[Qq]|문)?{number}(?:\.(?!\d)|[):번]|\s?[-–=]\s?(?!\d)|(?=[A-Za-z]\b))"
_ONE_SIGN_EACH = r"(?:[^\W\d_]|[*\s])+|[\d*]+|(?:[\d*]{5}\s+)+[\d*]{1,5}"
"""Such as ABDC, 31425, or either in blocks. Other runs of digits are numbers."""
_LABELLED = re.compile(r"((?:[Qq]|문)\d+)(?:\s*[.):=–-]\s*|\s+)(.+)|(\d+)(?:[.):]\s+|번\s*)(.+)")
"""Such as “Q2 B” or “2. B”."""
_NUMBER_IN_NAME = re.compile(r"\D{0,12}(\d{1,4})\D?$|[Qq]?(\d{1,4})[.):] ")
"""Such as Q2, Question 2, 2번 or “2. Which is…”."""
_FIRST_WORDS = (r"[^\n:;,]+", r"\w+ \w{2,}(?= )", r"\w+(?= )")
"""Where a key's title may end, the longest first."""

Given = Callable[[str], Sequence[str]]
"""Lists the answers that were given in a column."""


class StrayLabelError(ValueError):
    """The key labels an answer with something that is no question, or with one question twice."""

    def __init__(self, label: str) -> None:
        super().__init__(label)
        self.label = label


def _number_in(name: str) -> int | None:
    match = _NUMBER_IN_NAME.match(name)
    return int(match[1] or match[2]) if match else None


class _Questions:
    """The columns that a key is for."""

    def __init__(self, columns: Sequence[str], given: Given) -> None:
        self.count = len(columns)
        self._columns = columns
        self._given = given
        self._names = [fold(column) for column in columns]
        self._numbers = [_number_in(column) for column in columns]
        if None in self._numbers or len(set(self._numbers)) < self.count:
            self._numbers = [*range(1, self.count + 1)]

    def is_title(self, text: str, position: int = 0) -> bool:
        """Such as KEY. But “Correct” is an answer if somebody gave it to the question there."""
        if not is_label(text):
            return False
        given = self._given(self._columns[position]) if position < self.count else ()
        return plain_answer(text) not in map(plain_answer, given)

    def position_of(self, label: str) -> int | None:
        if fold(label) in self._names:
            return self._names.index(fold(label))
        number = _number_in(label)
        return self._numbers.index(number) if number in self._numbers else None

    def by_name(self, labels: Sequence[str], answers: Sequence[str]) -> list[str] | None:
        """None unless every question is named, as in a copy of the file's own header."""
        named = dict(zip(map(fold, labels), answers, strict=False))
        if len(named) == len(labels) and named.keys() >= set(self._names):
            return [named[name] for name in self._names]
        return None

    def in_order(self, labels: Sequence[str], answers: Sequence[str]) -> list[str]:
        """The answers, moved to where their labels say. Labels that say nothing move none."""
        positions = [self.position_of(label) for label in labels]
        numbers = [_number_in(label) for label in labels]
        counts_from_one = numbers == [*range(1, len(labels) + 1)]
        if counts_from_one and set(positions) == {None}:
            return list(answers)
        is_astray = [
            number is not None if position is None else position != place
            for place, (position, number) in enumerate(zip(positions, numbers, strict=True))
        ]
        if not any(is_astray):
            return list(answers)
        placed: dict[int, str] = {}
        for label, position, answer in zip(labels, positions, answers, strict=True):
            if position is None or position in placed:
                raise StrayLabelError(label)
            placed[position] = answer
        return [placed[position] for position in sorted(placed)]


def _is_a_column(rows: Sequence[Sequence[str]], questions: _Questions) -> bool:
    if len(rows) != 2:
        return len(rows) > 2
    has_labels_beside = all(questions.position_of(row[0]) is not None for row in rows)
    if len(rows[-1]) == 2 and has_labels_beside:
        return True
    return len(rows) == questions.count and len(rows[-1]) != questions.count


def _labelled_cells(text: str, questions: _Questions) -> list[tuple[str, str]]:
    """Each cell of the key, after what stands above or beside it, or ''."""
    rows = [[cell.strip() for cell in line.split("\t")] for line in text.strip("\r\n").splitlines()]
    if _is_a_column(rows, questions):
        return [(row[0] if len(row) > 1 else "", row[-1]) for row in rows]
    above = rows[0] if len(rows) > 1 else []
    return list(zip_longest(above[: len(rows[-1])], rows[-1], fillvalue=""))


def _from_cells(text: str, questions: _Questions) -> list[str]:
    """A copied row or column. The questions may have been copied with it."""
    cells = _labelled_cells(text, questions)
    if answers := questions.by_name(*zip(*cells, strict=True)):
        return answers
    titles = [place for place, (_, cell) in enumerate(cells) if questions.is_title(cell, place)]
    if titles:
        cells = cells[titles[0] + 1 :]
        if len(cells) > questions.count:  # a form's row has empty points and feedback in between
            cells = [(label, cell) for label, cell in cells if cell]
    return questions.in_order([label for label, _ in cells], [cell for _, cell in cells])


def _without_title(text: str, questions: _Questions) -> str:
    for pattern in _FIRST_WORDS:
        words = re.match(pattern, text)
        if words and words.end() < len(text) and questions.is_title(words[0].strip()):
            return text[words.end() :].lstrip(":;,").strip()
    return text


def _labelled(pieces: Sequence[str], questions: _Questions) -> list[str]:
    """Such as “Q2: B” and “Q1: A”. It is empty unless each piece has a label."""
    matches = list(filter(None, map(_LABELLED.fullmatch, pieces)))
    if len(matches) < len(pieces):
        return []
    labels = [match[1] or match[3] for match in matches]
    return questions.in_order(labels, [match[2] or match[4] for match in matches])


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


def _pieces(text: str) -> list[str]:
    """By the strongest separator that it has, as the weaker ones may be part of an answer."""
    if "\n" in text:
        return [line.strip() for line in text.splitlines()]
    if ";" in text or ", " in text:
        separator = ";" if ";" in text else ", "
        return [piece.strip() for piece in text.rstrip(";,").split(separator)]
    if " " in text:
        return text.split()
    return text.rstrip(",").split(",") if "," in text else []


def _readings(text: str, questions: _Questions) -> list[list[str]]:
    """The likeliest first."""
    if "\t" in text.strip():
        return [_from_cells(text, questions)]
    text = _without_title(text.strip(), questions)
    if not text:
        return [[]]
    pieces = _pieces(text)
    numbered = _numbered(text)
    if len(pieces) >= len(numbered) and (labelled := _labelled(pieces, questions)):
        return [labelled]
    if numbered:
        return [numbered]
    signs = _signs(text)
    readings = [signs, pieces] if text.isupper() else [pieces, signs]
    return [*filter(None, readings), [text]]


def split_key(text: str, columns: Sequence[str], given: Given) -> list[str]:
    """The reading with an answer for each column, or else the likeliest, which the caller refuses.

    A title such as KEY is no answer. Labels such as Q2 say which question an answer is for, and
    one that fits none raises `StrayLabelError`.
    """
    readings = _readings(text, _Questions(columns, given))
    return next((answers for answers in readings if len(answers) == len(columns)), readings[0])


def with_option_text(entry: str, given: Sequence[str]) -> str:
    """A key's “B” stands for the option “B) Paris”, where a form has written those out."""
    letter = plain_answer(entry)
    if len(letter) != 1 or letter in map(plain_answer, given):
        return entry
    start = rf"\(?{re.escape(letter)}[.)] "
    options = [answer for answer in given if re.match(start, plain_answer(answer))]
    return literal(options[0]) if len(options) == 1 else entry
