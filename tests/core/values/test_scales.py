"""Percentages, thousands and maxima give the right result, or are asked about."""

import random
from pathlib import Path

import pytest

from core.project.publish_options import PublishOptions
from tests.core.export.test_formats import Page, everything
from tests.helpers import VALUE, project, values, withdraw

PERCENT = "name,a,b\nAda,95%,80%\nBen,50%,70%\n"
MAXIMA = "name,a,b\nOut of,20,50\nAda,20,35\nBen,8,40\n"
POINTS = "\ncolumn = [{ name = 'a', percent = 'points' }, { name = 'b', percent = 'points' }]"


def weighted(parts, earlier=""):
    return f"order = ['t desc']\nscore = [{earlier}{{ name = 't', weights = [{parts}] }}]"


def passing(condition, formula="a"):
    return (
        f"order = ['t desc']\nscore = [{{ name = 't', formula = '{formula}' }}]\n"
        f"band = [{{ name = 'Pass', when = '{condition}' }}]"
    )


def test_a_percentage_among_plain_marks_is_asked_about(rank):
    roster = "name,s\nAda,70\nBen,85%\nCai,64\n"
    assert rank(roster).doubt("scale").startswith("in.csv:3: s:")
    accepted = rank(roster, VALUE, "--accept", "scale", "--strict")
    assert values(accepted) == ["70", "0.85", "64"]
    points = VALUE + "\ncolumn = [{ name = 's', percent = 'points' }]"
    assert values(rank(roster, points, "--strict")) == ["70", "85", "64"]


def test_a_zero_needs_no_percent_sign(rank):
    run = rank("name,a\nAda,95%\nBen,0\n", weighted("{ of = 'a' }"))
    assert run.by_row("scores", "t") == ["95", "0"]


@pytest.mark.parametrize(
    ("condition", "formula"),
    [
        ("a >= 60", "a"),
        ("60 <= t", "mean(a, b)"),
        ("t >= 60", "a * 30% + b * 70%"),
        ("t >= 60", "round((2 * a + b) / 3, 2)"),
        ("t >= 1", "step(max(a, b), 90, 1, 0)"),
    ],
)
def test_percentages_against_points_are_asked_about(rank, condition, formula):
    rules = passing(condition, formula)
    assert "Does 95% count as 95 or as 0.95?" in rank(PERCENT, rules).doubt("scale")
    assert rank(PERCENT, rules + POINTS, "--strict").by_row("band")[0] == "Pass"


@pytest.mark.parametrize(
    ("condition", "formula"),
    [("a >= 60%", "a"), ("t >= 0.7", "mean(a, b)"), ("t >= 60", "a * 100"), ("t > 1.5", "a + b")],
)
def test_percentages_on_their_own_scale_are_not(rank, condition, formula):
    run = rank(PERCENT, passing(condition, formula), "--strict")
    assert run.by_row("band") == ["Pass", None]


def test_points_against_a_percentage_are_asked_about(rank):
    assert "60%" in rank(PERCENT, passing("a >= 60%") + POINTS).doubt("scale")


@pytest.mark.parametrize(
    ("formula", "as_points"),
    [("essay + exam", "155"), ("mean(essay:exam)", "77.5"), ("essay * 40% + exam * 60%", "74")],
)
def test_percentages_added_to_plain_marks_are_asked_about(rank, formula, as_points):
    roster = "name,essay,exam\nAda,95%,60\nBen,50%,80\n"
    rules = f"order = ['t desc']\nscore = [{{ name = 't', formula = '{formula}' }}]\n"
    assert "plain marks in “exam”" in rank(roster, rules).doubt("scale")
    points = "column = [{ name = 'essay', percent = 'points' }]"
    assert rank(roster, rules + points).by_row("scores", "t")[0] == as_points


@pytest.mark.parametrize("formula", ["essay * exam", "100 * essay + exam", "essay + exam / 100"])
def test_percentages_brought_to_the_marks_scale_are_not(rank, formula):
    roster = "name,essay,exam\nAda,95%,60\nBen,50%,80\n"
    assert rank(roster, f"order = ['{formula} desc']", "--strict").code == 0


def test_a_withdrawn_candidates_odd_cell_is_not_asked_about(rank, cutline):
    assert rank("name,s\nAda,95%\nBen,72\nCai,40\n").doubt("scale")
    assert cutline("rank", withdraw(1)).code == 0


