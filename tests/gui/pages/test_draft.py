"""The Rules tab's draft, with no window."""

from functools import partial

import pytest

import core
from core.project import edits
from core.rules.editing import with_value
from gui.pages.rules.draft import WHOLE_TEXT, Draft, State

RULES = "format = 1\ntitle = 'Old'  # for the board\norder = ['s desc']\n"
ASCENDING = RULES.replace("desc", "asc")
BROKEN = RULES + "rank_style = 'none such'\n"
TITLE = ("title",)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "in.csv").write_text("name,s\nAda,1\nBen,2\n")
    (tmp_path / "rules.toml").write_text(RULES)
    return core.load(tmp_path / "in.csv", rules=tmp_path / "rules.toml")


@pytest.fixture
def draft(project):
    draft = Draft()
    assert draft.take_over(project)
    draft.note_form_built()
    return draft


def handed_over(draft, project):
    project = draft.hand_over(project)(project)
    assert not draft.take_over(project)
    return project


def type_title(draft, title):
    write = partial(with_value, path=TITLE, value=title)
    draft.type_in_input(TITLE, write(draft.text_before_typing(TITLE)))


def test_typed_text_is_pending_until_it_is_handed_over(draft, project):
    assert (draft.state, draft.text) == (State.APPLIED, RULES)
    draft.type_text(ASCENDING)
    assert (draft.state, draft.typing_in) == (State.PENDING, WHOLE_TEXT)
    assert handed_over(draft, project).rules.source == ASCENDING
    assert draft.state is State.APPLIED


def test_faulty_text_is_kept_beside_the_last_valid_rules_until_it_is_mended(draft, project):
    draft.type_text(BROKEN)
    project = handed_over(draft, project)
    assert draft.state is State.FAULTY and draft.faults[0].rule == ("rank_style",)
    assert (project.rules.source, project.draft) == (RULES, BROKEN)
    draft.type_text(RULES)
    assert draft.state is State.PENDING and draft.faults
    assert handed_over(draft, project).draft is None
    assert draft.state is State.APPLIED and not draft.faults


def test_a_project_that_was_saved_with_a_fault_opens_faulty(project):
    draft = Draft()
    draft.take_over(edits.set_draft(project, BROKEN))
    assert (draft.state, draft.text) == (State.FAULTY, BROKEN) and draft.faults


def test_typing_that_ends_where_it_began_is_no_edit(draft, project):
    draft.type_text(BROKEN)
    draft.type_text(RULES)
    assert draft.hand_over(project) is None and draft.state is State.APPLIED


def test_other_rules_replace_what_is_pending_but_another_edit_does_not(draft, project):
    draft.type_text(BROKEN)
    assert not draft.take_over(edits.add_candidates(project))
    assert (draft.state, draft.text) == (State.PENDING, BROKEN)
    assert draft.take_over(edits.change_rules(project, ASCENDING))
    assert (draft.state, draft.text, draft.typing_in) == (State.APPLIED, ASCENDING, None)


def test_other_work_with_the_same_rules_starts_afresh(draft, project):
    draft.type_text(BROKEN)
    draft.forget_project()
    assert draft.take_over(project)
    assert (draft.state, draft.text) == (State.APPLIED, RULES)


def test_an_input_that_is_emptied_and_retyped_keeps_its_place_and_comment(draft, project):
    type_title(draft, None)
    project = handed_over(draft, project)
    assert "title" not in project.rules.source
    type_title(draft, "New")
    title_line = handed_over(draft, project).rules.source.splitlines()[1]
    assert "New" in title_line and "# for the board" in title_line


def test_another_input_or_a_new_row_starts_from_all_that_was_typed(draft):
    type_title(draft, "New")
    assert "New" in draft.text_before_typing(("order", 0))
    draft.restructure(draft.text.replace("desc", "asc"))
    assert draft.typing_in is None and draft.text_before_typing(TITLE) == draft.text


def test_the_form_is_left_behind_by_any_change_but_its_own_typing(draft):
    type_title(draft, "New")
    assert draft.is_in_form
    for change, text in ((draft.type_text, ASCENDING), (draft.restructure, RULES)):
        change(text)
        assert not draft.is_in_form
        draft.note_form_built()
        assert draft.is_in_form
