"""A split's questions, answered by mouse: tags, misspelt names and broken rules."""

from pathlib import Path

import pytest

from core.project import removing
from gui.ways.split.lane import ID

NAMES = ["Ada Oak", "Ben Elm", "Cai Ash", "Dee Fir", "Eli Yew", "Fay Box"]
MARKS = [90, 10, 80, 20, 70, 30]


def year(others=(), more=""):
    cells = [*others, *[""] * 6]
    lines = [f"{name},{MARKS[n]},{cells[n]}\n" for n, name in enumerate(NAMES)]
    return "name,mark,other\n" + "".join(lines) + more


def split(terms):
    return f"split = {{ into = 2, balance = ['mark'], {terms} }}"


def seats(user):
    return user.session.standing.allocation.seat.to_list()


def reload(user, text):
    Path("in.csv").write_text(text)
    user.do("reload")
    user.press("Reload")


def check_that_it_stays_answered(user, changed_file):
    assert not user.asked()
    user.do("undo")
    assert len(user.asked()) == 1
    user.do("redo")
    assert not user.asked()
    user.do("save-as")
    user.pick("p.cutline")
    user.window.opening.open_files(["p.cutline"])
    user.wait()
    assert not user.asked()
    reload(user, changed_file)
    assert not user.asked() and not user.session.result.error


@pytest.mark.parametrize(("key", "share_a_team"), [("apart", False), ("together", True)])
@pytest.mark.parametrize("named", ["Ben Elm", "Cai Ash"])
def test_tags_that_are_names_become_pairs(user, key, share_a_team, named):
    user.open(year([named]), split(f"{key} = 'other'"))
    assert f"it names candidates: “{named}”" in user.asked()[0]
    user.answer("They are names")
    check_that_it_stays_answered(user, year([named]).replace("90", "91"))
    assert (seats(user)[0] == seats(user)[NAMES.index(named)]) is share_a_team


@pytest.mark.parametrize(("tag", "button"), [("Ben Elm", "They are tags"), ("x", "It is right")])
def test_an_accepted_tag_covers_no_other(user, tag, button):
    user.open(year([tag]), split("apart = 'other'"))
    user.answer(button)
    check_that_it_stays_answered(user, year([tag]).replace("90", "91"))
    reload(user, year([tag, "", "y"]))
    assert "only one candidate has “y”." in user.asked()[0]


@pytest.mark.parametrize("terms", ["apart = 'other'", "friends = ['other']"])
def test_the_cell_in_question_can_be_gone_to(user, terms):
    user.open(year(["", "", "Ben Elmm"]), split(terms))
    user.answer("Go to the cell")
    assert user.space.pages["candidates"].table.currentIndex().data() == "Ben Elmm"


@pytest.mark.parametrize("button", ["Yes, correct it", "No, leave it out"])
def test_a_misspelt_name_is_corrected_or_left_out(user, button):
    text = year(["Fay Box; Ben Elmm"])
    user.open(text, split("apart_from = ['other']"))
    assert user.asked() == [
        "Ada Oak names “Ben Elmm” under “other”, but nobody is called that. Is it “Ben Elm”?"
    ]
    user.answer(button)
    check_that_it_stays_answered(user, text.replace("90", "91"))
    if button == "Yes, correct it":
        assert user.cells("candidates", "other")[0] == "Fay Box; Ben Elm"
        assert seats(user)[0] != seats(user)[1]
    reload(user, year(["Fay Box; Ben Elmm", "", "Ben Elmm"]))
    assert user.asked()[0].startswith("Cai Ash names")


def select(user, *ids):
    for lane in user.tab("teams").view.lanes:
        for item in map(lane.names.item, range(lane.names.count())):
            if item.data(ID) in ids:
                item.setSelected(True)


@pytest.mark.parametrize("terms", ["apart = 'other'", "seed = '1'"])
def test_a_tag_made_on_the_board_is_no_doubt_when_the_partner_is_gone(user, terms):
    user.open(year(more="Gus Bay,50,\n"), split(terms))
    larger = max({0, 1}, key=seats(user).count)
    first, second = [index for index, team in enumerate(seats(user)) if team == larger][:2]
    select(user, first, second)
    user.press("Keep together")
    user.session.apply("Remove", lambda project: removing.remove_candidates(project, [second]))
    user.wait()
    assert any("#1" in row for row in user.cells("candidates")) and not user.asked()


