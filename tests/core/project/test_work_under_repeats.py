"""The user's work on candidates whose repeated rows are left out."""

import pytest

from core.project import edits, removing
from core.standings.evaluate import evaluate
from tests.core.frames.projects import opened
from tests.core.intake.test_reloading import reloaded, rows

BY_KEY = "order = ['s desc']\nkey = 'id'\nrepeats = 'try desc'"
BY_UNIQUE = "order = ['s desc']\nunique = ['id']\nrepeats = 'try desc'"
TRIES = "id,try,s\nS1,1,50\nS2,1,60\nS1,3,70\nS1,2,50\n"

pytestmark = pytest.mark.parametrize("rules", [BY_KEY, BY_UNIQUE], ids=["key", "unique"])


def test_an_edit_goes_to_the_row_that_is_kept(rules):
    project = edits.set_cells(opened(rules, TRIES), {(0, "s"): "71"})
    assert rows(project) == ["S1,3,71", "S2,1,60"]
    project = reloaded(project, TRIES + "S3,1,5\n", name="a.csv")
    assert rows(project) == ["S1,3,71", "S2,1,60", "S3,1,5"]


def test_a_corrected_id_takes_its_repeats_along(rules):
    project = edits.set_cells(opened(rules, TRIES), {(0, "id"): "S9"})
    assert rows(project) == ["S9,3,70", "S2,1,60"]
    assert rows(reloaded(project, TRIES + "S3,1,5\n", name="a.csv"))[::2] == ["S9,3,70", "S3,1,5"]


def test_a_removed_candidate_leaves_no_repeat_behind(rules):
    project = removing.remove_candidates(opened(rules, TRIES), [0])
    assert rows(project) == ["S2,1,60"]
    assert rows(reloaded(project, TRIES + "S3,1,5\n", name="a.csv")) == ["S2,1,60", "S3,1,5"]


def test_withdrawing_and_reinstating(rules):
    project = edits.set_withdrawn(opened(rules, TRIES), [0], True)
    project = reloaded(project, TRIES + "S1,4,99\n", name="a.csv")
    assert rows(project) == ["-S1,4,99", "S2,1,60"]
    assert not evaluate(edits.set_withdrawn(project, [0], False)).withdrawn


def test_their_columns_are_needed(rank, rules):
    assert "has no column “try”" in rank("id,s\nS1,5\nS2,9\n", rules).fault
    assert "has no column “id”" in rank("name,try,s\nAda,1,5\nBen,1,9\n", rules).fault
