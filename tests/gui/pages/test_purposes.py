"""A column's header says what it is for, and lets the user correct that."""

from PySide6.QtCore import Qt

from gui.widgets.look import CAPTION

ROSTER = "No,Pupil,Extra,Maths\n1,Ada Li,x,90\n2,Ben Ode,x,70\n"
RULES = "order = ['Maths desc']"


def captions(user, tab="candidates"):
    model = user.tab(tab).model
    found = (model.headerData(at, Qt.Orientation.Horizontal, CAPTION) for at in range(model.width))
    return list(filter(None, found))


def test_a_purpose_is_corrected_in_the_header_and_undone(user):
    user.open(ROSTER, RULES)
    assert captions(user) == captions(user, "ranking") == ["Id", "Name", "Other", "Mark"]
    user.column_menu("candidates", "Extra", "This column holds", "Contact details")
    assert captions(user) == ["Id", "Name", "Contact", "Mark"]
    user.column_menu("ranking", "Extra", "This column holds", "Let Cutline guess")
    assert captions(user)[2] == "Other"
    user.do("undo")
    assert captions(user)[2] == "Contact"


def test_the_two_problems_show_no_purposes(user):
    user.open("2\nAda 1 2 3\nBen 3 2 1\n", name="in.txt")
    assert captions(user) == captions(user, "ranking") == []
