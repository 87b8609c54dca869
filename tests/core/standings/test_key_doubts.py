"""Keys that can be read in two ways."""

import re
from pathlib import Path

import pytest
import xlsxwriter

from tests.core.standings.test_answer_keys import keyed, marks, table

ORDERS = ["1, 2, 3", "3, 2, 1", "2;1;3;", "1,2,3"]


def sheet(answers):
    return table(("name", "q1"), *((f"Pupil {chr(65 + n)}", a) for n, a in enumerate(answers)))


def rules(key, amendment=""):
    amended = f"\namended = [{{ question = 'q1', {amendment} }}]" if amendment else ""
    return keyed(f"key = ['{key}']{amended}", "q1")


def test_a_question_of_order_is_asked_about_and_the_advice_answers_it(rank):
    fault = rank(sheet([*ORDERS, "", "1, 2"]), rules("1, 2, 3")).fault
    assert "Does the order matter" in fault and 'order = "any"' in fault
    advice = re.search(r"amended = \[.*\]", fault)[0]
    assert marks(rank(sheet(ORDERS), f"{rules('1, 2, 3')}\n{advice}")) == [1, 0, 0, 1]
    assert marks(rank(sheet(ORDERS), rules("1, 2, 3", "order = 'any'"))) == [1, 1, 1, 1]
    assert marks(rank(sheet(ORDERS), rules("1, 2, 3"), "--accept", "answer")) == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("key", "answers", "expected"),
    [
        ("A,C", ["A,C", "C; a", "A", "A,C,D"], [1, 1, 0, 0]),
        ("C,A", ["A;C", "A, C"], [1, 1]),
        ("A,C|C,A", ["A,C", "C,A"], [1, 1]),
        ("3,142", ["3,142", "3,14"], [1, 0]),
        ("1,000", ["1000", "1", "1,000"], [1, 0, 1]),
    ],
)
def test_nothing_is_asked_where_the_answers_leave_no_doubt(rank, key, answers, expected):
    assert marks(rank(sheet(answers), rules(key))) == expected


@pytest.mark.parametrize(("key", "more"), [("2, 1, 3", ", order = 'matters'"), (r"2\, 1\, 3", "")])
def test_a_further_answer_keeps_its_order_too(rank, key, more):
    answers = ["1, 2, 3", "3, 2, 1", "2, 1, 3"]
    assert marks(rank(sheet(answers), rules(key, f"also = ['3, 2, 1']{more}"))) == [0, 1, 1]


def test_a_key_is_never_both_thousands_and_decimals(rank):
    roster = sheet(["3.142", "3142", "3,142"])
    assert "thousands or decimals" in rank(roster, rules("3,142")).fault
    assert marks(rank(roster, rules("3,142", "decimal_mark = ','"))) == [1, 0, 1]
    assert marks(rank(roster, rules("3,142", "decimal_mark = '.'"))) == [0, 1, 1]


@pytest.mark.parametrize(
    ("key", "key_row", "expected"),
    [
        ("key = ['3,142']", [], [1, 0, 1, 0]),
        ("key = ['3.142']", [], [0, 1, 0, 1]),
        ("", [["KEY", 3.142]], [1, 0, 1, 0]),
    ],
)
def test_a_workbooks_number_is_a_number_under_a_decimal_comma(cutline, key, key_row, expected):
    rows = [
        ["name", "q1"],
        *key_row,
        ["Ada", 3.142],
        ["Ben", 3142],
        ["Cai", "3,142"],
        ["Dee", "3.142"],
    ]
    with xlsxwriter.Workbook("in.xlsx") as book:
        page = book.add_worksheet()
        for line, row in enumerate(rows):
            page.write_row(line, 0, row)
    Path("r.toml").write_text("format = 1\ndecimal_mark = ','\n" + keyed(key, "q1"))
    assert marks(cutline("rank", "in.xlsx", "--rules", "r.toml", "--format", "json")) == expected


def test_the_advice_names_the_version_that_was_asked_about(cutline):
    Path("a.csv").write_text("name,q1\nKEY,X;Y\nAda,X;Y\nBen,Y;X\n")
    Path("b.csv").write_text("name,q1\nKEY,Z\nCai,Z\nDee,W\n")
    source = "format = 1\n" + keyed("", "q1")
    command = ("rank", "a.csv", "b.csv", "--rules", "r.toml", "--format", "json")
    Path("r.toml").write_text(source)
    advice = re.search(r"amended = \[.*\]", cutline(*command).fault)[0]
    Path("r.toml").write_text(source + advice)
    assert marks(cutline(*command)) == [1, 0, 1, 0]
