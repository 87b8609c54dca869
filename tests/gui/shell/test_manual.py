"""F1, on the real manual and on a small one that has a subfolder and faults."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage

from core.base import resources
from gui.widgets import theme
from tools.self_check import manual_faults

FILLER = "A paragraph.\n\n" * 80
PAGES = {
    "README.md": "# Contents\n\n[Rules](rules.md)\n\n## How to\n\n[z](how-to/zeta.md#top)\n\n"
    "## Reference\n\n[Rules](rules.md) and [again](how-to/zeta.md)",
    "how-to/zeta.md": f"# Top\n\n1. A step.\n\n   ![A window](../images/wide.png)\n\n{FILLER}"
    "[Onward](../rules.md#whats-a-lot-1)",
    "how-to/alpha.md": "# Alpha\n\n![An icon](../images/small.png) [Web](https://example.org/a)",
    "rules.md": f"# Rules\n\n## What's a `lot`?\n\n{FILLER}## What's a `lot`?\n\nLater\n\n{FILLER}",
    "extra.md": "# Extra",
}


def open_manual(user):
    user.do("manual")
    return user.dialog()


@pytest.fixture
def small_manual(monkeypatch):
    for name in ("how-to", "images"):
        Path("docs", name).mkdir(parents=True)
    for name, text in PAGES.items():
        Path("docs", name).write_text(text)
    for name, width in (("wide", 2000), ("small", 100)):
        image = QImage(width, width // 2, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.red)
        image.save(f"docs/images/{name}.png")
    monkeypatch.setattr(resources, "MANUAL", Path("docs").absolute())


def click_link(user, manual, words):
    assert manual.text.find(words)
    cursor = manual.text.textCursor()
    cursor.setPosition(cursor.position() - 2)
    point = manual.text.cursorRect(cursor).center()
    user.qtbot.mouseClick(manual.text.viewport(), Qt.MouseButton.LeftButton, pos=point)


def drawn_size(manual):
    """Of the red picture, as it is painted."""
    image = manual.text.viewport().grab().toImage()
    middle = 100
    columns = [x for x in range(image.width()) if image.pixel(x, 110) == 0xFFFF0000]
    rows = [y for y in range(image.height()) if image.pixel(middle, y) == 0xFFFF0000]
    return len(columns), len(rows)


def test_every_page_opens_with_its_pictures_and_every_link_arrives(user):
    manual = open_manual(user)
    files = {path.relative_to(resources.MANUAL) for path in resources.MANUAL.rglob("*.md")}
    assert set(map(Path, manual.items)) == files and manual.page == "README.md"
    assert manual_faults(manual) == []


def test_how_to_pages_come_first_and_none_can_be_missed(small_manual, user):
    contents = open_manual(user).contents
    titles = [contents.item(row).text() for row in range(contents.count())]
    assert titles == ["Contents", "How to", "Top", "Alpha", "Reference", "Rules", "Extra"]
    user.qtbot.keyClick(contents, Qt.Key.Key_Down)
    assert user.dialog().page == "how-to/zeta.md"


def test_a_link_goes_to_its_heading_and_back_returns_to_the_same_line(small_manual, user):
    manual = open_manual(user)
    bar = manual.text.verticalScrollBar()
    assert not manual.back.isEnabled()
    manual.contents.setCurrentItem(manual.items["how-to/zeta.md"])
    click_link(user, manual, "Onward")
    assert manual.contents.currentItem().text() == "Rules"
    top = manual.text.cursorForPosition(manual.text.viewport().rect().topLeft()).block()
    assert (top.text(), top.next().text()) == ("What's a lot?", "Later")
    user.press("Back")
    assert manual.page == "how-to/zeta.md" and bar.value() > 0.9 * bar.maximum() > 0
    user.press("Back")
    assert (manual.page, manual.back.isEnabled()) == ("README.md", False)


def test_a_new_theme_keeps_the_place(small_manual, user):
    manual = open_manual(user)
    manual.text.anchorClicked.emit(QUrl("rules.md#whats-a-lot-1"))
    scroll = manual.text.verticalScrollBar().value()
    user.desktop.theme.choose("dark")
    user.wait()
    assert (manual.page, manual.text.verticalScrollBar().value()) == ("rules.md", scroll)
    user.press("Back")
    link = manual.text.document().find("Rules").charFormat()
    assert link.foreground().color() == theme.colour("accent")


def test_a_picture_shrinks_with_the_window_and_is_never_enlarged(small_manual, user):
    manual = open_manual(user)
    manual.contents.setCurrentItem(manual.items["how-to/zeta.md"])
    for window_width in (1000, 600, 900):
        manual.resize(window_width, 700)
        user.wait()
        width, height = drawn_size(manual)
        assert 30 < manual.text.viewport().width() - width < 100 and abs(width - 2 * height) < 4
        assert manual.text.horizontalScrollBar().maximum() == 0
    manual.contents.setCurrentItem(manual.items["how-to/alpha.md"])
    assert drawn_size(manual)[1] == 50


def test_a_web_address_goes_to_the_browser(small_manual, user, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    manual = open_manual(user)
    assert (manual_faults(manual), opened) == ([], [])
    manual.contents.setCurrentItem(manual.items["how-to/alpha.md"])
    click_link(user, manual, "Web")
    assert (opened, manual.page) == ([QUrl("https://example.org/a")], "how-to/alpha.md")


@pytest.mark.parametrize(
    "markdown",
    ["[a](gone.md)", "[a](rules.md#gone)", "[a](#gone)", "[a](../rules.md)", "![a](gone.png)"],
)
def test_the_check_finds_a_dead_link_or_picture(small_manual, user, markdown):
    Path("docs/extra.md").write_text(f"# Extra\n\n{markdown}")
    [fault] = manual_faults(open_manual(user))
    assert fault.startswith("extra.md: ")


def test_examples_that_follow_each_other_stay_apart(small_manual, user):
    Path("docs/extra.md").write_text(
        "# Extra\n\n```csv in.csv\na,b\n```\n\n```console\n$ go\n```\n"
    )
    manual = open_manual(user)
    manual.contents.setCurrentItem(manual.items["extra.md"])
    lines = [line.strip() for line in manual.text.toPlainText().splitlines()]
    assert lines == ["Extra", "in.csv:", "a,b", "", "$ go"]
