"""A decline stays with whoever made it, and leaves the project with them."""

from pathlib import Path

import pytest

import core
from core.base.problems import CutlineError
from core.intake.set_up.carrying import carry_over, propose
from core.intake.set_up.model import set_up_of
from core.project import edits, removing, storage
from core.project.column_edits import rename_column
from core.project.declining import take_back_all_in
from core.standings import declines
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import (
    ONE_SEAT,
    declined,
    opened,
    taken_back,
    teams,
    warnings,
)
from tests.core.frames import projects
from tests.core.intake.test_reloading import preview, reloaded
from tests.helpers import stored_text

SCHOOLS = """order = ['s desc']
[[standing]]
name = 'Schools'
per = ['school']
order = ['sum(each(s)) desc']
team = [{ name = 'Cup', size = 1 }]"""
PUPILS = ["name,s,school", "Ada,9,Elm", "Ben,8,Elm", "Cai,7,Oak", "Dee,1,Ash"]


def saved(work):
    storage.save(work, Path("p.cutline"))
    return stored_text("p.cutline")


def test_it_needs_a_reason_and_is_logged():
    work = opened(ONE_SEAT, "name,s", "Ada,9", "Ben,7")
    with pytest.raises(CutlineError, match="needs a reason"):
        declines.decline(work, evaluate(work).default, 0, " ")
    log = taken_back(declined(work, 0), 0).log
    assert [(entry.action, entry.subject, entry.reason) for entry in log] == [
        ("decline", "1 Ada", ""),
        ("undecline", "1 Ada", ""),
    ]


def test_it_follows_its_person_through_a_reload_or_asks():
    work = declined(opened(ONE_SEAT, "name,s", "Ada Oak,9", "Ben Elm,7"), 0)
    assert teams(reloaded(work, "name,s\nBen Elm,7\nAda Oak,9\n")) == ["A", "(declined)"]
    [question] = preview(work, "name,s\nBen Elm,7\n").reload.questions
    assert "has declined" in str(question.text)
    assert reloaded(work, "name,s\nBen Elm,7\n", "have left the file").declines == ()


def test_it_outlives_the_renaming_of_its_standing_and_team():
    work = declined(opened(SCHOOLS, *PUPILS), 0, standing="Schools")
    source = work.rules.source.replace("Schools", "Houses").replace("Cup", "Shield")
    assert teams(edits.change_rules(work, source), "Houses") == ["(declined)", "Shield", "-"]


def test_it_follows_a_school_that_is_renamed():
    work = declined(opened(SCHOOLS, *PUPILS), 0, standing="Schools")
    work = edits.set_cells(work, {(0, "school"): "Elmwood", (1, "school"): "Elmwood"})
    saved(work)
    assert teams(core.load("p.cutline"), "Schools") == ["(declined)", "Cup", "-"]
    assert teams(taken_back(work, 0, "Schools"), "Schools") == ["Cup", "-", "-"]


def test_it_does_not_pass_to_the_school_that_a_pupil_moves_to():
    work = declined(opened(SCHOOLS, *PUPILS), 2, standing="Schools")
    work = edits.set_cells(work, {(3, "school"): "Oak"})
    assert teams(work, "Schools") == ["Cup", "-"]
    assert "a decline has lapsed" in warnings(work)
    assert taken_back(work, 0, "Schools").declines == ()


def test_two_rows_that_become_one_candidate_have_declined_once():
    work = projects.opened(ONE_SEAT, "id,s\nA1,9\nB2,3\n", "id,s\nA1,9\nC3,1\n")
    keyed = f"format = 1\nkey = 'id'\n{ONE_SEAT}\n"
    assert teams(edits.change_rules(declined(work, 2), keyed)) == ["(declined)", "A", "-"]
    both = edits.change_rules(declined(work, 2, 0), keyed)
    assert list(evaluate(both).default.allocation.declines_in_force) == [0]
    assert teams(taken_back(both, 1)) == ["A", "-", "-"]


