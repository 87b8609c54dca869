"""Reading a changed file again."""

from pathlib import Path

import core
from core.intake.reloading import reload_table
from core.project import edits
from core.standings.evaluate import evaluate
from tests.helpers import project


def test_a_reload_keeps_identities_though_rows_move():
    before = edits.set_withdrawn(project("name,s\nKim,1\nKim,2\nAda,3\n"), [1], True)
    Path("in.csv").write_text("name,s\nNew,9\nAda,4\nKim,2\nKim,1\n")
    after = reload_table(before, 0)
    assert after.tables[0].ids.to_list() == [3, 2, 1, 0]
    assert evaluate(after).standing().ranking.ranked.to_list() == [True, True, False, True]


def test_a_reload_keeps_a_nameless_withdrawal_or_says_that_it_cannot():
    before = edits.set_withdrawn(project("s\n1\n2\n7\n"), [2], True)
    Path("in.csv").write_text("s\n5\n2\n4\n")
    assert evaluate(reload_table(before, 0)).standing().ranking.ranked.to_list() == [
        True,
        True,
        False,
    ]
    Path("in.csv").write_text("s\n5\n2\n")
    assert "withdrawn" in core.list_warnings(evaluate(reload_table(before, 0)))[0]
