"""The import preview: how a file is read, with each choice open to correction."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QCheckBox, QWidget

from core.base.messages import tr, trn
from core.base.problems import CutlineError
from core.intake import previewing
from core.intake.drafts import Draft, is_clear, make_draft
from core.intake.previewing import Previewed, Use
from core.project.model import Project
from core.readers.document import Document
from core.readers.shape.header import HeaderGuess
from core.readers.table import ReadOptions
from core.rules.gallery import builtin_names, builtin_rules, builtin_summary
from gui.commands.column_matching import Matches
from gui.commands.combining import Combining
from gui.commands.sheet_grid import SheetGrid
from gui.state.worker import Worker
from gui.widgets.basic import choice, heading, holding, label, offer, row
from gui.widgets.dialog import Dialog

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
        added_to: Project | None = None,
        is_again: bool = False,
    ) -> None:
        """`is_again` is for a table of the open work, whose rules and columns are settled."""
        action = tr("Add") if added_to else tr("Reload") if is_again else tr("Open")
        super().__init__(parent, tr("Import {file}", file=PurePath(first.source.name).name), action)
        self._worker, self._first, self._confirmed = worker, first, confirmed
        self._project, self._is_again = added_to, is_again
        self._options, self._looked_at = first.options, set[str]()
        self._shown: Previewed | None = None
        self.grid, self.combining = SheetGrid(), Combining(worker)
        self.matches, self._matches_title = Matches(), heading(tr("Which column is which?"), 1)
        self.summary, self._complaint = label(tone="soft"), label(tone="fault", wraps=True)
        self._doubt = label(tone="warning", wraps=True)
        self.lay_out(
            1040, 660,
            self._doubt, self._settings(), self.grid, self.summary, self.combining,
            self._matches_title, self.matches, self._complaint,
        )  # fmt: skip
        self.grid.header_clicked.connect(self._change_header)
        self.grid.candidate_clicked.connect(self._change_row)
        self.matches.changed.connect(self._check)
        start = previewing.preview if is_again else previewing.first_preview
        self._submit(partial(start, first, added_to))

    def _settings(self) -> QWidget:
        first = self._first
        sheets = [(sheet, sheet) for sheet in first.sheets]
        self.sheet = choice(tr("Sheet"), sheets, first.header.grid.sheet)
        self.sheet.setSizeAdjustPolicy(self.sheet.SizeAdjustPolicy.AdjustToContents)
        self.all_sheets = QCheckBox(tr("All sheets"))
        encodings = dict.fromkeys([first.encoding or "", *_ENCODINGS])
        self.encoding = choice(tr("Encoding"), [(one, one) for one in encodings])
        marks = [(tr("Comma"), ","), (tr("Semicolon"), ";"), (tr("Tab"), "\t"), ("|", "|")]
        marks.append((tr("Spaces"), " "))
        self.separator = choice(tr("Separator"), marks, first.header.grid.separator)
        own = first.rules.title or first.rules.origin if first.rules else ""
        builtin = [(tr(builtin_summary(name)[0]), name) for name in builtin_names()]
        self.rules = choice(tr("Rules"), [(own or tr("A starting rule, to edit"), ""), *builtin])
        line = row()
        for box, is_wanted in (
            (self.sheet, len(sheets) > 1),
            (self.encoding, bool(first.encoding)),
            (self.separator, bool(first.header.grid.separator)),
            (self.rules, not (self._project or self._is_again)),
        ):
            if is_wanted:
                line.addWidget(label(box.accessibleName()))
                line.addWidget(box)
                if box is self.sheet and not self._is_again:
                    line.addWidget(self.all_sheets)
                line.addSpacing(16)
            box.currentIndexChanged.connect(self._reread)
        line.addStretch(1)
        self.all_sheets.toggled.connect(self._reread)
        return holding(line)

    def _submit(self, work: Callable[[], Previewed]) -> None:
        self.ok.setEnabled(False)
        self._worker.submit(self, "preview", work, self._show, self._fail)

    def _chosen_options(self) -> ReadOptions:
        """What the user has seen counts as named, so it gets no warning."""
        first, is_all = self._first, self.all_sheets.isChecked()
        return replace(
            self._options,
            sheets=(self.sheet.currentData(),) if first.sheets and not is_all else (),
            all_sheets=is_all,
            encoding=self.encoding.currentData() or None,
            separator=self.separator.currentData() if first.header.grid.separator else None,
        )

    def _reread(self) -> None:
        first, options, project = self._first, self._chosen_options(), self._project
        rules = builtin_rules(name) if (name := self.rules.currentData()) else first.rules

        def work() -> Previewed:
            document = first.document.with_options(options)
            if first.encoding:
                document = Document(first.source, options)
            return previewing.preview(make_draft(document, rules, first.position), project)

        self._submit(work)

    def _in_view(self) -> tuple[int, HeaderGuess, str]:
        """The shown sheet's place among those that are read, its header, and its name."""
        assert self._shown
        chosen, wanted = self._shown.draft.choice.chosen, self.sheet.currentData()
        at = next((at for at, header in enumerate(chosen) if header.grid.sheet == wanted), 0)
        return at, chosen[at], self._shown.tables[at].sheet

    def _change_header(self, line: int) -> None:
        _, header, sheet = self._in_view()
        self._options = previewing.with_header_row(self._options, sheet, header, line)
        self._reread()

    def _change_row(self, line: int, is_candidate: bool) -> None:
        self._options = previewing.with_row(self._options, self._in_view()[2], line, is_candidate)
        self._reread()

    def _fail(self, error: CutlineError) -> None:
        self._complaint.setText(error.problems[0].local())
        self._complaint.show()

    def _show(self, found: Previewed) -> None:
        self._shown, draft = found, found.draft
        at, header, sheet = self._in_view()
        self._looked_at.add(sheet)
        self.all_sheets.blockSignals(True)
        self.all_sheets.setChecked(draft.options.all_sheets)
        self.all_sheets.blockSignals(False)
        read = [one.grid.sheet or "" for one in draft.choice.chosen]
        sheets = read if draft.options.all_sheets else self._first.sheets
        offer(self.sheet, [(name, name) for name in sheets], header.grid.sheet)
        width = max(len(one.cells) for one in found.rows[at])
        letters = list(map(header.grid.column_number, range(width)))
        self.grid.show_rows(found.rows[at], letters, header.grid.head[-1].line)
        skipped = sum(one.use is Use.SKIPPED for rows in found.rows for one in rows)
        parts = [trn("{n} candidate", "{n} candidates", sum(map(len, found.tables)))]
        parts += [trn("{n} row skipped", "{n} rows skipped", skipped)] if skipped else []
        parts += [tr("Sheets: {names}", names=read[:12])] if len(read) > 1 else []
        self.summary.setText("  ·  ".join(parts))
        self._doubt.setText(" ".join(doubt.local() for doubt in draft.doubts))
        self._doubt.setVisible(bool(draft.doubts) and not (self._project or self._is_again))
        self.combining.propose(found)
        needs = draft.needs
        is_merge = self._project and self.combining.keys()
        if self._is_again or is_merge or is_clear(needs, draft.header.finder):
            needs = []
        self.matches.ask(needs, [names for names in draft.header.names if names[0]])
        self._matches_title.setVisible(bool(needs))
        self._check()

    def _check(self) -> None:
        self._complaint.setText(self.matches.complaint())
        self._complaint.setVisible(bool(self._complaint.text()))
        self.ok.setEnabled(self.matches.is_usable())

    def accept(self) -> None:
        assert self._shown
        super().accept()
        draft = self._shown.draft
        options = replace(draft.options, encoding=draft.encoding)
        self._confirmed(
            replace(
                draft,
                document=draft.document.with_options(options),
                doubts=[],
                chosen=self.matches.chosen(),
                keys=self.combining.keys(),
                seen=self._shown.seen(self._looked_at),
            )
        )
