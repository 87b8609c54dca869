"""Spots rows that are not candidates: totals, averages, maxima and repeated headers."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

import polars as pl

from core import series as sr
from core.messages import Message, excerpt, msg
from core.names import fold
from core.problems import Place, Problem, Report
from core.readers.header import is_figure
from core.roster.numbers import lenient_numbers
from core.roster.roster import NAME_LIKE
from core.roster.table import Cells

_CERTAIN = (
    r"(?:(?:grand|class|group|overall|sub)[ -]?)?(?:totals?|averages?|avg|mean|median)"
    r"(?: (?:scores?|points|marks?))?|std\.? ?dev|standard deviation|minimum|maximum|"
    r"out of|(?:points|marks) (?:possible|available)|possible points|full marks|"
    r"max(?:imum|\.)? (?:points|scores?|marks?|possible)|"
    r"(?:반|전체|학급|과목)? ?(?:합 ?계|총계|소계|총합|평 ?균)|"
    r"계|총점|표준편차|최고점|최저점|만점|배점|"
    r"итого?|всего|сумма|среднее(?: значение)?|средний балл|медиана|максимум|минимум|"
    r"макс(?:имальный|\.) балл|gesamt|summe|durchschnitt|promedio|moyenne|合計|合计|平均"
)
_COULD_BE_A_NAME = "max|min|sum|media|suma|макс|мин"
_LABEL = rf"(?i)^(?:{_CERTAIN}|{_COULD_BE_A_NAME}) ?[:.]?(?: ?\(.*\))?$"
_MOST_CHECKED = 200


class _Rows:
    def __init__(self, columns: Sequence[Cells], count: int) -> None:
        self.columns, self.count = columns, count
        self.named = next((c for c in columns if fold(c.header) in NAME_LIKE), None)

    def labelled(self) -> Iterator[tuple[int, Cells]]:
        """The rows whose name, or else first filled cell, is a label or its own header."""
        waiting: pl.Series | None = None
        for cells in filter(None, [self.named, *self.columns]):
            values = sr.taken(cells.values, waiting)
            if values.dtype == pl.String:
                hits = (values.str.contains(_LABEL) | (values == cells.header)).arg_true()
                yield from ((row, cells) for row in (hits if waiting is None else waiting[hits]))
            empty = values.is_null().arg_true()
            waiting = empty if waiting is None else waiting.gather(empty)
            if not len(waiting):
                return

    def cells(self, row: int) -> list[tuple[Cells, str]]:
        return [(c, str(c.values[row])) for c in self.columns if c.values[row] is not None]

    def words(self, row: int) -> int:
        return sum(not is_figure(text) for _, text in self.cells(row))

    def summarises(self, row: int, label: str, excluded: Sequence[int]) -> bool:
        """Whether the row's figures are what its label says of the other rows'."""
        others = sr.flags(True, self.count).scatter([row, *excluded], False).arg_true()
        is_first = not len(others) or row < others[0]
        if len(others) < 1 + (not label) or not (is_first or row > others[-1]):
            return False
        is_max = label in ("max", "макс")
        possible = (
            {"max", "ceiling"}
            if is_max
            else {"min"}
            if label in ("min", "мин")
            else {"sum", "mean"}
        )
        figures = 0
        for cells, text in self.cells(row):
            numbers = lenient_numbers(cells) if is_figure(text) else None
            if numbers is None or (mine := numbers.value[row]) is None:
                continue
            rest, unit = numbers.value.gather(others), numbers.value.unit or 1
            count = int((~rest.is_blank()).sum())
            if not count:
                continue
            total = rest.num.by_group("sum", sr.filled(0, len(rest), pl.UInt32), 1)[0] or 0
            least, most = (Fraction(value, unit) for value in rest.num.extremes)
            slack = Fraction(1, 2) / Fraction(10) ** (
                0 if numbers.places is None else numbers.places[row]
            )
            holds = {
                "sum": abs(mine - Fraction(total, unit)) <= slack,
                "mean": abs(mine - Fraction(total, unit * count)) <= slack,
                "min": mine == least and not is_first,
                "max": mine == most and not is_first,
                "ceiling": is_first and mine >= most and (mine % 5 == 0 or self._is_even(row)),
            }
            possible, figures = {kind for kind in possible if holds[kind]}, figures + 1
            if not possible:
                return False
        return figures > 0

    def _is_even(self, row: int) -> bool:
        figures = [text for _, text in self.cells(row) if is_figure(text)]
        return len(figures) > 1 and len(set(figures)) == 1


def summary_rows(name: str, columns: Sequence[Cells], lines: pl.Series, notes: Report) -> list[int]:
    """The rows to skip. Each gets a warning, as does a last row that may be a summary."""
    rows = _Rows(columns, len(lines))
    labelled = dict(rows.labelled())
    repeats: list[int] = []
    skipped: list[int] = []
    doubtful: list[int] = []
    for row, cells in labelled.items():
        text = cells.values[row]
        if text == cells.header and all(c.header == found for c, found in rows.cells(row)):
            repeats.append(row)
        elif re.match(_LABEL, text):
            is_certain = not re.fullmatch(_COULD_BE_A_NAME, text, re.IGNORECASE)
            is_name = rows.named is not None or rows.words(row) == 1
            (skipped if is_certain and is_name else doubtful).append(row)
    for row in doubtful[:_MOST_CHECKED] + doubtful[_MOST_CHECKED:][-5:]:
        excluded = repeats + skipped + [other for other in doubtful if abs(other - row) == 1]
        label = labelled[row].values[row].lower()
        if rows.words(row) == 1 and rows.summarises(row, label, excluded):
            skipped.append(row)

    def warn(row: int, text: Message) -> Problem:
        return Problem(text, Place(name, lines[row]))

    def about_skipped(row: int) -> Problem:
        text = msg(
            "the row “{label}” is a summary, so it is skipped. If it is a candidate, give "
            "their name in full.",
            label=excerpt(labelled[row].values[row]),
        )
        return warn(row, text)

    notes.warn_each(sorted(skipped), about_skipped)
    last = len(lines) - 1
    if last > 1 and not rows.words(last) and rows.summarises(last, "", repeats + skipped):
        text = msg(
            "the last row has no label and is the sum or mean of the others, but it is ranked. "
            "If it is a summary, label it Total or remove it."
        )
        notes.warnings.append(warn(last, text))
    return repeats + skipped
