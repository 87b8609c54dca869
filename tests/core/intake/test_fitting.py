"""When a built-in rule is used though nobody named it."""

from pathlib import Path

import pytest

STUDENTS = ["Bo,80,60,50", "Al,80,60,100", "Cy,90,70,100"]
GRADEBOOK = "Ada,10,3,50,100\nBen,7,8,40,81\nCai,5,6,30,62\n"


@pytest.fixture
def unasked(cutline):
    def run(text, *more):
        Path("in.csv").write_text(text, "utf-8")
        return cutline("rank", "in.csv", *more)

    return run


def students(header, *cells):
    rows = [f"{row},{cell}" for row, cell in zip(STUDENTS, cells, strict=True)]
    return "\n".join([f"name,korean,english,math,{header}", *rows, ""])


@pytest.mark.parametrize(
    ("header", "cells"),
    [("id", (101, 102, 103)), ("class", ("7A", "7B", "7A")), ("age", (12, 13, 12))],
)
def test_columns_that_are_no_marks_change_nothing(unasked, header, cells):
    assert unasked(students(header, *cells), "--strict").out == "Cy\nAl\nBo\n"


def test_a_column_of_marks_is_never_passed_over(unasked):
    text = students("science", 100, 10, 50)
    assert "“science”. If it is the right one, say so with --rules korean" in unasked(text).fault
    assert unasked(text, "--rules", "korean-english-math").out == "Cy\nAl\nBo\n"


@pytest.mark.parametrize(("last", "code"), [(40, 0), (41, 1)])
def test_the_sheets_own_totals_must_agree(unasked, last, code):
    text = f"name,Day 1,Day 2,Sum\nAda,50,51,101\nBen,60,50,110\nCai,20,20,{last}\n"
    run = unasked(text)
    assert run.code == code
    assert ("--rules ioi-medals" in run.err) == bool(code)


def test_marks_are_divided_only_by_maxima_that_the_sheet_gives(unasked):
    header = "name,Quiz 1,Quiz 2,project,exam\n"
    assert "does not say what “quiz1”" in unasked(header + GRADEBOOK).fault
    run = unasked(f"{header}Out of,10,10,50,100\n{GRADEBOOK}", "--format", "json")
    assert run.by_row("scores", "overall") == ["100.0", "80.4", "60.8"]


@pytest.mark.parametrize(
    ("weights", "agree"),
    [
        ("15%,15%,30%,40%", True),
        ("3,3,6,8", True),
        ("5%,5%,20%,70%", False),
        ("10%,20%,30%,40%", False),
    ],
)
def test_the_sheets_own_weights_must_agree(unasked, weights, agree):
    top = f"name,Quiz 1,Quiz 2,project,exam\nOut of,10,10,50,100\nWeight,{weights}\n"
    run = unasked(top + GRADEBOOK)
    assert run.code == (0 if agree else 1)
    assert ("gives other weights" in run.err) != agree


def test_a_plain_sum_is_not_used_on_weighted_marks(unasked):
    text = "name,Day 1,Day 2\nWeight,30%,70%\nAda,50,51\nBen,60,50\nCai,20,20\n"
    assert "gives other weights" in unasked(text).fault


def test_two_rules_that_fit_are_both_named(unasked):
    text = "name,korean,english,math,time,age,sex,club\nAl,80,60,50,35:10,30,F,X\n"
    assert "fit: korean-english-math, race." in unasked(text).fault
