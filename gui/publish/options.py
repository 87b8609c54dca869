"""The Publish dialog's tabs, which hold whichever panels suit a publication."""

from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStyle, QTabWidget

from core.base.messages import tr
from gui.publish.draft import Draft
from gui.publish.panels.card_extras import CardExtrasPanel
from gui.publish.panels.cards import CardsPanel, WordCardsPanel
from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.fields import FieldsPanel
from gui.publish.panels.file import FilePanel
from gui.publish.panels.letterhead import LetterheadPanel
from gui.publish.panels.names import NamesPanel
from gui.publish.panels.panel import CardAwarePanel, Panel, Tab
from gui.publish.panels.protocol import ProtocolPanel
from gui.publish.panels.reasons import ReasonsPanel
from gui.publish.panels.sections import SectionsPanel
from gui.publish.panels.standings import StandingPanel, StandingsPanel
from gui.publish.panels.template import TemplatePanel
from gui.widgets.basic import column, holding, scrolled

PANELS: tuple[type[Panel], ...] = (
    TemplatePanel,
    StandingPanel,
    NamesPanel,
    StandingsPanel,
    CardExtrasPanel,
    ColumnsPanel,
    ReasonsPanel,
    SectionsPanel,
    FilePanel,
    ProtocolPanel,
    CardsPanel,
    WordCardsPanel,
    LetterheadPanel,
    FieldsPanel,
)
"""From the top of each tab down."""
_MARGIN = 6
P = TypeVar("P", bound=Panel)


class Options(QTabWidget):
    """Shows a draft, and passes on what its panels report."""

    changed = Signal(object)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._panels = [kind() for kind in PANELS]
        titles = {
            Tab.CONTENTS: tr("What it shows"),
            Tab.LAYOUT: tr("Layout"),
            Tab.LETTERHEAD: tr("Letterhead"),
            Tab.FIELDS: tr("Fields"),
        }
        for tab in Tab:
            stack = column(margin=_MARGIN)
            page = holding(stack)
            for panel in self._panels:
                if panel.tab is tab:
                    stack.addWidget(panel, panel.stretch)
            stack.addStretch(0)
            self.addTab(scrolled(page), titles[tab])
        self.files_with_card: set[str] = set()
        for panel in self._panels:
            if isinstance(panel, CardAwarePanel):
                panel.files_with_card = self.files_with_card
            panel.changed.connect(self.changed)
            panel.refused.connect(self.refused)
        self.setMinimumWidth(self._width_of_widest())

    def _width_of_widest(self) -> int:
        """With room for a scroll bar. A tick's text cannot wrap, and some languages' is long."""
        widest = max(panel.minimumSizeHint().width() for panel in self._panels)
        scroll_bar = self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
        return widest + 2 * _MARGIN + scroll_bar

    def panel(self, kind: type[P]) -> P:
        return next(panel for panel in self._panels if isinstance(panel, kind))

    def show_draft(self, draft: Draft) -> None:
        suited = [panel for panel in self._panels if panel.suits(draft)]
        for panel in self._panels:
            panel.setVisible(panel in suited)
        for panel in suited:
            panel.show_draft(draft)
        for number, tab in enumerate(Tab):
            self.setTabVisible(number, any(panel.tab is tab for panel in suited))
