"""Diplomas and letters, from Cutline's templates and from the user's own."""

import shutil
import zipfile
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QGuiApplication

from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.fields import FieldsPanel
from gui.publish.panels.names import NamesPanel
from gui.publish.panels.template import TemplatePanel
from tests.core.export.word.templates import Document, paragraph, write_template
from tests.gui.commands.test_set_ups import save
from tests.gui.publish.test_picking import RULES, opened, picking
from tests.gui.publish.test_publishing import choose_publication, publish

ROSTER = """name,class,s,phone
Cai Ash,7B,70,010-3333-3333
Ben Elm,7B,80,010-2222-2222
Ada Oak,7A,90,010-1111-1111
"""


def whom(text):
    return [name for name in ("Ada Oak", "Ben Elm", "Cai Ash") if name in text]


def with_own_template(user, text):
    write_template(paragraph(text))
    user.open(ROSTER, RULES)
    dialog = opened(user, "Letters")
    user.press("Use my own Word file…")
    user.pick("t.docx")
    return dialog


def test_a_diploma_for_each_medallist_takes_at_most_six_clicks(user):
    user.open(ROSTER, RULES)
    user.clicks = 0
    user.press("Publish", user.window)
    choose_publication(user, "Diplomas")
    user.press("Save…")
    user.pick("out.docx")
    user.clicks += 1  # Save, in the system's dialog
    assert user.clicks <= 6
    document = Document()
    wanted = ("Diploma", "Ada Oak", "Ben Elm", "Cai Ash", "Gold", "Silver")
    lines = [line for line in document.lines() if line in wanted]
    assert lines == ["Diploma", "Ada Oak", "Gold", "Diploma", "Ben Elm", "Silver"]
    assert "010-" not in document.everything


def test_the_preview_pages_through_the_entrants_and_a_zip_has_a_file_each(user):
    user.open(ROSTER, RULES)
    dialog = opened(user, "Letters")
    user.press("Next page")
    assert "Dear Ben Elm," in dialog.preview.prose.toPlainText()
    assert dialog.preview.number.maximum() == 3
    user.press("A file for each, in a ZIP")
    user.press("Save…")
    user.pick("letters")
    with zipfile.ZipFile("letters.zip") as archive:
        for name in archive.namelist():
            assert whom(Document(archive.read(name)).everything) == whom(name)
        assert len(archive.namelist()) == 3


def test_a_template_is_checked_and_again_when_it_changes(user, qtbot):
    dialog = with_own_template(user, "{nmae} of {clas}")
    faults = dialog.preview.prose.toPlainText()
    assert "Did you mean “name”?" in faults and "Did you mean “class”?" in faults
    assert not dialog.ok.isEnabled()
    write_template(paragraph("{name}, on {phone}"))
    qtbot.waitUntil(dialog.ok.isEnabled)
    user.wait()
    assert dialog.preview.prose.toPlainText() == "Ada Oak, on 010-1111-1111"
    assert dialog.warning.text().endswith("private or unticked columns: phone.")
    assert dialog.options.panel(ColumnsPanel).isHidden()
    user.choose(dialog.options.panel(NamesPanel).names, "initials")
    assert "“phone” tells who is meant" in dialog.preview.prose.toPlainText()


def test_the_columns_of_a_card_in_an_own_file_can_be_ticked(user, qtbot):
    dialog = with_own_template(user, "{Report card}")
    panel = dialog.options.panel(ColumnsPanel)
    assert panel.isVisible() and "7A" in dialog.preview.prose.toPlainText()
    user.press("None", panel)
    assert panel.isVisible() and "7A" not in dialog.preview.prose.toPlainText()
    write_template(paragraph("{name}"))
    qtbot.waitUntil(panel.isHidden)


