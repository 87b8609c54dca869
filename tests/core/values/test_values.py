"""Cells read as numbers, dates and text."""

import pytest

from tests.helpers import VALUE, values

DATES = "order = ['d asc']"


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234.5", "1,234"], ["1234.5", "1234"]),
        (["1 234,5", "1,234"], ["1234.5", "1.234"]),
        (["1.234,5", "1.234"], ["1234.5", "1234"]),
        (["0,125", "−4", "+3", ",5"], ["0.125", "-4", "3", "0.5"]),
        (["85%", "12,5 %"], ["0.85", "0.125"]),
        (["12,34,567", "1.5E-03"], ["1234567", "0.0015"]),
    ],
)
def test_numbers(rank, cells, expected):
    assert values(rank("name;s\n" + "".join(f"A;{cell}\n" for cell in cells), VALUE)) == expected


def test_another_column_settles_the_decimal_mark(rank):
    rules = VALUE.replace("'s'", "'s + 0 * u'")
    assert values(rank("name;s;u\nA;1,234;2,5\n", rules)) == ["1.234"]
    assert values(rank("name;s;u\nA;1,234;2.5\n", rules)) == ["1234"]


@pytest.mark.parametrize(
    ("cell", "piece"),
    [
        *(
            (cell, "not a number")
            for cell in ["#N/A", "8O", "nan", "inf", "1e3", "8²", "1 2", "--1"]
        ),
        ("2009-07-01", "this is a date"),
        ("1,234", "decimal_mark"),
        ("1.234", "decimal_mark"),
        ("1" * 31, "30 digits"),
        ("", "blank"),
    ],
)
def test_a_faulty_number_is_named_at_its_cell(rank, cell, piece):
    fault = rank(f"name;s\nA;1\nB;{cell}\n", VALUE).fault
    assert fault.startswith("in.csv:3: s:") and piece in fault


def test_both_decimal_marks_in_one_column(rank):
    assert rank("name;s\nA;1,5\nB;2,5\nC;3.5\n").fault.startswith(
        "in.csv:4: s: “3.5”: its decimal mark"
    )


@pytest.mark.parametrize(
    "cells",
    [
        ["2009-04-03", "2009-03-25"],
        ["03.04.2009", "25.03.2009"],
        ["4/3/09", "3/25/09"],
        ["3 Apr 2009", "March 25, 2009"],
        ["2009년 4월 3일", "2009. 3. 25."],
        ["3 апреля 2009", "25 марта 2009 г."],
        ["2009-03-25 14:00", "2009-03-25T09:30:00"],
    ],
)
def test_dates_sort_as_dates(rank, cells):
    assert rank(f"name;d\nA;{cells[0]}\nB;{cells[1]}\n", DATES).by_row("rank") == [2, 1]


@pytest.mark.parametrize(
    "cells", [["03/04/2009", "04/03/2009"], ["25/03/2009", "03/25/2009"], ["09.03.25", "09.04.03"]]
)
def test_doubtful_dates_ask_for_their_format(rank, cells):
    assert "date_format" in rank(f"name;d\nA;{cells[0]}\nB;{cells[1]}\n", DATES).fault


def test_date_format_settles_them(rank):
    rules = DATES + "\ncolumn = [{ name = 'd', type = 'date', date_format = '%d/%m/%Y' }]"
    assert rank("name,d\nA,03/04/2009\nB,04/03/2009\n", rules).by_row("rank") == [2, 1]


def test_an_error_cell_is_no_text_either(rank):
    assert rank("name,s\nA,#N/A\nB,#N/A\n").fault.startswith("in.csv:2: s:")
    rules = "order = ['s desc']\nranked = \"g <> 'yes'\""
    assert rank("name,s,g\nA,1,no\nB,2,#REF!\n", rules).fault.startswith("in.csv:3: g:")


def test_an_empty_text_key_comes_last(rank):
    assert rank("name,g\nA,\nB,x\n", "order = ['g asc']").by_row("rank") == [2, 1]
