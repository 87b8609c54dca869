"""Reads the teams' seats from cells that were copied in a spreadsheet."""

from core.base.messages import excerpt, msg, tr
from core.base.names import fold
from core.base.problems import fault
from core.export.cells import clipboard_cells


def _filled_columns(text: str) -> list[list[str]]:
    columns = []
    for cells in zip(*clipboard_cells(text), strict=True):
        columns.append([cell.strip() for cell in cells])
    filled = [column for column in columns if any(column)]
    return filled or columns[:1]


def _in_order(numbers: list[str], teams: list[str]) -> dict[str, str]:
    if fold(numbers[0]) in (fold("Seats"), fold(tr("Seats"))):
        numbers = numbers[1:]
    for number in numbers:
        if number and not number.isdecimal():
            text = msg(
                "“{text}” is not a whole number. Copy the seats without a heading, or with the "
                "teams' names.",
                text=excerpt(number),
            )
            raise fault(text)
    if any(numbers[len(teams) :]):
        raise fault(msg("There are more pasted numbers than teams from the selected row down."))
    return dict(zip(teams, numbers, strict=False))


def _by_name(names: list[str], columns: list[list[str]], teams: list[str]) -> dict[str, str]:
    """A line that has neither a known team nor a number, such as a heading, is passed over."""
    with_numbers = [column for column in columns if any(map(str.isdecimal, column))]
    if not with_numbers:
        raise fault(msg("The clipboard has no seats. Copy them, and try again."))
    if len(with_numbers) > 1:
        text = msg("The pasted cells have several columns of numbers. Copy only names and seats.")
        raise fault(text)
    known = {fold(team): team for team in teams}
    seats = {}
    for name, number in zip(names, with_numbers[0], strict=True):
        if fold(name) in known:
            seats[known[fold(name)]] = number
        elif name and number.isdecimal():
            seats[name] = number
    return seats


def pasted_seats(text: str, teams: list[str], first_row: int) -> dict[str, str]:
    """Names with numbers, in any order; or numbers alone, from `first_row` down.

    A blank stays a blank. Raises if it is in doubt which team a number is for.
    """
    columns = _filled_columns(text)
    if len(columns) == 1:
        return _in_order(columns[0], teams[first_row:])
    names = columns[0] if columns else []
    return _by_name(names, columns[1:], teams)
