"""What the window makes of a quiz's or a panel's file by itself."""

from pathlib import Path

import pytest

from core.jobs.following_names import rename_column
from tests.gui.jobs.test_answer_key import JOB, marks, open_export

FORM = """Timestamp,Name,Student number,Class,Can you name the longest river?,Largest country,\
Atomic number,2 + 2
2026/10/05 9:00:01,Answer key,0,7A,Nile,Russia,8,4
2026/10/05 9:01:01,Ada Oak,11,7A,Nile,Russia,8,4
2026/10/05 9:02:01,Ben Hazel,12,7B,Amazon,China,16,5
2026/10/05 9:03:01,Cora Rowan,13,7B,Nile,China,16,4
"""
GOOGLE = """Timestamp,Total score,Name,Name [Score],Order,Order [Score],Half,Half [Score],\
Mammals,Mammals [Score],Liked it?,Liked it? [Score]
2026/10/05 9:01:01,4.50 / 4.5,Ada Oak,-- / 0,"1, 2",2 / 2,0.5,1.50 / 1.5,Bat;Cat,1 / 1,Yes,-- / 0
2026/10/05 9:02:01,2.50 / 4.5,Ben Hazel,-- / 0,"2, 1",0 / 2,1/2,1.50 / 1.5,Cat;Bat,1 / 1,No,-- / 0
2026/10/05 9:03:01,0.00 / 4.5,Cora Rowan,-- / 0,,0.00 / 2,5,0.00 / 1.5,Bat,0.00 / 1,No,-- / 0
"""
MICROSOFT = """ID,Start time,Name,Total points,Year,Points - Year,Primes,Points - Primes,\
Essay,Points - Essay
1,10/5/26 9:10:01,Ada Oak,4,1945,1,2;3;,1,Long,2
2,10/5/26 9:11:01,Ben Hazel,1,1950,0,2;4;,0,Short,1
3,10/5/26 9:12:01,Cora Rowan,1,1945,1,4;,0,None,0
"""
PANEL = """Applicant ID,Applicant,Reader,Merit,Need
S100,Ada Oak,Dr Elm,7,6
S100,Ada Oak,Dr Fir,6,5
S101,Ben Hazel,Dr Elm,4,5
S101,Ben Hazel,Dr Fir,3,6
"""
VERSIONS = """Student ID,Name,Version,Q1,Q2,Q3
,KEY,A,A,A,A
,KEY,B,B,B,B
101,Ada Oak,A,A,A,B
102,Ben Hazel,B,B,B,B
103,Cora Rowan,B,A,A,B
"""


def keys(user):
    return {line.column: line.key for line in user.dialog().table.lines()}


def first_job(user):
    shown = [offer for offer in user.space.job_bar.buttons.values() if offer.isVisible()]
    return min(shown, key=lambda offer: (offer.y(), offer.x()))


def test_what_the_key_row_answers_is_a_question_and_the_rest_is_named(user):
    open_export(user, FORM)
    user.press(JOB)
    assert list(keys(user).values()) == ["Nile", "Russia", "8", "4"]
    note = user.dialog().note.text()
    assert "Student number" in note and "Class" in note and "Timestamp" not in note


def test_the_key_and_the_marks_come_from_the_forms_points(user):
    open_export(user, GOOGLE)
    user.press(JOB)
    assert list(keys(user)) == ["Order", "Half", "Mammals"]
    assert "points" in user.dialog().note.text()
    user.press("Add")
    assert marks(user) == ["4.5", "2.5", "0"]


def test_part_marks_settle_no_key(user):
    open_export(user, MICROSOFT)
    assert user.session.project.rules.top.order[0].source == "[Total points] desc"
    user.press(JOB)
    assert keys(user) == {"Year": "1945", "Primes": "2;3", "Essay": ""}
    assert not user.dialog().ok.isEnabled()


