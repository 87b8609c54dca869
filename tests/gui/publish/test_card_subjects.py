"""Which subjects a report card has, and what it calls them."""

from functools import partial

import pytest
from PySide6.QtCore import Qt

from core.jobs.following_names import rename_column
from gui.publish.panels.card_extras import CardExtrasPanel
from gui.publish.panels.cards import CardsPanel
from gui.publish.panels.columns import ColumnsPanel
from tests.gui.publish.test_publishing import pages, publish

TERMS = "Name,Maths T1,Maths T2\nAda,70,62\nBen,50,55\n"
DECLARED = """order = ['[Maths T1] + [Maths T2] desc']
column = [{ name = 'Maths T1', max = 100 }, { name = 'Maths T2', max = 100 }]"""
GRADED = """order = ['Total desc']
score = [
  { name = 'Total', formula = 'Maths + Latin' },
  { name = '{it} grade', for_each = ['Maths', 'Latin'], formula = "step(it, 60, 'A', 'B')" },
  { name = '{it} rank', for_each = ['Maths', 'Latin'], rank_by = ['it desc'] },
]"""
MARKS = "Name,Maths,Latin\nAda,70,52\nBen,50,55\n"


def first_card(user, before=lambda dialog: None):
    publish(user, "slips-pdf", "cards.pdf", before)
    return pages("cards.pdf")[0]


def set_tick(dialog, title, is_ticked):
    columns = dialog.options.panel(ColumnsPanel).columns
    place = [item.title for item in columns.listed].index(title)
    state = Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
    columns.item(place).setCheckState(state)


def rename(user, old, new):
    user.session.apply("", partial(rename_column, name=old, new=new))
    user.wait()


@pytest.mark.parametrize("subject", ["Mathematics", "algebra"])
def test_a_renamed_subject_has_its_new_name_and_one_row(user, subject):
    user.open(TERMS, DECLARED)
    for term in ("T1", "T2"):
        rename(user, f"Maths {term}", f"{subject} {term}")
    assert f"{subject} 100 70 62" in first_card(user)
    publish(user, "pdf", "protocol.pdf")
    assert "Maths" not in pages("protocol.pdf")[0]


def test_a_column_renamed_in_lower_case_has_its_new_name(user):
    user.open(MARKS, "order = ['Maths desc']\ncolumn = [{ name = 'Maths', max = 100 }]")
    rename(user, "Maths", "algebra")
    assert "algebra 70 100" in first_card(user)


def test_the_new_name_holds_for_next_years_file(user):
    user.open(
        MARKS, "order = ['Algebra desc']\ncolumn = [{ name = 'Algebra', aliases = ['Maths'] }]"
    )
    assert "Algebra 70" in first_card(user)


def test_a_code_in_the_rules_gives_way_to_the_sheets_header(user):
    user.open(MARKS, "order = ['m1 desc']\ncolumn = [{ name = 'm1', aliases = ['Maths'] }]")
    assert "Maths 70" in first_card(user)


def test_an_unticked_subject_takes_its_grade_and_rank_along(user):
    user.open(MARKS, GRADED)
    card = first_card(user, lambda dialog: set_tick(dialog, "Latin", False))
    assert "Maths 70 A 1 of 2" in card and "Total 122" in card
    assert "Latin" not in card


def test_a_subject_that_is_hidden_in_the_window_is_on_no_card(user):
    user.open(MARKS, GRADED)
    user.column_menu("ranking", "Latin", "Hide")
    card = first_card(user)
    assert "Maths 70 A" in card and "Latin" not in card


def test_a_grade_can_be_ticked_without_its_mark(user):
    def choose(dialog):
        set_tick(dialog, "Latin", False)
        set_tick(dialog, "Latin grade", True)

    user.open(MARKS, GRADED)
    card = first_card(user, choose)
    assert "Latin – B –" in card and "52" not in card


def test_a_subject_that_is_ticked_again_has_its_grade_again(user):
    def choose(dialog):
        set_tick(dialog, "Latin", False)
        set_tick(dialog, "Latin", True)

    user.open(MARKS, GRADED)
    assert "Latin 52 B 2 of 2" in first_card(user, choose)


def test_a_subject_with_nothing_to_show_has_no_row(user):
    def choose(dialog):
        set_tick(dialog, "Latin", False)
        set_tick(dialog, "Latin grade", True)
        dialog.options.panel(CardsPanel).figures["grade"].click()

    user.open(MARKS, GRADED)
    assert "Latin" not in first_card(user, choose)


@pytest.mark.parametrize(
    ("best", "worst"), [("A+", "C"), ("Pass", "Fail"), ("우수", "보통"), ("зачёт", "незачёт")]
)
def test_a_subject_that_is_graded_in_words_is_in_the_table(user, best, worst):
    roster = f"Name,Maths,Art,Art effort\nAda,70,{best},B\nBen,50,{worst},A\nCai,30,{best},A\n"
    user.open(roster, "order = ['Maths desc']")
    card = first_card(user, lambda dialog: set_tick(dialog, "Art effort", True))
    assert f"Effort Maths 70 50.0 – Art {best} – B" in card
    publish(user, "pdf", "protocol.pdf")
    assert "Art" not in pages("protocol.pdf")[0]


def test_other_letters_are_no_subjects(user):
    header = "Name,Maths,Set,Q1,Blood type,Geschlecht,Grade"
    user.open(f"{header}\nAda,70,A,B,A,F,A\nBen,50,B,C,B,F,C\n", "order = ['Maths desc']")
    assert "Ada Subject Mark Maths 70 Rank" in first_card(user)


def test_one_tick_adds_the_marks_that_the_rules_do_not_read(user):
    user.open(MARKS, "order = ['Maths desc']")
    assert "Latin" not in first_card(user)
    card = first_card(user, lambda dialog: dialog.options.panel(CardExtrasPanel).marks.click())
    assert "Latin 52" in card


def test_a_card_has_the_present_class_and_the_new_one(user):
    rules = """order = ['Name asc']
[split]
into = ['1', '2']
spread = ['Class', 'Needs help']
pin = 'Pin'"""
    rows = "Ada,7A,yes,2\nBen,7A,no,\nCai,7B,yes,\nDee,7B,no,\n"
    user.open(f"Name,Class,Needs help,Pin\n{rows}", rules)
    card = first_card(user)
    assert "Ada Class: 7A" in card and "Placed in “Class 2”." in card
    assert "Needs help" not in card
