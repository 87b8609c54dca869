"""An edit either works or says why not, also in a standing that is derived from another."""

import pytest
from PySide6.QtGui import QGuiApplication

ROSTER = "name,school,town,s\nAda,N,X,9\nBen,S,X,8\nCai,N,X,7\nDee,W,Y,1\n"
RULES = """order = ['s desc']
[[standing]]
name = 'Final'
where = 's < 9'
order = ['s desc']
[[standing]]
name = 'Schools'
from = 'Pupils'
per = ['school']
keep = ['town']
order = ['total desc']
score = [{ name = 'total', formula = 'sum(each(s))' }]
[[standing]]
name = 'Towns'
from = 'Schools'
per = ['town']
order = ['members() desc']
"""
LEAGUE = """[[standing]]
name = 'Table'
sides = ['home', 'away']
scored = 'result'
order = ['sum(each(scored())) desc']
[[standing]]
name = 'Cup'
from = 'Table'
order = ['side asc']
"""


@pytest.fixture
def jury(user):
    user.open(ROSTER, "name = 'Pupils'\n" + RULES)
    return user


def withdrawn(user):
    roster, ids = user.session.result.roster, user.session.project.withdrawn
    return sorted(roster.cell(roster.index_of(one), "name") for one in ids)


@pytest.mark.parametrize(
    ("standing", "last_row", "names", "said"),
    [
        ("Final", 0, ["Ben"], "1 row of the roster was withdrawn"),
        ("Schools", 0, ["Ada", "Cai"], "2 rows of the roster were withdrawn"),
        ("Schools", 1, ["Ada", "Ben", "Cai"], "3 rows"),
        ("Towns", 0, ["Ada", "Ben", "Cai"], "3 rows"),
    ],
)
def test_withdrawing_takes_the_rosters_rows_in_one_step(jury, standing, last_row, names, said):
    jury.space.show_standing(standing)
    jury.select("ranking", 0, "Rank", last_row=last_row)
    jury.do("withdraw")
    assert withdrawn(jury) == names
    assert said in jury.told() and "in the Candidates tab" in jury.told()
    jury.do("undo")
    assert not withdrawn(jury) and said not in jury.told()


def test_withdrawing_twice_before_the_result_is_in_reinstates_nobody(jury):
    jury.space.show_standing("Schools")
    jury.select("ranking", 0, "Rank")
    with jury.holding():
        jury.do("withdraw")
        jury.do("withdraw")
    assert jury.cells("ranking", "school") == ["S", "W"]


@pytest.mark.parametrize("standing", ["Table", "Cup"])
def test_a_side_is_not_withdrawn_with_its_opponents_results(user, standing):
    user.open("home,away,result\nA,B,2-1\nB,C,0-0\n", LEAGUE)
    user.space.show_standing(standing)
    user.select("ranking", 0, "Rank")
    user.do("withdraw")
    assert "opponents' results" in user.told() and not user.session.project.withdrawn


@pytest.mark.parametrize("standing", ["Final", "Schools"])
@pytest.mark.parametrize("command", ["paste", "clear", "fill", "correct", "remove"])
def test_other_edits_say_where_to_make_them(jury, standing, command):
    QGuiApplication.clipboard().setText("x")
    jury.space.show_standing(standing)
    jury.select("ranking", 1, "school")
    jury.do(command)
    assert "is drawn from" in jury.told() and not jury.dialog()
    assert not jury.session.undo_stack.count()


@pytest.mark.parametrize("command", ["paste", "clear", "fill", "correct", "withdraw", "remove"])
def test_in_a_tab_with_nothing_to_edit(jury, command):
    jury.tab("charts")
    jury.do(command)
    assert "Candidates or the Ranking tab" in jury.told()


@pytest.mark.parametrize("command", ["clear", "fill", "correct", "withdraw", "remove"])
def test_with_nothing_selected(jury, command):
    jury.tab("candidates")
    jury.do(command)
    assert "Select" in jury.told()


@pytest.mark.parametrize(("text", "said"), [("5", "cannot be edited"), ("", "no cells")])
def test_a_paste_that_can_do_nothing(jury, text, said):
    QGuiApplication.clipboard().setText(text)
    jury.select("candidates", 0, "No.")
    jury.do("paste")
    assert said in jury.told()


def test_a_cell_that_is_being_typed_into_is_applied_before_an_edit(jury, qtbot):
    table = jury.select("candidates", 0, "s", last_row=1)
    qtbot.keyClicks(table, "5")
    jury.do("fill")
    assert jury.cells("candidates", "s")[:2] == ["5", "5"]
