"""A team whose seats come from a column. All names and marks are made up."""

import random

import pytest

import core
from core.base.purposes import Purpose
from core.project.column_edits import rename_column
from core.standings.declines import decline
from core.standings.evaluate import evaluate
from tests.helpers import project

ROSTER = """name,course,seats,s
Ann,Law,2,90
Bob,Law,2,80
Cat,Law,2,70
Dan,Art,1,60
Eve,Art,1,65
Fay,Zoo,0,50
Gus,Zoo,0,50
"""
RULES = "order = ['s desc']\ngroup_by = ['course']\nteam = [{ name = 'In', size = 'seats' }]\n"


def seated(result):
    return result.standing().allocation.seat.is_not_null().arg_true().to_list()


def test_each_group_has_its_own_seats_and_may_have_none(rank):
    run = rank(ROSTER, RULES)
    assert run.by_row("team") == ["In", "In", None, None, "In", None, None]
    assert (run.code, run.err) == (0, "")


@pytest.mark.parametrize(
    ("row", "told"),
    [(2, "seat 2 of 2"), (5, "seat 1 of 1"), (6, "the team has no seats in this group")],
)
def test_why_tells_of_the_groups_own_seats(rank, row, told):
    assert told in rank(ROSTER, RULES, "--row", row, "--format", "text", command="explain").out


def test_a_short_team_is_held_against_its_own_seats(rank):
    run = rank(ROSTER.replace("Art,1", "Art,5"), RULES)
    assert "“In” in Art has 2 members instead of 5" in run.err


@pytest.mark.parametrize("means", ["error", "zero", "skip", "unranked"])
@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("", "this is blank"),
        ("-1", "cannot have -1 seats"),
        ("1.5", "cannot have 1.5 seats"),
        ("9" * 25, "Give a whole number"),
        ("3", "has 3 seats here, but 2 in the row of Bob"),
    ],
)
def test_wrong_seats_are_a_fault_at_their_cell(rank, means, cell, told):
    roster = ROSTER.replace("Ann,Law,2", f"Ann,Law,{cell}")
    fault = rank(roster, f"blanks.means = '{means}'\n{RULES}").fault
    line = next(line for line in fault.splitlines() if told in line)
    assert "in.csv:2: seats:" in line


def test_a_score_can_give_the_seats(rank):
    half = "score = [{ name = 'half', formula = 'floor(group_count(s) / 2)' }]\n"
    run = rank(
        ROSTER.replace("Gus,Zoo,0,50", "Gus,Zoo,0,51"), half + RULES.replace("seats", "half")
    )
    assert run.by_row("team") == ["In", None, None, None, "In", None, "In"]


def test_teams_by_choice_refuse_a_column(rank):
    rules = RULES + "choices = { columns = ['course'], by = 'merit' }"
    assert "Only a team that is filled from the top" in rank(ROSTER, rules).fault


def test_a_decline_frees_one_of_the_groups_seats_and_a_rename_is_followed():
    result = core.rank(
        rename_column(project(ROSTER, "format = 1\n" + RULES), "seats", "Free places")
    )
    assert "Free places" in result.project.rules.source
    for index in (0, 4, 5):
        result = evaluate(decline(result.project, result.standing(), index, "went elsewhere"))
    assert seated(result) == [1, 2, 3]


def test_a_decline_under_a_quota_frees_a_seat_of_its_own_group():
    rules = RULES.replace("'seats'", "'seats', at_most = [{ count = 1, per = 'name' }]")
    result = core.rank(project(ROSTER, "format = 1\n" + rules))
    result = evaluate(decline(result.project, result.standing(), 0, "went elsewhere"))
    assert seated(result) == [1, 2, 4]


@pytest.mark.parametrize("seed", range(6))
def test_it_agrees_with_ranking_each_group_alone(seed):
    rng = random.Random(seed)
    terms = [
        "ties = 'all'",
        "ties = 'none'",
        "at_most = [{ count = 1, per = 'town' }]",
    ][seed % 3]

    def names_seated(rows, size):
        team = f"team = [{{ name = 'In', size = {size}, {terms} }}]"
        rules = f"format = 1\norder = ['s desc']\ngroup_by = ['course']\n{team}"
        result = core.rank(project("name,course,seats,town,s\n" + "".join(rows), rules))
        return {rows[index].split(",")[0] for index in seated(result)}

    groups = {
        seats: [f"P{seats}x{n},C{seats},{seats},T{n % 4},{rng.randrange(9)}\n" for n in range(7)]
        for seats in range(5)
    }
    everyone = [row for rows in groups.values() for row in rows]
    alone = [names_seated(groups[seats], seats) for seats in range(1, 5)]
    assert names_seated(everyone, "'seats'") == set().union(*alone)


def test_a_page_gives_each_groups_seats_in_its_outcome_and_at_its_line(rank):
    page = rank(ROSTER, RULES, "--format", "html").out
    assert "takes its number of seats from seats" in page
    assert "In (2 seats): 80" in page
    assert "In (1 seat): 65" in page


def test_the_seats_are_not_taken_for_marks():
    result = core.rank(project(ROSTER, "format = 1\n" + RULES))
    assert result.roster.columns_for(Purpose.MARK) == ["s"]
