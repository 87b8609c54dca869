"""Notices the sheets that were passed over, and perhaps should not have been."""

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
_NOTE = re.compile(r"(?<=\S) ?(\(.*\)|\[.*\]|/ ?\d+)$")
"""What follows a column's name, such as its maximum."""


def _name_column(header: HeaderGuess) -> int | None:
    """The column that says who a row is: by its header, or else the text that differs most."""
    distinct = {}
    for at, name in enumerate(header.row.cells):
        cells = {row.cell(at) for row in header.below} - {""}
        if name and 2 * sum(map(is_figure, cells)) < len(cells):
            distinct[at] = (says_name(name), len(cells))
    return max(distinct, key=distinct.__getitem__, default=None)


def _people(header: HeaderGuess) -> set[str]:
    at = _name_column(header)
    return set() if at is None else {fold(row.cell(at)) for row in header.below} - {""}


def _has_other_people(best: HeaderGuess, other: HeaderGuess) -> bool:
    people = _people(other)
    return 2 * len(people & _people(best)) <= len(people)


def _likeness(name: str, other: str, allows_longer: bool) -> float:
    """From 0 to 1. Round 1 is not at all like Round 2."""
    name, other = fold(name), fold(other)
    if allows_longer:
        name, other = _NOTE.sub("", name), _NOTE.sub("", other)
        if name.startswith(other + " ") or other.startswith(name + " "):  # Maths out of 100
            return _LEAST_LIKENESS
    if re.findall(r"\d+", name) != re.findall(r"\d+", other):
        return 0
    likeness = SequenceMatcher(None, name, other).ratio()
    shorter, longer = sorted([name, other], key=len)
    stem = shorter[:-1] if len(shorter) > 4 else shorter
    is_stem = longer.startswith(stem) and len(stem) >= (3 if stem.isascii() else 2)
    if allows_longer and is_stem:  # Eng for English, or Mathematics for Maths
        return max(likeness, _LEAST_LIKENESS)
    return likeness


def _missing(best: HeaderGuess, other: HeaderGuess) -> list[Need]:
    return [need for need in best.needs if best.finder.find(need) and not other.finder.find(need)]


def _is_same_kind(best: HeaderGuess, other: HeaderGuess, stand_ins: Sequence[str]) -> bool:
    """Whether it lists people under much the same header. A summary lists classes or figures."""
    names, others = ({*map(fold, header.row.filled)} for header in (best, other))
    shared = len(names & others) + len(stand_ins)
    if 2 * shared < max(len(names), len(others)) or not other.below:
        return False
    at = _name_column(best)
    if at is None:
        return bool(names & others)
    name = best.row.cells[at]
    if fold(name) in others or (says_name(name) and any(map(says_name, others))):
        return True
    return any(_likeness(name, spelt, True) >= _LEAST_LIKENESS for spelt in stand_ins)


def _spellings(best: HeaderGuess, other: HeaderGuess) -> list[str]:
    """Three words for each needed column that it spells nearly so. None unless all of them are."""
    known = set(map(fold, best.row.filled))
    spare = [name for name in other.row.filled if fold(name) not in known]
    allows_longer = _has_other_people(best, other)
    spellings: dict[str, tuple[str, str]] = {}
    stand_ins = []
    for need in _missing(best, other):
        header = best.row.cells[best.finder.find(need)[0]]
        likeness = {
            name: max(_likeness(one, name, allows_longer) for one in (header, *need.spellings))
            for name in spare
        }
        nearest = max(likeness, key=likeness.__getitem__, default="")
        if not nearest or likeness[nearest] < _LEAST_LIKENESS:
            return []
        spare.remove(nearest)
        stand_ins.append(nearest)
        if need.is_numbered:  # one alias serves the whole series
            nearest = nearest.rstrip("0123456789 ")
        spellings.setdefault(nearest, (need.name, header))
    if not _is_same_kind(best, other, stand_ins):
        return []
    return [word for spelt, names in spellings.items() for word in (*names, spelt)]


def near_sheets(best: HeaderGuess, others: Sequence[HeaderGuess]) -> list[Unsettled]:
    """Those that would fit as `best` does, but for how they spell a column."""
    return [
        Unsettled(DoubtKind.SHEET, NEAR, 0, (other.sheet, *spellings))
        for other in others
        if (spellings := _spellings(best, other))
    ]


def hidden_sheet(best: HeaderGuess, others: Sequence[HeaderGuess]) -> Unsettled:
    if near := near_sheets(best, others):
        instead = near[0].words
    else:
        tables = [other for other in others if other.below and len(other.row.filled) > 1]
        likeliest = max(tables, key=lambda other: other.matched, default=None)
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


def _is_another_class(best: HeaderGuess, other: HeaderGuess) -> bool:
    """Under a header like that of `best`, under any other or none, or sideways."""
    if _is_same_kind(best, other, ()) and _has_other_people(best, other):
        return True
    rows = [row.cells for row in other.grid.head]
    people = _people(best)
    if 2 * len(people & {fold(cell) for row in rows for cell in row}) > len(people):
        return False
    return _lists_people(rows, best) or _lists_people(list(zip_longest(*rows, fillvalue="")), best)


def classes_left_out(best: HeaderGuess, others: Sequence[HeaderGuess]) -> list[Message]:
    """Whoever asked for all the sheets is told of other people's that lack a needed column."""
    reports = []
    for other in others:
        missing = [need.name for need in _missing(best, other)]
        if not best.needs:  # sheets were chosen by their headers alone
            known = set(map(fold, other.row.filled))
            missing = [name for name in best.row.filled if fold(name) not in known]
        if missing and _is_another_class(best, other) and not _spellings(best, other):
            text = msg(
                "the sheet “{sheet}” is not read, as it lacks: {names}.",
                sheet=excerpt(other.sheet),
                names=missing[:5],
            )
            reports.append(text)
    return reports
