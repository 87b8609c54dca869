"""Shows each formula column in words, beside the sheet's own formula."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QScrollArea, QSizePolicy, QWidget

from core.auditing.reviewing import Review
from core.base.messages import excerpt, tr, trn
from gui.widgets.basic import fixed_font, heading, label, tip

_LONGEST_FORMULA = 240
"""Characters that are shown. The tooltip has them all."""
_LONGEST_PIECE = 16
"""Characters of a formula with no place for a line to break."""
_BREAK = "\u200b"
_STRETCHES = (0, 5, 4, 0)


def _breakable(formula: str) -> str:
    """A formula has no spaces, so its lines break after its commas and signs."""
    pieces = [""]
    for character in formula:
        pieces[-1] += character
        if character in ",;(+-*/&" or len(pieces[-1]) >= _LONGEST_PIECE:
            pieces.append("")
    return _BREAK.join(pieces)


def _wrapping(text: str, tone: str = "") -> QLabel:
    cell = label(text, tone, wraps=True)
    cell.setMinimumWidth(1)  # or one long word would widen the whole list
    policy = cell.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    cell.setSizePolicy(policy)
    return cell


def _name(name: str) -> QLabel:
    cell = heading(excerpt(name, 24), 1)
    cell.setToolTip(tip(name))
    return cell


def _formula(formula: str) -> QLabel:
    shown = formula if len(formula) <= _LONGEST_FORMULA else formula[:_LONGEST_FORMULA] + "…"
    cell = _wrapping(_breakable(shown), "soft")
    cell.setFont(fixed_font())
    cell.setToolTip(tip(_breakable(formula)))
    return cell


def _agreement(agreeing: int, candidates: int) -> QLabel:
    if differing := candidates - agreeing:
        return label(trn("{n} differs", "{n} differ", differing), "warning")
    return label("✓ " + trn("{n} agrees", "All {n} agree", candidates), "good")


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _rows(review: Review) -> list[list[QLabel]]:
    audit = review.audit
    rows = [
        [
            _name(column.name),
            _wrapping("\n".join(words.local() for words in review.words[column.name])),
            _formula(column.sheet_formula),
            _agreement(audit.agreeing[column.name], audit.candidates),
        ]
        for column in review.adoption.columns
    ]
    for kept in review.adoption.kept:
        why = tr("{cause}. The column keeps the sheet's values.", cause=kept.cause)
        warnings = [one for one in review.adoption.warnings if one.place.column == kept.name]
        further = [warning.message.local() for warning in warnings[1:]]  # the first is the cause
        rows.append(
            [
                _name(kept.name),
                _wrapping("\n".join([_sentence(why), *further]), "warning"),
                _formula(kept.sheet_formula),
                label(tr("Not taken over"), "warning"),
            ]
        )
    return rows


def _line() -> QFrame:
    line = QFrame()
    line.setProperty("tone", "line")
    line.setFixedHeight(1)
    return line


class ColumnsView(QScrollArea):
    """A row for each formula column. Those that cannot be taken over come last."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("The sheet's formulas"))
        self.rows: list[list[QLabel]] = []

    def show_review(self, review: Review) -> None:
        self.rows = _rows(review)
        titles = (tr("Column"), tr("In words"), tr("The sheet's formula"), tr("Figures"))
        card = QFrame()
        card.setProperty("tone", "card")
        grid = QGridLayout(card)
        grid.setContentsMargins(12, 8, 12, 8)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(6)
        _put(grid, 0, [label(title, "soft") for title in titles])
        for number, cells in enumerate(self.rows, 1):
            grid.addWidget(_line(), 2 * number - 1, 0, 1, len(titles))
            _put(grid, 2 * number, cells)
        for position, stretch in enumerate(_STRETCHES):
            grid.setColumnStretch(position, stretch)
        grid.setRowStretch(grid.rowCount(), 1)
        self.setWidget(card)

    def needed_height(self, width: int) -> int:
        card: QWidget | None = self.widget()
        assert card
        return card.heightForWidth(width)


def _put(grid: QGridLayout, row: int, cells: list[QLabel]) -> None:
    for position, cell in enumerate(cells):
        cell.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(cell, row, position)
