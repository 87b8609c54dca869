"""Works a question's key out from the points that a form gave for each answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

import polars as pl

from core.frames.frame import Frame
from core.readers.purposes.questions import points_beside
from core.rules.answer_key import Order
from core.standings.answer_cells import answer_cells
from core.values.answers import Entry, literal, plain_answer

_NUMBER = r"-?[0-9]{1,9}(?:[.,][0-9]{1,9})?"
_POINTS = rf"(?:(?P<got>{_NUMBER})|-*)(?: ?/ ?(?P<most>{_NUMBER}))?"
"""Such as 1, 0.50 / 1, or -- / 1 for an answer that is not marked yet."""
_MOST_SPELLINGS = 2_000
"""A question with more different answers is an essay. More would be slow, and find no key."""
_MOST_RIGHT = 6
"""With more different right answers, a person judged them. More would make unreadable keys."""


@dataclass(frozen=True)
class Marked:
    """What a form's points show of one question."""

    key: str
    """'' if nobody was right, or if no key would give everyone the points that they got."""
    right: Decimal | None
    """None if nobody got any, and the form does not say what they are out of."""
    wrong: Decimal = Decimal(0)
    order: Order | None = None


def _number(text: str) -> Decimal:
    number = Decimal(text.replace(",", "."))
    return Decimal(int(number)) if number == int(number) else number.normalize()


def _key(right: Sequence[str], wrong: Sequence[str], entry_of: Callable[[str], Entry]) -> str:
    """One that takes all of `right` and none of `wrong`, or ''."""
    entries: list[str] = []
    for answer in right:
        if entry_of("|".join(entries)).accepts(plain_answer(answer)):
            continue
        if len(entries) == _MOST_RIGHT:
            return ""
        entries.append(literal(answer.removesuffix(";") or answer))
    key = "|".join(entries)
    accepts = entry_of(key).accepts
    takes_all = all(accepts(plain_answer(answer)) for answer in right)
    return key if takes_all and not any(accepts(plain_answer(answer)) for answer in wrong) else ""


def _key_and_order(
    right: Sequence[str], wrong: Sequence[str], decimal_mark: str | None
) -> tuple[str, Order | None]:
    """The points also show whether a list had to be in order, if anyone gave it in another."""
    in_any_order = _key(right, wrong, partial(Entry, decimal_mark=decimal_mark))
    in_order = _key(right, wrong, partial(Entry, decimal_mark=decimal_mark, is_ordered=True))
    if in_any_order == in_order:
        return in_order, None
    return (in_any_order, "any") if in_any_order else (in_order, "matters")


def _by_points(pairs: pl.DataFrame) -> tuple[dict[Decimal, list[str]], set[Decimal]]:
    """The answers that got each number of points, and all that the points are said to be out of."""
    by_points: dict[Decimal, list[str]] = {}
    maxima = set()
    for answer, text in pairs.iter_rows():
        match = re.fullmatch(_POINTS, text)
        if match and match["most"]:
            maxima.add(_number(match["most"]))
        if match and match["got"] and answer:
            by_points.setdefault(_number(match["got"]), []).append(answer)
    return by_points, maxima


def _marked(frame: Frame, question: str, points: str, decimal_mark: str | None) -> Marked | None:
    """None if the form gives no points for it, as for a name."""
    answers = answer_cells(frame, question, decimal_mark).cast(pl.String)
    pairs = pl.DataFrame({"answer": answers, "points": frame.text(points)})
    pairs = pairs.drop_nulls("points").unique(maintain_order=True)
    by_points, maxima = _by_points(pairs.head(_MOST_SPELLINGS))
    if maxima == {0} or not (maxima or by_points):
        return None
    most = max(maxima or by_points)
    if most <= 0:
        return Marked("", None)
    right = by_points.pop(most, [])
    has_part_marks = len(by_points) > 1 or any(got > 0 for got in by_points)
    if has_part_marks or len(pairs) > _MOST_SPELLINGS:
        return Marked("", most)
    least, wrong = next(iter(by_points.items()), (Decimal(0), []))
    key, order = _key_and_order(right, wrong, decimal_mark)
    return Marked(key, most, least, order)


def marked_by_form(frame: Frame, decimal_mark: str | None) -> dict[str, Marked | None]:
    """For each column that has one of points beside it."""
    pairs = points_beside(frame.columns).items()
    return {question: _marked(frame, question, points, decimal_mark) for question, points in pairs}
