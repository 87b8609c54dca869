"""A list for some entrants says so on paper, on the web and in a workbook, and counts nothing."""

import pytest

from tests.gui.publish.test_hiding import made
from tests.gui.publish.test_picking import ROSTER, RULES, picking

TEAM = "\nteam = [{ name = 'City team', size = 2 }]"
CLASS_7B = ("groups column:0:class", "7B")


@pytest.mark.parametrize("form", ["pdf", "html", "xlsx"])
def test_an_extract_says_that_it_is_one(user, form):
    user.open(ROSTER, RULES + TEAM)
    assert "Extract" not in made(user, form)
    assert "Extract: 2 of 4 · class: 7B" in made(user, form, picking(user, *CLASS_7B))


def test_a_card_is_no_extract(user):
    user.open(ROSTER, RULES + TEAM)
    assert "Extract" not in made(user, "slips-pdf", picking(user, *CLASS_7B))


@pytest.mark.parametrize("form", ["pdf", "html"])
def test_an_extract_does_not_count_a_part_of_a_team_or_a_band(user, form):
    user.open(ROSTER, RULES + TEAM)
    text = made(user, form, picking(user, *CLASS_7B))
    assert "City team" in text
    assert not [count for count in ("Count", "1 candidate", "<small>1<") if count in text]
