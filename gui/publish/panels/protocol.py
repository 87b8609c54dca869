"""How a list on paper is laid out."""

from PySide6.QtWidgets import QCheckBox

from core.base.messages import msg, tr
from core.export.formats import Preview
from gui.publish.draft import Draft
from gui.publish.panels.panel import Panel, form_rows

_PAGE_EACH = msg("A new page for each group, class and standing")


def _page_each_label(draft: Draft) -> str:
    if not draft.form.is_on_paper:
        return tr("A sheet for each option")
    if draft.standing.is_timetable:
        return tr("A new page for each option and class")
    return _PAGE_EACH.local()


class ProtocolPanel(Panel):
    """For lists on paper, and for a workbook of options."""

    def __init__(self) -> None:
        super().__init__()
        self.page_each = QCheckBox(_PAGE_EACH.local())
        self.page_each.toggled.connect(lambda is_on: self.change_layout(has_page_each=is_on))
        self.setLayout(form_rows(self.page_each))

    def suits(self, draft: Draft) -> bool:
        if draft.form.preview is Preview.CELLS:
            return draft.standing.is_timetable
        return draft.form.is_on_paper and draft.form.preview is Preview.REPORT

    def fill(self, draft: Draft) -> None:
        self.page_each.setText(_page_each_label(draft))
        self.page_each.setChecked(draft.publication.layout.has_page_each)
