"""Publish all again: every saved publication, each to its own file, from the present result."""

import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

import core
from core.project import edits, storage
from core.project.publishing import Contents
from gui.publish.panels.cards import CardsPanel
from gui.publish.panels.names import NamesPanel
from gui.publish.panels.standings import StandingPanel
from tests.gui.publish.test_hiding import filter_to, text_of, untick
from tests.gui.publish.test_publishing import publish

ROSTER = "name,class,s\nAda,7A,90\nBen,7B,80\nCai,7B,70\n"
RULES = "order = ['s desc']\nteam = [{ name = 'Quiz', size = 1 }]"
CLASSES = "\n[[standing]]\nname = 'Classes'\nper = ['class']\norder = ['sum(each(s)) desc']"


def listed(user):
    return [line.place.text().replace("\u200b", "") for line in user.dialog().lines]


def again(user):
    """All that the dialog then says."""
    user.do("publish-again")
    user.press("Replace these files")
    said = " ".join(label.text() for label in user.dialog().findChildren(QLabel))
    user.press("Close")
    return said


def change_rules(user, rules):
    user.session.apply("", lambda project: edits.change_rules(project, f"format = 1\n{rules}"))
    user.wait()


def test_after_an_appeal_each_file_is_made_again_with_its_own_choices(user):
    user.open(ROSTER, RULES)
    user.do("publish-again")
    assert user.dialog() is None and "nothing to make again" in user.told()
    publish(user, "csv", "table.csv")
    publish(user, "pdf", "protocol.pdf", untick("class"))
    publish(
        user,
        "html",
        "page.html",
        lambda d: user.choose(d.options.panel(NamesPanel).names, "masked"),
    )
    user.edit("candidates", 2, "s", "95")
    user.do("publish-again")
    assert listed(user) == [
        str(Path(name).absolute()) for name in ("table.csv", "protocol.pdf", "page.html")
    ]
    user.press("Cancel")
    assert "95" not in text_of("table.csv")
    assert "The files are written." in again(user)
    assert "1,Cai,7B,95,Quiz" in text_of("table.csv")
    assert "1 Cai 95" in text_of("protocol.pdf") and "7B" not in text_of("protocol.pdf")
    assert "C**" in text_of("page.html") and "Cai" not in text_of("page.html")


def test_the_dialog_offers_it_with_its_changes_and_a_file_can_be_skipped(user):
    user.open(ROSTER, RULES)
    publish(user, "pdf", "protocol.pdf")
    publish(user, "csv", "table.csv")
    Path("table.csv").write_text("kept")
    user.do("publish")
    untick("class")(user.dialog())
    user.press("Publish all again…")
    user.press("Table")
    user.press("Replace these files")
    assert "7B" not in text_of("protocol.pdf") and text_of("table.csv") == "kept"


def test_cards_in_a_zip_and_diplomas_go_to_the_new_winner(user):
    def a_file_each(dialog):
        dialog.options.panel(CardsPanel).change_layout(has_file_each=True)

    user.open(ROSTER, RULES)
    publish(user, "Report cards", "cards.zip", a_file_each)
    publish(user, "Diplomas", "diplomas.docx")
    Path("cards.zip").unlink()
    user.edit("candidates", 2, "s", "95")
    assert "The files are written." in again(user)
    with zipfile.ZipFile("cards.zip") as cards, zipfile.ZipFile("diplomas.docx") as diplomas:
        assert len(cards.namelist()) == 3
        text = diplomas.read("word/document.xml").decode()
    assert "Cai" in text and "Ada" not in text


def test_a_column_hidden_since_is_gone_from_every_file(user):
    user.open(ROSTER, RULES)
    publish(user, "csv", "table.csv")
    user.column_menu("ranking", "class", "Hide")
    again(user)
    assert "Ben,80" in text_of("table.csv")


def test_it_stops_for_a_fault_and_marks_an_undecided_seat(user):
    user.open(ROSTER, RULES)
    publish(user, "pdf", "protocol.pdf")
    user.edit("candidates", 1, "s", "many")
    user.do("publish-again")
    assert user.dialog() is None and "Mend the faults" in user.told()
    user.edit("candidates", 1, "s", "90")
    user.do("publish-again")
    assert user.dialog().warning.isVisible()
    user.press("Replace these files")
    assert "Provisional" in text_of("protocol.pdf")


