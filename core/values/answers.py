r"""Whether an answer is the one that a key asks for.

A key's `|`, `,` and `;` have a meaning, but a form's options may hold them too. So an answer that
equals the key's whole text is always right, and a backslash takes a sign's meaning away, as in
`a\|b`. Where the answers given show that a key has two readings, `Entry.is_guess` says so.
"""

import re
from collections.abc import Iterable
from fractions import Fraction

from core.base.names import fold

_ESCAPED = re.compile(r"\\([*|,;])")
_ESCAPED_AND = re.compile(r"\\[,;]")
_OR = re.compile(r"(?<!\\)\|")
_AND = re.compile(r"(?<!\\)[,;]")
_GUARDED = re.compile(r'="(.*)"|\'([-+=\d].*)')
_NUMBER = re.compile(r"([-+]?) ?([0-9., ]{1,40}?) ?(%?)")
_IN_THOUSANDS = r"[1-9][0-9]{{0,2}}(?:{mark}[0-9]{{3}})+"
_WITH_DECIMAL_COMMA = re.compile(r"[0-9]+,[0-9]+")
_WITH_THOUSANDS = re.compile(_IN_THOUSANDS.format(mark=","))


def literal(answer: str) -> str:
    """The key that asks for just this answer. A list is still read as a list."""
    return "\\*" if answer == "*" else answer.replace("|", "\\|")


def plain_answer(text: str) -> str:
    """The form in which two spellings of one answer are equal."""
    if guarded := _GUARDED.fullmatch(text):
        text = guarded[1] or guarded[2] or ""
    return fold(text)


def _value(digits: str, decimal_mark: str) -> Fraction | None:
    whole, _, decimals = digits.partition(decimal_mark)
    group_mark = "[ ,]" if decimal_mark == "." else "[ .]"
    if re.fullmatch(_IN_THOUSANDS.format(mark=group_mark), whole):
        whole = re.sub(group_mark, "", whole)
    if not (whole + decimals).isdecimal():
        return None
    return Fraction(int(whole + decimals), 10 ** len(decimals))


def _numbers(text: str, decimal_mark: str | None) -> frozenset[Fraction]:
    """What a text can be as a number. 1,125 can be two, but 1,000 is only ever a thousand."""
    match = _NUMBER.fullmatch(text)
    if not match:
        return frozenset()
    sign, digits, percent = match.groups()
    with_point = _value(digits, ".")
    with_comma = _value(digits, ",")
    if with_point is None or with_comma is None:
        values = [with_point, with_comma]
    elif decimal_mark == ",":
        values = [with_comma]
    elif decimal_mark or "," not in digits or digits.endswith("0"):
        values = [with_point]
    else:
        values = [with_point, with_comma]
    scale = Fraction(-1 if sign == "-" else 1, 100 if percent else 1)
    return frozenset(value * scale for value in values if value is not None)


def _items(pieces: Iterable[str]) -> tuple[str, ...]:
    """Without the empty piece after a list's last semicolon."""
    return tuple(filter(None, map(str.strip, pieces)))


def items_of(answer: str) -> tuple[str, ...]:
    """What an answer lists, in its own order."""
    return _items(re.split("[,;]", answer))


class _Alternative:
    """One of the answers between a key's bars."""

    def __init__(self, written: str, decimal_mark: str | None) -> None:
        self.text = _ESCAPED.sub(r"\1", written)
        self.numbers = _numbers(self.text, decimal_mark or ".")
        self.has_two_values = len(_numbers(self.text, decimal_mark)) > 1
        self.items = _items(_ESCAPED.sub(r"\1", piece) for piece in _AND.split(written))
        if _WITH_DECIMAL_COMMA.fullmatch(written) and decimal_mark == ",":
            self.items = ()
        self.is_number_or_list = bool(self.numbers) and len(self.items) > 1

    def lists(self, items: tuple[str, ...], is_ordered: bool) -> bool:
        if not items:
            return False
        return items == self.items if is_ordered else sorted(items) == sorted(self.items)


class Entry:
    """What a key says of one question. It is asked about answers in their `plain_answer` form."""

    def __init__(
        self,
        written: str,
        also: Iterable[str] = (),
        decimal_mark: str | None = None,
        *,
        key_mark: str | None = None,
        is_ordered: bool = False,
    ) -> None:
        """`also` are further right answers, in which a bar is only a bar.

        `key_mark` is the key's own decimal mark. With neither mark, a key of 1,125 is 1125.
        A key whose commas are guarded by backslashes is ordered, and so are its further answers.
        """
        self._decimal_mark = decimal_mark
        self._key_mark = key_mark or decimal_mark
        self._is_ordered = is_ordered or bool(_ESCAPED_AND.search(written))
        self._whole = plain_answer(written)
        pieces = [piece.strip() for piece in _OR.split(self._whole)]
        if not all(pieces):  # such as |x|
            pieces = [self._whole]
        self._has_bars = len(pieces) > 1
        self._also = {plain_answer(answer) for answer in also}
        pieces += map(literal, sorted(self._also))
        self._alternatives = [_Alternative(piece, self._key_mark) for piece in pieces if piece]

    @property
    def is_a_list(self) -> bool:
        """Whether it has several items, whose order could matter. 1,000 has only one."""
        return any(
            len(alternative.items) > 1 and not _WITH_THOUSANDS.fullmatch(alternative.text)
            for alternative in self._alternatives
        )

    @property
    def number_with_two_values(self) -> str | None:
        """Such as 1,125, while no decimal mark is known."""
        texts = (each.text for each in self._alternatives if each.has_two_values)
        return next(texts, None)

    def accepts(self, answer: str) -> bool:
        if answer == self._whole:
            return True
        numbers = _numbers(answer, self._decimal_mark)
        items = items_of(answer)
        for alternative in self._alternatives:
            if answer == alternative.text or numbers & alternative.numbers:
                return True
            if alternative.lists(items, self._is_ordered):
                return True
        return False

    def is_guess(self, answer: str, given: set[str]) -> bool:
        """Whether a right answer is so by only one of two likely readings of the key.

        That is `a` under `a|b` where somebody gave `a|b`, and 5,1 under 1,5. `given` has them all.
        """
        if answer == self._whole or answer in self._also:
            return False
        if self._has_bars and self._whole in given:
            return True
        if self._key_mark or not _WITH_DECIMAL_COMMA.fullmatch(answer):
            return False
        return any(
            alternative.is_number_or_list
            and answer != alternative.text
            and alternative.lists(items_of(answer), self._is_ordered)
            for alternative in self._alternatives
        )
