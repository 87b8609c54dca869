"""Ways of rounding, and seats from a column, chosen by mouse. All names and marks are made up."""

from PySide6.QtWidgets import QComboBox

from core.explain.distribution import distribution, measures
from core.jobs.line_moves import move_line
from tests.gui.pages.test_declining import banners

MARKS = "Name,Oral,Written\nAnn,62,63\nBob,61,62\nCat,63,64\n"
APPLICANTS = """Name,Course,Places,Mark
Ann,Law,2,90
Bob,Law,2,80
Cat,Law,2,70
Dan,Art,1,60
Eve,Art,1,65
"""


def box_named(within, name):
    boxes = within.findChildren(QComboBox)
    return next(box for box in boxes if box.accessibleName() == name and box.isVisible())


def pick(user, within, name, value):
    user.choose(box_named(within, name), value)
    user.session.finish_typing.emit()
    user.wait()


def test_a_scores_card_chooses_the_way_of_rounding(user):
    score = "{ name = 'mean', formula = '(Oral + Written) / 2', decimals = 0 }"
    user.open(MARKS, f"order = ['mean desc']\nscore = [{score}]")
    user.press("More", user.tab("rules"))
    pick(user, user.tab("rules"), "Way of rounding", "half_even")
    assert user.cells("ranking", "Rank", "mean") == ["1 64", "2 62", "2 62"]
    pick(user, user.tab("rules"), "Way of rounding", "none")
    assert user.cells("ranking", "Rank", "mean") == ["1 64", "2 63", "3 62"]
    pick(user, user.tab("rules"), "Way of rounding", "half_up")
    assert "rounding" not in user.session.project.rules.source


def test_the_weighted_average_chooses_it_and_shows_it_again(user):
    user.open(MARKS)
    user.press("Weighted average…")
    user.choose(user.dialog().rounding, "none")
    user.choose(user.dialog().decimals, 0)
    user.press("Add")
    assert user.cells("ranking", "Average") == ["64", "63", "62"]
    user.do("average")
    dialog = user.dialog()
    assert (dialog.rounding.currentData(), dialog.decimals.currentData()) == ("none", 0)
    user.choose(dialog.rounding, "down")
    dialog.ok.click()
    user.wait()
    assert user.cells("ranking", "Average") == ["63", "62", "61"]


def test_a_teams_card_takes_its_seats_from_a_column_and_gives_them_up_again(user):
    user.open(
        APPLICANTS,
        "order = ['Mark desc']\ngroup_by = ['Course']\nteam = [{ name = 'In', size = 3 }]",
    )
    pick(user, user.tab("rules"), "Seats from", "Places")
    assert user.cells("teams", "Name", "Why") == [
        "Eve Selected: seat 1 of 1.",
        "Ann Selected: seat 1 of 2.",
        "Bob Selected: seat 2 of 2.",
    ]
    assert box_named(user.tab("rules"), "Seats from").currentData() == "Places"
    pick(user, user.tab("rules"), "Seats from", "")
    assert len(user.cells("teams", "Name")) == 5
    user.do("undo")
    assert len(user.cells("teams", "Name")) == 3


def test_a_line_that_is_moved_along_an_unrounded_score_gets_a_short_mark(user):
    rules = """
    order = ['mark desc']
    band = [{ name = 'Pass', line = 90 }]
    score = [{ name = 'mark', formula = 'a / 3', decimals = 0, rounding = 'none' }]
    """
    user.open("Name,a\nAnn,280\nBob,200\nCat,199\nDan,100\n", rules)
    standing = user.session.standing
    histogram = distribution(standing, measures(standing)[0], 0)
    assert histogram.texts(histogram.lines.table.values).to_list() == ["93", "67", "66", "33"]
    moved = histogram.lines.moved(0, 2)
    user.session.apply("Move", lambda project: move_line(moved, 0, project))
    user.wait()
    assert "line = 66.6 " in user.session.project.rules.source
    assert user.cells("ranking", "Band") == ["Pass", "Pass", "", ""]


def test_each_tie_banner_names_its_group(user):
    roster = "name,year,s\nAda,9,5\nBen,9,5\nCai,10,4\nDee,10,4\n"
    user.open(roster, "order = ['s desc']\ngroup_by = ['year']\nteam = [{ name = 'A', size = 1 }]")
    assert [text.partition(":")[0] for text in banners(user)] == [
        "In Year 9, “A” is undecided",
        "In Year 10, “A” is undecided",
    ]
