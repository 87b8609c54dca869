"""Asks whether one name among a panel's applicants stands for two people.

Without ids, all that shows it is a name with about twice the readings that the others have.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

import polars as pl

from core.base.answers import Accept, AcceptFirst, TellApart, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion, quoted
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.rules.model import Derivation
from core.values.text import folded

_ABOUT_TWICE = Fraction(5, 3)
"""Five readings beside three are asked about. Less would ask about those who were read again."""
_LEAST_EXCESS = 2
"""One reading more is only a second opinion."""
_MOST_CELLS = 8
"""So many of a reading's cells help the user to tell whose it is, and still fit on a line."""


def _usual_count(counts: pl.Series) -> int:
    """The highest, once the few that may be namesakes' are left out.

    Those are a tenth, or two in a small panel. If more have extra readings, it is a second round.
    """
    few = min(max(2, len(counts) // 10), len(counts) // 3)
    return int(counts.sort(descending=True)[few])


def _reading_text(roster: Roster, applicant: str, index: int) -> Message:
    cells = [roster.cell(index, name) for name in roster.columns if name != applicant]
    texts = [excerpt(cell, 30) for cell in cells if cell][:_MOST_CELLS]
    line = msg("line {line}", line=roster.place(index, applicant).line or "—")
    return msg("{who}: {what}", who=line, what=texts)


def _telling_apart(roster: Roster, applicant: str, rows: Sequence[int]) -> TellApart:
    name = roster.cell(rows[0], applicant)
    taken = set(folded(roster.text(applicant)).unique())
    numbered = (f"{name} ({number})" for number in itertools.count(2))
    free_name = next(text for text in numbered if fold(text) not in taken)
    texts = {roster.ids[index]: _reading_text(roster, applicant, index) for index in rows}
    return TellApart(applicant, name, free_name, texts)


def _doubt(
    roster: Roster, applicant: str, suspects: pl.Series, usual: int, still_open: Sequence[int]
) -> Doubt:
    """It asks about the first of them. `suspects` has the rows of each."""
    rows, *rest = suspects.gather(list(still_open)).to_list()
    question = msg(
        "“{name}” has {count} readings, where most have no more than {usual}. Are these two people "
        "with one name?",
        name=excerpt(roster.cell(rows[0], applicant)),
        count=len(rows),
        usual=usual,
    )
    answers = [
        answer(msg("Two people: tell them apart…"), _telling_apart(roster, applicant, rows)),
        answer(msg("One person"), AcceptFirst()),
    ]
    if rest:
        names = quoted((roster.cell(others[0], applicant) for others in rest), len(rest))
        question = msg("{question} The same goes for {names}.", question=question, names=names)
        answers.append(answer(msg("Each is one person"), Accept()))
    return Doubt(
        question,
        roster.place(rows[0], applicant),
        roster.ref(rows[0]),
        advice=msg("If so, give one of them another name in the file, or add a column of ids."),
        answers=tuple(answers),
    )


def namesake_suspicions(roster: Roster, applicants: Derivation) -> Iterator[Suspicion]:
    column = roster.find(applicants.per[0].source)
    if not column or roster.columns[column].dtype != pl.String:
        return
    readings = pl.DataFrame({"form": folded(roster.text(column))}).with_row_index()
    readings = readings.filter(roster.present).drop_nulls()
    names = readings.group_by("form", maintain_order=True).agg("index", pl.len())
    if names.is_empty():
        return
    usual = _usual_count(names["len"])
    least = max(usual + _LEAST_EXCESS, math.ceil(usual * _ABOUT_TWICE))
    suspects = names.filter(pl.col("len") >= least)
    if suspects.is_empty() or roster.purpose(column) is Purpose.ID:
        return
    subjects = [f"namesakes\n{form}" for form in suspects["form"]]
    describe = partial(_doubt, roster, column, suspects["index"], usual)
    yield Suspicion(DoubtKind.TWICE, subjects, describe)