def test_percentages_are_followed_into_a_drawn_standing(rank):
    rules = """score = [{ name = 'best', formula = 'max(a, b)' }]
[[standing]]
name = 'All'
per = ['name']
order = ['t desc']
"""
    compared = "score = [{ name = 't', formula = 'members(best >= 60)' }]"
    assert "meet the number 60" in rank(PERCENT, rules + compared).doubt("scale")
    averaged = "score = [{ name = 't', weights = [{ of = 'mean(each(best))' }] }]"
    assert rank(PERCENT, rules + averaged).by_row("scores", "t") == ["95", "70"]


def test_percentages_against_a_maximum_are_asked_about(rank):
    rank(PERCENT, "order = ['a desc']\ncolumn = [{ name = 'a', max = 100 }]").doubt("scale")
    rank(PERCENT, weighted("{ of = 'a', out_of = 20 }")).doubt("scale")
    rules = "order = ['percent(a) desc']\ncolumn = [{ name = 'a', max = 5 }]"
    rank(PERCENT, rules).doubt("scale")


@pytest.mark.parametrize(
    ("roster", "parts", "expected"),
    [
        (PERCENT, "{ of = 'a' }, { of = 'b', out_of = 100 }", ["87.5", "60"]),
        (PERCENT, "{ of = 'max(a, b)' }", ["95", "70"]),
        (PERCENT, "{ of = 'a * 100' }", ["95", "50"]),
        (PERCENT, "{ of = 'a', out_of = 1 }", ["95", "50"]),
        ("name,a\nOut of,100\nAda,95%\nBen,50%\n", "{ of = 'a' }", ["95", "50"]),
        ("name,a\nOut of,20%\nAda,15%\nBen,10%\n", "{ of = 'a' }", ["75", "50"]),
        (MAXIMA, "{ of = 'a' }, { of = 'b', out_of = 50 }", ["85", "60"]),
        (MAXIMA, "{ of = 'a + b' }", ["78.571429", "68.571429"]),
    ],
)
def test_what_a_part_is_out_of(rank, roster, parts, expected):
    assert rank(roster, weighted(parts)).by_row("scores", "t") == expected


def test_rules_that_contradict_the_sheet_are_asked_about_together(rank):
    rules = weighted("{ of = 'a', out_of = 100 }") + "\ncolumn = [{ name = 'b', max = 60 }]"
    asked = rank(MAXIMA, rules).doubt("scale")
    assert "“a” is out of 20 in the sheet, but 100" in asked and "“b” is out of 50" in asked
    assert rank(MAXIMA, rules, "--accept", "scale").by_row("scores", "t") == ["20", "8"]


def test_files_with_different_maxima_are_asked_about(rank, cutline):
    rank(MAXIMA, weighted("{ of = 'a' }"))
    Path("more.csv").write_text("name,a,b\nOut of,25,50\nCai,21,30\nDee,9,41\n")
    assert "20 / 25" in cutline("rank", "in.csv", "more.csv", "--rules", "rules.toml").doubt(
        "scale"
    )


def test_explanations_and_reports_give_the_figures_used(rank):
    roster = "name,a,b\nOut of,20,100\nAda,15,95%\nBen,8,50%\n"
    rules = weighted("{ of = 'a' }, { of = 'b' }")
    told = rank(roster, rules, "--row", "1", "--format", "text", command="explain").out
    assert "a 15/20 × 1, b 95%/100% × 1" in told
    page = rank(roster, rules, "--format", "html").out
    assert "a out of 20 with weight 1, b out of 100% with weight 1" in page


def test_a_card_gives_the_figures_used():
    roster = "name,a,b\nOut of,20,\nAda,15,95%\nBen,8,50%\nCai,10,71%\n"
    marks = project(roster, "format = 1\n" + weighted("{ of = 'a' }, { of = 'b' }"))
    [card] = [
        text for file, text in everything(marks, "slips", PublishOptions()).items() if "Ada" in file
    ]
    rows = {row[0]: row[1:] for row in Page(card).rows if row}
    assert [rows["a"], rows["b"]] == [["15", "20", "11.0"], ["95%", "100%", "72.0%"]]


@pytest.mark.parametrize(("columns", "expected"), [("", "1.11"), (POINTS, "111")])
def test_a_percentage_is_varied_on_its_own_scale(rank, columns, expected):
    rules = weighted("{ of = 'a' }, { of = 'b' }") + "\nteam = [{ name = 'T', size = 1 }]" + columns
    question = ("--row", "2", "--team", "T", "--vary", "a")
    run = rank(PERCENT.replace("80%", "85%"), rules, *question, command="explain")
    assert run.json["needed"] == expected


