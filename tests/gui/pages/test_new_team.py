"""An empty Teams tab offers a first team."""

from PySide6.QtWidgets import QPushButton

from gui.platform import settings

ROSTER = "name,school,s\nAda,North,5\nBen,North,9\nCai,South,7\nDee,South,1\nEli,West,3\n"
ORDER = "order = ['s desc']\n"


def is_offered(user):
    buttons = user.tab("teams").findChildren(QPushButton)
    return any(button.isVisible() and button.text() == "Add a team…" for button in buttons)


def add(user, name, seats):
    user.press("Add a team…", user.tab("teams"))
    user.dialog().name.setText(name)
    user.dialog().seats.setValue(seats)
    user.press("Add")


def test_a_first_team_is_one_undo_step(user):
    user.open(ROSTER)
    before = user.session.project.rules.source
    add(user, ' "A" & <b> ', 2)
    assert user.cells("teams", "Team", "name") == ['"A" & <b> Ben', '"A" & <b> Cai']
    assert not is_offered(user)
    user.do("undo")
    assert user.session.project.rules.source == before
    add(user, "Final", 1)
    assert user.cells("teams", "Team", "name") == ["Final Ben"]


def test_a_team_needs_a_name(user):
    user.open(ROSTER, ORDER)
    user.press("Add a team…", user.tab("teams"))
    user.dialog().name.setText(" ")
    assert not user.dialog().ok.isEnabled()


def test_each_group_gets_the_seats(user):
    user.open(ROSTER, ORDER + "group_by = ['school']")
    add(user, "Best", 1)
    assert user.cells("teams", "name") == ["Ben", "Cai", "Eli"]


def test_the_team_goes_to_the_standing_that_is_shown(user):
    schools = "[[standing]]\nname = 'Schools'\nper = ['school']\n"
    schools += "order = ['sum(each(s)) desc']"
    user.open(ROSTER, ORDER + schools)
    user.session.pick_standing(1)
    add(user, "Cup", 1)
    assert user.cells("teams", "Team", "school") == ["Cup North"]
    assert not user.session.project.rules.top.teams


def test_in_korean(start):
    settings.keep("language", "ko")
    user = start()
    user.open(ROSTER, ORDER)
    user.press("팀 추가…", user.tab("teams"))
    user.press("추가")
    assert user.session.standing.team_names == ["팀"]
    assert len(user.cells("teams")) == 4
