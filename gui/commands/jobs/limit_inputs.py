"""The inputs for what a band asks of all groups, or of one: a share, a count or a mark."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from core.base.messages import tr
from core.jobs.group_tables import Limits
from core.jobs.prize_checks import typed_count, typed_mark, typed_share
from gui.widgets.basic import choice, label
from gui.widgets.inputs import text_edit

_SHARE = "share"
_COUNT = "count"
_MARK = "mark"
_ELSEWHERE = "elsewhere"
"""The band goes by its bare condition, or by the rows of its groups."""
_READERS = {_SHARE: typed_share, _COUNT: typed_count, _MARK: typed_mark}


def _figure_edit(name: str, text: str) -> QLineEdit:
    edit = text_edit(name, text)
    edit.setAlignment(Qt.AlignmentFlag.AlignRight)
    edit.setFixedWidth(90)
    return edit


def _kind_of(limits: Limits) -> str:
    if limits.top:
        return _SHARE if limits.top.is_percent else _COUNT
    return _MARK if limits.line else _ELSEWHERE


class LimitInputs:
    """What it is given by, its figure and its minimum mark, with how many that takes."""

    def __init__(
        self, limits: Limits, otherwise: str, changed: Callable[[], None], has_groups: bool = False
    ) -> None:
        """`otherwise` names what decides if there are no limits. With `has_groups` it is the rows
        of the groups, and the minimum is for them all."""
        self._has_groups = has_groups
        kinds = [
            (tr("a share of the top, in %"), _SHARE),
            (tr("a count of places"), _COUNT),
            (tr("a mark to reach"), _MARK),
        ]
        kind = _kind_of(limits)
        if kind == _ELSEWHERE:
            kinds.append((otherwise, _ELSEWHERE))
        line = limits.line.text if limits.line else ""
        figure = limits.top.text.removesuffix("%") if limits.top else line
        self.kind = choice(tr("Given by"), kinds, kind)
        self.figure = _figure_edit(tr("Share, count or mark"), figure)
        self.minimum = _figure_edit(tr("Minimum mark"), line if limits.top else "")
        self.count = label()
        self.count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._enable()
        self.kind.currentIndexChanged.connect(self._enable)
        self.kind.currentIndexChanged.connect(lambda: changed())
        for edit in (self.figure, self.minimum):
            edit.textChanged.connect(lambda: changed())

    @property
    def is_elsewhere(self) -> bool:
        return bool(self.kind.currentData() == _ELSEWHERE)

    @property
    def _has_minimum(self) -> bool:
        return self._has_groups if self.is_elsewhere else self.kind.currentData() != _MARK

    def _enable(self) -> None:
        self.figure.setEnabled(not self.is_elsewhere)
        self.minimum.setEnabled(self._has_minimum)

    def widgets(self) -> list[QWidget]:
        return [self.kind, self.figure, self.minimum, self.count]

    def mark_edit(self) -> QLineEdit | None:
        """The input that holds a mark, if one does."""
        if self.kind.currentData() == _MARK:
            return self.figure
        return self.minimum if self._has_minimum else None

    def fault(self, band: str) -> str:
        """What must be mended before it can be written, or ''."""
        kind = self.kind.currentData()
        wanted = {
            _SHARE: tr("“{band}” needs a share from 0 to 100.", band=band),
            _COUNT: tr("“{band}” needs a whole number of places.", band=band),
            _MARK: tr("“{band}” needs a mark, such as 46 or 4:30.", band=band),
        }
        if not self.is_elsewhere and _READERS[kind](self.figure.text()) is None:
            return wanted[kind]
        is_typed = self._has_minimum and self.minimum.text().strip()
        return wanted[_MARK] if is_typed and typed_mark(self.minimum.text()) is None else ""

    def limits(self) -> Limits:
        minimum = typed_mark(self.minimum.text()) if self._has_minimum else None
        if self.is_elsewhere:
            return Limits(line=minimum)
        kind = self.kind.currentData()
        figure = _READERS[kind](self.figure.text())
        return Limits(line=figure) if kind == _MARK else Limits(figure, minimum)