@pytest.mark.parametrize("separator", [",", "\t"])
def test_points_that_may_split_thousands(rank, separator):
    roster = "name,s\nAda,1.250\nBen,980\nCai,1.100\n".replace(",", separator)
    assert 'decimal_mark = ","' in rank(roster, VALUE).doubt("scale")
    assert values(rank(roster, "decimal_mark = ','\n" + VALUE)) == ["1250", "980", "1100"]
    assert values(rank(roster, "decimal_mark = '.'\n" + VALUE)) == ["1.25", "980", "1.1"]
    gymnasts = roster.replace("980", "12")
    assert values(rank(gymnasts, VALUE, "--strict")) == ["1.25", "12", "1.1"]
    assert values(rank(roster.replace("1.100", "1.1"), VALUE)) == ["1.25", "980", "1.1"]


GRADED = """order = ['t desc', 'c desc']
band = [{ name = 'Pass', when = 't >= 50' }]
score = [{ name = 't', weights = [{ of = 'a' }, { of = 'b', weight = 2 }] }]
"""


def random_rows(chance):
    """Marks out of 100 that are whole out of 20 too, and prize money."""
    names = chance.sample(["Ada", "Ben", "Cai", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy"], 7)
    prizes = [chance.randint(500, 999), *chance.sample(range(200, 9000), 6)]
    rows = [
        [name, 5 * chance.randint(0, 20), 5 * chance.randint(0, 20), prize]
        for name, prize in zip(names, prizes, strict=True)
    ]
    return rows[: chance.randint(3, 7)]


def dressed(rows, chance):
    rows = [list(row) for row in rows]
    maxima = ["Out of", 100, 100, ""]
    for column in (1, 2):
        style = chance.choice(["plain", "percent", "some percent", "out of 20"])
        for row in rows:
            if style == "percent" or (style == "some percent" and chance.random() < 0.5):
                row[column] = f"{row[column]}%"
            elif style == "out of 20":
                row[column] //= 5
                maxima[column] = 20
    if chance.random() < 0.3:
        for row in rows:
            row[3] = f"{row[3]:,}".replace(",", ".")
    return [maxima, *rows] if 20 in maxima or chance.random() < 0.3 else rows


def as_csv(rows):
    return "name,a,b,c\n" + "".join(",".join(map(str, row)) + "\n" for row in rows)


def test_other_scales_give_the_clean_result_or_a_doubt(rank):
    chance = random.Random(9)
    asked = 0
    for _ in range(80):
        rows = random_rows(chance)
        clean = rank(as_csv(rows), GRADED, "--strict")
        expected = [clean.by_row(field) for field in ("rank", "scores", "band")]
        run = rank(roster := as_csv(dressed(rows, chance)), GRADED)
        if run.code:
            asked += bool(run.doubt("scale"))
        else:
            assert [run.by_row(field) for field in ("rank", "scores", "band")] == expected, roster
    assert 10 < asked < 60


@pytest.mark.parametrize("formula", ["a + 5", "max(a, 40)", "min(a, 100)", "100 - a"])
def test_a_bonus_or_a_floor_in_points_is_asked_about(rank, formula):
    assert rank(PERCENT, passing("t > 0", formula)).doubt("scale")


def test_weights_do_not_hide_that_percentages_meet_plain_marks(rank):
    roster = "name,a,b\nAda,95%,18\nBen,20%,20\n"
    assert rank(roster, passing("t > 0", "0.7 * a + 0.3 * b")).doubt("scale")
    assert rank(roster, passing("t > 0", "0.7 * a + 0.3 * b / 20")).by_row("rank") == [1, 2]


def test_a_mean_of_members_is_still_a_percentage(rank):
    rules = """[[standing]]
name = 'Each'
per = ['name']
order = ['m desc']
score = [{ name = 'm', formula = 'sum(each(a)) / members()' }]
band = [{ name = 'Pass', when = 'm >= 50' }]"""
    assert rank(PERCENT, rules).doubt("scale")


def test_points_that_are_compared_with_a_fraction_are_asked_about(rank):
    assert "0.85" in rank(PERCENT, passing("a >= 0.85") + POINTS).doubt("scale")


@pytest.mark.parametrize("formula", ["max(a, c)", "max(a, c) * 3"])
def test_a_part_that_is_a_score_takes_the_maxima_behind_it(rank, formula):
    roster = "name,a,c,b\nOut of,20,20,20\nAda,20,1,10\nBen,10,2,13\n"
    rules = weighted("{ of = 'u' }, { of = 'b' }", f"{{ name = 'u', formula = '{formula}' }}, ")
    assert rank(roster, rules).by_row("scores", "t") == ["75", "57.5"]


def test_a_far_time_is_found_behind_a_rank(rank):
    roster = "name,s\nAda,1:02\nBen,58:00\nCai,56:27\n"
    rules = "order = ['place asc']\nscore = [{ name = 'place', rank_by = ['s asc'] }]"
    assert rank(roster, rules).doubt("scale")
