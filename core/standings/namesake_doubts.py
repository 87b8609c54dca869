"""Asks whether one name among a panel's applicants stands for two people.

Without ids, all that shows it is a name with about twice the readings that the others have. Once
the two are told apart, each later reading under that name could be either's.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

import polars as pl

from core.base.answers import Accept, AcceptFirst, AcceptOthers, SetCells, TellApart, answer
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


def _subjects_of_readings(roster: Roster, rows: Sequence[int]) -> list[str]:
    return [f"whose reading\n{roster.ids[index]}" for index in rows]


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
    telling_apart = _telling_apart(roster, applicant, rows)
    settled = AcceptOthers(tuple(_subjects_of_readings(roster, rows)))
    answers = [
        answer(msg("Two people: tell them apart…"), telling_apart, settled),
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


def _retyped(roster: Roster, column: str) -> dict[int, str]:
    """By index: what the file says where the user has typed another name."""
    in_files: dict[int, str] = {}
    for table, cells in zip(roster.tables, roster.sources[column].parts, strict=True):
        if cells:
            in_files.update(table.differences.cells.get(cells.id, {}))
    if not in_files:
        return {}
    return {index: in_files[row] for row, index in roster.indices_of_rows(in_files).items()}


def _whose_reading(
    roster: Roster, column: str, rows: Sequence[int], others: list[str], still_open: Sequence[int]
) -> Doubt:
    """It asks about the first of them. `others` are what the namesakes are now called."""
    index = rows[still_open[0]]
    name = excerpt(roster.cell(index, column))
    question = msg(
        "Several applicants are called “{name}” in the file. Whose reading is this? {reading}",
        name=name,
        reading=_reading_text(roster, column, index),
    )
    answers = [answer(msg("“{text}”", text=name), AcceptFirst())]
    for other in others:
        typing = SetCells({(roster.ids[index], column): other})
        answers.append(answer(msg("“{text}”", text=excerpt(other)), typing))
    return Doubt(question, roster.place(index, column), roster.ref(index), answers=tuple(answers))


def _later_readings(roster: Roster, column: str, names: pl.DataFrame) -> Iterator[Suspicion]:
    """A namesake has a name that only the user typed, over one that other readings still have."""
    retyped = _retyped(roster, column)
    if not retyped:
        return
    is_typed = pl.col("index").list.eval(pl.element().is_in(list(retyped))).list.all()
    namesakes: dict[str, list[str]] = {}
    for rows in names.filter(is_typed)["index"].to_list():
        [in_file] = folded(pl.Series([retyped[rows[0]]]))
        namesakes.setdefault(in_file, []).append(roster.cell(rows[0], column))
    shared = names.filter(pl.col("form").is_in(list(namesakes)) & ~is_typed)
    for form, rows in shared.select("form", "index").iter_rows():
        describe = partial(_whose_reading, roster, column, rows, namesakes[form])
        yield Suspicion(DoubtKind.TWICE, _subjects_of_readings(roster, rows), describe)


def namesake_suspicions(roster: Roster, applicants: Derivation) -> Iterator[Suspicion]:
    column = roster.find(applicants.per[0].source)
    if not column or roster.columns[column].dtype != pl.String:
        return
    readings = pl.DataFrame({"form": folded(roster.text(column))}).with_row_index()
    readings = readings.filter(roster.present).drop_nulls()
    names = readings.group_by("form", maintain_order=True).agg("index", pl.len())
    if names.is_empty() or roster.purpose(column) is Purpose.ID:
        return
    yield from _later_readings(roster, column, names)
    usual = _usual_count(names["len"])
    least = max(usual + _LEAST_EXCESS, math.ceil(usual * _ABOUT_TWICE))
    suspects = names.filter(pl.col("len") >= least)
    if suspects.is_empty():
        return
    subjects = [f"namesakes\n{form}" for form in suspects["form"]]
    describe = partial(_doubt, roster, column, suspects["index"], usual)
    yield Suspicion(DoubtKind.TWICE, subjects, describe)
