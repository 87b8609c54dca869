"""Setting a key of some columns changes nothing else that the rules mean."""

import pytest

import core
from core.project.column_edits import rename_column
from core.project.declaring import set_column_key
from tests.helpers import project

ROSTER = "name,a,b,c,d\nAda,1,10,100,1000\n"
TOTAL = "format = 1\norder = ['t desc']\nscore = [{ name = 't', formula = 'sum(a:c)' }]\n"


def total(work):
    return core.rank(work).default.scores["t"][0]


@pytest.mark.parametrize("order", ["ac", "ca", "bca", "dca", "cda", "adc"])
def test_a_range_keeps_its_columns_whichever_are_declared_first(order):
    work = project(ROSTER, TOTAL)
    for name in order:
        work = set_column_key(work, "max", {name: 5000})
        assert total(work) == 111
    assert {column.name for column in work.rules.columns if column.max} == set(order)


def test_a_change_that_would_move_a_range_is_refused():
    work = project(ROSTER, TOTAL + "column = [{ name = 'b' }, { name = 'a' }]\n")
    with pytest.raises(core.CutlineError, match="which columns"):
        set_column_key(work, "max", {"c": 5000})


def test_aliases_are_added_to_and_a_key_can_be_removed():
    work = project(ROSTER, TOTAL + "column = [{ name = 'a', aliases = ['x'], max = 5 }]\n")
    work = set_column_key(work, "aliases", {"A": ["y"]})
    [column] = set_column_key(work, "max", {"a": None, "b": None}).rules.columns
    assert (column.aliases, column.max) == (("x", "y"), None)


def test_worked_from_follows_a_rename_and_may_name_what_the_roster_lacks():
    work = project(ROSTER, TOTAL + "column = [{ name = 'd', worked_from = ['A', 'gone'] }]\n")
    work = rename_column(work, "a", "Oral")
    assert work.rules.columns[0].worked_from == ("Oral", "gone")
    assert total(work) == 111


def worked(*names):
    return "".join(f"[[column]]\nname = '{name}'\nworked_from = ['d']\n" for name in names)


def test_worked_from_alone_does_not_change_a_range():
    work = project(ROSTER, TOTAL + worked("a", "c"))
    assert total(work) == 111
    assert total(set_column_key(work, "max", {"a": 5000, "c": 5000})) == 111


def test_a_column_with_worked_from_counts_between_two_declared_ones():
    entries = "[[column]]\nname = 'a'\n" + worked("b") + "[[column]]\nname = 'c'\n"
    assert total(project(ROSTER, TOTAL + entries)) == 111


def test_a_key_that_would_put_a_range_in_declared_order_is_refused():
    work = project(ROSTER, TOTAL + worked("a", "c", "b"))
    with pytest.raises(core.CutlineError, match="which columns"):
        set_column_key(work, "max", {"a": 5000, "c": 5000})
