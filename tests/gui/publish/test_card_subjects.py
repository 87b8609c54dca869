"""Which subjects a report card has, and what it calls them."""

from functools import partial

import pytest
from PySide6.QtCore import Qt

from core.jobs.following_names import rename_column
from gui.publish.panels.card_extras import CardExtrasPanel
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
    user.open(MARKS, "order = ['Algebra desc']\ncolumn = [{ name = 'Algebra', aliases = ['Maths'] }]")
    assert "Algebra 70" in first_card(user)


def test_a_code_in_the_rules_gives_way_to_the_sheets_header(user):
    user.open(MARKS, "order = ['m1 desc']\ncolumn = [{ name = 'm1', aliases = ['Maths'] }]")
    assert "Maths 70" in first_card(user)
