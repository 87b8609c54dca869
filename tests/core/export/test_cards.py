"""A report card is laid out by what its columns are for."""

from pathlib import Path

import pytest

import core
from core.base.purposes import Purpose
from core.base.roles import RANK, Role
from core.export.publishing import make_publication
from core.project import column_edits, edits
from core.project.publish_options import Layout, PublishOptions
from core.readers.purposes.reports import says_attendance, split_term
from core.standings.evaluate import evaluate
from tests.core.export.test_formats import everything
from tests.helpers import project

ROSTER = """Name,Class,Maths,Art,Attendance,Days absent,Art effort,Art comment,Comment
Cai,7A,80,15,100%,0,B,,
Ada,7A,90,20,90.8333333333333%,11,A,Draws <b>very</b> well.,"A good term.

Reads a lot, too."
Ben,7A,61,10,95%,6,C,Must bring a pencil.,Should ask for help.
Dee,10A,30,5,80%,24,C,,Has settled in well.
"""
RULES = """format = 1
order = ['Total desc']
column = [{ name = 'Maths', max = 100 }, { name = 'Art', max = 20 }]
score = [
  { name = 'Total', formula = 'Maths + Art' },
  { name = 'Maths grade', formula = "step(Maths, 85, 'A', 'B')" },
]
"""


def cells(*names):
    return frozenset((Role.CELL, name) for name in names)


def cards(made, left_out=frozenset(), **layout):
    """By their names, in their order."""
    options = PublishOptions(left_out=left_out, layout=Layout(**layout))
    publication = make_publication([evaluate(made).standing(None)], options)
    return {slip.name: slip for slip in publication.slips()}


def rows(table):
    return [table.head.titles, *(row.cells for row in table.rows)]


def class_id(made):
    return evaluate(made).roster.column_ids("Class")[0]


def test_each_column_has_its_place():
    made = project(ROSTER, RULES)
    card = cards(made, class_column=class_id(made))["Ada"]
    [table] = card.subjects
    assert rows(table) == [
        ("Subject", "Mark", "Out of", "Grade", "Class mean", "Effort"),
        ("Maths", "90", "100", "A", "77.0", "–"),
        ("Art", "20", "20", "–", "15.0", "A"),
    ]
    assert [row.comment for row in table.rows] == ["", "Draws <b>very</b> well."]
    assert card.about == [("Class", "7A")]
    assert card.figures == [("Total", "110")]
    assert card.attendance == [("Attendance", "90.8%"), ("Days absent", "11")]
    assert card.comments == [("Comment", "A good term.\nReads a lot, too.")]


def test_an_unticked_class_still_gives_the_means_and_the_order():
    made = project(ROSTER, RULES)
    by_name = cards(made, cells("Class"), class_column=class_id(made))
    assert list(by_name) == ["Ada", "Ben", "Cai", "Dee"]
    assert rows(by_name["Ada"].subjects[0])[1][4] == "77.0"
    assert by_name["Ada"].about == []


def test_the_order_of_the_cards_tells_no_unticked_rank():
    made = project(ROSTER, RULES)
    assert list(cards(made)) == ["Ada", "Cai", "Ben", "Dee"]
    assert list(cards(made, frozenset({RANK}))) == ["Ada", "Ben", "Cai", "Dee"]


def test_the_grade_of_an_unticked_mark_stays_in_its_subjects_row():
    card = cards(project(ROSTER, RULES), cells("Maths", "Art", "Art effort"))["Ada"]
    assert rows(card.subjects[0]) == [("Subject", "Grade"), ("Maths", "A")]
    assert card.figures == [("Total", "110")]


def test_a_grade_does_not_give_away_the_name_of_an_unticked_mark():
    made = project(ROSTER, RULES.replace("Maths grade", "Level"))
    assert "Maths" not in repr(cards(made, cells("Maths"))["Ada"])


def test_the_withdrawn_and_the_unranked_are_labelled():
    made = project(ROSTER, RULES + "ranked = 'Maths > 30'")
    by_name = cards(edits.set_withdrawn(made, [0], True))
    statuses = {name: card.status for name, card in by_name.items()}
    assert statuses == {"Ada": "", "Ben": "", "Cai": "Withdrawn", "Dee": "Not ranked"}


@pytest.mark.parametrize(
    ("header", "terms"),
    [
        ("Name,Maths T1,Art T1,Maths T2,Art T2", ["T1", "T2"]),
        (",Term 1,,Term 2,\nName,Maths,Art,Maths,Art", ["Term 1", "Term 2"]),
        ("Name,Maths (autumn),Art (autumn),Maths (spring),Art (spring)", ["autumn", "spring"]),
        ("Name,1학기 Maths,1학기 Art,2학기 Maths,2학기 Art", ["1학기", "2학기"]),
    ],
)
def test_terms_stand_side_by_side(header, terms):
    made = project(f"{header}\nAda,11,12,21,22\nBen,5,6,7,9\n", "format = 1\norder = ['Name asc']")
    [table] = cards(made)["Ada"].subjects
    assert table.head.terms == (("", 1), (terms[0], 1), (terms[1], 1))
    assert rows(table)[1:] == [("Maths", "11", "21"), ("Art", "12", "22")]


