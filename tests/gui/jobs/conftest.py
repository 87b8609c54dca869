import openpyxl
import pytest

MARKS = {
    "7A": [("Ada", 90, 72, "exempt"), ("Ben", 60, 40, 10), ("Cai", 80, 64, 16), ("Dee", 30, 24, 6)],
    "7B": [("Eli", 100, "abs", 14), ("Fay", 70, 56, 14), ("Gus", 40, 32, 8), ("Hal", 20, 16, 4)],
}


@pytest.fixture
def year():
    """A workbook with a sheet for each class."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, pupils in MARKS.items():
        sheet = book.create_sheet(name)
        for row in [("Pupil", "Maths", "Science", "PE"), ("Max marks", 100, 80, 20), *pupils]:
            sheet.append(row)
    book.save("year.xlsx")
    return "year.xlsx"


@pytest.fixture
def term(user, year):
    """The workbook is open, and ranked by its weighted average."""
    user.do("open")
    user.pick(year)
    user.press("Open")
    user.press("Weighted average…")
    user.press("Add")
    return user
