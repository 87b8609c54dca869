"""Spots rows that are not candidates: totals, averages, maxima and repeated headers.

A row whose only word is a plain label is skipped. Any other row that hints at a summary is
skipped only if its figures bear that out; if they do not and doubt remains, it is kept with a
warning.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.names import is_name_header
from core.base.problems import Place, Problem, ProblemLog
from core.readers.header import is_figure
from core.values.cells import Cells
from core.values.number import lenient_numbers

_WORDS = (
    "totals?|averages?|avg|mean|median|minimum|maximum|합 ?계|총계|소계|총합|평 ?균|만점|배점|"
    "итого?|всего|сумма|среднее|медиана|максимум|минимум|"
    "gesamt|summe|durchschnitt|promedio|moyenne"
)
_PLAIN = (
    rf"(?:(?:grand|class|group|overall|sub|반|전체|학급|과목|총)[ -]?)?(?:{_WORDS})"
    r"(?: ?(?:scores?|points|marks?|점수|значение|по .*))?|std\.? ?dev|standard deviation|"
    r"out of(?: \d+)?|(?:points|marks) (?:possible|available)|possible points|full marks|"
    r"max(?:imum|\.)? (?:points|scores?|marks?|possible)|계|총점|표준편차|최고점|최저점|"
    r"средний балл|макс(?:имальный|\.) балл|合計|合计|平均"
)
_ENDING = r" ?[:.]?(?: ?\(.*\))?$"
_NAMES = {"max": "max", "макс": "max", "min": "min", "мин": "min", "sum": "", "media": ""}
_LABEL = rf"(?i)^(?:{_PLAIN}|{'|'.join(_NAMES)}){_ENDING}"
_IS_PLAIN = re.compile(rf"(?i)(?:{_PLAIN}){_ENDING}")
_HINT = re.compile(rf"(?i)\b(?:{_WORDS})\b")
_EDGE = 6
"""Summaries stand at a table's ends, so only this many rows at each are looked at closely."""


class _Rows:
    def __init__(self, columns: Sequence[Cells], count: int) -> None:
        self.columns, self.count = columns, count
        self.named = next((c for c in columns if is_name_header(c.header)), None)

    def labelled(self) -> Iterator[int]:
        """The rows whose name, or else first filled cell, is a label or its own header."""
        waiting: pl.Series | None = None
        for cells in filter(None, [self.named, *self.columns]):
            values = arrays.take(cells.values, waiting)
            if values.dtype == pl.String:
                hits = (values.str.contains(_LABEL) | (values == cells.header)).arg_true()
                yield from hits if waiting is None else waiting[hits]
            empty = values.is_null().arg_true()
            waiting = empty if waiting is None else waiting.gather(empty)
            if not len(waiting):
                return

    def cells(self, row: int) -> list[tuple[Cells, str]]:
        return [(c, str(value)) for c in self.columns if (value := c.values[row]) is not None]

    def words(self, row: int) -> list[tuple[Cells, str]]:
        return [(c, text) for c, text in self.cells(row) if any(map(str.isalpha, text))]

    def verdicts(self, row: int, excluded: Sequence[int]) -> Iterator[tuple[Fraction, set[str]]]:
        """Each of the row's figures, and what it is of the other rows' figures in its column."""
        others = arrays.flags(True, self.count).scatter([row, *excluded], False).arg_true()
        is_first = len(others) > 0 and row < others[0]
        if not len(others) or not (is_first or row > others[-1]):
            return
        for cells, text in self.cells(row):
            numbers = lenient_numbers(cells) if is_figure(text) else None
            if numbers is None or (mine := numbers.value[row]) is None:
                continue
            rest, unit = numbers.value.gather(others), numbers.value.unit or 1
            if not (count := int((~rest.is_blank()).sum())):
                continue
            total = rest.num.by_group("sum", arrays.repeat(0, len(rest), pl.UInt32), 1)[0] or 0
            least, most = (Fraction(value, unit) for value in rest.num.extremes)
            places = 0 if numbers.places is None else numbers.places[row]
            slack = Fraction(1, 2) / Fraction(10) ** places
            holds = {
                "sum": count > 1 and abs(mine - Fraction(total, unit)) <= slack,
                "mean": count > 1 and abs(mine - Fraction(total, unit * count)) <= slack,
                "min": mine == least and not is_first,
                "max": mine == most and not is_first,
                "ceiling": mine >= most and is_first,
            }
            yield mine, {kind for kind, is_so in holds.items() if is_so}

    def all_are(self, row: int, kinds: set[str], excluded: Sequence[int]) -> list[Fraction]:
        """The row's figures, if they all are of one of these kinds."""
        figures = []
        for figure, found in self.verdicts(row, excluded):
            if not (kinds := kinds & found):
                return []
            figures.append(figure)
        return figures

    def judge(self, row: int, label: str, excluded: Sequence[int]) -> bool | None:
        """Whether a row with a hint is a summary; None if that stays in doubt."""
        words = self.words(row)
        if (kind := _NAMES.get(label.lower())) is None:
            if any(found & {"sum", "mean"} for _, found in self.verdicts(row, excluded)):
                return True
            return None
        if len(words) > 1:
            return False
        if self.all_are(row, {kind} if kind else {"sum", "mean"}, excluded):
            return True
        figures = self.all_are(row, {"ceiling"}, excluded) if kind == "max" else []
        is_even = len(figures) > 1 and len(set(figures)) == 1
        if is_even or (figures and all(f % 10 == 0 or f % 25 == 0 for f in figures)):
            return True
        return None if figures and all(figure % 5 == 0 for figure in figures) else False