def test_every_listed_field_is_copied_by_a_click_and_fills_as_its_example(user, qtbot):
    dialog = with_own_template(user, "{wrong}")
    fields = dialog.options.panel(FieldsPanel).fields
    entries = [fields.topLevelItem(row) for row in range(fields.topLevelItemCount())]
    examples = {entry.text(0): entry.text(1) for entry in entries}
    del examples["{Report card}"]  # it is tables, and no text
    assert (examples["{name}"], examples["{Band}"]) == ("Ada Oak", "Gold")
    dialog.options.setCurrentIndex(3)
    place = fields.visualItemRect(entries[1]).center()
    qtbot.mouseClick(fields.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert QGuiApplication.clipboard().text() == entries[1].text(0)
    write_template(paragraph("|".join(examples)))
    qtbot.waitUntil(dialog.ok.isEnabled)
    user.wait()
    assert dialog.preview.prose.toPlainText() == "|".join(examples.values())


def test_a_saved_copy_is_used_outlasts_cancel_and_is_never_replaced(user, monkeypatch):
    user.open(ROSTER, RULES)
    dialog = opened(user, "Diplomas")
    before = dialog.preview.prose.toPlainText()
    user.press("Save a copy to edit in Word…")
    user.pick("ours.docx")
    user.wait()
    copy = Path("ours.docx").read_bytes()
    assert whom(Document(copy).everything) == []
    user.press("Cancel")
    dialog = opened(user, "Diplomas")
    assert dialog.options.panel(TemplatePanel).template.currentText() == "ours.docx"
    assert dialog.preview.prose.toPlainText() == before
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: urls.append(url) or True)
    user.press("Open it in Word")
    assert [Path(url.toLocalFile()) for url in urls] == [Path("ours.docx").absolute()]
    user.press("Save…")
    user.pick("ours.docx")
    assert Path("ours.docx").read_bytes() == copy
    assert "one of the input files" in str(user.told())


def test_a_template_moves_with_its_projects_folder(user, folder):
    with_own_template(user, "To {name}")
    user.press("Save…")
    user.pick("first.docx")
    save(user, "p.cutline")
    user.do("close")
    moved = folder.with_name("moved")
    moved.mkdir()
    for name in ("p.cutline", "t.docx"):
        shutil.move(name, moved)
    user.do("open")
    user.pick(moved / "p.cutline")
    publish(user, "Letters", "out.docx")
    assert Document().lines() == ["To Ada Oak", "To Ben Elm", "To Cai Ash"]


def test_letters_are_made_again_from_the_template_as_it_is_now(user):
    with_own_template(user, "{name}")
    user.press("Save…")
    user.pick("out.docx")
    user.edit("candidates", 0, "s", "95")
    write_template(paragraph("{Rank} {name}"))
    user.do("publish-again")
    user.press("Letters")  # it gains a column, and so needs a tick
    user.press("Replace these files")
    assert Document().lines() == ["1 Cai Ash", "2 Ada Oak", "3 Ben Elm"]


def test_a_chosen_file_stays_in_the_list_but_not_after_cancel(user):
    dialog = with_own_template(user, "{name}")
    templates = dialog.options.panel(TemplatePanel).template
    user.choose(templates, "card")
    user.choose(templates, str(Path("t.docx").absolute()))
    user.press("Cancel")
    dialog = opened(user, "Letters")
    assert dialog.options.panel(TemplatePanel).template.currentData() == "letter"


@pytest.mark.parametrize("starter", ["diploma", "letter", "card"])
def test_a_starter_says_who_has_withdrawn(user, starter):
    user.open(ROSTER, RULES)
    user.select("candidates", 0, "name")
    user.do("withdraw")
    dialog = opened(user, "Letters")
    user.choose(dialog.options.panel(TemplatePanel).template, starter)
    assert "Withdrawn" not in dialog.preview.prose.toPlainText()
    picking(user, "people", "Cai")(dialog)
    text = dialog.preview.prose.toPlainText()
    assert whom(text) == ["Cai Ash"] and text.count("Withdrawn") == 1
    assert "Rank" not in text and "Band" not in text


def test_an_undecided_seat_stops_only_the_documents_that_depend_on_it(user):
    user.open(ROSTER.replace("70", "80"), RULES + "\nteam = [{ name = 'A', size = 2 }]")
    dialog = opened(user, "Diplomas")
    assert dialog.ok.isEnabled() and "provisional" not in dialog.warning.text()
    user.choose(dialog.options.panel(TemplatePanel).template, "letter")
    assert not dialog.ok.isEnabled() and "Teams tab" in dialog.warning.text()
    assert not dialog.preview.page_count.isVisible()
    user.choose(dialog.options.panel(TemplatePanel).template, "diploma")
    picking(user, "teams", "A")(dialog)
    assert not dialog.ok.isEnabled() and "Teams tab" in dialog.warning.text()
