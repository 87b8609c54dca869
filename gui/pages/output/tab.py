"""The exact text, with Copy and Export."""

from functools import partial

import polars as pl
from PySide6.QtGui import QGuiApplication

from core.base import arrays
from core.base.messages import msg, tr, trn
from core.base.problems import fault
from core.export.exporting import undecided_error
from core.export.text import TextLines, text_lines
from core.standings.result import Result
from gui.commands.commands import Commands
from gui.pages.listed.tab import MOST_COPIED
from gui.pages.output.model import LinesModel
from gui.pages.page import Tab
from gui.state.session import Session
from gui.widgets.basic import button, column, fixed_font, label, row
from gui.widgets.table import TableView


def _text(lines: TextLines, spans: list[range]) -> str:
    numbers = arrays.join(
        pl.int_range(span.start, span.stop, dtype=pl.UInt32, eager=True) for span in spans
    )
    return str((lines.numbered(numbers) + "\n").str.join("").item())


class OutputTab(Tab):
    """Shows the text that Export writes."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session)
        self.model = LinesModel(self)
        self.table = TableView(self.model, tr("Output"))
        self.table.setFont(fixed_font())
        self.table.header.hide()
        self.table.header.setStretchLastSection(True)
        self._count = label(tone="soft")
        self._buttons = [
            button(tr("Copy all"), partial(self.copy, everything=True)),
            button(tr("Export text…"), commands.saving.export_text, "main", "export"),
        ]
        bar = row(self._count, None, *self._buttons, margin=8)
        self.setLayout(column(bar, self.table, spacing=0))

    def refresh(self, result: Result) -> None:
        self.table.placeholder = ""
        self._show(None)
        standing = self.session.standing
        if result.error or not standing:
            self.table.placeholder = tr("The text appears once the faults listed below are mended.")
        elif result.doubts:
            self.table.placeholder = tr("The text appears once the questions below are answered.")
        elif undecided_error(standing):
            self.table.placeholder = tr(
                "The text appears once the tie in the Teams tab is decided."
            )
        else:
            self.compute(result, partial(text_lines, standing), self._show)

    def _show(self, lines: TextLines | None) -> None:
        if lines is None:
            self.session.worker.drop(self, "view")
        self.model.show(lines)
        self.table.header.setMinimumSectionSize(self.table.needed_width(0, 30_000))
        self._count.setText(trn("{n} line", "{n} lines", lines.count) if lines else "")
        for text_button in self._buttons:
            text_button.setEnabled(lines is not None)

    def copy(self, everything: bool = False) -> None:
        """Copy the selected lines or, if there are none, all of them."""
        lines = self.model.lines
        if not lines:
            return
        spans, _ = self.table.selected_spans()
        if everything or not spans:
            spans = [range(lines.count)]
        if sum(map(len, spans)) > MOST_COPIED:
            text = msg(
                "At most {limit} lines can be copied. Export the text instead.",
                limit=f"{MOST_COPIED:,}",
            )
            self.session.worker.refused.emit(fault(text))
        else:
            QGuiApplication.clipboard().setText(_text(lines, spans))
