"""Notices the sheets that were passed over, and perhaps should not have been.

Here `best` is the header of the sheet that is read, and a `rival` that of one passed over.
"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from core.base.doubt_kinds import DoubtKind
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.readers.purposes.headers import Hint, read_header, says_name
from core.readers.shape.header import HeaderGuess, is_figure
from core.readers.shape.labels import Label, read_label
from core.readers.table import Unsettled
from core.rules.needs import Need

HIDDEN = "hidden"
"""Its words are the sheet, the likeliest visible one or '', and that one's spellings."""
NEAR = "near"
"""Its words are the sheet and its spellings.

A spelling is three words: the rules' name, the header in the sheet that is read, and the other's.
"""
_LEAST_LIKENESS = 0.75
"""The least likeness of two spellings of one header. Lower catches worse misspellings, and offers
more sheets of other subjects."""
_NOTE = re.compile(r"(?<=\S) ?(\(.*\)|\[.*\]|/ ?\d+)$")
"""What follows a column's name, such as its maximum."""


def _name_column(header: HeaderGuess) -> int | None:
    """The column that says who a row is: by its header, or else the text that differs most."""
    distinct = {}
    for column, name in enumerate(header.row.cells):
        cells = {row.cell(column) for row in header.below} - {""}
        if name and 2 * sum(map(is_figure, cells)) < len(cells):
            distinct[column] = (says_name(name), len(cells))
    return max(distinct, key=distinct.__getitem__, default=None)


def _people(header: HeaderGuess) -> set[str]:
    column = _name_column(header)
    if column is None:
        return set()
    return {fold(row.cell(column)) for row in header.below} - {""}


def _has_other_people(best: HeaderGuess, rival: HeaderGuess) -> bool:
    people = _people(rival)
    return 2 * len(people & _people(best)) <= len(people)


def _is_shortened(first: str, second: str) -> bool:
    """Whether one begins the other, as with Eng and English, or Maths and Mathematics."""
    shorter, longer = sorted([first, second], key=len)
    stem = shorter[:-1] if len(shorter) > 4 else shorter
    fewest_letters = 3 if stem.isascii() else 2
    return longer.startswith(stem) and len(stem) >= fewest_letters


def _likeness(first: str, second: str, allows_longer: bool) -> float:
    """From 0 to 1, by difflib's Ratcliff/Obershelp ratio. Round 1 is not at all like Round 2."""
    first = fold(first)
    second = fold(second)
    if allows_longer:
        first = _NOTE.sub("", first)
        second = _NOTE.sub("", second)
        if first.startswith(second + " ") or second.startswith(first + " "):  # Maths out of 100
            return _LEAST_LIKENESS
    if re.findall(r"\d+", first) != re.findall(r"\d+", second):
        return 0
    likeness = SequenceMatcher(None, first, second).ratio()
    if allows_longer and _is_shortened(first, second):
        return max(likeness, _LEAST_LIKENESS)
    return likeness


def _nearest(names: Sequence[str], spellings: Sequence[str], allows_longer: bool) -> str:
    """The name that is most like one of the spellings; '' if none is like enough."""
    likeness = {}
    for name in names:
        likeness[name] = max(_likeness(spelling, name, allows_longer) for spelling in spellings)
    alike = [name for name in likeness if likeness[name] >= _LEAST_LIKENESS]
    return max(alike, key=likeness.__getitem__, default="")


def _missing(best: HeaderGuess, rival: HeaderGuess) -> list[Need]:
    return [need for need in best.needs if best.finder.find(need) and not rival.finder.find(need)]


def _is_same_kind(best: HeaderGuess, rival: HeaderGuess, stand_ins: Sequence[str]) -> bool:
    """Whether it lists people under much the same header. A summary lists classes or figures."""
    names = set(map(fold, best.row.filled))
    rival_names = set(map(fold, rival.row.filled))
    shared = len(names & rival_names) + len(stand_ins)
    if 2 * shared < max(len(names), len(rival_names)) or not rival.below:
        return False
    column = _name_column(best)
    if column is None:
        return bool(names & rival_names)
    name = best.row.cells[column]
    if fold(name) in rival_names or (says_name(name) and any(map(says_name, rival_names))):
        return True
    return any(_likeness(name, spelt, allows_longer=True) >= _LEAST_LIKENESS for spelt in stand_ins)


