"""Files that are open already merge by a new key as they would if they were opened with it."""

from pathlib import Path

import openpyxl
import pytest

import core
from core.project import column_edits, edits, storage
from tests.core.frames.projects import opened

APPENDED = "order = ['s desc']"
KEYED = "key = 'id'\norder = ['s desc']"
FIRST = "id,s\nA1,5\nB2,3\n"
SECOND = "id,s\na1,5\nB2,3\n"


def keys(project):
    roster = edits.roster_of(project)
    return roster.text(roster.key).to_list()


def with_rules(project, rules):
    return edits.change_rules(project, f"format = 1\n{rules}\n")


def test_a_saved_project_that_gets_a_key_ranks_as_its_files_do(cutline):
    storage.save(opened(APPENDED, FIRST, SECOND), Path("p.cutline"))
    Path("keyed.toml").write_text(f"format = 1\n{KEYED}\n")
    flags = ["--rules", "keyed.toml", "--format", "json"]
    from_files = cutline("rank", "a.csv", "b.csv", *flags)
    from_project = cutline("rank", "p.cutline", *flags)
    assert from_project.by_row("cells", "id") == ["A1", "B2"]
    assert (from_project.json, from_project.err) == (from_files.json, from_files.err)


def test_padding_zeros_are_matched_too():
    book = openpyxl.Workbook()
    book.active.append(["id", "s"])
    book.active.append([7, 5])
    book.active["A2"].number_format = "000"
    book.save("padded.xlsx")
    opened(APPENDED, "id,s\n7,5\n")
    project = core.load("a.csv", "padded.xlsx", rules="rules.toml")
    assert keys(with_rules(project, KEYED)) == ["7"]


def test_a_key_that_is_removed_and_set_again_warns_once():
    project = opened(APPENDED, FIRST, SECOND)
    for rules in (KEYED, APPENDED, KEYED):
        project = with_rules(project, rules)
    [warning] = core.list_warnings(core.rank(project))
    assert "“a1” is taken for “A1”" in warning


def test_an_alias_that_lets_the_files_merge_counts_as_a_new_key():
    project = opened(KEYED, FIRST, SECOND.replace("id", "code"))
    aliased = KEYED + "\ncolumn = [{ name = 'id', aliases = ['code'] }]"
    assert keys(with_rules(project, aliased)) == ["A1", "B2"]


def test_a_withdrawal_follows_its_row_into_the_match():
    project = edits.set_withdrawn(opened(APPENDED, FIRST, SECOND), [2], True)
    assert edits.withdrawn_candidates(with_rules(project, KEYED)) == {0}


@pytest.mark.parametrize("declaration", ["", "\ncolumn = [{ name = 'id' }]"])
def test_those_typed_apart_stay_two_through_other_changes_of_the_rules(declaration):
    project = opened(KEYED + declaration, FIRST, "id,s\nC3,5\nB2,3\n")
    project = edits.set_cells(project, {(2, "id"): "a1"})
    project = with_rules(project, KEYED.replace("desc", "asc") + declaration)
    project = column_edits.rename_column(project, "id", "code")
    assert keys(project) == ["A1", "B2", "a1"]
