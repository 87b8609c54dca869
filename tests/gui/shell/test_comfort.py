import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QFileOpenEvent, QKeySequence, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
)

from core.base import resources
from gui import app
from gui.widgets import theme

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


def luminance(name):
    parts = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in QColor(name).getRgbF()[:3]
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_has_the_contrast_of_wcag_aa(colours):
    inks, backs = (
        ["text", "soft", "accent", "good", "warning", "fault"],
        ["window", "base", "stripe", "selection"],
    )
    pairs = [(ink, back) for ink in inks for back in backs] + [
        ("on_accent", "accent"),
        ("fault", "fault_back"),
    ]
    pairs += [("text", f"{tone}_back") for tone in ("info", "warning", "fault")]
    for pair in pairs:
        dark, light = sorted(luminance(getattr(colours, name)) for name in pair)
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_the_theme_follows_the_system_unless_chosen(user, qapp):
    def is_dark():
        user.wait()
        return user.window.palette().color(QPalette.ColorRole.Window).lightness() < 100

    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert is_dark()
    user.do("theme-light")
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert not is_dark()


def test_controls_have_accessible_names(user):
    user.window.opening.open_sample("admissions")
    user.wait()
    kinds = (
        QAbstractButton,
        QAbstractItemView,
        QAbstractSpinBox,
        QComboBox,
        QLineEdit,
        QPlainTextEdit,
        QTextEdit,
    )
    for action in [*(f"tab-{n}" for n in range(1, 7)), "publish", "gallery"]:
        user.do(action)
        for control in (found for kind in kinds for found in user.window.findChildren(kind)):
            is_part = isinstance(control, QHeaderView) or isinstance(control.parent(), kinds)
            if (
                control.isVisible()
                and control.focusPolicy() != Qt.FocusPolicy.NoFocus
                and not is_part
            ):
                assert control.accessibleName() or (
                    isinstance(control, QAbstractButton) and control.text()
                ), control


def test_shortcuts_are_standard_and_distinct(user):
    actions = user.window.menus.actions
    keys = [
        key.toString()
        for action in actions.values()
        for key in action.shortcuts()
        if not key.isEmpty()
    ]
    assert len(keys) == len(set(keys))
    for name, key in (
        ("open", "Ctrl+O"),
        ("export", "Ctrl+E"),
        ("save", "Ctrl+S"),
        ("undo", "Ctrl+Z"),
        ("manual", "F1"),
    ):
        assert QKeySequence(key) in actions[name].shortcuts()


def test_the_file_open_event_of_macos(user, qapp):
    Path("in.txt").write_text("1\nAl 1 1 1\n")
    user.desktop.watch_file_events()
    qapp.sendEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(str(Path("in.txt").absolute()))))
    user.wait()
    assert user.cells("output") == ["Al"]


@only_linux
def test_with_no_display_it_points_to_the_command(monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert app.main([]) == 1 and "cutline rank" in capsys.readouterr().err


@only_linux
def test_installing_is_valid_and_can_be_undone():
    if not all(
        map(shutil.which, ["desktop-file-validate", "appstreamcli", "update-mime-database"])
    ):
        pytest.skip("needs desktop-file-utils, appstream and shared-mime-info")
    home = Path(os.environ["XDG_DATA_HOME"])
    assert app.main(["--install"]) == 0
    entry = home / "applications" / f"{resources.APP_ID}.desktop"
    assert subprocess.run(["desktop-file-validate", entry], capture_output=True).stdout == b""
    assert str(Path(sys.executable).parent) in entry.read_text()
    subprocess.run(["appstreamcli", "validate", "--no-net", *home.glob("metainfo/*")], check=True)
    assert "application/x-cutline:*.cutline" in (home / "mime" / "globs").read_text()
    assert app.main(["--uninstall"]) == 0
    assert [path for path in home.rglob("*") if "cutline" in path.name.lower()] == []
