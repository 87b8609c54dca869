"""Formulas that were filled down below the last candidate make no candidates."""

import pytest

from core.readers.document import Document
from core.readers.source import Source
from core.readers.table import ReadOptions
from tests.core.adopting.books import F, write_book

HEADER = ["Name", "Test", "Exam", "Total", "Grade"]
PUPILS = [("Ada Li", 7, 4), ("Ben Ox", 5, 9), ("Cy Po", 8, 8), ("Dee Wu", 3, 6)]


def results(total, grade):
    return [F("=SUM(B{r}:C{r})", total), F('=IF(D{r}>9,"Pass","Fail")', grade)]


def pupils():
    return [[name, test, exam, *results(test + exam, "Pass")] for name, test, exam in PUPILS]


def lines_and_doubts(tmp_path, rows):
    source = Source.of(write_book(tmp_path / "in.xlsx", rows))
    [reading] = Document(source, ReadOptions()).read(None)
    return reading.table.lines.to_list(), [doubt.line for doubt in reading.table.unsettled]


@pytest.mark.parametrize("shown", [(0, "Fail"), ("#DIV/0!", "#N/A"), (5, "Fail")])
@pytest.mark.parametrize("count", [2, 30])
@pytest.mark.parametrize("is_numbered", [False, True])
def test_rows_that_hold_only_formulas_are_empty(tmp_path, shown, count, is_numbered):
    rows = [HEADER, *pupils(), *[[None, None, None, *results(*shown)]] * count]
    if is_numbered:
        rows = [[number or "No", *row] for number, row in enumerate(rows)]
    assert lines_and_doubts(tmp_path, rows) == ([2, 3, 4, 5], [])


def test_an_absent_pupil_whose_name_comes_by_formula_stays(tmp_path):
    rows = [*pupils(), ["Eli Ng", None, None, *results(0, "Fail")]]
    rows += [[0, None, None, *results(0, "Fail")]] * 9
    rows = [[F("=List!A{r}", name), *cells] for name, *cells in rows]
    assert lines_and_doubts(tmp_path, [HEADER, *rows])[0] == [2, 3, 4, 5, 6]


def test_absent_candidates_who_have_only_their_number_stay(tmp_path):
    rows = [*pupils(), *[[None, None, None, *results(0, "Fail")]] * 2]
    rows = [[number, *row[1:]] for number, row in enumerate(rows, 1)]
    assert lines_and_doubts(tmp_path, [["No", *HEADER[1:]], *rows])[0] == [2, 3, 4, 5, 6, 7]


def test_marks_that_come_by_formula_stay_if_their_name_is_missing(tmp_path):
    rows = [*PUPILS[:2], ("#N/A", 6, 2), *PUPILS[2:], *[(0, 0, 0)] * 9]
    rows = [[F("=Term!A{r}", cell) for cell in row] for row in rows]
    assert lines_and_doubts(tmp_path, [HEADER[:3], *rows])[0] == [2, 3, 4, 5, 6]


def test_marks_that_come_by_formula_stay_if_nobody_typed_their_name(tmp_path):
    rows = [*PUPILS[:2], (None, 6, 2), *PUPILS[2:], *[(None, 0, 0)] * 3]
    rows = [
        [number, name, *(F("=Judges!B{r}", mark) for mark in marks)]
        for number, (name, *marks) in enumerate(rows, 1)
    ]
    assert lines_and_doubts(tmp_path, [["No", *HEADER[:3]], *rows])[0] == [2, 3, 4, 5, 6]


def test_a_formula_that_numbers_the_rows_names_nobody_in_any_column(tmp_path):
    rows = [*pupils(), *[[None, None, None, *results(0, "Fail")]] * 3]
    rows = [[*row, F("=ROW()-1", number)] for number, row in enumerate(rows, 1)]
    assert lines_and_doubts(tmp_path, [[*HEADER, "No"], *rows]) == ([2, 3, 4, 5], [])
