"""The steps in which a cell is varied, and the trial of one value in it."""

from fractions import Fraction

from core.base.cache import Cache
from core.exact.digits import fraction_text
from core.frames.frame import Typed
from core.frames.roster import Roster
from core.project import edits
from core.standings.evaluate import evaluate
from core.standings.result import Result


def steps_in_one(typed: Typed) -> int:
    """How many steps make 1. A column that has tenths moves in tenths."""
    return 1 if typed.type.is_whole else typed.value.unit or 1


def _decimal_mark(roster: Roster, index: int, column: str) -> str:
    """That of the table which holds this cell, or else of the first that has the column."""
    source = roster.sources[column]
    row = index if source.pick is None else source.pick[index]
    if row is None:
        table = next(number for number, cells in enumerate(source.parts) if cells)
    else:
        table = roster.locate(row)[0]
    return roster.typed[column].marks[table]


def _with_places_of(time: str, step: str) -> str:
    """4:17 is 4:17.0 among times that have tenths."""
    places = len(step.partition(".")[2])
    seconds, _, fraction = time.partition(".")
    return f"{seconds}.{fraction.ljust(places, '0')}" if places else time


def cell_text(roster: Roster, index: int, column: str, value: Fraction) -> str:
    """The value as it would be typed into this cell."""
    typed = roster.typed[column]
    spell = typed.type.spell or fraction_text
    text = spell(100 * value if typed.is_percent else value)
    if typed.type.spell:
        text = _with_places_of(text, fraction_text(Fraction(1, steps_in_one(typed))))
    elif len(text.partition(".")[2]) == 3:  # 1.234 could be read two ways
        text += "0"
    text = text.replace(".", _decimal_mark(roster, index, column)).join(typed.affixes)
    if typed.is_percent:
        text += "%"
    return text


def result_with(result: Result, index: int, column: str, value: Fraction, cache: Cache) -> Result:
    """What the project would give with this value typed into one cell."""
    roster = result.roster
    text = cell_text(roster, index, column, value)
    return evaluate(edits.set_cells(result.project, {(roster.ids[index], column): text}), cache)
