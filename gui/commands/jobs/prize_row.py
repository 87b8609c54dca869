"""One band's inputs in the dialog that draws the lines."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from core.base.messages import excerpt, tr
from core.jobs.lines import Prize
from core.jobs.prize_checks import typed_count, typed_mark, typed_share
from core.rules.model import ByGroup, Figure
from gui.widgets.basic import choice, label, tool
from gui.widgets.inputs import text_edit

_SHARE = "share"
_COUNT = "count"
_MARK = "mark"
_AS_IT_IS = "as it is"
"""What the dialog cannot say, and so leaves alone: a bare condition, or a line for each group."""
_READERS = {_SHARE: typed_share, _COUNT: typed_count, _MARK: typed_mark}


def _figure_edit(name: str) -> QLineEdit:
    edit = text_edit(name)
    edit.setAlignment(Qt.AlignmentFlag.AlignRight)
    edit.setFixedWidth(90)
    return edit


def _kind_of(prize: Prize) -> str:
    setting = prize.top or prize.line
    if setting is None or setting.for_all is None or prize.is_by_group:
        return _AS_IT_IS
    if prize.top is None:
        return _MARK
    return _SHARE if setting.for_all.is_percent else _COUNT


def _listed(setting: ByGroup[Figure]) -> str:
    named = [f"{name}: {figure.text}" for name, figure in setting.named]
    return setting.for_all.text if setting.for_all else ", ".join(named)


def _left_alone(prize: Prize) -> str:
    """What the band has that its inputs do not show."""
    notes = []
    if prize.is_by_group and prize.top:
        notes.append(tr("Places: {list}.", list=_listed(prize.top)))
    if prize.is_by_group and prize.line:
        notes.append(tr("Marks: {list}.", list=_listed(prize.line)))
    if prize.band and prize.band.when:
        notes.append(tr("Only where {condition}.", condition=prize.band.when.source))
    return excerpt(" ".join(notes), 300)


class PrizeRow:
    """A band's name, what it is given by, and its minimum mark."""

    def __init__(
        self, prize: Prize, changed: Callable[[], None], remove: Callable[["PrizeRow"], None]
    ) -> None:
        self._prize = prize
        kinds = [
            (tr("a share of the top, in %"), _SHARE),
            (tr("a count of places"), _COUNT),
            (tr("a mark to reach"), _MARK),
        ]
        kind = _kind_of(prize)
        if kind == _AS_IT_IS:
            title = tr("a line for each group") if prize.is_by_group else tr("its condition")
            kinds.append((title, _AS_IT_IS))
        self.name = text_edit(tr("Band name"), prize.name)
        self.kind = choice(tr("Given by"), kinds, kind)
        self.figure = _figure_edit(tr("Share, count or mark"))
        self.minimum = _figure_edit(tr("Minimum mark"))
        self._remover = tool("close", tr("Remove"), partial(remove, self))
        self._note = label(_left_alone(prize), "soft", wraps=True)
        self._show_figures(kind)
        self._enable()
        self.kind.currentIndexChanged.connect(self._enable)
        self.kind.currentIndexChanged.connect(lambda: changed())
        for edit in (self.name, self.figure, self.minimum):
            edit.textChanged.connect(lambda: changed())

    def _show_figures(self, kind: str) -> None:
        top = self._prize.top.for_all if self._prize.top else None
        line = self._prize.line.for_all if self._prize.line else None
        if top and kind != _AS_IT_IS:
            self.figure.setText(top.text.removesuffix("%"))
        if line:
            (self.figure if kind == _MARK else self.minimum).setText(line.text)

    def _enable(self) -> None:
        kind = self.kind.currentData()
        self.figure.setEnabled(kind != _AS_IT_IS)
        self.minimum.setEnabled(kind in (_SHARE, _COUNT))

    def _inputs(self) -> list[QWidget]:
        return [self.name, self.kind, self.figure, self.minimum, self._remover]

    def add_to(self, grid: QGridLayout) -> None:
        line = grid.rowCount()
        for position, widget in enumerate(self._inputs()):
            grid.addWidget(widget, line, position)
        grid.addWidget(self._note, line + 1, 0, 1, len(self._inputs()))
        self._note.setVisible(bool(self._note.text()))

    def take_from(self, grid: QGridLayout) -> None:
        for widget in (*self._inputs(), self._note):
            grid.removeWidget(widget)
            widget.hide()
            widget.deleteLater()

    def fault(self) -> str:
        """What must be mended before the row can be written, or ''."""
        name = excerpt(self.name.text().strip())
        kind = self.kind.currentData()
        if not name:
            return tr("Give each band a name.")
        if kind == _AS_IT_IS:
            return ""
        wanted = {
            _SHARE: tr("“{band}” needs a share from 0 to 100.", band=name),
            _COUNT: tr("“{band}” needs a whole number of places.", band=name),
            _MARK: tr("“{band}” needs a mark, such as 46 or 4:30.", band=name),
        }
        if _READERS[kind](self.figure.text()) is None:
            return wanted[kind]
        has_minimum = kind != _MARK and self.minimum.text().strip()
        return wanted[_MARK] if has_minimum and typed_mark(self.minimum.text()) is None else ""

    def prize(self) -> Prize:
        """Ask only while there is no `fault`."""
        prize = replace(self._prize, name=self.name.text().strip())
        kind = self.kind.currentData()
        if kind == _AS_IT_IS:
            return prize
        figure = ByGroup(_READERS[kind](self.figure.text()))
        if kind == _MARK:
            return replace(prize, top=None, line=figure)
        minimum = typed_mark(self.minimum.text())
        return replace(prize, top=figure, line=ByGroup(minimum) if minimum else None)
