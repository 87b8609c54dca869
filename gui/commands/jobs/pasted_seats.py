"""Reads the teams' seats, minimums and slots from cells that were copied in a spreadsheet."""

import re

from core.base.messages import excerpt, msg, tr
from core.base.names import fold
from core.base.problems import fault
from core.export.cells import clipboard_cells
from core.jobs.choice_headers import name_in_slot
from gui.commands.jobs.typed_teams import Term, Typed

Column = list[str]
_HEADINGS: dict[Term, str] = {
    "minimum": r"\bmin(?:imum)?\b|smallest|at least|최소|\bмин(?:имум|имальн\w+)?\b|не менее",
    "seats": (
        r"\b(?:seats|size|places|spaces|max|maximum|capacity|limit)\b|정원|자리|좌석|최대|"
        r"\bместа?\b|ваканси|\bмакс|вместимость|не более"
    ),
    "slot": (
        r"\b(?:slot|timeslot|day|weekday|period|block|time|when)\b|시간대?|요일|교시|"
        r"\b(?:слот|день|время|блок)\b"
    ),
}
"""The first that matches counts, so “Min size” is a minimum."""


def _filled_columns(text: str) -> list[Column]:
    columns = []
    for cells in zip(*clipboard_cells(text), strict=True):
        columns.append([cell.strip() for cell in cells])
    filled = [column for column in columns if any(column)]
    return filled or columns[:1]


def _term_headed(heading: str) -> Term | None:
    return next((term for term in _HEADINGS if re.search(_HEADINGS[term], fold(heading))), None)


def _in_order(columns: dict[Term, Column], teams: list[str]) -> Typed:
    typed: Typed = {}
    for term, cells in columns.items():
        for cell in cells:
            if cell and term != "slot" and not cell.isdecimal():
                text = msg(
                    "“{text}” is not a whole number. Copy the seats without a heading, or with the "
                    "teams' names.",
                    text=excerpt(cell),
                )
                raise fault(text)
        if any(cells[len(teams) :]):
            raise fault(msg("There are more pasted numbers than teams from the selected row down."))
        for team, cell in zip(teams, cells, strict=False):
            typed.setdefault(team, {})[term] = cell
    return typed


def _by_name(names: Column, columns: dict[Term, Column], teams: list[str]) -> Typed:
    """A line that has neither a known team nor seats, such as a title, is passed over."""
    known = {fold(team): team for team in teams}
    slots = columns.get("slot", [""] * len(names))
    lines = [fold(name) for name in names]
    typed: Typed = {}
    for line, name in enumerate(names):
        texts = {term: cells[line] for term, cells in columns.items()}
        in_slot = name_in_slot(name, slots[line])
        team = known.get(fold(in_slot)) or known.get(fold(name))
        if team is None and name and texts.get("seats", "").isdecimal():
            team = in_slot if slots[line] and lines.count(fold(name)) > 1 else name
            known[fold(team)] = team
        if team in typed:
            raise fault(msg("“{name}” is named twice. Remove one.", name=excerpt(name)))
        if team:
            typed[team] = texts
    return typed


def _is_heading(cells: list[str], teams: list[str]) -> bool:
    """“Art, Period 1” is none, as it names a team."""
    has_team = not set(map(fold, teams)).isdisjoint(map(fold, cells))
    has_number = any(map(str.isdecimal, cells))
    return any(map(_term_headed, cells)) and not has_team and not has_number


def _under_headings(columns: list[Column], teams: list[str], first_row: int) -> Typed:
    """Of the other columns, the one that names the most teams has the names."""
    by_term: dict[Term, Column] = {}
    others = []
    for heading, *cells in columns:
        term = _term_headed(heading)
        if term in by_term:
            text = msg(
                "“{text}” says the same as another heading. Copy only one.", text=excerpt(heading)
            )
            raise fault(text)
        if term:
            by_term[term] = cells
        else:
            others.append(cells)
    if not others:
        return _in_order(by_term, teams[first_row:])
    known = set(map(fold, teams))
    names = max(others, key=lambda cells: len(known.intersection(map(fold, cells))))
    return _by_name(names, by_term, teams)


def _one_column(cells: Column, teams: list[str], term: Term) -> Typed:
    """Among slots, only the table's own heading is one, as “Block A” could be a slot."""
    if term != "slot":
        headed = None if cells[0].isdecimal() else _term_headed(cells[0])
        return _in_order({headed: cells[1:]} if headed else {term: cells}, teams)
    is_headed = fold(cells[0]) in (fold("Slot"), fold(tr("Slot")))
    return _in_order({term: cells[1:] if is_headed else cells}, teams)


def pasted_terms(text: str, teams: list[str], first_row: int, term: Term) -> Typed:
    """Columns under headings; or names with seats; or one `term`, from `first_row` down.

    A blank stays a blank. Raises if it is in doubt which team or term a cell is for.
    """
    columns = _filled_columns(text)
    if len(columns) == 1:
        return _one_column(columns[0], teams[first_row:], term)
    if _is_heading([column[0] for column in columns], teams):
        return _under_headings(columns, teams, first_row)
    with_numbers = [column for column in columns[1:] if any(map(str.isdecimal, column))]
    if not with_numbers:
        raise fault(msg("The clipboard has no seats. Copy them, and try again."))
    if len(with_numbers) > 1:
        problem = msg(
            "The pasted cells have several columns of numbers. Copy them with headings, such as "
            "Seats and Min. size, or copy only names and seats."
        )
        raise fault(problem)
    return _by_name(columns[0], {"seats": with_numbers[0]}, teams)
