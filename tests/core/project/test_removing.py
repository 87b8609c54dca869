"""What is removed is not in the saved project, beyond what recognises it."""

from pathlib import Path

import pytest

from core.project import column_edits, edits, removing, storage
from core.standings.evaluate import evaluate
from tests.helpers import ONE_SEAT, decide, project, stored_text

ROSTER = """id,name,phone,medical,s
S1,Ada Li,040-000-0001,asthma,91
S7,Ben Ode,040-000-0002,epilepsy,8282
S9,Cai Roe,040-000-0003,,8282
"""


def saved(work):
    storage.save(work, Path("p.cutline"))
    return stored_text("p.cutline")


@pytest.fixture
def worked_on():
    work = decide(project(ROSTER, ONE_SEAT.replace("2", "1")), "A", [1, 2], "Play-off")
    work = edits.correct(work, 1, "medical", "diabetes", "Told by his doctor")
    work = edits.set_cells(work, {(0, "name"): "Ada Lind", (1, "phone"): "040-000-0009"})
    return edits.set_withdrawn(work, [0], True)


def test_a_removed_candidate_leaves_only_their_id_and_name(worked_on):
    secrets = ["epilepsy", "diabetes", "doctor", "0002", "0009"]
    assert all(text in saved(worked_on) for text in secrets)
    smaller = removing.remove_candidates(worked_on, [1])
    assert [text for text in secrets if text in saved(smaller)] == []
    assert smaller.tables[0].differences.removed_rows == {1: {"id": "S7", "name": "Ben Ode"}}


@pytest.mark.parametrize(
    ("column", "secrets"),
    [("medical", ["asthma", "epilepsy", "diabetes", "doctor"]), ("name", ["Ada", "Ben", "Cai"])],
)
@pytest.mark.parametrize("is_candidate_gone", [False, True])
def test_a_removed_column_leaves_only_its_header(worked_on, column, secrets, is_candidate_gone):
    work = removing.remove_candidates(worked_on, [2]) if is_candidate_gone else worked_on
    work = column_edits.rename_column(work, column, "other")
    assert all(text in saved(work) for text in secrets)
    assert [text for text in secrets if text in saved(removing.remove_column(work, "other"))] == []


def test_a_removed_column_that_made_a_roll_up_is_not_in_its_decisions():
    rules = (
        "format = 1\n[[standing]]\nname = 'C'\nper = ['medical']\nwhere = 'id <> \"S9\"'\n"
        "order = ['members() desc']\nteam = [{ name = 'A', size = 1 }]"
    )
    work = project(ROSTER, rules)
    work = edits.decide(work, evaluate(work).standing().frame, "A", [1, 0], "Lots")
    assert "epilepsy" not in saved(removing.remove_column(work, "medical"))
