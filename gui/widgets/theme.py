"""Light and dark colours, which follow the system unless the user chose, and icons in them."""

from dataclasses import asdict, dataclass
from functools import cache

from PySide6.QtCore import QByteArray, QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from core.base import resources
from gui.platform import settings


@dataclass(frozen=True)
class Colours:
    """One theme's colours, by purpose."""

    window: str
    base: str
    stripe: str
    button: str
    line: str
    text: str
    soft: str
    faded: str
    """The text of what is disabled."""
    accent: str
    on_accent: str
    selection: str
    bar: str
    good: str
    info: str
    info_back: str
    warning: str
    warning_back: str
    fault: str
    fault_back: str


LIGHT = Colours(
    window="#f3f4f6",
    base="#ffffff",
    stripe="#f7f8fa",
    button="#fbfbfc",
    line="#d3d8df",
    text="#1c2430",
    soft="#566170",
    faded="#979ea8",
    accent="#1f5fa8",
    on_accent="#ffffff",
    selection="#d3e4f8",
    bar="#6c9bd2",
    good="#17692f",
    info="#1f5fa8",
    info_back="#e4eefa",
    warning="#7d4a00",
    warning_back="#fff3d6",
    fault="#a8261b",
    fault_back="#fde6e3",
)
DARK = Colours(
    window="#23272e",
    base="#1a1d22",
    stripe="#20242a",
    button="#313741",
    line="#434a56",
    text="#e6e9ee",
    soft="#a5aebb",
    faded="#6f7681",
    accent="#7fb3f0",
    on_accent="#10151c",
    selection="#253d5c",
    bar="#4f80b8",
    good="#78d290",
    info="#8fbdf5",
    info_back="#22344b",
    warning="#f2c569",
    warning_back="#41361b",
    fault="#ff9d92",
    fault_back="#4a2523",
)
_STYLE = """
QToolBar {{ border: 0; border-bottom: 1px solid {line}; padding: 4px 8px; spacing: 4px; }}
QTabWidget::pane {{ border: 0; border-top: 1px solid {line}; }}
QTabBar::tab {{ padding: 8px 16px; color: {soft}; border-bottom: 3px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:hover, QTabBar::tab:focus {{ background: {info_back}; }}
QLineEdit:disabled {{ background: {window}; color: {faded}; border: 1px dashed {line};
    border-radius: 2px; padding: 2px; }}
QAbstractSpinBox QLineEdit:disabled, QComboBox QLineEdit:disabled {{ border: 0; padding: 0; }}
QStatusBar::item {{ border: 0; }}
QLabel[tone="soft"] {{ color: {soft}; }}
QLabel[tone="good"] {{ color: {good}; }}
QFrame[tone="line"] {{ background: {line}; border: 0; }}
QLabel[tone="fault"] {{ color: {fault}; }}
QLabel[tone="warning"] {{ color: {warning}; }}
QFrame[tone="card"] {{ background: {base}; border: 1px solid {line}; border-radius: 6px; }}
QFrame[banner="info"] {{ background: {info_back}; border: 0; border-bottom: 1px solid {line}; }}
QFrame[banner="warning"] {{ background: {warning_back}; border: 0;
    border-bottom: 1px solid {line}; }}
QFrame[banner="fault"] {{ background: {fault_back}; border: 0; border-bottom: 1px solid {line}; }}
QPushButton[tone="main"] {{ background: {accent}; color: {on_accent}; font-weight: 600;
    border: 2px solid {accent}; border-radius: 4px; padding: 4px 14px; }}
QPushButton[tone="main"]:focus, QPushButton[tone="main"]:hover {{ border-color: {text}; }}
QPushButton[tone="main"]:disabled {{ background: transparent; color: {faded};
    border: 1px solid {line}; padding: 5px 15px; }}
"""
# Fusion draws outlines darker than the window, which in the dark theme hides them.
_DARK_OUTLINES = """
QLineEdit {{ border: 1px solid {outline}; border-radius: 2px; padding: 2px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QLineEdit:disabled {{ border: 1px dashed {line}; }}
QAbstractSpinBox QLineEdit, QComboBox QLineEdit {{ padding: 0; }}
QAbstractSpinBox, QComboBox:editable {{ background-color: {line}; }}
QAbstractSpinBox:disabled, QComboBox:disabled {{ background-color: {window}; }}
QRadioButton::indicator:unchecked {{ width: 11px; height: 11px; border-radius: 6px; }}
QRadioButton::indicator:unchecked, QCheckBox::indicator:unchecked, QListView::indicator:unchecked
    {{ border: 1px solid {outline}; }}
"""
_current = LIGHT


