from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.publish.dialog import PublishDialog
from tests.gui.publish.test_publishing import RULES, choose_publication, pages

ROSTER = "name,s\n" + "".join(f"Pupil{n:03},{500 - n}\n" for n in range(250))


def preview_of(user, title, rules=RULES):
    user.open(ROSTER, rules)
    user.do("publish")
    choose_publication(user, title)
    return user.dialog().preview


def turn(user, button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    user.wait()


def test_every_page_of_the_file_can_be_seen(user):
    preview = preview_of(user, "Protocol")
    assert not preview.back.isEnabled()
    seen = [preview.paper.pixmap().toImage()]
    while preview.forward.isEnabled():
        turn(user, preview.forward)
        assert preview.paper.pixmap().toImage() not in seen
        seen.append(preview.paper.pixmap().toImage())
    user.press("Save…")
    user.pick("out.pdf")
    assert len(seen) == len(pages("out.pdf")) > 1


def test_a_page_is_reached_by_its_number_and_enter_does_not_save(user):
    preview = preview_of(user, "Table")
    assert "Pupil099" in preview.text.toPlainText() and preview.page_count.text() == "/ 3"
    preview.number.setFocus()
    preview.number.selectAll()
    QTest.keyClicks(preview.number, "3")
    QTest.keyClick(preview.number, Qt.Key.Key_Return)
    user.wait()
    lines = preview.text.toPlainText().splitlines()
    assert (lines[1], lines[-1]) == ("201,Pupil200,300,", "250,Pupil249,251,")
    assert isinstance(user.dialog(), PublishDialog)
    choose_publication(user, "Report cards")
    assert (preview.number.value(), preview.page_count.text()) == (1, "/ 250")


def test_a_workbook_goes_on_to_its_next_standing(user):
    final = "\n[[standing]]\nname = 'Final'\nwhere = 's > 498'\norder = ['s asc']"
    preview = preview_of(user, "Workbook", "order = ['s desc']" + final)
    for _ in range(3):
        turn(user, preview.forward)
    assert preview.caption.text() == "Final" and not preview.forward.isEnabled()
    names = [preview.cells.item(row, 1).text() for row in range(preview.cells.rowCount())]
    assert names == ["Pupil001", "Pupil000"]


def test_the_page_fills_the_pane_at_first_and_after_a_resize(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    dialog = user.dialog()
    for wider in (0, 300):
        dialog.resize(dialog.width() + wider, dialog.height())
        user.wait()
        assert 0 < dialog.preview.width() - dialog.preview.paper.pixmap().width() < 60


def test_a_long_web_page_shows_its_beginning(user, monkeypatch):
    monkeypatch.setattr("gui.publish.preview._MOST_IN_A_LIKENESS", 10)
    preview = preview_of(user, "Web page")
    assert preview.caption.text() == "The beginning, as it would look on paper"
    assert preview.number.maximum() <= 2