def summary_rows(
    name: str, columns: Sequence[Cells], lines: pl.Series, notes: ProblemLog
) -> list[int]:
    """The rows to skip. Each gets a warning, as does a kept row that may be a summary."""
    rows, count = _Rows(columns, len(lines)), len(lines)
    edges = {*range(min(_EDGE, count)), *range(max(0, count - _EDGE), count)}
    labelled = set(rows.labelled())
    repeats: list[int] = []
    skipped: dict[int, str] = {}
    hinted: dict[int, str] = {}
    for row in sorted(labelled | edges):
        words = rows.words(row)
        own = [text for cells, text in words if cells is rows.named]
        hints = [t for t in own or [t for _, t in words] if _HINT.search(t) or re.match(_LABEL, t)]
        if words and all(cells.header == text for cells, text in rows.cells(row)):
            repeats.append(row)
        elif (
            hints
            and len(words) == 1
            and _IS_PLAIN.match(hints[0])
            and (row in labelled or (rows.named and not own))
        ):
            skipped[row] = hints[0]
        elif hints and (own or row in edges):
            hinted[row] = hints[0]
    doubtful = {}
    for row, label in hinted.items():
        excluded = [*repeats, *skipped, *(near for near in (row - 1, row + 1) if near in hinted)]
        if row in edges:
            verdict = rows.judge(row, label, excluded)
        else:
            verdict = None if _IS_PLAIN.match(label) else False
        if verdict:
            skipped[row] = label
        elif verdict is None:
            doubtful[row] = label

    def warn(row: int, text: Message) -> Problem:
        return Problem(text, Place(name, lines[row]))

    def about_skipped(row: int) -> Problem:
        text = msg(
            "the row “{label}” is a summary, so it is skipped. If it is a candidate, give "
            "their name in full.",
            label=excerpt(skipped[row]),
        )
        return warn(row, text)

    def about_doubtful(row: int) -> Problem:
        text = msg(
            "the row “{label}” may be a summary, but it is ranked. If it is one, remove it.",
            label=excerpt(doubtful[row]),
        )
        return warn(row, text)

    notes.warn_each(sorted(skipped), about_skipped)
    notes.warn_each(list(doubtful), about_doubtful)
    last = count - 1
    if count and not rows.words(last) and rows.all_are(last, {"sum", "mean"}, [*repeats, *skipped]):
        text = msg(
            "the last row has no label and is the sum or mean of the others, but it is ranked. "
            "If it is a summary, label it Total or remove it."
        )
        notes.warnings.append(warn(last, text))
    return [*repeats, *skipped]
