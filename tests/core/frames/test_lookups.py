"""Look-ups, through the command. All names and marks are made up."""

from pathlib import Path

import openpyxl
import pytest

import core

MARKS = "name,course,points\nAda,Algebra,9\nBen,BIOLOGY,8\nCai,algebra,7\n"
CREDITS = "course,credits\nBiology,3\nAlgebra,4\nLatin,2\n"
EARNED = "order = ['s desc']\nscore = [{ name = 's', formula = 'points * credits' }]\n"
RULES = EARNED + "lookup = [{ file = 'credits', on = ['course'] }]\n"


@pytest.fixture
def look_up(rank):
    def run(table=CREDITS, roster=MARKS, rules=RULES, *more, command="rank"):
        Path("credits.csv").write_text(table, "utf-8")
        return rank(roster, rules, "credits.csv", *more, command=command)

    return run


def scores(run):
    return [str(score) for score in run.by_row("scores", "s")]


def workbook(name, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(name)
    return book


def test_each_candidate_gains_the_cells_of_their_row_in_any_letter_case(look_up):
    assert scores(look_up()) == ["36", "24", "28"]


def test_the_table_has_a_decimal_mark_of_its_own(look_up):
    roster = "name,course,points\nAda,Algebra,9.5\nBen,Biology,8\n"
    table = "course;credits\nAlgebra;1,250\nBiology;0,5\n"
    assert scores(look_up(table, roster)) == ["11.875", "4"]


def test_rows_that_are_named_like_summaries_count(look_up):
    roster = "name,course,points\nAda,Average,1\nBen,Total,1\n"
    run = look_up("course,credits\nGood,3\nPoor,1\nAverage,2\nTotal,6\n", roster)
    assert (scores(run), run.json["warnings"]) == (["2", "6"], [])


def test_no_match_is_one_fault_with_the_nearest(look_up):
    fault = look_up(roster=MARKS.replace("BIOLOGY", "Biolgy")).fault
    assert fault == "in.csv:3: course: “Biolgy” is not in credits.csv. Did you mean “Biology”?\n"


def test_a_number_is_not_offered_for_one_that_looks_alike(look_up):
    fault = look_up("course,credits\n101,1\n102,2\n", "name,course,points\nAda,103,1\nBo,101,1\n")
    assert "Choose from: 101, 102." in fault.fault


def test_an_empty_cell_matches_no_row_even_an_empty_one(look_up):
    fault = look_up(CREDITS + ",9\n", MARKS.replace("BIOLOGY", "")).fault
    assert fault == "in.csv:3: course: it is empty, so nothing can be looked up in credits.csv.\n"


def test_no_match_may_be_a_blank_which_is_still_no_zero(look_up):
    rules = RULES.replace("['course'] }", "['course'], missing = 'blank' }")
    roster = MARKS.replace("BIOLOGY", "Chess")
    assert "in.csv:3: credits:" in look_up(CREDITS, roster, rules).fault
    assert scores(look_up(CREDITS, roster, rules + "blanks = { means = 'zero' }"))[1] == "0"


def test_a_faulty_cell_is_one_fault_at_its_line_in_the_table(look_up):
    [fault] = look_up(CREDITS.replace("4", "4x4")).fault.splitlines()
    assert fault.startswith("credits.csv:3: credits: “4x4”")


def test_a_repeated_row_is_a_fault(look_up):
    assert "credits.csv:5: course: “LATIN” repeats “Latin” of line 4" in (
        look_up(CREDITS + "LATIN,5\n").fault
    )


def test_a_missing_table_or_column_is_the_only_fault(rank, look_up):
    [fault] = rank(MARKS, RULES).fault.splitlines()
    assert "lookup.file: no file or sheet is called “credits”" in fault
    [fault] = look_up(CREDITS.replace("course", "courses")).fault.splitlines()
    assert "credits.csv has no column “course”. Did you mean “courses”?" in fault


def test_look_ups_apply_in_order(look_up):
    Path("hours.csv").write_text("credits,hours\n3,30\n4,45\n")
    first, second = "{ file = 'credits', on = ['course'] }", "{ file = 'hours', on = 'credits' }"
    rules = EARNED.replace("points * credits", "hours") + "lookup = [{}, {}]"
    rules = rules.replace("{}", "%s")
    assert scores(look_up(CREDITS, MARKS, rules % (first, second), "hours.csv"))[:2] == ["45", "30"]
    assert "later look-up" in look_up(CREDITS, MARKS, rules % (second, first), "hours.csv").fault


def test_the_rosters_column_wins_unless_the_tables_is_given_another_name(look_up):
    table = "course,credits,points\nBiology,3,100\nAlgebra,4,200\n"
    assert scores(look_up(table))[0] == "36"
    column = "column = [{ name = 'most', file = 'credits', aliases = ['points'] }]"
    rules = RULES.replace("points * credits", "points + most") + column
    assert scores(look_up(table, MARKS, rules))[0] == "209"


def test_a_range_may_run_over_gained_columns(look_up):
    table = "course,a,b,c\nBiology,1,2,3\nAlgebra,4,5,6\n"
    rules = RULES.replace("points * credits", "sum(a:c)")
    assert scores(look_up(table, MARKS, rules)) == ["15", "6", "15"]


def test_a_padded_cell_matches_either_spelling_and_a_typed_zero_does_not(rank):
    book = workbook("in.xlsx", Marks="name,course,points\nAda,7,1\nBen,8,1")
    for row in (2, 3):
        book["Marks"].cell(row, 2).number_format = "000"
    book.save("in.xlsx")
    Path("credits.csv").write_text("course,credits\n007,2\n8,3\n08,9\n")
    assert scores(rank(None, RULES, "credits.csv", name="in.xlsx")) == ["2", "3"]


def test_a_sheet_is_a_table_even_if_it_comes_first_and_fits_better(rank):
    workbook("in.xlsx", Credits=CREDITS, Marks=MARKS)
    for more in ([], ["--all-sheets"], ["--sheet", "Marks"]):
        assert scores(rank(None, RULES, *more, name="in.xlsx")) == ["36", "24", "28"]


def test_a_workbook_of_tables_holds_no_candidates(rank):
    workbook("tables.xlsx", Notes="Made up,by us\nin,May", Credits=CREDITS)
    assert scores(rank(MARKS, RULES, "tables.xlsx")) == ["36", "24", "28"]


def test_two_workbooks_must_agree_on_the_table(rank):
    workbook("a.xlsx", Marks=MARKS, Credits=CREDITS)
    workbook("b.xlsx", Marks="name,course,points\nDee,Latin,1\nEli,Latin,2", Credits=CREDITS)
    assert len(scores(rank(None, RULES, "b.xlsx", name="a.xlsx"))) == 5
    workbook("b.xlsx", Marks=MARKS, Credits=CREDITS.replace("4", "5"))
    assert "and differ" in rank(None, RULES, "b.xlsx", name="a.xlsx").fault


def test_a_table_alone_is_refused(rank):
    assert "holds no candidates" in rank(CREDITS, RULES, name="credits.csv").fault


def test_a_project_keeps_a_numbered_table_when_a_file_is_added(look_up, cutline):
    look_up(CREDITS, MARKS, RULES.replace("'credits', on", "2, on"), "-o", "p.cutline")
    Path("credits.csv").unlink()
    Path("more.csv").write_text("name,course,points\nDee,Latin,5\nEli,Latin,6\n")
    run = cutline("rank", "p.cutline", "more.csv", "--format", "json")
    assert scores(run) == ["36", "24", "28", "10", "12"]


def test_a_file_given_with_a_project_replaces_the_table_of_its_name(look_up, cutline):
    look_up(CREDITS, MARKS, RULES, "-o", "p.cutline")
    Path("credits.csv").write_text(CREDITS.replace("4", "1"))
    assert scores(cutline("rank", "p.cutline", "credits.csv", "--format", "json"))[0] == "9"


def test_the_tables_file_is_never_written_over(look_up):
    assert look_up(CREDITS, MARKS, RULES, "-o", "credits.csv").code == 1
    assert Path("credits.csv").read_text() == CREDITS


def test_a_columns_file_number_is_never_counted_past_a_table(rank):
    Path("in.csv").write_text(MARKS)
    rules = RULES + "key = 'name'\ncolumn = [{ name = 'points', file = 2 }]"
    assert "look-up files last" in rank(CREDITS, rules, "in.csv", name="credits.csv").fault


def test_load_takes_the_table_as_the_command_does(look_up):
    look_up()
    text = core.to_text(core.rank(core.load("credits.csv", "in.csv", rules="rules.toml")))
    assert [line.split()[-1] for line in text.splitlines()[-3:]] == ["36", "28", "24"]


SEATED = RULES + "team = [{ name = 'A', size = 1 }]\n"


def test_neither_close_calls_nor_a_needed_value_change_the_table(look_up):
    roster = "name,course,points\nAda,Algebra,7\nBen,Biology,9\n"
    calls = look_up(CREDITS, roster, SEATED, command="margins")
    assert "points" in calls.out and "credits" not in calls.out
    ask = ("--row", "2", "--team", "A", "--vary")
    assert (
        look_up(CREDITS, roster, SEATED, *ask, "points", command="explain").json["needed"] == "10"
    )
    assert "Choose from: points" in (
        look_up(CREDITS, roster, SEATED, *ask, "credits", command="explain").fault
    )


def test_a_mark_that_is_looked_up_is_tried_through_the_table(look_up):
    table = "mark,credits\n5,10\n6,20\n7,30\n500,99\n"
    roster = "name,mark,points\nAda,6,1\nBen,5,1\nCai,5,1\n"
    rules = SEATED.replace("'course'", "'mark'").replace("points * credits", "credits")
    assert "declare it as a number" in look_up(table, roster, rules, command="margins").fault
    rules += "column = [{ name = 'mark', type = 'number' }]"
    assert "Ben" in look_up(table, roster, rules, "--format", "text", command="margins").out
    ask = ("--row", "2", "--team", "A", "--vary", "mark")
    roster = roster.replace("Ada,6", "Ada,7")
    assert look_up(table, roster, rules, *ask, command="explain").json["needed"] == "500"


def test_a_page_shows_a_gained_column_no_more_openly_than_the_rosters(look_up):
    table = "course,credits,email,fee\nBiology,3,b@example.org,731\nAlgebra,4,a@example.org,912\n"
    page = look_up(table, MARKS, RULES, "--format", "html").out
    assert "credits" in page
    assert [text for text in ("example.org", ">731<", "credits.csv") if text in page] == []


def test_a_table_that_the_rules_make_no_use_of_publishes_no_column_of_the_roster(look_up):
    roster = "name,ward,points\nAda,x17,9\nBen,x18,8\n"
    rules = "order = ['points desc']\nlookup = [{ file = 'credits', on = ['ward'] }]"
    page = look_up("ward,credits\nx17,1\nx18,2\n", roster, rules, "--format", "html").out
    assert "Ada" in page and "x17" not in page
