"""A report card's class mean is that of the ranked pupils of the class who have the mark."""

from core.project import edits
from core.project.publish_options import PublishOptions
from tests.core.export.test_formats import Page, everything
from tests.helpers import project

ROSTER = """name,form,status,Maths,Art
Ada,A,in,60,10
Ben,A,in,70,20
Cai,A,in,80,60
Dee,A,in,94,
Eli,A,guest,1,2
Fay,B,in,30,40
Gus,B,in,40,50
Hal,B,in,56,90
Ivy,B,guest,99,98
"""
RULES = """format = 1
order = ['sum(Maths, Art) desc']
group_by = ['form']
ranked = "status = 'in'"
blanks.means = 'skip'
"""


def means(marks, pupil):
    """Those of Maths and Art, on this pupil's card."""
    cards = everything(marks, "slips", PublishOptions())
    [card] = [text for file, text in cards.items() if pupil in file]
    rows = {row[0]: row for row in Page(card).rows if row}
    at = rows["Subject"].index("Class mean")
    return [rows["Maths"][at], rows["Art"][at]]


def test_the_unranked_and_blank_marks_do_not_count():
    marks = project(ROSTER, RULES)
    assert means(marks, "Ada") == ["76.0", "30.0"]
    assert means(marks, "Fay") == ["42.0", "60.0"]
    assert means(marks, "Eli") == means(marks, "Ada")


def test_a_pupil_who_is_unranked_for_a_blank_counts_in_no_subject():
    marks = project(ROSTER, RULES.replace("'skip'", "'unranked'"))
    assert means(marks, "Ada") == ["70.0", "30.0"]


def test_the_withdrawn_do_not_count_and_a_mean_of_two_is_not_shown():
    marks = edits.set_withdrawn(project(ROSTER, RULES), [1], True)
    assert means(marks, "Ada") == ["78.0", "–"]
    assert means(marks, "Fay") == ["42.0", "60.0"]
