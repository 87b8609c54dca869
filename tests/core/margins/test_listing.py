"""The close calls in words: how marks are gathered, who is called what, and what stays hidden."""

from dataclasses import replace

import pytest

from core.base.roles import BAND, RANK, TEAM, Role
from core.export.close_calls import showing_in_window, showing_outside
from core.margins.listing import Listing
from core.margins.search import find_margins
from core.project.publishing import Publishing, tags_of
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import opened

NAME = (Role.CELL, "name")
ID = (Role.CELL, "id")
NAMESAKES = ("id,name,s", "7001,Ada,9", "7002,Ada,8")
PRIZES = """order = ['s desc']
key = 'id'
band = [{ name = 'Gold', line = 9 }, { name = 'Silver', line = 1 }]
team = [{ name = 'A', size = 1 }]"""


def rows(rules, roster, hidden=(), showing=showing_outside):
    result = evaluate(opened(rules, *roster))
    tags = frozenset(tag for key in hidden for tag in tags_of(key, result.roster))
    project = replace(result.project, publishing=Publishing(hidden=tags))
    result = replace(result, project=project)
    listing = Listing(find_margins(result), str, showing(result))
    return ["|".join(row) for row in listing.all_mark_rows()]


def test_one_who_changes_band_is_named_once_and_namesakes_are_told_apart():
    assert rows(PRIZES, NAMESAKES)[0] == (
        "1|Ada (7001)|s (9)|down by 1, to 8|From Gold to Silver: Ada (7001); "
        "From A to the tie for A: Ada (7001); Into the tie for A: Ada (7002)"
    )


@pytest.mark.parametrize(
    ("hidden", "called"), [([NAME], "7001"), ([ID], "Ada (row 1)"), ([NAME, ID], "No. 1")]
)
def test_a_candidate_goes_by_what_is_not_hidden(hidden, called):
    row = rows(PRIZES, NAMESAKES, hidden)[0]
    assert row.startswith(f"1|{called}|") and f"to Silver: {called};" in row


def test_a_hidden_rank_band_team_or_mark_is_not_told():
    hidden = [RANK, BAND, TEAM, NAME, (Role.CELL, "s")]
    assert rows(PRIZES, NAMESAKES, hidden)[0] == (
        "|7001|s|down by 1|Band changes: 7001; Seat changes: 7001, 7002"
    )
    assert rows(PRIZES, NAMESAKES, hidden, showing_in_window) == rows(PRIZES, NAMESAKES)


def test_a_hidden_score_names_no_group():
    rules = f"{PRIZES}\ngroup_by = ['set']\nscore = [{{ name = 'set', formula = \"'Slow'\" }}]"
    assert "Slow" in rows(rules, NAMESAKES)[0]
    assert "Slow" not in rows(rules, NAMESAKES, [(Role.SCORE, "set")])[0]


@pytest.mark.parametrize("total", ["a + b + 3 * c + 10 * d", "a + b + 3 * c + 10 * d + 0 * mean"])
def test_marks_are_gathered_only_if_the_same_move_changes_the_same(total):
    """With the group's mean, each trial is ranked anew, and has its own record of changes."""
    rules = f"""order = ['{total} desc']
score = [{{ name = 'mean', formula = 'group_mean(a)' }}]
band = [{{ name = 'Gold', top = 1, ties = 'none' }}]"""
    roster = ("name,a,b,c,d", "Ada,2,3,1,0.1", "Ben,1,3,1,0.1")
    assert rows(rules, roster)[:3] == [
        "1|Ada (row 1)|a (2), b (3)|down by 1|Out of Gold: Ada",
        "1|Ada (row 1)|c (1)|down by 1, to 0|Out of Gold: Ada; Into Gold: Ben",
        "1|Ada (row 1)|d (0.1)|down by 0.1, to 0|Out of Gold: Ada",
    ]
