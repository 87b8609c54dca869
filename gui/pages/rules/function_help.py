"""Shows a function's help: as rich text, and on a card that floats beside a formula field."""

from html import escape

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from core.base.messages import tr
from core.formulas.help import Example, Help
from gui.widgets.basic import column, fixed_font, row
from gui.widgets.theme import colours

_TEXT_WIDTH = 330
_GAP = 4


def _marked_argument(words: list[str], argument: int) -> int | None:
    """Which of a call's words stands for the argument of this index, if one does."""
    for index, word in enumerate(words):
        if word == "…":
            return None
        if index == argument or word.endswith("…"):
            return index
    return None


def call_html(entry: Help, argument: int | None = None) -> str:
    """How the function is called, with the argument that is being written underlined."""
    name, _, inside = entry.call.local().removesuffix(")").partition("(")
    words = [escape(word) for word in inside.split(", ")]
    marked = None if argument is None else _marked_argument(words, argument)
    if marked is not None:
        words[marked] = f'<u style="color:{colours().accent}">{words[marked]}</u>'
    return f"<b>{name}({', '.join(words)})</b>"


def formula_html(example: Example) -> str:
    """The example's formula, after a few words on where it stands."""
    title = escape(tr("Example"))
    caption = escape(example.setting.caption.local())
    family = escape(fixed_font().family())
    return (
        f'<span style="color:{colours().soft}"><b>{title}</b> · {caption}</span><br>'
        f'<span style="font-family:&quot;{family}&quot;">{escape(example.formula)}</span>'
    )


def _table_html(rows: list[list[str]], has_results: bool) -> str:
    lines = []
    for number, cells in enumerate(rows):
        style = "padding:1px 7px; white-space:nowrap;"
        if number == 0:
            style += f"color:{colours().soft}; border-bottom:1px solid {colours().line};"
        styles = [style] * len(cells)
        if has_results:
            styles[-1] += f"background:{colours().info_back}; font-weight:600;"
        pairs = zip(styles, map(escape, cells), strict=True)
        lines.append("".join(f'<td style="{style}">{text}</td>' for style, text in pairs))
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table cellspacing="0" style="border-collapse:collapse">{body}</table>'


def tables_html(example: Example) -> str:
    """The example's roster and its results, side by side if they are two tables."""
    tables = example.tables()
    cells = [_table_html(rows, has_results=rows is tables[-1]) for rows in tables]
    gap = '</td><td width="12"></td><td>'
    return f'<table cellspacing="0"><tr><td>{gap.join(cells)}</td></tr></table>'


def rich_label(*, wraps: bool = False) -> QLabel:
    """For Cutline's own help only: users' text belongs in a plain `label`."""
    made = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=wraps)
    made.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
    return made


class HelpCard(QFrame):
    """It lies over the window's other widgets, and never takes the focus. A click puts it away."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setProperty("tone", "card")
        self.setStyleSheet("HelpCard { border-color: palette(highlight); }")
        self.call = rich_label(wraps=True)
        self.text = rich_label(wraps=True)
        self.formula = rich_label(wraps=True)
        self.tables = rich_label()
        for part in (self.call, self.text, self.formula):
            part.setFixedWidth(_TEXT_WIDTH)
        words = column(self.call, self.text, self.formula, None, spacing=6)
        self.setLayout(row(words, self.tables, margin=10, spacing=12))
        self.hide()

    def fill(self, entry: Help, argument: int | None = None) -> None:
        self.call.setText(call_html(entry, argument))
        self.text.setText(escape(entry.text.local()))
        self.formula.setText(formula_html(entry.example))
        self.tables.setText(tables_html(entry.example))
        width = self.sizeHint().width()
        self.resize(width, self.heightForWidth(width))

    def show_above(self, field: QWidget) -> None:
        """Above leaves the field's fault in sight, as that is shown under it."""
        area = self._area_of(field)
        top = area.top() - _GAP - self.height()
        if top < 0:
            top = area.bottom() + _GAP
        self._show_at(area.left(), top)

    def show_beside(self, popup: QWidget, field: QWidget) -> None:
        """Beside the list of completions, or above the field if the window has no room there."""
        area = self._area_of(popup)
        room = self.window().rect()
        for left in (area.right() + _GAP, area.left() - _GAP - self.width()):
            if room.contains(QRect(QPoint(left, area.top()), self.size())):
                self._show_at(left, area.top())
                return
        self.show_above(field)

    def _area_of(self, widget: QWidget) -> QRect:
        return QRect(self.window().mapFromGlobal(widget.mapToGlobal(QPoint())), widget.size())

    def _show_at(self, left: int, top: int) -> None:
        furthest = self.window().width() - self.width() - _GAP
        self.move(max(0, min(left, furthest)), top)
        self.show()
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
