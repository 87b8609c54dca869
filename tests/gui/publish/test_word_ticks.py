"""A Word publication offers the ticks that its template uses, and no others."""

import pytest

from gui.publish.panels.card_extras import CardExtrasPanel
from gui.publish.panels.cards import WordCardsPanel
from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.template import TemplatePanel
from tests.core.export.word.templates import paragraph, write_template
from tests.gui.publish.test_card_subjects import set_tick
from tests.gui.publish.test_picking import opened

ROSTER = """Name,Class,Maths,Latin,Attendance,Comment
Ada Obi,7A,61,72,93%,Works hard and reads a lot.
Kim Min,7A,50,40,95%,Should ask for help sooner.
"""
RULES = "order = ['Total desc']\nscore = [{ name = 'Total', formula = 'Maths + Latin' }]"


def with_template(user, template):
    """One of Cutline's by its name, or else a file with this text."""
    user.open(ROSTER, RULES)
    dialog = opened(user, "Letters")
    if template in ("diploma", "letter", "card"):
        user.choose(dialog.options.panel(TemplatePanel).template, template)
    else:
        write_template(paragraph(template))
        user.press("Use my own Word file…")
        user.pick("t.docx")
    user.wait()
    return dialog


@pytest.mark.parametrize("template", ["card", "{Report card}"])
def test_a_card_in_word_has_the_ticks_of_a_card(user, template):
    dialog = with_template(user, template)
    assert "Mark" in dialog.preview.prose.toPlainText()
    assert "Works hard" not in dialog.preview.prose.toPlainText()
    user.press("Add the teachers' comments")
    user.press("Add the attendance")
    text = dialog.preview.prose.toPlainText()
    assert "Works hard" in text and "93%" in text
    layout = dialog.options.panel(WordCardsPanel)
    assert (
        layout.figures["mean"].isVisible()
        and layout.working.isHidden()
        and layout.per_page.isHidden()
    )


@pytest.mark.parametrize(("template", "more"), [("letter", {"Comment"}), ("diploma", set())])
def test_a_letter_and_a_diploma_offer_only_what_they_show(user, template, more):
    dialog = with_template(user, template)
    panel = dialog.options.panel(ColumnsPanel)
    titles = {item.title for item in panel.columns.listed}
    assert titles == {
        "Rank",
        "Name",
        "Class",
        "Total",
        *more,
    }
    assert dialog.options.panel(CardExtrasPanel).isHidden()
    for title in titles:
        set_tick(dialog, title, True)
    user.wait()
    text = dialog.preview.prose.toPlainText()
    assert "Total: 133" in text and "7A" in text and ("Works hard" in text) == bool(more)


def test_a_template_with_no_field_gets_a_warning(user, qtbot):
    dialog = with_template(user, "Dear [Name],")
    assert "has no fields" in dialog.warning.text()
    write_template(paragraph("Dear {Name},"))
    qtbot.waitUntil(lambda: not dialog.warning.text())


def test_the_previews_caption_has_a_line_of_its_own_in_a_narrow_dialog(user, qtbot):
    dialog = with_template(user, "card")
    preview = dialog.preview
    dialog.resize(760, 700)
    qtbot.waitUntil(lambda: preview.caption.width() == preview.width())
    assert preview.caption.height() < preview.height() / 10
    dialog.resize(1200, 700)
    qtbot.waitUntil(lambda: preview.caption.width() < preview.width())