def test_it_stops_for_an_open_question(user):
    user.open(ROSTER, RULES)
    publish(user, "csv", "table.csv")
    user.session.apply("", lambda project: replace(project, are_rules_guessed=True))
    user.do("publish-again")
    assert user.session.result.doubts and user.dialog() is None


@pytest.mark.parametrize(
    ("place", "told"),
    [("in.csv", "input"), ("notes.txt", "no .csv file"), ("gone/table.csv", "no such file")],
)
def test_a_failure_is_named_and_the_others_are_still_written(user, place, told):
    user.open(ROSTER, RULES)
    publish(user, "csv", "table.csv")
    publish(user, "html", "page.html")
    Path("page.html").unlink()
    Path("notes.txt").write_text("mine")
    publishing = user.session.project.publishing
    contents = publishing.find("table").contents
    user.session.keep_publishing(
        publishing.with_file("table", str(Path(place).absolute()), contents)
    )
    said = again(user)
    assert "Not written: Table." in said and told in said
    assert (text_of("in.csv"), text_of("notes.txt")) == (ROSTER, "mine")
    assert "Ada" in text_of("page.html")


def test_it_keeps_to_its_standing_through_a_rename_and_takes_no_other(user):
    user.open(ROSTER, RULES + CLASSES)
    publish(user, "html", "page.html")
    publish(
        user,
        "csv",
        "table.csv",
        lambda d: user.choose(d.options.panel(StandingPanel).standing, "Classes"),
    )
    change_rules(user, RULES + CLASSES.replace("Classes", "Forms"))
    Path("table.csv").unlink()
    again(user)
    table = text_of("table.csv")
    assert "7B" in table and "Ben" not in table
    change_rules(user, RULES)
    assert "Not written: Table." in again(user) and text_of("table.csv") == table


def test_a_file_that_was_still_being_written_is_not_forgotten_by_the_next_dialog(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    user.press("Save…")
    with user.holding():
        user.pick("protocol.pdf")
        user.do("publish")
    user.press("Duplicate")
    assert user.session.project.publishing.find("protocol").saved_to.endswith("protocol.pdf")


def test_cancel_leaves_the_files_that_were_not_written(user):
    user.open(ROSTER, RULES)
    publish(user, "csv", "table.csv")
    Path("table.csv").write_text("old")
    user.do("publish-again")
    with user.holding():
        user.press("Replace these files")
        user.press("Cancel")
    user.run_jobs()
    assert "Cancelled" in user.dialog().summary.text() and text_of("table.csv") == "old"


def test_a_file_that_now_holds_something_else_is_not_made_again(user):
    user.open(ROSTER, RULES)
    publish(user, "pdf", "out.pdf")
    publish(user, "Notice board", "out.pdf")
    publish(user, "csv", "table.csv")
    filter_to(user, "candidates", "class", "7B")
    publish(user, "csv", "table.csv", lambda dialog: user.press("Only those shown: 2"))
    user.do("publish-again")
    assert [line.tick.text() for line in user.dialog().lines] == ["Notice board"]


def test_places_move_with_the_projects_folder_and_do_not_name_the_home(user, start, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(Path.cwd()))
    Path("term/out").mkdir(parents=True)
    user.open(ROSTER, RULES)
    publish(user, "csv", "term/out/table.csv")
    publish(user, "html", "page.html")
    user.do("save")
    user.pick("term/work.cutline")
    with zipfile.ZipFile("term/work.cutline") as archive:
        stored = json.loads(archive.read("project.json"))["publishing"]["publications"]
    assert [saved["saved_to"] for saved in stored] == ["./out/table.csv", "~/page.html"]
    shutil.copytree("term", "moved")
    user = start("moved/work.cutline")
    user.do("publish-again")
    assert listed(user) == [
        str(Path(name).absolute()) for name in ("moved/out/table.csv", "page.html")
    ]


def test_a_place_that_this_computer_cannot_have_is_forgotten(user):
    user.open(ROSTER, RULES)
    publish(user, "csv", "table.csv")
    project = user.session.project
    storage.save(
        replace(project, publishing=project.publishing.with_file("table", "C:x.csv", Contents())),
        Path("p.cutline"),
    )
    assert core.load("p.cutline").publishing.find("table").saved_to == ""
