"""Which sections a list has."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from core.base.messages import tr
from core.export.choosing.sections import TITLES
from core.project.publish_options import Section
from gui.publish.draft import Draft
from gui.publish.panels.panel import Panel
from gui.widgets.basic import column, label


class SectionsPanel(Panel):
    """A section that is not offered keeps its tick, for when there is something to fill it."""

    def __init__(self) -> None:
        super().__init__()
        self.ticks = {section: QCheckBox(title.local()) for section, title in TITLES.items()}
        for section, tick in self.ticks.items():
            tick.toggled.connect(partial(self._choose, section))
        self.setLayout(column(label(tr("Sections")), *self.ticks.values(), spacing=4))

    def suits(self, draft: Draft) -> bool:
        return bool(draft.offered_sections)

    def fill(self, draft: Draft) -> None:
        for section, tick in self.ticks.items():
            tick.setVisible(section in draft.offered_sections)
            tick.setChecked(section in draft.publication.layout.sections)

    def _choose(self, section: Section, is_ticked: bool) -> None:
        sections = self.draft.publication.layout.sections
        self.change_layout(sections=sections | {section} if is_ticked else sections - {section})
