"""Small workbooks for the tests of layouts."""

import openpyxl


def cell(text):
    return int(text) if text.isdigit() else text or None


def workbook(sheets, hidden=(), change=None, path="in.xlsx"):
    """`sheets` has each one's rows as lines of CSV. `change` may alter the first sheet."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(list(map(cell, line.split(","))))
        if name in hidden:
            sheet.sheet_state = "hidden"
    book.active = next(at for at, name in enumerate(sheets) if name not in hidden)
    if change:
        change(book.worksheets[0])
    book.save(path)
    return path
