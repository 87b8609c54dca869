"""A score's `corrected_by` finds its column as any other name in the rules does."""

import pytest

ROSTER = "id,name,s,Late Work\n1,Ada,14,-5\n2,Ben,12,\n"
SCORE = "order = ['x desc']\n[[score]]\nname = 'x'\nformula = 's'\ncorrected_by = '{}'\n"
ALIAS = "[[column]]\nname = 'penalty'\naliases = ['Late Work']\n"


@pytest.mark.parametrize(
    "rules",
    [
        SCORE.format("[late work]"),
        SCORE.format("LateWork"),
        SCORE.format("penalty") + ALIAS,
        SCORE.format("Late Work") + ALIAS,
    ],
)
def test_it_is_found_under_any_spelling(rank, rules):
    assert rank(ROSTER, rules).by_row("scores", "x") == ["9", "12"]


def test_it_may_come_from_a_look_up(rank, folder):
    (folder / "late.csv").write_text("id,penalty\n1,-5\n")
    lookup = "[[lookup]]\nfile = 'late'\non = ['id']\nmissing = 'blank'\n"
    run = rank(ROSTER, SCORE.format("penalty") + lookup, "late.csv")
    assert run.by_row("scores", "x") == ["9", "12"]


def test_a_score_in_its_place_is_a_fault(rank):
    rules = SCORE.format("late") + "[[score]]\nname = 'late'\nformula = '-1'\n"
    assert "corrected_by: “late” is a score" in rank(ROSTER, rules).fault
