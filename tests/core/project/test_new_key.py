"""Files that are open already merge by a new key as they would if they were opened with it."""

from pathlib import Path

import openpyxl
import pytest

import core
from core.base import limits
from core.intake.reloading import plan_reload, reread
from core.project import column_edits, edits, storage
from core.standings.evaluate import evaluate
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


def by(project, *keys_in_turn):
    """Each key is tried on a project that was saved and opened again. '' is no key."""
    for key in keys_in_turn:
        storage.save(project, Path("saved.cutline"))
        rules = f"key = '{key}'\n{APPENDED}" if key else APPENDED
        project = with_rules(core.load("saved.cutline"), rules)
    return project


def warnings(project):
    return list(map(str, evaluate(project).warnings))


def reloaded(project, name, text):
    Path(name).write_text(text)
    files = reread(project, [str(Path(name).absolute())])
    questions = plan_reload(project, files, {}).questions
    reload = plan_reload(
        project, files, {question.id: question.suggested for question in questions}
    )
    assert reload.is_settled
    return reload.project


def matches_in_log(project):
    return [(entry.old, entry.new) for entry in project.log if entry.action == "match"]


@pytest.mark.parametrize("tried", [["code"], ["code", ""], ["login", "code", "logi"]])
def test_keys_that_were_tried_leave_no_match_and_no_warning(tried):
    project = opened(APPENDED, "login,code,s\nab1,AB1,5\n", "login,code,s\nab1,ab1,5\n")
    project = by(project, *tried, "login")
    assert keys(project) == ["ab1"]
    assert warnings(project) == matches_in_log(project) == []


def test_the_count_of_further_warnings_goes_with_them():
    rows = "id,s\n" + "".join(f"A{number},1\n" for number in range(limits.LISTED + 5))
    project = opened(KEYED, rows, rows.lower())
    assert "and 5 more warnings" in warnings(project)[-1]
    assert warnings(by(project, "")) == []
    assert warnings(by(project, "", "id")) == warnings(project)


def test_a_warning_from_reading_outlasts_the_key():
    project = opened(APPENDED, FIRST, SECOND + "Average,4\n")
    assert warnings(by(project, "id", "")) == warnings(project) != []


DESKS = "id,desk,s\n1,1,5\n2,2,3\n", "id,desk,s\n1,2,5\n9,9,3\n"


@pytest.fixture
def matched():
    """Desk 9 of the second file is taken for desk 1, while id 9 is nobody else."""
    return column_edits.match_candidates(by(opened(APPENDED, *DESKS), "desk"), {3: 0})


def test_the_users_match_holds_under_its_own_key_alone(matched):
    assert keys(by(matched, "id")) == ["1", "2", "9"]
    assert not evaluate(by(matched, "id")).roster.tables[1].partners
    back = by(matched, "id", "", "desk", "id", "desk")
    assert keys(back) == keys(matched) == ["1", "2"]
    assert matches_in_log(back) == [("9", "1")]


def test_one_spelling_has_a_match_under_each_key(matched):
    project = column_edits.match_candidates(by(matched, "id"), {3: 1})
    assert by(project, "desk").tables[1].partners == {"9": "1"}
    assert by(project, "desk", "id").tables[1].partners == {"9": "2"}


def test_a_match_comes_back_to_a_column_that_was_renamed(matched):
    project = column_edits.rename_column(matched, "desk", "seat")
    assert keys(project) == ["1", "2"]
    project = column_edits.rename_column(by(project, "id"), "seat", "place")
    assert keys(by(project, "place")) == ["1", "2"]


def test_a_column_that_gets_the_keys_name_is_matched():
    project = by(opened(APPENDED, FIRST, SECOND), "code")
    assert keys(column_edits.rename_column(project, "id", "code")) == ["A1", "B2"]


def test_a_match_that_typing_ended_does_not_come_back(matched):
    project = edits.set_cells(matched, {(0, "desk"): "9"})
    assert keys(by(project, "id", "desk")) == keys(project) == ["9", "2"]


def test_those_typed_apart_stay_two_through_another_key():
    project = edits.set_cells(opened(KEYED, FIRST, "id,s\nC3,5\nB2,3\n"), {(2, "id"): "a1"})
    assert keys(by(project, "", "id")) == ["A1", "B2", "a1"]


def test_a_match_that_a_reload_kept_comes_back_until_the_file_is_corrected():
    roster = "id,name,s\n1,Ada Lee,5\n2,Ben Orr,3\n"
    project = opened(APPENDED, roster, roster)
    project = reloaded(by(project, "name"), "b.csv", roster.replace("Ada Lee", "Ada Leigh"))
    project = by(project, "id", "name")
    assert keys(project) == ["Ada Lee", "Ben Orr"]
    project = reloaded(project, "b.csv", roster)
    project = reloaded(project, "b.csv", roster + "3,Ada Leigh,1\n")
    assert keys(by(project, "id", "name")) == keys(project) == ["Ada Lee", "Ben Orr", "Ada Leigh"]


def test_a_match_among_three_files_comes_back():
    project = opened(KEYED, "id,s\nJon,1\n", "id,s\nJohn,1\n", "id,s\nJOHN,1\n")
    project = column_edits.match_candidates(project, {1: 0})
    assert keys(by(project, "", "id")) == keys(project) == ["Jon"]
