"""Whom a publication is for, and initials, as they are chosen in the Publish dialog."""

from dataclasses import replace
from pathlib import Path

import polars as pl
import pytest
from PySide6.QtCore import Qt

from core.project import edits
from core.standings import declines
from core.tables.views import ShownRows
from gui.publish.panels.names import NamesPanel
from gui.publish.panels.standings import StandingPanel
from tests.core.export.word.templates import Document, paragraph, write_template
from tests.gui.commands.test_set_ups import save
from tests.gui.publish.test_hiding import filter_to, made, rename, text_of
from tests.gui.publish.test_publishing import choose_publication, publish

ROSTER = "name,class,s\nAda Oak,7A,90\nBen Elm,7B,80\nCai Ash,7B,70\nDee Fir,7A,60\n"
RULES = "order = ['s desc']\nband = [{ name = 'Gold', line = 90 }, { name = 'Silver', line = 80 }]"


def whom(text):
    return [name for name in ("Ada", "Ben", "Cai", "Dee", "Eli", "Fay") if name in text]


def addressed(name):
    return whom(" ".join(Document(name).lines()))


def picking(user, kind, *lines):
    """Chooses in the box, and then ticks these lines of the list that opens."""

    def choose(dialog):
        user.choose(dialog.picker.kind, kind)
        for line in lines:
            user.dialog().search.setText(line)
            model = user.dialog().lines
            model.setData(
                model.index(0), Qt.CheckState.Checked.value, Qt.ItemDataRole.CheckStateRole
            )
        if lines:
            user.press("Choose")

    return choose


def opened(user, title="Table"):
    user.do("publish")
    choose_publication(user, title)
    return user.dialog()


def change_rules(user, old, new):
    source = user.session.project.rules.source.replace(old, new)
    user.session.apply("", lambda project: edits.change_rules(project, source))
    user.wait()


def test_medallists_follow_an_appeal_in_their_own_publication_alone(user):
    user.open(ROSTER, RULES)
    assert whom(made(user, "csv", picking(user, "medallists"))) == ["Ada", "Ben"]
    user.edit("candidates", 3, "s", "85")
    assert whom(made(user, "csv")) == ["Ada", "Ben", "Dee"]
    assert opened(user).picker.summary.text() == "3 candidates: Gold, Silver"
    user.press("Cancel")
    assert whom(made(user, "html")) == ["Ada", "Ben", "Cai", "Dee"]


def test_a_band_that_is_gone_stops_it_until_undo(user):
    user.open(ROSTER, RULES)
    made(user, "csv", picking(user, "bands", "Silver"))
    change_rules(user, "Silver", "Second")
    assert whom(made(user, "csv")) == ["Ben"]
    change_rules(user, ", { name = 'Second', line = 80 }", "")
    dialog = opened(user)
    assert not dialog.ok.isEnabled()
    assert "no band “Silver”" in dialog.warning.text()
    user.press("Cancel")
    user.do("undo")
    assert whom(made(user, "csv")) == ["Ben"]


def test_a_class_outlasts_renaming_and_reopening_and_next_term(user):
    user.open(ROSTER, RULES)
    made(user, "csv", picking(user, "groups column:0:class", "7B"))
    made(user, "html", picking(user, "people", "dee", "ada"))
    rename(user, "class", "Form")
    save(user)
    user.do("open")
    user.pick("term-1.cutline")
    assert whom(made(user, "csv")) == ["Ben", "Cai"]
    assert whom(made(user, "html")) == ["Ada", "Dee"]
    user.open("name,Form,s\nEli Yew,7A,90\nFay Box,7B,80\n", name="two.csv")
    user.do("set-up")
    user.pick("term-1.cutline")
    assert whom(made(user, "csv")) == ["Fay"]
    assert "Choose again" in opened(user, "Web page").warning.text()


def test_picks_outlast_a_reload_that_moves_the_rows(user):
    user.open(ROSTER, RULES)
    made(user, "csv", picking(user, "people", "ben", "dee"))
    made(user, "html", picking(user, "groups column:0:class", "7B"))
    lines = ["name,class,s", "Eli Yew,7B,10", "Dee Fir,7A,60", "Cai Ash,7B,70", "Ben Elm,7B,80"]
    Path("in.csv").write_text("\n".join([*lines, "Ada Oak,7A,90"]))
    user.do("reload")
    user.press("Reload")
    assert whom(made(user, "csv")) == ["Ben", "Dee"]
    assert whom(made(user, "html")) == ["Ben", "Cai", "Eli"]


def add_candidate(user, name):
    def edit(project):
        cells = {(project.next_id, "name"): name, (project.next_id, "s"): "5"}
        return edits.set_cells(edits.add_candidates(project), cells)

    user.session.apply("", edit)
    user.wait()