def test_a_file_for_each_term_names_the_terms():
    Path("Autumn.csv").write_text("Name,Maths\nAda,11\nBen,5\n")
    Path("Spring.csv").write_text("Name,Maths\nAda,21\nBen,7\n")
    Path("rules.toml").write_text(
        """format = 1
key = 'Name'
order = ['year desc']
column = [
  { name = 'a', aliases = ['Maths'], file = 'Autumn', max = 30 },
  { name = 'b', aliases = ['Maths'], file = 'Spring', max = 30 },
]
score = [{ name = 'year', formula = 'mean(a, b)' }]"""
    )
    made = core.load("Autumn.csv", "Spring.csv", rules="rules.toml")
    [table] = cards(made)["Ada"].subjects
    assert [name for name, _ in table.head.terms] == ["", "", "Autumn", "Spring", "Overall"]
    assert rows(table)[1] == ("Maths", "30", "11", "21", "16")


def test_one_term_may_be_in_a_header_and_the_next_in_a_files_name():
    Path("Term 1.csv").write_text("Name,Maths T1\nAda,11\nBen,5\n")
    Path("T2.csv").write_text("Name,Maths\nAda,21\nBen,7\n")
    Path("rules.toml").write_text("format = 1\nkey = 'Name'\norder = ['Maths desc']")
    [table] = cards(core.load("Term 1.csv", "T2.csv", rules="rules.toml"))["Ada"].subjects
    assert rows(table)[1:] == [("Maths", "11", "21")]


def test_a_word_for_a_term_makes_no_terms_alone():
    assert split_term("Q1") == ("Q1", "")
    assert split_term("Математика 2 четверть") == ("Математика", "2 четверть")
    roster = "Name,Final exam,Spring concert\nAda,11,12\nBen,5,6\n"
    [table] = cards(project(roster, "format = 1\norder = ['Name asc']"))["Ada"].subjects
    assert rows(table)[1:] == [("Final exam", "11"), ("Spring concert", "12")]


def test_a_web_page_holds_the_comments_as_text_and_nobody_elses():
    files = everything(project(ROSTER, RULES), "slips", PublishOptions())
    page = files["7A - Ada.html"]
    assert "Draws &lt;b&gt;very&lt;/b&gt; well." in page
    assert '<p dir="auto">Reads a lot, too.</p>' in page and "<hr>" not in page
    assert "Ben" not in page and "pencil" not in page
    assert "<hr>" in files["7A - Cai.html"]


def test_only_an_average_of_the_terms_is_called_overall():
    rules = """format = 1
order = ['Name asc']
score = [
  { name = 'Progress', formula = '[Maths T2] - [Maths T1]' },
  { name = 'Year', formula = 'mean([Maths T1]:[Maths T2])' },
]"""
    card = cards(project("Name,Maths T1,Maths T2\nAda,70,62\n", rules))["Ada"]
    assert card.figures == [("Progress", "-8")]
    assert card.subjects[0].head.terms[-1] == ("Overall", 1)
    assert card.subjects[0].rows[0].cells == ("Maths", "70", "62", "66")


def test_only_a_score_that_is_called_a_grade_is_one():
    rules = """format = 1
order = ['Maths desc']
score = [
  { name = 'Must resit', formula = "step(Maths, 50, 'No', 'Yes')" },
  { name = 'Maths target grade', formula = "step(Maths + 20, 50, 'A', 'F')" },
  { name = 'Maths grade', formula = "step(Maths, 50, 'A', 'F')" },
]"""
    card = cards(project("Name,Maths\nAda,40\n", rules))["Ada"]
    assert card.figures == [("Must resit", "Yes")]
    assert rows(card.subjects[0]) == [
        ("Subject", "Mark", "Grade", "Target grade"),
        ("Maths", "40", "F", "A"),
    ]


def test_a_word_of_attendance_in_a_subject_makes_no_attendance():
    subjects = "Present Simple;Late Middle Ages;Flight attendant skills;Пропущенные буквы;지각 변동"
    assert not any(map(says_attendance, [*subjects.split(";"), "Attendance points", "출석 점수"]))
    assert not says_attendance("Attendance bonus")
    attendance = (
        "Days present;Late;times_late T2;Lessons missed (%);Maths attendance;Пропущено уроков;"
        "Пропуски по болезни;미인정지각;결석일수;출석률 2학기;Days missed due to illness;"
        "Days present this term;Absenteeism;지각 수;Пропуски за четверть;Прогулы"
    )
    assert [header for header in attendance.split(";") if not says_attendance(header)] == []


def test_attendance_that_is_corrected_to_a_mark_is_a_subject():
    made = column_edits.set_purpose(project(ROSTER, RULES), "Days absent", Purpose.MARK)
    card = cards(made)["Ada"]
    assert [row.cells[0] for row in card.subjects[0].rows] == ["Maths", "Art", "Days absent"]


def test_each_rank_says_among_whom_it_was_taken():
    rules = """format = 1
order = ['Maths desc']
score = [
  { name = 'Maths rank', rank_by = ['Maths desc'] },
  { name = 'Rank in Class', rank_by = ['Maths + Art desc'], within = ['Class'] },
]"""
    made = project(ROSTER, rules)
    card = cards(made, class_column=class_id(made))["Ben"]
    assert [row[2] for row in rows(card.subjects[0])] == ["Rank among all", "3 of 4", "–"]
    assert card.figures == [("Rank in Class", "3 of 3")]
    assert card.outcome == ["Rank 3 of 4 overall."]


def test_a_typed_dash_looks_like_any_other_blank():
    card = cards(project(ROSTER.replace("90,20", "90,-"), "format = 1\norder = ['Maths desc']"))
    assert card["Ada"].subjects[0].rows[1].cells[:2] == ("Art", "–")
