"""Workbooks with formulas, and with the values that a spreadsheet would have stored for them.

    write_book(path, [["Name", "A", "B", "Total"], ["Ada", 1, 2, F("=B{r}+C{r}", 3)]])

`{r}` is the cell's own row. Several sheets are a dict of such rows. None is an empty cell, and
"7" is a number stored as text.
"""

from typing import NamedTuple

import xlsxwriter

from core.adopting.surveying import survey_file
from core.readers.source import Source
from core.readers.table import ReadOptions


class F(NamedTuple):
    """A formula and its stored value. `spills` is the range of an array formula."""

    text: str
    value: object = 1
    spills: str = ""


def write_book(path, sheets, names=None, tables=None, hidden=()):
    """`names` is like {"Pass": "=Scale!$B$1"}, and `tables` like {"Marks": ("Sheet1", "A1:D9")}."""
    sheets = sheets if isinstance(sheets, dict) else {"Sheet1": sheets}
    with xlsxwriter.Workbook(path) as book:
        pages = {name: book.add_worksheet(name) for name in sheets}
        for name, (sheet, area) in (tables or {}).items():
            _add_table(pages[sheet], sheets[sheet], name, area)
        for name, rows in sheets.items():
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    _write(pages[name], row, column, cell)
        for name, formula in (names or {}).items():
            book.define_name(name, formula)
        for name in hidden:
            pages[name].hide()
    return path


def surveyed(path, sheets, /, **options):
    """The survey of a new workbook, read with these `ReadOptions`."""
    return survey_file(Source.of(write_book(path, sheets)), ReadOptions(**options))


def _add_table(page, rows, name, area):
    (top, left), (_, right) = map(xlsxwriter.utility.xl_cell_to_rowcol, area.split(":"))
    columns = [{"header": header} for header in rows[top][left : right + 1]]
    page.add_table(area, {"name": name, "columns": columns})


def _write(page, row, column, cell):
    if isinstance(cell, F):
        text = cell.text.replace("{r}", str(row + 1))
        if cell.spills:
            page.write_array_formula(cell.spills, text, None, cell.value)
        else:
            page.write_formula(row, column, text, None, cell.value)
    elif isinstance(cell, str):
        page.write_string(row, column, cell)
    elif cell is not None:
        page.write(row, column, cell)