def _spellings(best: HeaderGuess, rival: HeaderGuess) -> list[str]:
    """How the rival spells each needed column that it lacks; empty unless it has them all."""
    known = set(map(fold, best.row.filled))
    spare = [name for name in rival.row.filled if fold(name) not in known]
    allows_longer = _has_other_people(best, rival)
    spellings: dict[str, tuple[str, str]] = {}
    stand_ins = []
    for need in _missing(best, rival):
        header = best.row.cells[best.finder.find(need)[0]]
        nearest = _nearest(spare, (header, *need.spellings), allows_longer)
        if not nearest:
            return []
        spare.remove(nearest)
        stand_ins.append(nearest)
        if need.is_numbered:  # one alias serves the whole series
            nearest = nearest.rstrip("0123456789 ")
        spellings.setdefault(nearest, (need.name, header))
    if not _is_same_kind(best, rival, stand_ins):
        return []
    words = []
    for spelt, (name, header) in spellings.items():
        words += [name, header, spelt]
    return words


def near_sheets(best: HeaderGuess, rivals: Sequence[HeaderGuess]) -> list[Unsettled]:
    """Those that would fit as `best` does, but for how they spell a column."""
    near = []
    for rival in rivals:
        if spellings := _spellings(best, rival):
            near.append(Unsettled(DoubtKind.SHEET, NEAR, 0, (rival.sheet, *spellings)))
    return near


def hidden_sheet(best: HeaderGuess, rivals: Sequence[HeaderGuess]) -> Unsettled:
    """The doubt about reading a hidden sheet, with the visible one to offer instead."""
    if near := near_sheets(best, rivals):
        instead = near[0].words
    else:
        tables = [rival for rival in rivals if rival.below and len(rival.row.filled) > 1]
        likeliest = max(tables, key=lambda rival: rival.matched, default=None)
        instead = (likeliest.sheet if likeliest else "",)
    return Unsettled(DoubtKind.SHEET, HIDDEN, 0, (best.sheet, *instead))


def _may_be_a_person(cell: str, best: HeaderGuess) -> bool:
    """A summary's labels are classes, figures' names or the headers of the sheet that is read."""
    words = cell.split()
    if len(cell) < 2 or not cell[0].isalpha() or any(map(str.isdigit, cell)):
        return False
    if words[0].islower() or words[-1].islower() or fold(cell) in map(fold, best.row.filled):
        return False
    return read_label(cell) is Label.NONE and read_header(cell) is Hint.NONE


def _lists_people(rows: Sequence[Sequence[str]], best: HeaderGuess) -> bool:
    """Whether most rows have a name of their own in one column, and marks if `best` has any."""
    if any(is_figure(cell) for row in best.below for cell in row.cells):
        rows = [row for row in rows if any(map(is_figure, row))]
    for column in zip_longest(*rows, fillvalue=""):
        people = {cell for cell in column if _may_be_a_person(cell, best)}
        if len(people) > 1 and 2 * len(people) > len(rows):
            return True
    return False


def _is_another_class(best: HeaderGuess, rival: HeaderGuess) -> bool:
    """Whether the rival lists other people: under any header or none, in rows or in columns."""
    if _is_same_kind(best, rival, ()) and _has_other_people(best, rival):
        return True
    rows = [row.cells for row in rival.grid.head]
    people = _people(best)
    if 2 * len(people & {fold(cell) for row in rows for cell in row}) > len(people):
        return False
    columns = list(zip_longest(*rows, fillvalue=""))
    return _lists_people(rows, best) or _lists_people(columns, best)


def classes_left_out(best: HeaderGuess, rivals: Sequence[HeaderGuess]) -> list[Message]:
    """Warnings for whoever asked for all the sheets, about classes that lack a needed column."""
    reports = []
    for rival in rivals:
        missing = [need.name for need in _missing(best, rival)]
        if not best.needs:  # sheets were chosen by their headers alone
            known = set(map(fold, rival.row.filled))
            missing = [name for name in best.row.filled if fold(name) not in known]
        if missing and _is_another_class(best, rival) and not _spellings(best, rival):
            text = msg(
                "the sheet “{sheet}” is not read, as it lacks: {names}.",
                sheet=excerpt(rival.sheet),
                names=missing[:5],
            )
            reports.append(text)
    return reports