def test_it_leaves_with_a_candidate_who_is_removed():
    work = declined(opened(ONE_SEAT, "name,s", "Ada,9", "Ben,7"), 0)
    assert "Away" in saved(work)
    assert "Away" not in saved(removing.remove_candidates(work, [0]))


def test_a_school_s_name_leaves_with_its_column():
    work = declined(opened(SCHOOLS, *PUPILS), 0, standing="Schools")
    assert "elm" not in saved(removing.remove_column(work, "school")).lower()


def test_next_term_does_not_inherit_it():
    earlier = set_up_of("autumn", declined(opened(ONE_SEAT, "name,s", "Ada,9", "Ben,7"), 0))
    spring = opened("order = ['s desc']", "name,s", "Ada,8", "Ben,6")
    proposal = propose(spring, earlier)
    assert teams(carry_over(proposal.comparison, proposal.settlement, spring)) == ["A", "-"]


def with_rules(work, rules):
    return edits.change_rules(work, f"format = 1\n{rules}\n")


def test_it_lapses_with_its_standing_until_that_is_back():
    work = declined(opened(SCHOOLS, *PUPILS), 0, standing="Schools")
    without = with_rules(work, ONE_SEAT)
    assert "The declines in “Schools” have lapsed" in warnings(without)
    assert warnings(take_back_all_in(without, "Schools")) == ""
    assert teams(with_rules(without, SCHOOLS), "Schools")[0] == "(declined)"


def test_it_does_not_pass_to_a_standing_that_takes_the_place_or_the_name_of_its_own():
    def again(name):
        return f"[[standing]]\nname = '{name}'\nwhere = 's > 0'\n{ONE_SEAT}\n"

    rules = f"{ONE_SEAT}\n{again('Old')}{again('Final')}"
    work = declined(opened(rules, *PUPILS), 0, standing="Old")
    replaced = with_rules(work, f"{ONE_SEAT}\n{again('Last')}")
    assert teams(replaced, "Last")[0] == "A" and "have lapsed" in warnings(replaced)
    renamed = with_rules(work, f"name = 'Old'\n{ONE_SEAT}")
    assert teams(renamed)[0] == "A" and "have lapsed" in warnings(renamed)


@pytest.mark.parametrize("region", ["North", "Elm"])
def test_it_lapses_when_another_column_makes_the_entrants(region):
    rows = [f"Ada,9,Elm,{region}", f"Ben,8,Elm,{region}", f"Cai,7,Oak,{region}", "Dee,1,Ash,South"]
    work = declined(opened(SCHOOLS, "name,s,school,region", *rows), 0, standing="Schools")
    by_region = with_rules(work, SCHOOLS.replace("'school'", "'region'"))
    assert teams(by_region, "Schools") == ["Cup", "-"]
    assert "a decline has lapsed" in warnings(by_region)
    assert teams(with_rules(by_region, SCHOOLS), "Schools")[0] == "(declined)"


def test_it_outlives_the_renaming_of_the_column_that_makes_the_entrants():
    work = declined(opened(SCHOOLS, *PUPILS), 0, standing="Schools")
    work = edits.set_cells(rename_column(work, "school", "house"), {(3, "house"): "Elm"})
    assert teams(work, "Schools") == ["(declined)", "Cup"]


def test_it_leaves_with_the_last_row_of_a_school():
    work = declined(opened(SCHOOLS, *PUPILS), 0, standing="Schools")
    work = removing.remove_candidates(edits.set_cells(work, {(3, "school"): "Elm"}), [0, 1])
    assert teams(work, "Schools") == ["Cup", "(declined)"]
    assert "Away" not in saved(removing.remove_candidates(work, [3]))


def test_its_reason_leaves_when_it_is_taken_back():
    work = declined(opened(SCHOOLS, *PUPILS), 0, standing="Schools")
    assert "Away" not in saved(taken_back(work, 0, "Schools"))
