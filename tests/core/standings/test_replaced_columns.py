"""Columns in which a sheet has its own figures for what the rules work out."""

import pytest

import core
from core.project import column_edits, edits

ROSTER = "Name,Class,a,b,Total,Place\nAda,7A,1,2,99,1\nBen,7B,3,4,7,2\n"
SCORES = """
replaced_columns = ["total", "Place", "Gone"]
[[score]]
name = "Total"
formula = "{total}"
[[score]]
name = "Place"
rank_by = ["Total desc"]
"""


def listed(rank, order="Total desc", total="a + b", more=""):
    rules = f'order = ["{order}"]' + SCORES.format(total=total) + more
    run = rank(ROSTER, rules, "--format", "csv")
    return run.out.lstrip("\ufeff").split(), run.err


def test_a_replaced_column_is_not_listed(rank):
    lines, _ = listed(rank)
    assert lines == ["Rank,Name,Class,a,b,Total", "1,Ben,7B,3,4,7", "2,Ada,7A,1,2,3"]


def test_a_total_that_was_typed_over_is_warned_of(rank):
    _, warnings = listed(rank)
    assert "in.csv:2: Total: warning: the file says 99, but the rules give 3" in warnings
    assert "in.csv:3: Total" not in warnings


def test_the_sheets_figures_are_not_held_against_a_corrected_mark(rank):
    listed(rank)
    project = core.load("in.csv", rules="rules.toml")
    assert core.list_warnings(core.rank(project))
    ben = edits.roster_of(project).ids[1]
    assert not core.list_warnings(core.rank(edits.set_cells(project, {(ben, "a"): "5"})))


def test_no_other_column_can_take_a_replaced_ones_name(rank):
    listed(rank)
    project = core.load("in.csv", rules="rules.toml")
    for name in ("Total", "Gone"):
        with pytest.raises(core.CutlineError, match="Choose another name"):
            column_edits.rename_column(project, "Class", name)
    with pytest.raises(core.CutlineError, match="Choose another name"):
        edits.add_column(project, "place")
    assert "Gone" in edits.roster_of(edits.add_column(project, "Gone")).columns


def test_a_replaced_column_that_a_formula_reads_stays(rank):
    lines, _ = listed(rank, total="Total + a")
    assert lines[-2:] == ["1,Ada,7A,1,2,99,100", "2,Ben,7B,3,4,7,10"]


@pytest.mark.parametrize(
    "change",
    [
        {"order": "a desc"},
        {"order": "Total asc"},
        {"more": 'within = ["Class"]'},
        {"more": 'among = "a > 1"'},
        {"more": 'rank_style = "2.5"'},
    ],
)
def test_a_rank_that_is_not_the_standings_own_is_listed(rank, change):
    lines, _ = listed(rank, **change)
    assert lines[0] == "Rank,Name,Class,a,b,Total,Place"


def test_a_page_tells_of_a_rule_that_reads_the_sheets_rank(rank):
    more = '[[score]]\nname = "Prize"\nformula = "if(Place = 1, 10, 0)"'
    rules = 'order = ["Total desc"]' + SCORES.format(total="a + b") + more
    assert "10 if Place is 1, or else 0" in rank(ROSTER, rules, "--format", "html").out
