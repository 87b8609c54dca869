"""Saying by mouse what a key means."""

import pytest
from PySide6.QtCore import Qt

from gui.commands.jobs.key_table import ORDER
from tests.gui.jobs.test_answer_key import JOB, SCANNER, open_export, scores

PLANETS = """Name,Q1,Q2
Answer key,Mercury;Venus;Earth;,A
Ada,Mercury;Venus;Earth;,A
Ben,Earth;Venus;Mercury;,A
Cai,Venus;Earth;Mercury;,B
"""
IN_ORDER = [2, 1, 0]
IN_ANY_ORDER = [2, 2, 1]


@pytest.mark.parametrize(
    ("title", "expected"), [("The order matters", IN_ORDER), ("Any order is right", IN_ANY_ORDER)]
)
def test_a_question_of_order_waits_for_either_button(user, title, expected):
    open_export(user, PLANETS)
    user.press(JOB)
    user.press("Add")
    assert "Does the order matter" in user.asked()[0] and user.session.result.obstacle
    user.answer(title)
    assert scores(user) == expected and not user.asked()
    user.do("undo")
    assert user.asked()


@pytest.fixture
def ordered(user):
    """The quiz, with the order ticked in its dialog."""
    open_export(user, PLANETS)
    user.press(JOB)
    table = user.dialog().table
    assert table.cell(1, ORDER).data(Qt.ItemDataRole.CheckStateRole) is None
    table.cell(0, ORDER).setCheckState(Qt.CheckState.Checked)
    user.press("Add")
    assert scores(user) == IN_ORDER and not user.asked()
    user.space.charts.show_view("questions")
    user.tab("charts").view.table.selectRow(0)
    user.wait()


def test_the_order_is_one_tick_in_the_view_and_outlives_other_changes(user, ordered):
    user.press("The order matters")
    assert scores(user) == IN_ANY_ORDER and not user.asked()
    user.press("The order matters")
    user.press("Accept “Earth;Venus;Mercury;” too")
    assert scores(user) == [2, 2, 0]
    user.press("Edit the key…")
    user.dialog().keeps_amendments.setChecked(False)
    user.press("OK")
    assert scores(user) == IN_ORDER
    user.press("Edit the key…")
    user.dialog().table.cell(0, ORDER).setCheckState(Qt.CheckState.Unchecked)
    user.press("OK")
    assert scores(user) == IN_ANY_ORDER and not user.asked()


def test_a_key_that_is_kept_for_next_term_keeps_its_order(user, ordered):
    user.press("Edit the key…")
    user.dialog().whole_key.setPlainText("Earth;Venus;Mercury\nA")
    user.press("OK")
    user.do("save")
    user.pick("p.cutline")
    user.open(PLANETS.replace("Answer key,Mercury;Venus;Earth;,A\n", ""), name="next.csv")
    if user.dialog():
        user.press("Open")
    user.press("Use this set-up")
    assert scores(user) == [1, 2, 0] and not user.asked()


@pytest.mark.parametrize(
    ("pasted", "said"), [("KEY\tA\tB", "key: 2"), ("Q1\tA\nQ2\tB\nQ7\tC", "“Q7” in this key")]
)
def test_a_pasted_key_that_does_not_fit_is_refused(user, pasted, said):
    open_export(user, SCANNER)
    user.press(JOB)
    dialog = user.dialog()
    dialog.whole_key.setPlainText(pasted)
    assert said in dialog.note.text() and not dialog.ok.isEnabled()
    dialog.whole_key.setPlainText("Q2\tB\nQ1\tA\nQ3\tC")
    user.press("Add")
    assert scores(user) == [3, 1, 0]
