"""The import preview: how a file is read, with each choice open to correction."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QSpinBox,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from core.base.messages import tr
from core.base.problems import CutlineError
from core.intake.drafts import Draft, make_draft
from core.readers.document import Document
from core.readers.source import Source
from core.readers.table import ReadOptions
from core.rules.gallery import builtin_names, builtin_rules, builtin_summary
from core.rules.model import Rules
from gui.commands.column_matching import Matches
from gui.state.worker import Worker
from gui.widgets.basic import choice, heading, label, offer, row
from gui.widgets.dialog import Dialog
from gui.widgets.theme import colour

_SHOWN_ROWS, _SHOWN_COLUMNS = 40, 60
_ENCODINGS = (
    "utf-8 utf-16 cp949 cp1251 cp1252 cp1250 cp1253 cp1254 cp1255 cp1256 cp932 gb18030 big5 "
    "koi8-r mac-roman"
).split()


class PreviewDialog(Dialog):
    """Shows a draft, and gives it back as the user corrected it."""

    def __init__(
        self,
        parent: QWidget,
        worker: Worker,
        first: Draft,
        confirmed: Callable[[Draft], object],
        keys: Callable[[Draft], list[tuple[str, str]]] | None = None,
    ) -> None:
        """`keys` gives the ways to combine the file with the open roster, if it is being added."""
        name = PurePath(first.source.name).name
        super().__init__(parent, tr("Import {file}", file=name), tr("Add") if keys else tr("Open"))
        self._worker, self._draft, self._confirmed, self._keys = worker, first, confirmed, keys
        self._source: Source = first.source
        self._line: int | None = first.options.header_line
        self.sheet = choice(
            tr("Sheet"), [(sheet, sheet) for sheet in first.sheets], first.header.grid.sheet
        )
        encodings = dict.fromkeys([first.encoding or "", *_ENCODINGS])
        self.encoding = choice(tr("Encoding"), [(one, one) for one in encodings])
        marks = [
            (tr("Comma"), ","),
            (tr("Semicolon"), ";"),
            (tr("Tab"), "\t"),
            ("|", "|"),
            (tr("Spaces"), " "),
        ]
        self.separator = choice(tr("Separator"), marks, first.header.grid.separator)
        self.header_line = QSpinBox(minimum=1, maximum=1000000)
        self.header_line.setKeyboardTracking(False)
        self.header_line.setAccessibleName(tr("Header row"))
        self.skips = QCheckBox(tr("Skip rows of totals and averages"))
        self.skips.setChecked(not first.options.keep_summaries)
        own = (
            [(first.rules.title or first.rules.origin, "")]
            if first.rules
            else [(tr("A starting rule, to edit"), "")]
        )
        self.rules = choice(
            tr("Rules"), own + [(tr(builtin_summary(n)[0]), n) for n in builtin_names()]
        )
        self._own_rules = first.rules
        self.combine = choice(tr("Combine"))
        self.grid = QTableWidget()
        self.grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.grid.setTabKeyNavigation(False)
        self.grid.setAccessibleName(tr("Preview"))
        self.matches, self._matches_title = Matches(), heading(tr("Which column is which?"), 1)
        self._doubt, self._complaint = (
            label(tone="warning", wraps=True),
            label(tone="fault", wraps=True),
        )
        left, right = QFormLayout(), QFormLayout()
        for box in (self.encoding, self.separator) if first.encoding else (self.sheet,):
            left.addRow(box.accessibleName(), box)
        left.addRow(tr("Header row"), self.header_line)
        last = self.combine if keys else self.rules
        right.addRow(last.accessibleName(), last)
        right.addRow(self.skips)
        self.lay_out(
            860,
            600,
            self._doubt,
            row(left, right, spacing=28),
            self.grid,
            self._matches_title,
            self.matches,
            self._complaint,
        )
        self._doubt.setText(" ".join(doubt.local() for doubt in first.doubts))
        self._doubt.setVisible(bool(first.doubts) and not keys)
        self._show(first)
        for box in (self.sheet, self.separator):
            box.currentIndexChanged.connect(partial(self._reread, None))
        for signal in (
            self.encoding.currentIndexChanged,
            self.rules.currentIndexChanged,
            self.skips.toggled,
        ):
            signal.connect(lambda: self._reread(self._line))
        self.header_line.valueChanged.connect(self._reread)
        self.grid.verticalHeader().sectionClicked.connect(self._pick_header)
        self.matches.changed.connect(self._check)

    def _pick_header(self, at: int) -> None:
        self.header_line.setValue(self._draft.header.grid.head[at].line)

    def _options(self) -> ReadOptions:
        keeps = not self.skips.isChecked()
        if not self._draft.encoding:
            return ReadOptions(self.sheet.currentData(), None, None, self._line, keeps)
        return ReadOptions(
            None, self.encoding.currentData(), self.separator.currentData(), self._line, keeps
        )

    def _chosen_rules(self) -> Rules | None:
        return builtin_rules(name) if (name := self.rules.currentData()) else self._own_rules

    def _reread(self, line: int | None, *_: object) -> None:
        self._line = line
        self.ok.setEnabled(False)
        options, rules = self._options(), self._chosen_rules()
        self._worker.submit(
            self,
            "preview",
            lambda: make_draft(Document(self._source, options), rules),
            self._show,
            self._fail,
        )

    def _fail(self, error: CutlineError) -> None:
        self._complaint.setText(error.problems[0].message.local())

    def _show(self, found: Draft) -> None:
        self._draft, header = found, found.header
        self.header_line.blockSignals(True)
        self.header_line.setValue(header.row.line)
        self.header_line.blockSignals(False)
        rows = [
            r
            for at, r in enumerate(header.grid.head)
            if at < _SHOWN_ROWS or r.line <= header.row.line + 5
        ]
        self.grid.clear()
        self.grid.setRowCount(len(rows))
        self.grid.setColumnCount(min(_SHOWN_COLUMNS, max(len(one.cells) for one in rows)))
        self.grid.horizontalHeader().hide()
        self.grid.setVerticalHeaderLabels([f" {one.line} " for one in rows])
        for number, one in enumerate(rows):
            for at, text in enumerate(one.cells[:_SHOWN_COLUMNS]):
                item = QTableWidgetItem(text[:60])
                font = item.font()
                font.setBold(one.line == header.row.line)
                font.setStrikeOut(one.line < header.row.line)
                item.setFont(font)
                if one.line == header.row.line:
                    item.setBackground(colour("selection"))
                self.grid.setItem(number, at, item)
        self.grid.resizeColumnsToContents()
        self.matches.ask(found.needs, found.headers, guesses=not self._keys)
        self._matches_title.setVisible(bool(found.needs))
        if self._keys:
            offer(self.combine, self._keys(found))
        self._check()

    def _check(self) -> None:
        self._complaint.setText(
            "" if self._keys and self.matches.is_usable() else self.matches.complaint()
        )
        self.ok.setEnabled(self.matches.is_usable())

    def accept(self) -> None:
        """What the user has seen counts as named, so it gets no warning."""
        super().accept()
        key = self.combine.currentData() or None
        self._confirmed(self._draft.confirm(self._options(), self.matches.chosen(), key))
