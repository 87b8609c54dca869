import pytest

from core.explain import steps

CAP = (
    "order = ['s desc']\n"
    "team = [{ name = 'A', size = 2, at_most = [{ count = 1, per = 'school' }] },"
    "{ name = 'B', size = 1, eligible = 's > 20 and s <> 30' }]\n"
    "ranked = 's > 0'"
)
SCHOOLS = (
    "name,school,s\n"
    "Ada,North,90\n"
    "Ben,North,80\n"
    "Cai,South,50\n"
    "Dee,West,40\n"
    "Eli,West,30\n"
    "Fay,West,0\n"
)


@pytest.fixture
def explain(rank):
    return lambda roster, rules, row, *more: rank(
        roster, rules, "--row", str(row), *more, command="explain"
    )


@pytest.mark.parametrize(
    ("row", "outcomes", "words"),
    [
        (1, "selected on_earlier_team", "seat 1 of 2"),
        (2, "quota selected", "For “North”, that is filled by Ada (rank 1)"),
        (4, "below_cut below_cut", "The distance to the cut is 10."),
        (5, "below_cut ineligible", "the rules require s <> 30, but s is 30"),
        (6, "unranked unranked", "Not ranked: the rules require s > 0, but s is 0"),
    ],
)
def test_each_outcome_in_data_and_in_words(explain, row, outcomes, words):
    assert [
        team["outcome"] for team in explain(SCHOOLS, CAP, row).json["teams"]
    ] == outcomes.split()
    assert words in explain(SCHOOLS, CAP, row, "--format", "text").out


def test_a_tie_leaves_seats_open(explain):
    roster = SCHOOLS.replace("80", "90")
    found = [
        [team["outcome"] for team in explain(roster, CAP, row).json["teams"]] for row in (1, 3)
    ]
    assert found == [["undecided", "open"], ["open", "open"]]


def test_a_minimum_names_who_meets_it(explain):
    rules = (
        "order = ['s desc']\n"
        "team = [{ name = 'A', size = 2, at_least = [{ count = 1, where = \"school = 'West'\" }] }]"
    )
    text = explain(SCHOOLS, rules, 2, "--format", "text").out
    assert "at least 1 where school = 'West', which is met by Dee (rank 4)" in text


def test_scores_are_worked_with_what_was_dropped(explain):
    rules = (
        "order = ['t desc', 'a desc']\nwords.DNF = 1\nscore = [{ name = 't', formula = "
        "'sum_highest(2, a:c) / 3', decimals = 2 }]"
    )
    roster = "name,a,b,c\nAda,9,DNF,8\nBen,8,9,0\n"
    text = explain(roster, rules, 1, "--format", "text").out
    assert "sum_highest(2, 9, 1, 8) / 3 = 5.67, rounded to 2 decimals" in text
    assert "1 result was dropped: b (1)." in text and "b is “DNF”, which counts as 1." in text
    assert "Ahead of Ben: level on t, then 9 against 8 on a, highest first." in text
    answer = explain(roster, rules, 1).json
    assert (answer["above"], answer["below"]) == (None, {"row": 2, "decided_by": "a desc"})


@pytest.mark.parametrize(
    ("cells", "order", "column", "row", "team", "needed"),
    [
        ("9 8 5", "s desc", "", 3, "A", "10"),
        ("9,25 8 5", "s desc", "", 3, "A", "9.26"),
        ("0,125 0,5 0,1", "s desc", "", 3, "A", "0.501"),
        ("9 8 5", "s desc", "max = 9", 3, "A", None),
        ("9 8 5", "s desc", "", 1, "A", "9"),
        ("9 8 5", "s desc", "", 1, "B", "7"),
        ("900000 899998 5", "s desc", "", 3, "B", "899999"),
        ("9 8 5", "s asc", "min = 0", 1, "A", "4"),
        ("500 510 900", "abs(s - 502) asc", "min = 0, max = 1000", 3, "A", "503"),
        ("51 53 5", "abs(s - 50) asc", "min = 0, max = 100", 3, "A", "50"),
    ],
)
def test_what_was_needed(explain, cells, order, column, row, team, needed):
    roster = "name;s\n" + "".join(f"N;{cell}\n" for cell in cells.split())
    rules = (
        f"order = ['{order}']\nteam = [{{ name = 'A', size = 1 }}, {{ name = 'B', size = 1 }}]\n"
    )
    rules += f"column = [{{ name = 's', {column} }}]" * bool(column)
    assert explain(roster, rules, row, "--team", team, "--vary", "s").json["needed"] == needed


def test_wrong_questions(explain):
    assert "1 to 6" in explain(SCHOOLS, CAP, 7).fault
    assert "no team" in explain(SCHOOLS, CAP, 1, "--team", "C", "--vary", "s").fault
    assert "not a number column" in explain(SCHOOLS, CAP, 1, "--team", "A", "--vary", "name").fault


def test_a_narrow_window_in_eligible_is_found_with_few_rankings(explain, monkeypatch):
    rankings, evaluate = [], steps.evaluate
    monkeypatch.setattr(steps, "evaluate", lambda *a: rankings.append(1) or evaluate(*a))
    rules = "order = ['s desc']\nteam = [{ name = 'A', size = 1, eligible = 'u * 2 = 1554' }]"
    run = explain("name,s,u\nAda,9,5\nBen,8,777\n", rules, 1, "--team", "A", "--vary", "u")
    assert run.json["needed"] == "777" and len(rankings) < 150
