"""A quiz, from a form's export to its ranking and its questions."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from core.jobs.following_names import rename_column
from core.jobs.removing import remove_column
from core.project.edits import set_cells
from gui.pages.charts.questions_model import NOTE

JOB = "Score by an answer key…"
GOOGLE = """Timestamp,Email Address,Score,What is your name?,Class,"Name the capital of France",\
"Name the capital of France [Score]",2 + 2,2 + 2 [Feedback],Which are even?
2026/10/05 9:00:01 AM,t@example.org,3 / 3,Answer key,,"Paris, France",1 / 1,4,,2;4
2026/10/05 9:10:01 AM,a@example.org,3 / 3,Ada Oak,7A,"Paris, France",1 / 1,4.0,,4;2
2026/10/05 9:11:01 AM,b@example.org,1 / 3,Ben Hazel,7A,"Paris, Texas",0 / 1,4,Good,2
2026/10/05 9:12:01 AM,c@example.org,0 / 3,Cora Rowan,7B,Lyon,0 / 1,5,,
"""
MICROSOFT = """ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,\
Capital of Peru,Points - Capital of Peru,Feedback - Capital of Peru,Primes,Points - Primes
1,10/5/26 9:10:01,10/5/26 9:15:01,a@example.org,Ada Oak,2,,Lima,1,,2;3;,1
2,10/5/26 9:11:01,10/5/26 9:16:01,b@example.org,Ben Hazel,1,,Lima,1,,2;4;,0
3,10/5/26 9:12:01,10/5/26 9:17:01,c@example.org,Cora Rowan,0,,Quito,0,,4;,0
"""
MOODLE = """Surname,First name,Email address,State,Started on,Time taken,Grade/2.00,\
Response 1,Right answer 1,Response 2,Right answer 2
Oak,Ada,a@example.org,Finished,5 October 2026 9:10 AM,3 mins,2.00,a|b,a|b,True,True
Hazel,Ben,b@example.org,Finished,5 October 2026 9:11 AM,4 mins,1.00,a,a|b,True,True
Rowan,Cora,c@example.org,Finished,5 October 2026 9:12 AM,5 mins,0.00,-,a|b,False,True
"""
SCANNER = """Student ID,Name,Class,Score,Q1,Q2,Q3
101,Ada Oak,7A,3,A,B,C
102,Ben Hazel,7A,1,A,C,D
103,Cora Rowan,7B,0,B,,A
"""
SLIP = "name,q1,q2,q3,q4\nKEY,A,A,A,B\nAda,A,A,A,C\nBen,A,A,A,C\nCai,A,B,B,B\nDee,B,B,B,B\n"


def open_export(user, text, name="in.csv"):
    Path(name).write_text(text, "utf-8")
    user.press("Open a file…")
    user.pick(name)
    user.clicks += 2  # the file, and the button of its dialog
    if user.dialog():
        user.press("Open")


def marks(user):
    assert not user.session.result.error and not user.asked()
    return user.cells("ranking", "Marks")


@pytest.mark.parametrize(
    ("export", "pasted", "questions", "expected"),
    [
        (GOOGLE, "", ["Name the capital of France", "2 + 2", "Which are even?"], "310"),
        (MICROSOFT, "Lima\n2;3", ["Capital of Peru", "Primes"], "210"),
        (MOODLE, "", ["Response 1", "Response 2"], "210"),
        (SCANNER, "abc", ["Q1", "Q2", "Q3"], "310"),
    ],
    ids=["Google", "Microsoft", "Moodle", "scanner"],
)
def test_an_export_is_scored_and_ranked_in_six_clicks(user, export, pasted, questions, expected):
    open_export(user, export)
    user.press(JOB)
    assert [column for column, *_ in user.dialog().table.typed()] == questions
    if pasted:
        QApplication.clipboard().setText(pasted)
        user.press("Paste")
    user.press("Add")
    assert user.space.tabs.currentWidget() is user.space.pages["ranking"]
    assert user.clicks <= 6
    assert marks(user) == list(expected)
    assert "formula" not in user.session.project.rules.source


def test_a_table_of_marks_or_grades_is_no_quiz(user):
    user.open("name,Q1,Q2,Art,Music\nAda,3,4,A,B\nBen,2,5,B,B\nCai,1,1,C,A\n")
    assert user.space.job_bar.buttons["answer_key"].isHidden()


def test_a_row_that_may_be_the_key_is_asked_about_and_then_used(user):
    open_export(user, SLIP.replace("KEY", "Key"))
    user.answer("It is the answer key")
    user.press(JOB)
    user.press("Add")
    assert marks(user) == ["3", "3", "2", "1"]


def test_a_key_of_another_length_waits_and_an_answer_can_be_picked(user):
    open_export(user, SCANNER)
    user.press(JOB)
    dialog = user.dialog()
    assert not dialog.ok.isEnabled()
    dialog.whole_key.setPlainText("AB")
    assert "key: 2" in dialog.note.text() and "ticked: 3" in dialog.note.text()
    assert not dialog.ok.isEnabled()
    row = dialog.table.columns.index("Q3")
    dialog.table.item(row, 0).setCheckState(Qt.CheckState.Unchecked)
    dialog.table.setCurrentCell(row - 1, 1)
    picker = dialog.table.findChild(QComboBox)
    picker.setCurrentIndex(picker.findText("C"))
    dialog.wrong.setText("-1")
    user.press("Add")
    assert user.cells("ranking", "Name", "Marks") == ["Ben Hazel 2", "Ada Oak 0", "Cora Rowan -1"]


@pytest.fixture
def view(user):
    """The Questions view of a quiz whose last key is wrong."""
    open_export(user, SLIP)
    user.press(JOB)
    user.press("Add")
    user.space.charts.show_view("questions")
    return user.tab("charts").view


def scores(user):
    standing = user.session.standing
    return [int(value) for value in standing.scores["Marks"].fractions()]


def test_each_change_to_a_question_is_one_click_and_one_step(user, view):
    last = user.session.standing.frame.ids[3]
    user.session.apply("", lambda project: set_cells(project, {(last, "q4"): "D"}))
    user.wait()
    source = user.session.project.rules.source
    assert view.table.currentIndex().row() == 3
    assert view.model.index(3, NOTE).data() == "Check the key"
    assert "“C”" in view.panel.status.text()
    for title, expected in [
        ("Accept “C” too", [4, 4, 2, 0]),
        ("Take the question out", [3, 3, 1, 0]),
        ("Give everyone the marks", [4, 4, 2, 1]),
    ]:
        user.press(title)
        assert scores(user) == expected
        user.do("undo")
        assert user.session.project.rules.source == source
    user.press("Take the question out")
    user.press("Mark it by its key again")
    assert scores(user) == [3, 3, 2, 0]
    view.table.selectRow(1)
    user.wait()
    user.press("Accept “B” too")
    assert "Cai ▲2" in view.movers.text() and "changed rank" in user.told()
    user.press("No longer accept “B”")
    assert scores(user) == [3, 3, 2, 0]
    view.table.selectRow(0)
    user.wait()
    user.press("Give everyone the marks")
    assert view.movers.isVisible() and "moved nobody" in view.movers.text()


def test_the_key_follows_a_reload_and_a_change_outlives_it(user, view):
    user.press("Take the question out")
    Path("in.csv").write_text(SLIP.replace("KEY,A", "KEY,B") + "Eli,B,A,A,B\n")
    user.do("reload")
    labels = user.dialog().findChildren(QLabel)
    assert any("answer key changes for: q1." in label.text() for label in labels)
    user.dialog().ok.click()
    user.wait()
    assert scores(user) == [2, 2, 0, 1, 3]


@pytest.mark.parametrize("gone", ["q1", "q2"])
def test_the_key_follows_renamed_and_removed_columns(user, gone):
    rules = (
        "order = ['Marks desc']\n[[score]]\nname = 'Marks'\nanswers = 'q1:q4'\n"
        "key = ['A', 'A', 'B', 'C']\nright = [1, 1, 2, 4]\n"
        f"amended = [{{ question = '{gone}', also = ['B'] }}, {{ question = 'q4', also = ['B'] }}]"
    )
    user.open(SLIP.replace("KEY,A,A,A,B\n", ""), rules)
    user.session.apply("", lambda project: rename_column(project, "q4", "Last one"))
    user.session.apply("", lambda project: remove_column(project, gone)[0])
    user.wait()
    assert scores(user) == ([5, 5, 6, 6] if gone == "q1" else [5, 5, 7, 6])


def test_a_faulty_key_offers_its_dialog_as_does_its_card(user):
    user.open(SCANNER, "order = ['Marks desc']\nscore = [{ name = 'Marks', answers = 'Q1:Q3' }]")
    user.press("Edit the key…", user.space.problems)
    user.dialog().whole_key.setPlainText("ABC")
    user.press("OK")
    assert scores(user) == [3, 1, 0]
    user.press("Edit the key…", user.tab("rules"))
    assert [key for _, key, *_ in user.dialog().table.typed()] == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("key_row", "expected"), [("KEY,B,B,B,B\n", [0, 0, 3, 4]), ("", [4, 4, 1, 0])]
)
def test_next_terms_quiz_gets_no_old_change_and_keeps_its_own_key(user, view, key_row, expected):
    user.press("Take the question out")
    user.press("Edit the key…")
    user.dialog().whole_key.setPlainText("AAAC")
    user.press("OK")
    user.do("save")
    user.pick("p.cutline")
    user.open(SLIP.replace("KEY,A,A,A,B\n", key_row), name="next.csv")
    if user.dialog():
        user.press("Open")
    user.press("Use this set-up")
    assert scores(user) == expected
    assert ("earlier answer key" in user.told()) == (not key_row)


def test_a_change_reaches_only_its_own_version(user):
    Path("a.csv").write_text(SLIP)
    Path("b.csv").write_text("name,q1,q2,q3,q4\nKEY,C,C,C,C\nEli,C,C,C,C\nFay,C,A,A,B\n")
    Path("r.toml").write_text("format = 1\norder = ['name asc']")
    user.window.opening.open_files(["a.csv", "b.csv", "r.toml"])
    user.wait()
    if user.dialog():
        user.dialog().ok.click()
        user.wait()
    user.do("answer_key")
    user.press("Add")
    user.space.charts.show_view("questions")
    assert user.tab("charts").view.paper.count() == 2
    user.press("Take the question out")
    assert scores(user) == [3, 3, 1, 0, 4, 1]
