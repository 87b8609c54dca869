"""The fields that a Word template can use."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from core.base.messages import excerpt, tr
from core.export.formats import Preview
from gui.publish.draft import Draft
from gui.publish.panels.panel import Panel, Tab
from gui.widgets.basic import column, label, tip


class FieldsPanel(Panel):
    """Each with an example. A click copies it."""

    tab = Tab.FIELDS
    stretch = 1

    def __init__(self) -> None:
        super().__init__()
        self.fields = QTreeWidget()
        self.fields.setRootIsDecorated(False)
        self.fields.setAccessibleName(tr("Fields"))
        self.fields.setHeaderLabels([tr("Field"), tr("Example")])
        self.fields.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.fields.itemClicked.connect(self._copy)
        self.fields.itemActivated.connect(self._copy)
        self.hint = label(wraps=True)
        self.setLayout(column(self.fields, self.hint, spacing=4))

    def suits(self, draft: Draft) -> bool:
        return draft.form.preview is Preview.TEMPLATE

    def fill(self, draft: Draft) -> None:
        """The fields come later, from the worker."""
        self.hint.setText(tr("Click a field to copy it, and paste it into your document in Word."))

    def show_fields(self, examples: Sequence[tuple[str, str]]) -> None:
        scrolled_to = self.fields.verticalScrollBar().value()
        self.fields.clear()
        for field, example in examples:
            entry = QTreeWidgetItem(self.fields, [field, excerpt(example)])
            entry.setToolTip(0, tip(field))
            entry.setToolTip(1, tip(excerpt(example, 300)))
        self.fields.verticalScrollBar().setValue(scrolled_to)

    def _copy(self, entry: QTreeWidgetItem) -> None:
        QGuiApplication.clipboard().setText(entry.text(0))
        self.hint.setText(tr("{field} is copied. Paste it in Word.", field=entry.text(0)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter copies a field, and must not go on to the dialog, which would save."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