def colours() -> Colours:
    return _current


_parsed = cache(QColor)


def colour(name: str) -> QColor:
    return _parsed(getattr(_current, name))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    roles_by_colour = {
        "base": [role.Base, role.ToolTipBase],
        "stripe": [role.AlternateBase],
        "text": [role.Text, role.WindowText, role.ButtonText, role.ToolTipText],
        "soft": [role.PlaceholderText],
        "accent": [role.Highlight, role.Link, role.LinkVisited, role.Accent],
        "on_accent": [role.HighlightedText],
    }
    palette = QPalette(colour("button"), colour("window"))
    for name, roles in roles_by_colour.items():
        for colour_role in roles:
            palette.setColor(colour_role, colour(name))
    for text_role in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, text_role, colour("faded"))
    for face in (role.Button, role.Base):
        palette.setColor(QPalette.ColorGroup.Disabled, face, colour("window"))
    return palette


class Theme(QObject):
    """Applies the chosen colours to the whole application."""

    def __init__(self, app: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        self._app = app
        if not app.styleSheet():
            app.setStyle("Fusion")
        app.setWindowIcon(app_icon())
        app.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply(app.styleHints().colorScheme())

    def choose(self, name: str) -> None:
        """`light`, `dark`, or '' to follow the system."""
        settings.keep("theme", name)
        self._apply(self._app.styleHints().colorScheme())

    def _apply(self, system: Qt.ColorScheme) -> None:
        global _current
        name = settings.text("theme") or system.name.lower()
        is_dark = name == "dark"
        _current = DARK if is_dark else LIGHT
        self._app.setPalette(_palette())
        style = _STYLE + _DARK_OUTLINES if is_dark else _STYLE
        self._app.setStyleSheet(style.format(outline="#6b7584", **asdict(_current)))


class _Tinted(QIconEngine):
    """Draws an SVG in the theme's colour of the moment, sharp at any scale."""

    def __init__(self, svg: str, tone: str) -> None:
        super().__init__()
        self._svg = svg
        self._tone = tone

    def clone(self) -> "_Tinted":
        return _Tinted(self._svg, self._tone)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        tone = self._tone
        if mode == QIcon.Mode.Disabled and tone == "on_accent":  # its button has lost that colour
            tone = "text"
        if mode == QIcon.Mode.Selected and tone == "text":
            tone = "on_accent"
        svg = self._svg.replace("currentColor", getattr(_current, tone))
        painter.save()
        painter.setOpacity(0.35 if mode == QIcon.Mode.Disabled else 1)
        QSvgRenderer(QByteArray(svg.encode())).render(painter, rect)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), mode, state)
        return pixmap


_icons: dict[tuple[str, str], QIcon] = {}


def icon(name: str, tone: str = "text") -> QIcon:
    if (name, tone) not in _icons:
        svg = (resources.ROOT / "icons" / f"{name}.svg").read_text("utf-8")
        _icons[name, tone] = QIcon(_Tinted(svg, tone))
    return _icons[name, tone]


def app_icon() -> QIcon:
    return QIcon(str(resources.ROOT / "icons" / "cutline.svg"))
