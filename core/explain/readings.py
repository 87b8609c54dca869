"""An applicant's readings, and what evening the readers out did to each."""

from dataclasses import dataclass
from fractions import Fraction

import polars as pl

from core.base.messages import Message, excerpt, msg, msgn
from core.base.names import fold
from core.base.roles import ColumnKey, Role
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.explain.members import member_rows
from core.explain.values import Person, Sentence
from core.formulas import syntax as fx
from core.formulas.function import leniency_calls
from core.rules.describe_panel import method_sentences
from core.rules.model import DEFAULT_DECIMALS
from core.rules.panel import Panel, panel_of
from core.standings.scope import Scope

_MOST_LISTED = 30


def figures_of(readings: Scope, name: str) -> Ratio:
    """A score or a column of numbers, however the rules spell it."""
    for score, values in readings.scores.items():
        if fold(score) == fold(name):
            return values
    return readings.columns[readings.frame.find(name) or name]


def harshness_scores(readings: Scope) -> frozenset[ColumnKey]:
    """The leniencies, and all that is worked out from them."""
    names: set[str] = set()
    for score in readings.rules.scores:
        for node in readings.plan.nodes_of(score):
            if leniency_calls(node) or names.intersection(fx.scores_in(node)):
                names.add(score.name)
    return frozenset((Role.SCORE, name) for name in names)


@dataclass(frozen=True)
class _Reading:
    reader: str
    mark: Fraction | None
    evened: Fraction | None


def _readings_at(readings: Scope, panel: Panel, reader: str, rows: pl.Series) -> list[_Reading]:
    names = readings.frame.text(reader, rows).fill_null("—")
    counted = panel.evening.evened.name if panel.evening else panel.mark
    marks = figures_of(readings, panel.mark).gather(rows).fractions()
    evened = figures_of(readings, counted).gather(rows).fractions()
    return list(map(_Reading, map(excerpt, names), marks, evened))


def _about_reading(reading: _Reading, panel: Panel) -> Message:
    if reading.mark is None or reading.evened is None:
        return msg("The reading by {reader} has no mark, and is left out.", reader=reading.reader)
    mark = fraction_text(reading.mark, DEFAULT_DECIMALS)
    if panel.evening is None:
        return msg("{reader} gave {mark}.", reader=reading.reader, mark=mark)
    places = panel.evening.evened.as_shown.places
    args = {
        "reader": reading.reader,
        "mark": mark,
        "gap": fraction_text(abs(reading.evened - reading.mark), places),
        "evened": fraction_text(reading.evened, places),
    }
    if args["gap"] == "0":
        return msg("{reader} gave {mark}, which stays as it is.", reader=reading.reader, mark=mark)
    if (reading.evened > reading.mark) == panel.is_descending:
        return msg("{reader} gave {mark}, and is harsh by {gap}, so it counts as {evened}.", **args)
    return msg("{reader} gave {mark}, and is lenient by {gap}, so it counts as {evened}.", **args)


def _about_mean(readings: list[_Reading], panel: Panel) -> list[Message]:
    marks = [reading.mark for reading in readings if reading.mark is not None]
    evened = [reading.evened for reading in readings if reading.evened is not None]
    if not (panel.evening and marks and evened):
        return []
    text = msg(
        "The mean was {before} as marked, and is {after} with the readers evened out.",
        before=fraction_text(sum(marks, Fraction(0)) / len(marks), panel.mean.places),
        after=fraction_text(sum(evened, Fraction(0)) / len(evened), panel.mean.places),
    )
    unit = 10**panel.evening.evened.as_shown.places
    if all(unit % mark.denominator == 0 for mark in evened):
        return [text]
    note = msg("These figures are shown rounded. The mean is worked out from the unrounded ones.")
    return [text, note]


def reading_sentences(person: Person) -> list[Sentence]:
    """For a panel's applicant, or for one reading. They name readers, so they are not published."""
    standing = person.standing
    panel = panel_of(standing.all_rules)
    source = standing.with_sources()[-1]
    reader = panel and source.frame.find(panel.reader)
    if not (panel and reader):
        return []
    if standing is source and panel.evening and standing.ranked[person.index]:
        [reading] = _readings_at(source, panel, reader, person.rows)
        texts = [_about_reading(reading, panel)]
    elif standing.name == panel.applicants.name:
        readings = _readings_at(source, panel, reader, member_rows(standing, person.index))
        texts = [_about_reading(reading, panel) for reading in readings[:_MOST_LISTED]]
        if (rest := len(readings) - _MOST_LISTED) > 0:
            texts.append(msgn("There is {n} more reading.", "There are {n} more readings.", rest))
        texts += _about_mean(readings, panel)
    else:
        return []
    if panel.evening:
        texts += method_sentences(panel.evening.is_within_sub_panels)
    return [Sentence(text) for text in texts]
