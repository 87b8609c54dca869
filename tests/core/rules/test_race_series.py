"""Columns of race results, series that are headed by dates, and discards."""

import pytest

RACE = "order = ['s asc']\nwords = { DNF = 9 }\nscore = [{ name = 'p', formula = 's' }]\n"
DECLARED = RACE + "column = [{ name = 's', type = 'race' }]"


def test_a_race_result_in_every_spelling(rank):
    cells = {
        "1.0": "1",
        "(3.0)": "3",
        "[4]": "4",
        "-5": "5",
        "6.0 DNC": "6",
        "(7.0 DNF)": "7",
        "RDG 2.5": "2.5",
        "8/RET": "8",
        "dnf": "9",
        "(DNF)": "9",
    }
    roster = "name,s\n" + "".join(f"Boat {at},{cell}\n" for at, cell in enumerate(cells))
    assert rank(roster, DECLARED).by_row("scores", "p") == list(cells.values())


def test_race_results_with_decimal_commas(rank):
    run = rank("name;s\nAuk;(3,5)\nTern;4,0 DNC\n", DECLARED)
    assert run.by_row("scores", "p") == ["3.5", "4"]


@pytest.mark.parametrize("cell", ["(3.0", "8O", "OOD", "DNC (4)", "3 4"])
def test_anything_else_is_a_fault_that_shows_the_cell(rank, cell):
    fault = rank(f"name,s\nAuk,1\nTern,{cell}\nGull,2\n", DECLARED).fault
    assert fault.startswith(f"in.csv:3: s: “{cell}”: this is not a race result")


@pytest.mark.parametrize("cell", ["(3.0)", "4.0 DNC"])
def test_ordinary_marks_are_never_read_as_race_results(rank, cell):
    assert "not a number" in rank(f"name,s\nAuk,1\nTern,{cell}\nGull,2\n", RACE).fault


SERIES = """order = ['n desc']
score = [{ name = 'n', formula = 'sum(week)' }]
column = [{ name = 'week', numbered = true, aliases = ['{date}'] }]"""


def test_only_headers_with_a_date_join_a_series(rank):
    roster = "name,Mark 1,3 Sep,Decimal 2,10.09.2025,Marathon 5,17/9\nAda,100,1,100,2,100,4\n"
    assert rank(roster, SERIES).by_row("scores", "n") == ["7"]
    assert "no column “week1”" in rank(roster, SERIES.replace("'{date}'", "")).fault


def test_a_dated_column_that_is_declared_by_itself_stays_out(rank):
    rules = SERIES.replace("}]\ncolumn = [", "}]\ncolumn = [{ name = 'Age 1 Sep' }, ")
    assert rank("name,Age 1 Sep,3 Sep\nAda,12,1\n", rules).by_row("scores", "n") == ["1"]


def test_best_first_compares_only_so_many(rank):
    roster = "name,a,b,c,k\nAda,9,5,1,2\nBen,5,9,4,2\nCai,9,6,0,2\nDee,9,9,9,1\n"
    assert rank(roster, "order = ['best_first(k, a:c) desc']").by_row("rank") == [2, 2, 1, 4]


def test_bracketed_takes_only_columns(rank):
    assert "names of columns" in rank("name,s\nAda,1\n", "order = ['bracketed(s + 1) asc']").fault


def test_the_result_that_a_seat_needs_is_found_among_discards(rank):
    rules = """order = ['net asc']
    column = [{ name = 'r', numbered = true, type = 'race', min = 1 }]
    score = [{ name = 'net', formula = 'sum_lowest(3 - bracketed(r), r)' }]
    team = [{ name = 'Cup', size = 1 }]"""
    roster = "name,r1,r2,r3\nAuk,2,2,(3)\nTern,1,4,(5 DNF)\n"
    run = rank(roster, rules, "--row", "2", "--team", "Cup", "--vary", "r2", command="explain")
    assert run.json["needed"] == "2"