def test_a_newcomer_does_not_inherit_the_tick_of_one_who_was_undone(user):
    user.open(ROSTER, RULES)
    add_candidate(user, "Eli Yew")
    made(user, "csv", picking(user, "people", "ada", "eli"))
    user.do("undo")
    user.do("redo")
    assert whom(made(user, "csv")) == ["Ada", "Eli"]
    user.do("undo")
    add_candidate(user, "Fay Box")
    assert whom(made(user, "csv")) == ["Ada"]


def test_cancelling_the_list_leaves_the_pick_as_it_was(user):
    user.open(ROSTER, RULES)
    dialog = opened(user)
    user.choose(dialog.picker.kind, "ranks")
    dialog.picker.last_rank.setValue(2)
    user.choose(dialog.picker.kind, "bands")
    assert not user.dialog().ok.isEnabled()
    user.press("Cancel")
    assert (dialog.picker.kind.currentData(), dialog.picker.summary.text()) == (
        "ranks",
        "2 candidates",
    )


def test_those_shown_are_kept_only_if_they_are_to_be_remembered(user):
    user.open(ROSTER, RULES)
    filter_to(user, "ranking", "class", "7B")
    made(user, "html", lambda _: user.press("Only those shown: 2"))
    made(user, "csv", lambda _: [user.press("Only those shown: 2"), user.press("Remember")])
    user.press("Show all", user.tab("ranking"))
    assert whom(made(user, "csv")) == ["Ben", "Cai"]
    assert len(whom(made(user, "html"))) == 4


def test_diplomas_for_those_shown_go_to_the_medallists_among_them(user):
    user.open(ROSTER, RULES)
    filter_to(user, "candidates", "class", "7B")
    dialog = opened(user, "Diplomas")
    user.press("Medallists, only those shown: 1")
    assert dialog.picker.summary.text() == "1 candidate: Gold, Silver"
    dialog.picker.among_shown.click()
    assert dialog.picker.summary.text() == "2 candidates: Gold, Silver"
    dialog.picker.among_shown.click()
    user.wait()
    user.press("Save…")
    user.pick("out.docx")
    assert addressed("out.docx") == ["Ben"]
    dialog = opened(user, "Diplomas")
    user.press("Medallists, only those shown: 1")
    user.press("Remember")
    assert (dialog.picker.kind.currentData(), dialog.picker.summary.text()) == (
        "people",
        "1 candidate",
    )


def test_a_filter_that_leaves_no_medallist_gives_no_diploma(user):
    user.open(ROSTER, RULES)
    filter_to(user, "candidates", "name", "Dee")
    dialog = opened(user, "Table")
    user.press("Only those shown: 1")
    choose_publication(user, "Diplomas")
    assert not dialog.ok.isEnabled()
    assert dialog.warning.text() == "None of those who are shown is picked."


@pytest.mark.parametrize("title", ["Diplomas", "Letters"])
def test_the_withdrawn_get_a_word_document_only_if_they_are_chosen(user, cutline, title):
    user.open(ROSTER, "order = ['s desc']")
    user.session.apply("", lambda project: edits.set_withdrawn(project, [3], True))
    user.wait()
    summary = opened(user, title).picker.summary.text()
    assert summary == "3 candidates\nWithdrawn, and so left out: 1"
    user.press("Save…")
    user.pick("out.docx")
    assert addressed("out.docx") == ["Ada", "Ben", "Cai"]
    publish(user, title, "one.docx", picking(user, "people", "dee"))
    assert addressed("one.docx") == ["Dee"]
    save(user)
    cutline("rank", "term-1.cutline", "--template", "letter", "-o", "all.docx")
    assert addressed("all.docx") == ["Ada", "Ben", "Cai"]


def test_whoever_declines_loses_a_teams_diploma_but_gets_their_letter(user):
    user.open(ROSTER, "order = ['s desc']\nteam = [{ name = 'Kuwait', size = 2 }]")
    standing = user.session.result.default
    user.session.apply("", lambda project: declines.decline(project, standing, 0, "Ill"))
    user.wait()
    assert opened(user, "Diplomas").picker.summary.text() == "2 candidates: Kuwait"
    user.press("Save…")
    user.pick("out.docx")
    assert addressed("out.docx") == ["Ben", "Cai"]
    publish(user, "Letters", "letters.docx")
    assert "you have declined your place in “Kuwait”" in Document("letters.docx").everything


def test_letters_to_those_without_a_team_skip_who_left_and_outlast_reopening(user):
    user.open(ROSTER, "order = ['s desc']\nteam = [{ name = 'First', size = 1 }]")
    standing = user.session.result.default
    user.session.apply("", lambda project: declines.decline(project, standing, 0, "Ill"))
    user.wait()
    picker = opened(user, "Letters").picker
    user.choose(picker.kind, "no-team")
    assert picker.summary.text() == "2 candidates\nWithdrew or declined, and so left out: 1"
    user.press("Save…")
    user.pick("out.docx")
    assert addressed("out.docx") == ["Cai", "Dee"]
    save(user)
    user.do("open")
    user.pick("term-1.cutline")
    user.edit("candidates", 3, "s", "85")
    publish(user, "Letters", "later.docx")
    assert addressed("later.docx") == ["Ben", "Cai"]


