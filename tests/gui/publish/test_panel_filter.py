"""A filter on a panel's readings picks applicants, and the publication stays one of them."""

import pytest

from gui.publish.panels.standings import StandingPanel
from tests.gui.pages.test_declining import decline
from tests.gui.publish.test_hiding import filter_to, made
from tests.gui.publish.test_picking import opened, picking, whom

READINGS = """\
ID,Name,E-mail,School,Reviewer,Essay,Comment
A-31,Ada Oak,ada@example.org,North,Dr Kim,9,Very clear aims here
A-31,Ada Oak,ada@example.org,North,Dr Lee,7,A little thin overall
A-47,Ben Elm,ben@example.org,South,Dr Kim,7,Would like to hear more
A-47,Ben Elm,ben@example.org,South,Dr Roy,4,Not this year at least
A-52,Cai Ash,cai@example.org,North,Dr Lee,6,Sound and well argued
A-52,Cai Ash,cai@example.org,North,Dr Roy,7,Good use of the sources
"""
RULES = """name = 'Readings'
[[standing]]
name = 'Applicants'
per = ['Name']
reader = 'Reviewer'
order = ['result desc']
score = [{ name = 'result', formula = 'mean(each(Essay))', decimals = 2 }]
team = [{ name = 'Award', size = 2 }]
"""


def only_shown(user, count):
    return lambda _: user.press(f"Only those shown: {count}")


@pytest.mark.parametrize("order", ["", "order = ['Essay desc']\n"])
@pytest.mark.parametrize("form", ["pdf", "html"])
def test_a_list_has_the_applicants_of_the_readings_in_view(user, form, order):
    user.open(READINGS, order + RULES)
    filter_to(user, "candidates", "School", "North")
    text = made(user, form, only_shown(user, 2))
    assert whom(text) == ["Ada", "Cai"] and "8.00" in text and "6.50" in text


def test_an_applicant_with_one_reading_in_view_keeps_their_whole_result(user):
    user.open(READINGS, RULES)
    filter_to(user, "candidates", "Reviewer", "Kim")
    lines = made(user, "csv", only_shown(user, 2)).splitlines()[1:]
    assert [whom(line) for line in lines] == [["Ada"], ["Ben"]]
    assert "8.00" in lines[0] and "5.50" in lines[1]


def test_the_filter_narrows_a_pick_of_applicants_and_can_be_remembered(user):
    user.open(READINGS, RULES)
    made(user, "csv", picking(user, "teams", "Award"))
    filter_to(user, "candidates", "Reviewer", "Roy")

    def remember(_):
        user.press("Some teams, only those shown: 1")
        user.press("Remember")

    assert whom(made(user, "csv", remember)) == ["Cai"]
    assert whom(made(user, "csv", lambda _: user.press("Chosen one by one: 1"))) == ["Cai"]


def test_those_left_out_are_counted_among_the_applicants_in_view(user):
    user.open(READINGS, RULES.replace("size = 2", "size = 1"))
    decline(user, "ranking", 0, "Moved away", title="Name")
    made(user, "csv", picking(user, "no-team"))
    filter_to(user, "candidates", "Essay", "7")
    picker = opened(user).picker
    user.press("No team, only those shown: 1")
    assert picker.summary.text().endswith("Withdrew or declined, and so left out: 1")


def test_a_table_that_was_chosen_to_be_of_readings_stays_so(user):
    user.open(READINGS, RULES)
    filter_to(user, "candidates", "School", "North")

    def of_readings(dialog):
        user.press("Everyone: 3")
        user.choose(dialog.options.panel(StandingPanel).standing, "Readings")
        user.press("Only those shown")

    assert made(user, "csv", of_readings).count("Dr ") == 4
