"""The Publish dialog's inputs for who publishes, where and when."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from core.base.messages import tr
from core.export.formats import Preview
from core.export.notation.dates import written_date
from core.project.publish_options import Letterhead
from gui.publish.draft import Draft
from gui.publish.panels.panel import Panel, Tab
from gui.publish.paper.pictures import png_bytes
from gui.widgets import file_dialogs
from gui.widgets.basic import button, column, label, row, tool
from gui.widgets.inputs import text_edit

_LOGO_PIXELS = 480


class LetterheadPanel(Panel):
    """Shows a letterhead, and gives it back as the user changes it."""

    tab = Tab.LETTERHEAD
    shared = Signal(object)
    """The letterhead, which every publication is to have."""

    def __init__(self) -> None:
        super().__init__()
        self._logo = b""
        self.heading = text_edit(tr("School or event"))
        self.place = text_edit(tr("Town or venue"))
        self.title = text_edit(tr("Title"))
        self.date = text_edit(tr("Date"))
        self.date.setPlaceholderText(written_date(date.today()))
        self.signers = QPlainTextEdit(tabChangesFocus=True)
        self.signers.setAccessibleName(tr("Signed by, one on each line"))
        self.signers.setFixedHeight(80)
        self._no_logo = tool("close", tr("Remove"), lambda: self._set_logo(b""))
        self._no_logo.hide()
        edits = (self.heading, self.title, self.place, self.date, self.signers)
        fields: list[QWidget] = []
        for edit in edits:
            fields += [label(edit.accessibleName()), edit]
        logo = row(button(tr("Logo…"), self._ask_logo), self._no_logo, None)
        self.share = button(tr("Use in every publication"), self._share)
        self.setLayout(column(*fields, logo, self.share, spacing=5))
        for edit in edits:
            edit.textChanged.connect(self._report)

    def suits(self, draft: Draft) -> bool:
        return draft.form.preview in (Preview.REPORT, Preview.SLIP, Preview.TEMPLATE)

    def fill(self, draft: Draft) -> None:
        """What is being typed is left alone, with the space or the new line at its end."""
        self.share.setEnabled(True)
        self.title.setPlaceholderText(draft.result.rules.title)
        if draft.publication.layout.letterhead != self._letterhead():
            self._show_letterhead(draft.publication.layout.letterhead)

    def _share(self) -> None:
        self.shared.emit(self._letterhead())
        self.share.setEnabled(False)

    def _report(self) -> None:
        self.change_layout(letterhead=self._letterhead())

    def _ask_logo(self) -> None:
        filters = [tr("Pictures") + " (*.png *.jpg *.jpeg *.svg *.bmp)"]
        file_dialogs.ask_sources(self, tr("Logo…"), filters, self._read_logo)

    def _read_logo(self, paths: list[str]) -> None:
        image = QImage(paths[0])
        if image.isNull():
            self.refused.emit(tr("“{name}” cannot be read as a picture.", name=Path(paths[0]).name))
            return
        side = min(_LOGO_PIXELS, max(image.width(), image.height()))
        ways = (Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        self._set_logo(png_bytes(image.scaled(side, side, *ways)))

    def _set_logo(self, png: bytes) -> None:
        self._logo = png
        self._no_logo.setVisible(bool(png))
        self._report()

    def _show_letterhead(self, head: Letterhead) -> None:
        self.heading.setText(head.heading)
        self.title.setText(head.title)
        self.place.setText(head.place)
        self.date.setText(head.date)
        self.signers.setPlainText("\n".join(head.signers))
        self._set_logo(head.logo)

    def _letterhead(self) -> Letterhead:
        signers = filter(None, map(str.strip, self.signers.toPlainText().splitlines()))
        return Letterhead(
            heading=self.heading.text().strip(),
            logo=self._logo,
            place=self.place.text().strip(),
            date=self.date.text().strip(),
            signers=tuple(signers),
            title=self.title.text().strip(),
        )