def test_no_refusal_is_written_while_a_seat_is_undecided(user):
    roster = "name,class,s\nAda,A,9\nBen,A,9\nCai,B,9\nDee,B,8\n"
    user.open(roster, "order = ['s desc']\ngroup_by = ['class']\nteam = [{ name = 'T', size = 1 }]")
    write_template(paragraph("Sorry, {Name}"))
    dialog = opened(user, "Letters")
    user.press("Use my own Word file…")
    user.pick("t.docx")
    user.choose(dialog.picker.kind, "no-team")
    assert not dialog.ok.isEnabled()
    assert "still undecided" in dialog.warning.text()


def test_a_worked_out_group_and_a_place_in_it_pick_also_after_a_rename(user):
    rules = """order = ['s desc']
[[score]]
name = 'level'
formula = "if(s > 75, 'High', 'Low')"
[[score]]
name = 'place'
rank_by = 'order'
within = ['level']
"""
    user.open(ROSTER, rules)
    assert whom(made(user, "html", picking(user, "groups score:level", "Low"))) == ["Cai", "Dee"]

    def choose_winners(dialog):
        user.choose(dialog.picker.kind, "ranks score:place")
        dialog.picker.last_rank.setValue(1)

    assert whom(made(user, "csv", choose_winners)) == ["Ada", "Cai"]
    change_rules(user, "'place'", "'Group place'")
    assert whom(made(user, "csv")) == ["Ada", "Cai"]


def test_a_pick_does_not_pass_to_another_standing(user):
    classes = "\n[[standing]]\nname = 'Classes'\nper = ['class']\norder = ['max(each(s)) desc']"
    user.open(ROSTER, RULES + classes)
    dialog = opened(user)
    user.choose(dialog.options.panel(StandingPanel).standing, "Classes")
    user.choose(dialog.picker.kind, "ranks")
    user.press("Save…")
    user.pick("out.csv")
    change_rules(user, classes, "")
    assert not opened(user).ok.isEnabled()


def test_a_filter_of_another_standing_does_not_replace_the_pick(user):
    classes = "\n[[standing]]\nname = 'Classes'\nper = ['class']\norder = ['max(each(s)) desc']"
    user.open(ROSTER, RULES + classes)
    publish(user, "Diplomas", "out.docx")
    draft = opened(user, "Diplomas").draft
    first_class = ShownRows("Classes", pl.Series([0], dtype=pl.UInt32))
    assert "Choose again" in replace(draft, shown=first_class).obstacle()


def test_initials_let_the_user_say_which_is_the_family_name(user):
    user.open("name,s\nChen David,2\nChen Dora,1\n", "order = ['s desc']")

    def choose(dialog):
        panel = dialog.options.panel(NamesPanel)
        assert not panel.family_name.isVisible()
        user.choose(panel.names, "initials")
        assert panel.family_name.isVisible()
        assert "their initials" not in dialog.warning.text()
        user.choose(panel.family_name, "first")
        assert "2 candidates share their initials" in dialog.warning.text()
        assert "Ticking" not in dialog.warning.text()

    assert "1,Chen D.,2" in made(user, "csv", choose)
    assert "1,Chen D.,2" in made(user, "csv")


def test_shared_initials_get_advice_only_to_tick_a_column_that_helps(user):
    user.open("id,name,class,s\nK1,David Chen,7A,2\nK2,Dora Chen,7A,1\n", "order = ['s desc']")
    dialog = opened(user, "Protocol")
    user.choose(dialog.options.panel(NamesPanel).names, "initials")
    assert dialog.warning.text().endswith("Ticking “id” would help.")


def test_making_all_again_follows_an_appeal_and_spares_a_file_whose_band_is_gone(user):
    user.open(ROSTER, RULES)
    made(user, "csv", picking(user, "medallists"))
    made(user, "html", picking(user, "bands", "Silver"))
    user.edit("candidates", 3, "s", "85")
    user.do("publish-again")
    user.press("Replace these files")
    user.press("Close")
    assert whom(text_of("out.csv")) == ["Ada", "Ben", "Dee"]
    change_rules(user, ", { name = 'Silver', line = 80 }", "")
    user.do("publish-again")
    user.press("Replace these files")
    assert all("no band “Silver”" in line.failure.text() for line in user.dialog().lines)
    assert whom(text_of("out.html")) == ["Ben", "Dee"]


def test_a_page_from_the_command_line_is_for_those_whom_the_project_picks(user, cutline):
    user.open(ROSTER, RULES)
    made(user, "html", picking(user, "medallists"))
    save(user)
    page = ("rank", "term-1.cutline", "--format", "html")
    assert whom(cutline(*page).out) == ["Ada", "Ben"]
    assert whom(cutline(*page, "--only", "s < 70").out) == ["Dee"]
    assert len(whom(cutline("rank", "term-1.cutline", "--format", "csv").out)) == 4
