"""A sheet's row of maxima is as far as a mark is tried."""

from pathlib import Path

import pytest

import core
from core.margins.search import find_margins
from core.standings.evaluate import evaluate

RULES = "format = 1\norder = ['a + b desc']\nband = [{ name = 'W', line = 12 }]\n"


@pytest.mark.parametrize(("bens_mark", "columns"), [(1, ["b"]), (8, ["a", "b"])])
def test_a_mark_stays_within_the_sheets_maximum_unless_a_bonus_passed_it(bens_mark, columns):
    Path("in.csv").write_text(f"name,a,b\nMaximum,7,7\nAda,7,4\nBen,{bens_mark},0\n")
    Path("r.toml").write_text(RULES)
    margins = find_margins(evaluate(core.load("in.csv", rules="r.toml")))
    assert [margins.mark(number)[1].name for number in range(len(margins.marks))] == columns