def break_by_a_drag(user):
    select(user, 0)
    user.space.teams.view.move_to(1 - seats(user)[0])
    user.wait()


def break_by_an_edit(user):
    user.edit("candidates", 0, "other", NAMES[seats(user).index(seats(user)[0], 1)])


def break_by_a_withdrawal(user):
    smaller = min({0, 1}, key=seats(user).count)
    user.select("candidates", seats(user).index(smaller), "name")
    user.do("withdraw")


@pytest.mark.parametrize("button", ["Mend", "Leave it so"])
@pytest.mark.parametrize(
    ("breaking", "more", "says"),
    [
        (break_by_a_drag, "", "The teams' sizes run from 2 to 4."),
        (break_by_an_edit, "", "are to be apart, but are on one team."),
        (break_by_a_withdrawal, "Gus Bay,50,\n", "The teams' sizes run from 2 to 4."),
    ],
)
def test_a_broken_split_is_mended_or_left(user, cutline, button, breaking, more, says):
    user.open(year(more=more), split("apart_from = ['other']"))
    breaking(user)
    broken = seats(user)
    assert says in user.asked()[0]
    assert not any(says in str(warning) for warning in user.session.result.warnings)
    user.do("save-as")
    user.pick("open.cutline")
    assert "answer it there" in cutline("rank", "open.cutline").fault
    user.answer(button)
    assert (seats(user) == broken) is (button == "Leave it so")
    check_that_it_stays_answered(user, year(more=more).replace("90", "91"))
    assert (seats(user) == broken) is (button == "Leave it so")
    teammates = [index for index, team in enumerate(seats(user)) if team == 0]
    user.edit("candidates", teammates[-1], "other", NAMES[teammates[0]])
    assert "are to be apart" in user.asked()[0]


def test_the_question_names_every_rule_that_its_answer_accepts(user):
    user.open(year(), split("apart_from = ['other']"))
    rival = seats(user).index(1 - seats(user)[0])
    user.edit("candidates", 0, "other", NAMES[rival])
    break_by_a_drag(user)
    [question] = user.asked()
    assert question.startswith(f"Ada Oak, {NAMES[rival]} are to be apart, but are on one team. The")
    assert "sizes run from 2 to 4" in question


def test_many_broken_rules_take_several_questions(user):
    user.open(year(), split("apart_from = ['other']"))
    for team in (0, 1):
        first, second, third = (at for at, seat in enumerate(seats(user)) if seat == team)
        user.edit("candidates", first, "other", f"{NAMES[second]}; {NAMES[third]}")
        user.edit("candidates", second, "other", NAMES[third])
    first, second = user.asked()
    assert (first.count("to be apart"), second.count("to be apart")) == (4, 2)
    user.answer("Leave it so")
    assert user.asked() == [second]


MIXED = ["Ben Elm", "", "x", "x", "", "y"]


@pytest.mark.parametrize(("key", "share_a_team"), [("apart", False), ("together", True)])
def test_names_among_tags_can_be_taken_as_names(user, key, share_a_team):
    user.open(year(MIXED), f"split = {{ into = 3, {key} = 'other' }}")
    user.answer("It is right")
    user.answer("They are names")
    check_that_it_stays_answered(user, year(MIXED).replace("90", "91"))
    assert user.cells("candidates", "other") == ["#1", "#1", "x", "x", "", "y"]
    assert (seats(user)[0] == seats(user)[1]) is (seats(user)[2] == seats(user)[3]) is share_a_team


def test_accepting_names_as_tags_leaves_a_lone_tag_in_doubt(user):
    user.open(year(MIXED), split("apart = 'other'"))
    user.answer("They are tags")
    [question] = user.asked()
    assert "only one candidate has “y”" in question


def test_a_choice_that_cannot_be_offered_is_not_asked(user):
    user.open(year(["Ada Oak", "", "x", "x"]), split("apart = 'other'"))
    assert user.asked()[0].endswith("Are these meant as tags?")
