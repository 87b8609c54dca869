"""Two files give one key two names."""

from pathlib import Path

import pytest

from core.project import edits
from core.standings.evaluate import evaluate
from tests.core.frames.projects import opened

RULES = "key = 'id'\norder = ['a + b desc']\n"


def merged(rank, first, second, *more, header="name", rules=RULES):
    Path("b.csv").write_text(f"id,{header},b\n7,{second},2\n", "utf-8")
    return rank(f"id,name,a\n7,{first},1\n", rules, "b.csv", *more)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("José Ruiz", "RUIZ Jose"),
        ("Ada Oak", "A. Oak"),
        ("Ada Oak", "Ada Marie Oak"),
        ("Иванов Пётр Ильич", "Иванов П.И."),
        ("Kim Min-jun", "Minjun Kim"),
        ("Jon O'Hara", "John OHara"),
    ],
)
def test_names_that_are_alike_only_get_the_warning(rank, first, second):
    [warning] = merged(rank, first, second).json["warnings"]
    assert "The first file's is used" in warning


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ada Oak", "Ida Oak"),
        ("Ada Oak", "B. Oak"),
        ("Kim Minjun", "Kim Minsu"),
        ("김민준", "김민주"),
        ("Pupil 1001", "Pupil 1002"),
    ],
)
def test_names_that_are_not_alike_are_asked_about(rank, first, second):
    asked = merged(rank, first, second).doubt("names")
    assert asked.startswith(f"b.csv:2: id: id “7” is {first} in in.csv, but {second} in b.csv.")


def test_accepted_the_first_is_used_even_if_the_rules_read_it(rank):
    rules = RULES + "list_ties_by = ['name asc']"
    run = merged(rank, "Ada Oak", "Ben Elm", "--accept", "names", "--strict", rules=rules)
    assert run.by_row("cells", "name") == ["Ada Oak"]


def test_same_makes_them_one_name(rank):
    rules = RULES + "same = [['Bob Elm', 'Robert Elm']]"
    run = merged(rank, "Robert Elm", "Bob Elm", "--strict", rules=rules)
    assert run.by_row("cells", "name") == ["Bob Elm"]


@pytest.mark.parametrize(
    ("header", "cells", "is_asked"),
    [
        ("Student", "Ben Elm", True),
        ("Surname,First name", "Elm,Ben", True),
        ("Surname,First name", "Oak,Ada", False),
        ("Teacher", "Ben Elm", False),
        ("Project name", "Solar Boat", False),
        ("이름", "오아다", False),
    ],
)
def test_names_under_other_headers(rank, header, cells, is_asked):
    run = merged(rank, "Ada Oak", cells, header=header)
    assert ("--accept names" in run.err, run.code) == (is_asked, is_asked)


def test_a_blank_name_or_a_withdrawal_leaves_nothing_to_ask():
    project = opened(RULES, "id,name,a\n7,Ada,1\n9,Cai,1\n", "id,name,b\n7,Ben,2\n9,,1\n")
    assert len(evaluate(project).doubts[0].subjects) == 1
    assert not evaluate(edits.set_withdrawn(project, [0], True)).doubts