def test_a_quiz_opens_on_its_job_and_nothing_is_compared_with_the_guess(user):
    open_export(user, FORM)
    assert not user.session.project.rules.top.scores and not user.asked()
    assert user.session.result.obstacle
    assert first_job(user).text() == JOB and first_job(user).property("tone") == "main"
    user.press(JOB)
    user.press("Add")
    assert marks(user) == ["4", "2", "0"] and not user.session.changes
    assert first_job(user).property("tone") == ""
    user.edit("candidates", 1, "Largest country", "Russia")
    assert user.session.changes


def test_a_panel_opens_on_its_job_and_its_questions_can_still_be_had(user):
    open_export(user, PANEL)
    assert first_job(user).text() == "Combine the readings…" and not user.asked()
    user.press("Go on without it")
    assert "no rules yet" in user.asked()[0] and "Which rows count?" in user.asked()[1]


CLUBS = """Timestamp,Your name,Which club would you like most?,Which club next?
2026/10/05 9:01:01,Cora Rowan,Chess,Drama
2026/10/05 9:02:01,Ada Oak,Drama,Choir
2026/10/05 9:03:01,Ben Hazel,Choir,Chess
"""
QUARTERS = "Name,Q1,Q2,Q3,Q4\nAda Oak,A,B,A,C\nBen Hazel,B,B,C,A\nCora Rowan,C,A,D,B\n"
REGISTER = "Name,1,2,3,4,5\nAda Oak,P,P,A,P,L\nBen Hazel,P,L,P,P,P\nCora Rowan,A,P,P,P,P\n"


@pytest.mark.parametrize("text", [CLUBS, QUARTERS, REGISTER])
def test_choices_quarters_and_a_register_do_not_open_as_a_quiz(user, text):
    open_export(user, text)
    assert first_job(user).property("tone") != "main"
    assert "no rules yet" in user.asked()[0]
    if text is CLUBS:
        assert user.cells("ranking", "Your name")[0] == "Cora Rowan"


def test_a_jurys_form_is_still_added_up(user):
    rows = ["2026/10/05 9:01:01,Ada Oak,Soup,Hot,4,5", "2026/10/05 9:02:01,Ben Hazel,Pie,Cold,3,2"]
    open_export(user, "\n".join(["Timestamp,Name,Dish,Served,Taste,Look", *rows]))
    assert "sum of Taste, Look" in user.asked()[0]


@pytest.mark.parametrize("header", ["Name,1,2,Total", "Name,1,2,3"])
def test_a_team_called_answers_is_asked_about_only_once_there_is_a_key(user, header):
    open_export(user, f"{header}\nAda,1,2,3\nAnswers,2,3,5\nBen,2,2,4\n")
    assert len(user.session.result.roster) == 3 and len(user.asked()) == 1
    user.do("answer_key")
    dialog = user.dialog()
    dialog.whole_key.setPlainText(";".join("2" for _ in dialog.table.ticked_rows()))
    user.press("Add")
    assert "“Answers” (line 3)" in user.asked()[0]
    user.answer("It is the answer key")
    assert len(user.session.result.roster) == 2 and not user.asked()


def test_two_rows_named_key_become_the_key_and_stay_it_on_a_reload(user):
    roster = "name,q1,q2\nKey,A,B\nAda,A,B\nKey,A,B\nBen,A,C\n"
    open_export(user, roster)
    user.answer("They are the answer key")
    user.press(JOB)
    user.press("Add")
    assert marks(user) == ["2", "1"]
    Path("in.csv").write_text(roster + "Cai,C,C\n")
    user.do("reload")
    user.dialog().ok.click()
    user.wait()
    assert marks(user) == ["2", "1", "0"]


def test_versions_in_one_sheet_outlive_a_change_and_a_renaming(user):
    open_export(user, VERSIONS)
    user.press(JOB)
    user.press("Add")
    assert marks(user) == ["3", "2", "1"]
    user.space.charts.show_view("questions")
    assert user.tab("charts").view.paper.count() == 2
    user.press("Take the question out")
    user.session.apply("", lambda project: rename_column(project, "Version", "Colour"))
    user.wait()
    assert marks(user) == ["3", "1", "1"]
