"""The problem bar's fixes cover only the blanks that they were pressed for."""

import pytest

ORDER = "order = ['mean(a:b) desc']\n"
RESULTS = {
    "Count as 0": ["1 Ada", "2 Cai", "3 Ben"],
    "Excused: leave out": ["1 Ben", "2 Ada", "3 Cai"],
    "Do not rank them": ["1 Ada", "2 Cai", "Ben"],
}


@pytest.mark.parametrize("blank", ["abs", ""])
@pytest.mark.parametrize("title", RESULTS)
def test_a_mark_that_is_cleared_later_is_a_fault_again(user, title, blank):
    user.open(f"name,a,b\nAda,7,8\nBen,9,{blank}\nCai,5,6\n", ORDER + "blanks.marks = ['abs']")
    before = user.session.project
    user.press(title)
    assert user.cells("ranking", "Rank", "name") == RESULTS[title]
    assert not user.session.result.warnings
    user.do("undo")
    assert user.session.project is before
    user.do("redo")
    user.edit("candidates", 0, "a", "")
    assert [problem.place.line for problem in user.session.result.error.problems] == [2]


@pytest.mark.parametrize(
    ("column", "unit"), [("column = [{ name = 'b', min = 1 }]", ""), ("", " kg"), ("", "%")]
)
def test_zero_suits_a_column_with_a_minimum_or_a_unit(user, column, unit):
    roster = f"name,a,b\nAda,7{unit},8{unit}\nBen,9{unit},\nCai,5{unit},6{unit}\n"
    user.open(roster, ORDER + column)
    user.press("Count as 0")
    assert user.cells("ranking", "Rank", "name") == RESULTS["Count as 0"]
    assert user.session.result.obstacle is None


def test_marks_keep_the_meaning_that_the_rules_give_them(user):
    blanks = "blanks = { marks = ['abs'], means = 'zero', empty = 'error' }"
    user.open("name,a,b\nAda,7,8\nBen,9,\nCai,5,abs\n", ORDER + blanks)
    user.press("Do not rank them")
    assert user.cells("ranking", "Rank", "name") == RESULTS["Do not rank them"]


def test_the_rules_tab_says_what_an_empty_cell_means(user):
    user.open("name,a,b\nAda,7,8\nBen,9,\nCai,5,6\n", ORDER)
    user.choose(user.tab("rules").form.inputs["blanks", "empty"], "zero")
    user.qtbot.waitUntil(lambda: user.session.project.rules.empty_means == "zero")
    user.wait()
    assert user.cells("ranking", "Rank", "name") == RESULTS["Count as 0"]


@pytest.mark.parametrize(("way", "average"), [("zero", "35.00"), ("skip", "70.00")])
def test_a_weighted_average_provides_only_for_the_blanks_that_are_there(user, way, average):
    user.open("name,a,b\nAda,50,60\nBen,,70\nCai,40,40\nDee,30,90\n")
    user.do("average")
    user.choose(user.dialog().missing.boxes[""], way)
    user.press("Add")
    assert f"Ben {average}" in user.cells("ranking", "name", "Average")
    user.edit("candidates", 0, "b", "")
    assert "a blank is not a zero" in str(user.session.result.error)
