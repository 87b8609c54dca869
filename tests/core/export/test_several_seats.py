"""Listings, formulas and picks where each candidate has several teams."""

import json

import pytest

from core.base.roles import Role
from core.explain.explanation import sections
from core.project.publish_options import Layout, PublishOptions
from core.standings.evaluate import evaluate
from core.ways.choices.way import CHOICE
from tests.core.allocation.test_declining import declined, opened
from tests.core.export.test_declines import published
from tests.core.export.test_formats import everything

ROSTER = """name,class,first,second
Ada,7B,Clay,Oil
Ben,7A,Oil,Clay
Cai,7A,Latin,Wood
Dee,7B,Wood,Clay
"""
RULES = """choices = { columns = 'first:second', by = 'wishes', take = 2, leftover = 'fill' }
team = [
  { name = 'Oil', size = 3, slot = 'Monday' },
  { name = 'Wood', size = 2, slot = 'Monday' },
  { name = 'Clay', size = 4, slot = 'Friday' },
  { name = 'Latin', size = 5, slot = 'Friday', minimum = 5 },
]
"""
"""Latin does not run, so Cai gets Wood, and Clay without having chosen it."""


def names(run):
    return "".join(name[0] for name in run.by_row("cells", "name"))


def test_json_has_all_the_teams_and_tells_of_the_first(rank):
    run = rank(ROSTER, RULES)
    assert run.by_row("teams") == [
        ["Clay", "Oil"],
        ["Oil", "Clay"],
        ["Wood", "Clay"],
        ["Wood", "Clay"],
    ]
    assert run.by_row("team") == ["Clay", "Oil", "Wood", "Wood"]
    assert run.by_row("choice") == [1, 1, 2, 1]


def test_the_listing_joins_the_teams_and_their_choices(rank):
    lines = rank(ROSTER, RULES, "--format", "csv").out.splitlines()
    assert lines[1].endswith("Clay; Oil,1; 2") and lines[3].endswith("Wood; Clay,2; –")


def test_a_line_for_each_team_has_all_its_members(rank):
    form = "[text]\nteam = '{team()}: {members}'\nmember = '{name}'\nseparator = ' '"
    out = rank(ROSTER, RULES + form, "--format", "text").out
    assert out == "Oil: Ada Ben\nWood: Cai Dee\nClay: Ada Ben Cai Dee\nLatin: \n"


@pytest.mark.parametrize(
    ("condition", "met"),
    [
        ("team() = 'oil'", "AB"),
        ("'Clay' = team()", "ABCD"),
        ("team() <> 'Oil'", "CD"),
        ("team() = first", "ABD"),
        ("team() = 'Oil' and team() = 'Clay'", "AB"),
        ("team() <> ''", "ABCD"),
    ],
)
def test_a_comparison_finds_any_of_the_teams(rank, condition, met):
    assert names(rank(ROSTER, RULES, "--only", condition)) == met


def test_a_seat_that_is_missing_is_not_a_blank_team(rank):
    rules = RULES.replace(", leftover = 'fill'", "")
    assert names(rank(ROSTER + "Eve,7A,,\n", rules, "--only", "team() = ''")) == "E"


@pytest.mark.parametrize(
    "condition",
    [
        "team() < 'M'",
        "if(class = '7A', team(), '') = 'Clay'",
        "countif(if(class = '7A', team(), ''), 'Clay') > 0",
    ],
)
def test_a_comparison_that_would_miss_a_team_is_a_fault(rank, condition):
    assert "there are several teams to compare" in rank(ROSTER, RULES, "--only", condition).fault


def test_a_later_standing_counts_second_teams(rank):
    later = """[[standing]]
name = 'Classes'
per = ['class']
where = "team() = 'Clay'"
score = [
  { name = 'oil', formula = "members(team() = 'Oil')" },
  { name = 'all', formula = 'members()' },
]
"""
    run = rank(ROSTER, RULES + later, "--standing", "Classes")
    assert run.by_row("scores") == [{"oil": "1", "all": "2"}] * 2


def after_decline(rules=RULES):
    """Ada gives up both of her seats."""
    return declined(opened(rules, *ROSTER.split()), 0)


def test_a_decline_names_every_seat_that_was_given_up():
    work = after_decline()
    page = published(work, "html")
    assert "this frees seats in “Oil”, “Clay”." in page
    assert "Declined seats in “Oil”, “Clay”" in page
    assert json.loads(published(work, "json"))["declined"][0]["teams"] == ["Clay", "Oil"]


def test_a_decline_leaves_the_second_teams_that_a_roll_up_counts():
    later = """[[standing]]
name = 'Classes'
per = ['class']
score = [{ name = 'oil', formula = "members(team() = 'Oil')" }]
"""
    classes = evaluate(after_decline(RULES + later)).standing("Classes")
    assert classes.scores["oil"].fractions() == [1, 1]


def test_one_who_gains_a_second_seat_by_a_decline_is_told_of_that_one():
    rules = """choices = { columns = 'first:second', by = 'wishes', take = 2 }
team = [{ name = 'Oil', size = 1 }, { name = 'Clay', size = 1 }]"""
    work = declined(opened(rules, "name,first,second", "Ada,Clay,", "Ben,Oil,Clay"), 0)
    listed = json.loads(published(work, "json"))
    assert [candidate["teams"] for candidate in listed["candidates"]] == [[], ["Oil", "Clay"]]
    parts = sections(evaluate(work).default, 1)
    said = [str(sentence.text) for part in parts for sentence in part.sentences]
    assert "Moved up to “Clay” after Ada declined." in said


@pytest.mark.parametrize("form", ["html", "xlsx", "csv", "slips", "docx"])
def test_with_the_choices_left_out_the_same_seats_are_published_alike(form):
    left_out = frozenset({CHOICE.key, (Role.CELL, "first"), (Role.CELL, "second")})
    layout = Layout(has_working=True, template="card")
    rules = RULES.replace("take", "seed = 1, take")
    swapped = ROSTER.replace("Clay,Oil", "Oil,Clay").replace("Latin,Wood", "Clay,Wood")
    options = PublishOptions(left_out=left_out, layout=layout)
    first, second = (
        everything(opened(rules, *roster.split()), form, options) for roster in (ROSTER, swapped)
    )
    differing = {name for name in first | second if first.get(name) != second.get(name)}
    assert differing <= {"docProps/core.xml"}  # which has the time of writing
