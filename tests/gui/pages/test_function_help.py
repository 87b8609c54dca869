"""The formula field's help with functions."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QToolButton

from core.formulas.function import functions
from gui.pages.rules.function_browser import FunctionBrowser
from gui.pages.rules.function_help import HelpCard

ROSTER = 'name,r1,r2,"x(, y"\nAda,1,9,0\nBen,6,6,0\n'
RULES = "order = ['t desc']\nscore = [{ name = 't', formula = 'r1' }]"


def focused_field(user):
    field = user.tab("rules").form.inputs["score", 0, "formula"]
    field.setFocus()
    user.qtbot.waitUntil(field.hasFocus)
    field.selectAll()
    return field


@pytest.fixture
def field(user):
    user.open(ROSTER, RULES)
    return focused_field(user)


def plain(label):
    return QTextDocumentFragment.fromHtml(label.text()).toPlainText()


def card_text(user):
    cards = [card for card in user.window.findChildren(HelpCard) if card.isVisible()]
    return "\n".join(plain(label) for card in cards for label in card.findChildren(QLabel))


def browse(user, field):
    [button] = [button for button in field.findChildren(QToolButton) if button.isVisible()]
    user.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    return user.dialog(FunctionBrowser)


def test_the_marked_completion_has_its_help_and_example(user, field, qtbot):
    qtbot.keyClicks(field, "me")
    popup = field.suggestions.popup()
    assert "members(condition)" in card_text(user)
    qtbot.keyClick(popup, Qt.Key.Key_Down)
    assert "The average of the values." in card_text(user) and "mean(r1:r3)" in card_text(user)
    qtbot.keyClick(popup, Qt.Key.Key_Escape)
    assert card_text(user) == ""


@pytest.mark.parametrize(
    ("formula", "function", "underlined"),
    [
        ("round(r1, |", "round", "decimals"),
        ("round(SUM(r1, r2, |), 1)", "sum", "values…"),
        ("round(sum(r1, r2)|, 1)", "round", "value"),
        ("round((r1 + |r2))", "round", "value"),
        ("Average (|", "mean", "values…"),
        ("if(name = 'a, (b|", "if", "condition"),
        ("if([x(, y] in (1, 2), |", "if", "then"),
        ("step(r1, 9, 'A', 5|", "step", None),
        ("round(r1) + |r2", None, None),
        ("nothing(|", None, None),
    ],
)
def test_the_call_at_the_cursor_has_its_help(user, field, formula, function, underlined):
    field.setText(formula.replace("|", ""))
    field.setCursorPosition(0)
    field.setCursorPosition(formula.index("|"))
    assert card_text(user).partition("(")[0] == (function or "")
    if function:
        words = re.findall(r"<u .*?>(.*?)</u>", field.card.call.text())
        assert words == ([underlined] if underlined else [])


def test_the_help_leaves_with_escape_a_click_the_focus_and_the_form(user, field, qtbot):
    assert card_text(user) == ""
    qtbot.keyClicks(field, "abs(")
    qtbot.keyClick(field, Qt.Key.Key_Escape)
    assert card_text(user) == ""
    qtbot.keyClicks(field, "1")
    qtbot.mouseClick(field.card, Qt.MouseButton.LeftButton)
    assert card_text(user) == "" and field.hasFocus()
    qtbot.keyClicks(field, "2)")
    qtbot.keyClick(field, Qt.Key.Key_Left)
    assert card_text(user)
    user.session.finish_typing.emit()
    user.tab("ranking")
    assert card_text(user) == "" and not field.browse.isVisible()
    user.do("undo")
    assert user.tab("rules").form.inputs["score", 0, "formula"].text() == "r1"
    assert user.window.findChildren(HelpCard) == []


def test_the_help_follows_the_field_when_the_form_scrolls(user, field, qtbot):
    qtbot.keyClicks(field, "abs(")
    bar = user.space.pages["rules"].findChild(QScrollArea).verticalScrollBar()

    def distance():
        return field.mapTo(user.window, QPoint()).y() - field.card.y()

    before = distance()
    bar.setValue(5)
    assert bar.value() == 5 and distance() == before
    bar.setValue(bar.maximum())
    assert card_text(user) == ""


def test_a_function_is_found_and_inserted_with_the_mouse(user, field, qtbot):
    field.setText("r1:r2")
    field.selectAll()
    browser = browse(user, field)
    browser.search.setText("no such thing")
    assert not browser.ok.isEnabled()
    browser.search.setText("Average")
    assert browser.names.currentItem().text() == "mean"
    assert "The average of the values." in plain(browser.page)
    user.press("Insert")
    user.session.finish_typing.emit()
    user.wait()
    assert (field.text(), field.cursorPosition()) == ("mean(r1:r2)", 10)
    assert user.cells("ranking", "name", "t") == ["Ben 6", "Ada 5"]


@pytest.mark.parametrize("language", ["ko", "ru"])
def test_every_function_can_be_read_in_another_language(user, field, language):
    user.do(f"language-{language}")
    browser = browse(user, focused_field(user))
    for name, function in functions().items():
        if entry := function.help:
            [item] = browser.names.findItems(name, Qt.MatchFlag.MatchExactly)
            browser.names.setCurrentItem(item)
            page = plain(browser.page)
            assert page.startswith(f"{name}(") and str(entry.text) not in page
            assert re.sub(r"[^,…]", "", entry.call.local()) == re.sub(r"[^,…]", "", str(entry.call))


def test_the_context_menu_opens_the_list_at_the_function_of_the_cursor(user, field, qtbot):
    qtbot.keyClicks(field, "abs(")
    point = field.rect().center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, field.mapToGlobal(point))
    QApplication.sendEvent(field, event)
    menu = QApplication.activePopupWidget()
    [insert] = [action for action in menu.actions() if action.text() == "Insert a function…"]
    insert.trigger()
    menu.close()
    assert user.dialog(FunctionBrowser).names.currentItem().text() == "abs"
