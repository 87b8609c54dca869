"""Those who tie for a place in style 2.5 share its points."""

import pytest

JUMPS = "name,club,h\nAda,Oak,6\nBen,Elm,6\nCai,Elm,6\nDee,Oak,5\nEli,Ash,5\nFay,Ash,\n"
PLACE = "{ name = 'place', rank_by = ['h desc'], rank_style = '2.5' }"
POINTS = "points_for(place, 10, 6, 5, 1)"
OWN = f"order = ['p desc']\nscore = [{PLACE}, {{ name = 'p', formula = '{POINTS}' }}]"


def drawn(how, formula):
    score = f"score = [{{ name = 'p', formula = '{formula}' }}]"
    return f"score = [{PLACE}]\nstanding = [{{ name = 'S', {how}order = ['p desc'], {score} }}]"


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        (OWN, "7 7 7 0.5 0.5 0"),
        (OWN.replace("'2.5'", "'1224'"), "10 10 10 1 1 0"),
        (OWN.replace("rank_by", "within = ['club'], rank_by"), "10 8 8 6 10 0"),
        (drawn("", POINTS), "7 7 7 0.5 0.5 0"),
        (drawn("per = ['club'], ", f"sum(each({POINTS}))"), "7.5 14 0.5"),
    ],
)
def test_the_points_of_tied_places_are_shared(rank, rules, points):
    assert rank(JUMPS, f"blanks.means = 'skip'\n{rules}").by_row("scores", "p") == points.split()


def test_the_explanation_says_which_places_were_shared(rank):
    rules = f"blanks.means = 'skip'\n{OWN}"
    run = rank(JUMPS, rules, "--row", 2, "--format", "text", command="explain")
    assert "points_for(2, 10, 6, 5, 1) = 7" in run.out
    assert "In p, those who tie for places 1 to 3 share their points evenly." in run.out
