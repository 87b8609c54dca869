import io
import zipfile

import pytest

import core

ROSTER = (
    "name,school,grade,s\nAda,Oak,11,90\nBen,Elm,9,80\nCai,Elm,11,70\nDee,Ash,10,60\nEli,Ash,9,50\n"
)
RULES = """
order = ['s desc']
band = [{ name = 'Gold', when = 's >= 90' }]
team = [{ name = 'First', size = 2 }, { name = 'Reserve', size = 2 }]
"""
SCHOOLS = """
[[standing]]
name = 'Schools'
per = ['school']
order = ['points desc']
score = [{ name = 'points', formula = 'sum(each(s))' }]
[[standing]]
name = 'Again'
from = 'Main'
where = 's < 90'
order = ['s asc']
"""


def picked(run, column="name"):
    return [candidate["cells"][column] for candidate in run.json["candidates"]]


@pytest.mark.parametrize(
    ("condition", "names"),
    [
        ("school = 'elm'", ["Ben", "Cai"]),
        ("band() = 'Gold' or team() = 'Reserve'", ["Ada", "Cai", "Dee"]),
        ("rank() > entrants() - 1", ["Eli"]),
        ("s > group_mean(s)", ["Ada", "Ben"]),
        ("grade >= 10", ["Ada", "Cai", "Dee"]),
        ("= 1 = 1", ["Ada", "Ben", "Cai", "Dee", "Eli"]),
    ],
)
def test_a_condition_may_use_the_result_and_columns_that_the_rules_do_not(rank, condition, names):
    assert picked(rank(ROSTER, RULES, "--only", condition)) == names


def test_ranks_and_teams_stay_those_of_everyone(rank):
    run = rank(ROSTER, RULES, "--only", "school = 'Ash'")
    assert (run.by_row("rank"), run.by_row("team")) == ([4, 5], ["Reserve", None])


def test_a_derived_standing_reads_a_column_that_the_rules_do_not(rank):
    rules = f"name = 'Main'\n{RULES}{SCHOOLS}"
    again = rank(ROSTER, rules, "--standing", "Again", "--only", "grade < 10")
    assert picked(again) == ["Eli", "Ben"]
    schools = rank(ROSTER, rules, "--standing", "Schools", "--only", "max(each(grade)) = 11")
    assert picked(schools, "school") == ["Elm", "Oak"]


@pytest.mark.parametrize("form", ["text", "json", "csv", "xlsx", "html"])
def test_those_left_out_are_nowhere_in_the_file(rank, form):
    rules = f"name = 'Main'\n{RULES}{SCHOOLS}"
    data = rank(ROSTER, rules, "--only", "school = 'Elm'", "--format", form).data
    if form == "xlsx":
        archive = zipfile.ZipFile(io.BytesIO(data))
        data = b"".join(map(archive.read, archive.namelist()))
    assert b"Ben" in data
    assert b"Cai" in data
    assert not [word for word in (b"Ada", b"Dee", b"Eli", b"Oak", b"Ash") if word in data]


def test_a_team_line_has_only_those_picked_and_needs_one(rank):
    rules = RULES + "text = { team = '{team()} ({school}): {members}', member = '{name}' }"
    run = rank(ROSTER, rules, "--only", "name = 'Dee' or name = 'Eli'", "--format", "text")
    assert run.out == "Reserve (Ash): Dee\n"


def test_ties_and_warnings_in_json_tell_of_nobody_else(rank):
    roster = "name,s\nAda,9\nBen,9\nCai,\n"
    rules = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]\nblanks = { means = 'unranked' }"
    run = rank(roster, rules, "--only", "name = 'Ben'")
    assert (run.code, run.json["undecided"]) == (3, [{"team": "A", "rows": [2]}])
    assert run.json["warnings"] == ["1 warning is left out, as it may tell of others."]


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("shcool = 'Oak'", "--only: there is no column “shcool”. Did you mean “school”?"),
        ("s + 1", "“s + 1” is a number, but a condition is needed here."),
        (" ", "--only: must not be empty."),
        ("school > 1", "in.csv:2: school: “Oak”"),
        ("1 / (s - 50) > 0", "cannot be worked out for Eli: it divides by zero"),
    ],
)
def test_a_faulty_condition_is_refused(rank, condition, message):
    assert message in rank(ROSTER, RULES, "--only", condition).fault


def test_a_blank_needs_a_meaning(rank):
    roster = ROSTER.replace("Elm,9", "Elm,")
    assert "in.csv:3: grade: the cell is blank" in rank(roster, RULES, "--only", "grade < 10").fault
    assert picked(rank(roster, RULES, "--only", "isblank(grade) or grade < 10")) == ["Ben", "Eli"]


@pytest.mark.parametrize("form", ["text", "json", "csv", "xlsx", "html"])
def test_a_condition_that_nobody_meets_is_warned_of(rank, form):
    arguments = ("--only", "band() = 'Glod'", "--format", form)
    run = rank(ROSTER, RULES, *arguments)
    assert (run.code, run.err) == (0, "--only: warning: nobody meets this condition.\n")
    assert b"Ada" not in run.data
    assert "--strict" in rank(ROSTER, RULES, *arguments, "--strict").fault


def test_a_project_cannot_be_narrowed(rank):
    run = rank(ROSTER, RULES, "--only", "s > 1", "-o", "out.cutline")
    assert run.code == 2
    assert "a project holds everyone" in run.err


def test_programs_can_give_a_condition(rank):
    rank(ROSTER, RULES + "text = { candidate = '{rank()} {name}' }")
    result = core.rank(core.load("in.csv", rules="rules.toml"))
    assert core.to_text(result, only="grade = 9") == "2 Ben\n5 Eli\n"
