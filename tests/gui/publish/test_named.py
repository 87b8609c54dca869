"""Named publications: each keeps its own choices, and a new one starts without what was hidden."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from core.tables.listing import listed_columns
from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.letterhead import LetterheadPanel
from gui.publish.panels.names import NamesPanel
from gui.publish.panels.sections import SectionsPanel
from tests.gui.publish.test_hiding import text_of, tick, untick
from tests.gui.publish.test_publishing import choose_publication, publish

ROSTER = """name,class,email,spare,Maths,Art
Ada Li,7A,ada@example.org,x1,61,29
Ben Ode,7B,ben@example.org,x2,52,28
Cai Roe,7B,cai@example.org,x3,43,27
"""
RULES = """order = ['Total desc']
score = [{ name = 'Total', formula = 'Maths + Art' }, { name = 'Half', formula = 'Maths / 2' }]"""


def titles(user):
    entries = user.dialog().publications.entries
    return [entries.item(row).text() for row in range(entries.count())]


def ticked(user):
    columns = user.dialog().options.panel(ColumnsPanel).columns
    entries = map(columns.item, range(columns.count()))
    return [entry.text() for entry in entries if entry.checkState() == Qt.CheckState.Checked]


def show_names(user, names):
    user.choose(user.dialog().options.panel(NamesPanel).names, names)


def rename(user, name):
    user.press("Rename…")
    user.dialog().setTextValue(name)
    user.dialog().accept()
    user.wait()


def test_the_notice_board_is_a_short_list(user):
    user.open(ROSTER, RULES)
    publish(user, "Notice board", "list.pdf")
    text = text_of("list.pdf")
    assert "Rank name class Total 1 Ada Li 7A 90" in text
    assert "Maths" not in text and "Signature" not in text


def test_changing_the_notice_board_leaves_the_saved_protocol_as_it_is(user, start):
    user.open(ROSTER, RULES)
    publish(user, "Protocol", "first.pdf")

    def hide(dialog):
        untick("class")(dialog)
        show_names(user, "initials")

    publish(user, "Notice board", "list.pdf", hide)
    user.do("save")
    user.pick("work.cutline")
    user = start("work.cutline")
    publish(user, "Protocol", "second.pdf")
    assert text_of("second.pdf") == text_of("first.pdf") and "Ada Li 7A" in text_of("first.pdf")
    publish(user, "Web page", "later.html")
    for name in ("list.pdf", "later.html"):
        assert "7A" not in text_of(name) and "Ada" not in text_of(name)


def test_what_a_deleted_publication_hid_stays_out_of_later_ones(user, cutline):
    user.open(ROSTER, RULES)
    publish(user, "Web page", "page.html", untick("class"))
    user.do("publish")
    choose_publication(user, "Web page")
    user.press("Delete")
    user.press("Delete")
    assert user.session.project.publishing.publications == () and "class" not in ticked(user)
    user.press("Cancel")
    user.do("save")
    user.pick("work.cutline")
    assert "7A" not in cutline("rank", "work.cutline", "--format", "html").out


def test_the_command_follows_the_web_page_and_no_other(user, cutline):
    user.open(ROSTER, RULES)
    publish(user, "Web page", "page.html", untick("Art"))
    publish(user, "Notice board", "list.pdf", lambda dialog: show_names(user, "masked"))
    user.do("save")
    user.pick("work.cutline")
    assert (
        cutline("rank", "work.cutline", "--format", "html").data == Path("page.html").read_bytes()
    )


def test_publications_are_added_renamed_and_deleted_by_mouse(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    presets = titles(user)
    untick("Art")(user.dialog())
    user.press("Duplicate")
    assert titles(user)[:3] == ["Protocol", "Protocol (2)", "Notice board"]
    assert "Art" not in ticked(user)
    rename(user, " <b>Jury</b> &  guests ")
    user.dialog().publications.new.menu().actions()[1].trigger()
    rename(user, "protocol")
    user.press("Cancel")
    user.do("publish")
    assert titles(user)[:4] == ["Protocol", "<b>Jury</b> & guests", "Notice board", "protocol (2)"]
    for title in ("<b>Jury</b> & guests", "protocol (2)"):
        choose_publication(user, title)
        user.press("Delete")
        user.press("Delete")
    assert titles(user) == presets


def test_a_presets_name_follows_the_language_until_it_is_renamed(user):
    user.open(ROSTER, RULES)
    publish(user, "Protocol", "out.pdf")
    publish(user, "Notice board", "list.pdf", lambda dialog: rename(user, "Hall"))
    user.do("language-ru")
    user.wait()
    user.do("publish")
    assert titles(user)[:2] == ["Протокол", "Hall"]


def test_cancel_forgets_the_ticks(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    untick("class")(user.dialog())
    rename(user, "Minutes")
    user.press("Cancel")
    user.do("publish")
    assert titles(user)[0] == "Minutes" and "class" in ticked(user)


def test_all_leaves_out_what_is_private_or_hidden_in_the_window(user):
    user.open(ROSTER, RULES)
    user.column_menu("ranking", "Art", "Hide")
    user.do("publish")
    user.press("None")
    assert ticked(user) == [] and not user.dialog().ok.isEnabled()
    user.press("All")
    assert ticked(user) == ["Rank", "name", "class", "spare", "Maths", "Total", "Half"]


def test_a_tick_that_was_only_tried_hides_nothing_from_later_ones(user):
    def try_out(dialog):
        for is_on in (True, False):
            tick(dialog.options.panel(ColumnsPanel).columns, "Maths", is_on)

    user.open(ROSTER, RULES)
    publish(user, "Notice board", "list.pdf", try_out)
    user.do("publish")
    assert "Maths" in ticked(user)


def test_hiding_the_names_takes_back_only_the_ticks_that_may_tell_them(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    choose_publication(user, "Notice board")
    for title in ("spare", "Maths"):
        tick(user.dialog().options.panel(ColumnsPanel).columns, title, True)
    show_names(user, "initials")
    assert ticked(user) == ["Rank", "name", "class", "Maths", "Total"]


def test_only_the_sections_that_can_be_filled_are_offered(user):
    def offered():
        ticks = user.dialog().options.panel(SectionsPanel).ticks
        return [section for section, box in ticks.items() if box.isVisible()]

    user.open(ROSTER, RULES)
    user.select("candidates", 2, "name")
    user.do("withdraw")
    user.do("publish")
    user.dialog().options.setCurrentIndex(1)
    assert offered() == ["outcome", "ranking", "withdrawn", "charts", "rules", "signatures"]
    choose_publication(user, "Web page")
    assert "signatures" not in offered()
    choose_publication(user, "Protocol")
    user.press("The rules in words")
    user.press("Save…")
    user.pick("out.pdf")
    assert "Signature" in text_of("out.pdf") and "highest first" not in text_of("out.pdf")


def test_a_letterhead_replaces_another_ones_signers_only_on_request(user):
    def head():
        return user.dialog().options.panel(LetterheadPanel)

    user.open(ROSTER, RULES)
    publish(user, "Protocol", "out.pdf", lambda _: head().signers.setPlainText("Chair"))
    publish(user, "Table", "out.csv")
    user.do("publish")
    choose_publication(user, "Report cards")
    head().signers.setPlainText("Head teacher")
    for title, signers in (
        ("Protocol", "Chair"),
        ("Web page", "Head teacher"),
        ("Report cards", "Head teacher"),
    ):
        choose_publication(user, title)
        assert head().signers.toPlainText() == signers
    user.dialog().options.setCurrentIndex(2)
    user.press("Use in every publication")
    user.press("Publish all again…")
    user.press("Replace these files")
    assert "Head teacher" in text_of("out.pdf")


def test_a_panels_ticked_columns_are_on_the_page_or_say_where_they_are(user):
    user.window.opening.open_sample("panel")
    user.wait()
    user.do("publish")
    shown = [title for title in ticked(user) if "only in rules and appeals" not in title]
    assert len(shown) < len(ticked(user))
    publication = user.dialog().draft
    headers = {
        column.title.local()
        for standing in publication.written
        for column in listed_columns(standing)
    }
    assert set(shown) <= headers


@pytest.mark.parametrize("language", ["en", "ru"])
def test_nothing_is_clipped_on_a_small_screen(user, language):
    user.do(f"language-{language}")
    user.window.opening.open_sample("school-standings")
    user.wait()
    user.do("publish")
    dialog = user.dialog()
    dialog.resize(984, 580)
    for title in titles(user):
        choose_publication(user, title)
        assert (dialog.width(), dialog.height()) == (984, 580)
        for tab in filter(dialog.options.isTabVisible, range(dialog.options.count())):
            dialog.options.setCurrentIndex(tab)
            user.wait()
            assert dialog.options.currentWidget().horizontalScrollBar().maximum() == 0
        assert dialog.preview.width() >= 360
