"""How the window looks in each theme, measured on its pixels."""

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSpinBox

from gui.widgets.theme import colour


def lightness(button):
    """Of the button's face, and how far its text stands out from that."""
    image = button.window().grab().toImage()
    middle = button.mapTo(button.window(), button.rect().center())
    columns = range(middle.x() - button.width() // 2 + 5, middle.x() + button.width() // 2 - 5)
    rows = range(middle.y() - 5, middle.y() + 5)
    face = image.pixelColor(columns[0], middle.y()).lightness()
    contrast = max(abs(image.pixelColor(x, y).lightness() - face) for x in columns for y in rows)
    return face, contrast


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_disabled_save_is_flat_and_faint(user, qtbot, theme):
    user.do(f"theme-{theme}")
    user.open("name,s\nAda,1\nBen,2\n", "order = ['s desc']")
    ranking = user.tab("ranking")
    ranking.search.setText("Ada")
    qtbot.waitUntil(lambda: ranking.narrowing is not None)
    user.do("publish")
    dialog = user.dialog()
    assert dialog.ok.text() == "Save…" and not dialog.ok.isEnabled()
    face, faint = lightness(dialog.ok)
    assert face == colour("window").lightness()
    user.press("Everyone: 2")
    assert dialog.ok.isEnabled()
    assert faint < 0.65 * lightness(dialog.ok)[1]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_disabled_input_has_the_windows_colour(user, theme):
    user.do(f"theme-{theme}")
    for kind in (QLineEdit, QPlainTextEdit, QSpinBox, QComboBox):
        field = kind(user.window)
        field.resize(120, 26)
        field.setEnabled(False)
        face = field.grab().toImage().pixelColor(60, 13)
        assert abs(face.lightness() - colour("window").lightness()) < 16, kind
