"""Cells as spreadsheets and timing systems save them."""

from pathlib import Path

import pytest

from tests.helpers import VALUE, values

BY_TIME = "order = ['t asc']\nscore = [{ name = 't', formula = 's' }]"


def roster(*cells):
    names = ["Ada", "Ben", "Cai", "Dee", "Eli"]
    return "name,s\n" + "".join(
        f"{name},{cell}\n" for name, cell in zip(names, cells, strict=False)
    )


def test_guards_are_dropped_from_marks(rank):
    rules = "blanks = { marks = ['-'], means = 'zero' }\n" + VALUE
    run = rank(roster('="9"', "'-", "'10.5", '=""', "'-4"), rules)
    assert values(run) == ["9", "0", "10.5", "0", "-4"]


@pytest.mark.parametrize(
    "cells",
    [
        ["January 2020", "April 2021", "March 2020"],
        ["Jan-2020", "Apr. 2021", "15 Mar 2020"],
        ["январь 2020", "апрель 2021 г.", "март 2020"],
        ["01/2020", "02/2021", "03/2020"],
        ["2020년 2월", "2021년 1월", "2020년 10월"],
    ],
)
def test_months_are_dates(rank, cells):
    assert rank(roster(*cells), "order = ['s asc']", "--strict").by_row("rank") == [1, 3, 2]


def test_a_name_before_a_year_is_no_month(rank):
    run = rank(roster("Marine 2020", "Decor 2021", "May 2019"), "order = ['s asc']")
    assert run.by_row("rank") == [2, 1, 3]


@pytest.mark.parametrize(
    "cells",
    [
        ["12-Aug", "12-Sep", "12-Oct"],
        ["Aug-50", "37/50", "45/50"],
        ["08.дек", "09.дек", "10.дек"],
        ["08월 12일", "09월 12일", "10월 12일"],
        ["2026-08-20", "2026-09-20", "15/20"],
        ["12-Aug", "7", "9"],
        ["08.gru", "09.gru", "10.paź"],
    ],
)
def test_marks_that_became_dates_are_called_that(rank, cells):
    assert (
        f"in.csv:2: s: “{cells[0]}”: this is a date, which a spread" in rank(roster(*cells)).fault
    )


def test_gaps_are_behind_the_least_plain_time(rank):
    run = rank(roster("+12.4", "58:00", "'+1:08.2", "59:00", "+5"), BY_TIME)
    assert run.by_row("scores", "t") == ["3492.4", "3480", "3548.2", "3540", "3485"]


RACES = "name,race,s\nAda,long,50:00\nBen,long,+0:30\nCai,short,20:00\nDee,short,+0:10\n"


def test_each_group_has_its_own_winner(rank):
    run = rank(RACES, "group_by = ['race']\n" + BY_TIME)
    assert run.by_row("scores", "t") == ["3000", "3030", "1200", "1210"]


def test_groups_share_the_only_winner(rank):
    run = rank(RACES.replace("20:00", "+0:05"), "group_by = ['race']\n" + BY_TIME)
    assert run.by_row("scores", "t") == ["3000", "3030", "3005", "3010"]


def test_each_file_has_its_own_winner(rank, cutline):
    rank(roster("50:00", "+0:30"), BY_TIME)
    Path("more.csv").write_text("name,s\nCai,20:00\nDee,+0:10\n")
    run = cutline("rank", "in.csv", "more.csv", "--rules", "rules.toml", "--format", "json")
    assert run.by_row("scores", "t") == ["3000", "3030", "1200", "1210"]


def test_a_gap_with_two_winners_or_none_is_a_fault(rank):
    assert rank(RACES, BY_TIME).fault.startswith("in.csv:3: s: “+0:30”: this is a gap")
    assert "this is a gap" in rank(roster("+0:30", "+1:00"), BY_TIME).fault
