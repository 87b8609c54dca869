"""The import preview: how a file is read, with each choice open to correction."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialogButtonBox, QHBoxLayout, QWidget

from core.base.answers import Answer
from core.base.doubts import Doubt
from core.base.messages import tr, trn
from core.base.problems import CutlineError
from core.intake import preview_answers, previewing
from core.intake.drafts import Draft, is_clear
from core.intake.preview_answers import Corrections
from core.intake.previewing import Previewed, Use
from core.project.model import Project
from core.readers.table import EVERY_LINE, ReadOptions
from core.rules.gallery import builtin_names, builtin_rules, builtin_summary
from core.rules.model import Rules
from gui.commands.column_matching import Matches
from gui.commands.combining import Combining
from gui.commands.sheet_grid import SheetGrid
from gui.state.worker import Worker
from gui.widgets.basic import (
    button,
    choice,
    clear,
    column,
    heading,
    holding,
    label,
    offer,
    row,
    set_tone,
)
from gui.widgets.dialog import Dialog
from gui.widgets.doubts import doubt_banner
from gui.widgets.notices import Banner

_ENCODINGS = (
    "utf-8 utf-16 cp949 cp1251 cp1252 cp1250 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 cp874 "
    "cp932 gb18030 cp950 big5 koi8-r mac-roman"
).split()
_MOST_DOUBTS = 2
"""More would leave the rows no room. Each answer makes way for the next question."""


def _labelled(box: QComboBox) -> QWidget:
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    return holding(row(label(box.accessibleName()), box))


def _tick(box: QCheckBox, is_ticked: bool) -> None:
    box.blockSignals(True)
    box.setChecked(is_ticked)
    box.blockSignals(False)


def _action(is_added: bool, is_again: bool) -> str:
    if is_added:
        return tr("Add")
    return tr("Reload") if is_again else tr("Open")


def _rules_box(rules: Rules | None) -> QComboBox:
    """The file's own rules come first, and then the built-in ones."""
    current = tr("A starting rule, to edit")
    if rules and (rules.title or rules.origin):
        current = rules.title or rules.origin
    builtin = [(tr(builtin_summary(name)[0]), name) for name in builtin_names()]
    return choice(tr("Rules"), [(current, ""), *builtin])


def _separator_box(separator: str) -> QComboBox:
    marks = [(tr("Comma"), ","), (tr("Semicolon"), ";"), (tr("Tab"), "\t"), ("|", "|")]
    return choice(tr("Separator"), [*marks, (tr("Spaces"), " ")], separator)


def _summary(shown: Previewed) -> str:
    count = sum(map(len, shown.tables))
    parts = [trn("{n} candidate", "{n} candidates", count)]
    if EVERY_LINE in shown.draft.options.keep:
        parts = [trn("{n} row", "{n} rows", count)]
    uses = [shown_row.use for rows in shown.rows for shown_row in rows]
    if skipped := uses.count(Use.SKIPPED):
        parts.append(trn("{n} row skipped", "{n} rows skipped", skipped))
    if len(shown.sheets) > 1:
        parts.append(tr("Sheets: {names}", names=shown.sheets[:12]))
    elif len(shown.tables) > 1:
        lists = [table.sheet for table in shown.tables[:12]]
        parts.append(tr("Lists side by side: {names}", names=lists))
    return "  ·  ".join(parts)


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
        use_formulas: Callable[[Draft, bool], object] | None = None,
    ) -> None:
        """`is_again` is for a table of the open work, whose rules and columns are settled.

        `use_formulas` is offered for a workbook that has some. It is also told whether the user
        chose the sheets.
        """
        action = _action(added_to is not None, is_again)
        super().__init__(parent, tr("Import {file}", file=PurePath(first.source.name).name), action)
        self._worker = worker
        self._first = first
        self._confirmed = confirmed
        self._use_formulas = use_formulas
        self._has_formulas_elsewhere = False
        self._project = added_to
        self._is_again = is_again
        self._corrections = Corrections(first.options)
        self._looked_at: set[str] = set()
        self._shown: Previewed | None = None
        self.grid = SheetGrid()
        self.combining = Combining(worker, added_to)
        self.matches = Matches(per_row=3, most_height=130)
        self._matches_title = heading(tr("Which column is which?"), 1)
        self.summary = label(tone="soft")
        self._complaint = label(tone="fault", wraps=True)
        self._caution = label(tone="warning", wraps=True)
        self.banners: list[Banner] = []
        self._questions = column(spacing=4)
        self._questions_box = holding(self._questions)
        self.formulas = button(tr("Use the sheet's formulas…"), self._go_to_formulas, "main")
        self.buttons.addButton(self.formulas, QDialogButtonBox.ButtonRole.ActionRole)
        self.formulas.hide()
        self.lay_out(
            1040, 660,
            self._caution, self._questions_box, self._settings(), self.grid, self._layouts(),
            self.combining, self._matches_title, self.matches, self._complaint,
        )  # fmt: skip
        self.grid.header_clicked.connect(self._change_header)
        self.grid.candidate_clicked.connect(self._change_row)
        self.matches.changed.connect(self._check)
        self.combining.lookup_toggled.connect(self._change_use)
        if use_formulas:
            work = partial(previewing.has_formulas_elsewhere, first)
            worker.submit(self, "formulas", work, self._note_other_sheets, lambda _: None)
        self._submit(partial(previewing.first_preview, first, added_to))

    def _settings(self) -> QWidget:
        first = self._first
        self.sheet = choice(
            tr("Sheet"), [(name, name) for name in first.sheets], first.header.sheet
        )
        self.all_sheets = QCheckBox(tr("All sheets"))
        self.block = choice(tr("List"))
        self._block_box = _labelled(self.block)
        encodings = dict.fromkeys([first.encoding or "", *_ENCODINGS])
        self.encoding = choice(tr("Encoding"), [(name, name) for name in encodings])
        self.separator = _separator_box(first.header.grid.separator)
        self.rules = _rules_box(first.rules)
        line = row(spacing=20)
        settings = holding(line)
        for widget, is_wanted in (
            (_labelled(self.sheet), len(first.sheets) > 1),
            (self.all_sheets, len(first.sheets) > 1 and not self._is_again),
            (self._block_box, False),
            (_labelled(self.encoding), bool(first.encoding)),
            (_labelled(self.separator), bool(first.header.grid.separator)),
            (_labelled(self.rules), not (self._project or self._is_again)),
        ):
            line.addWidget(widget)
            widget.setVisible(is_wanted)
        line.addStretch(1)
        self.sheet.currentIndexChanged.connect(self._change_sheet)
        self.all_sheets.toggled.connect(self._change_all_sheets)
        self.block.currentIndexChanged.connect(self._show_rows)
        self.encoding.currentIndexChanged.connect(self._reread)
        self.separator.currentIndexChanged.connect(self._reread)
        self.rules.currentIndexChanged.connect(self._change_rules)
        return settings

    def _layouts(self) -> QHBoxLayout:
        self.no_header = QCheckBox(tr("No header"))
        self.sideways = QCheckBox(tr("Candidates are columns"))
        for box in (self.no_header, self.sideways):
            box.setEnabled(not self._first.options.block)  # its neighbours would be read again
            box.toggled.connect(self._change_layout)
        return row(self.summary, None, self.no_header, self.sideways, spacing=20)

    def _submit(self, work: Callable[[], Previewed]) -> None:
        self.ok.setEnabled(False)
        self.formulas.setEnabled(False)
        self._questions_box.setEnabled(False)
        self._worker.submit(self, "preview", work, self._show, self._fail)

    def _reread(self) -> None:
        """The encoding and separator in view are passed as chosen, so they get no warning."""
        first = self._first
        options = replace(
            self._corrections.options,
            encoding=self.encoding.currentData() or None,
            separator=self.separator.currentData() if first.header.grid.separator else None,
        )
        corrections = replace(self._corrections, options=options)
        builtin = self.rules.currentData()
        rules = builtin_rules(builtin) if builtin else first.rules
        read = preview_answers.corrected_preview
        self._submit(partial(read, first, corrections, rules, self._project))

    def _change_options(self, options: ReadOptions) -> None:
        self._corrections = replace(self._corrections, options=options)
        self._reread()

    def _change_use(self) -> None:
        """Every row of a look-up table counts, so the file is read again."""
        options = self._corrections.options
        keep = tuple(lines for lines in options.keep if lines != EVERY_LINE)
        if self.combining.lookup_on():
            keep += (EVERY_LINE,)
        self._change_options(replace(options, keep=keep))

    def _change_rules(self) -> None:
        self._corrections = Corrections(self._corrections.options)
        self._reread()

    def _change_sheet(self) -> None:
        """While all sheets are read, the box says only which one is shown."""
        if self.all_sheets.isChecked():
            self._show_sheet()
        else:
            self._change_all_sheets()

    def _change_all_sheets(self) -> None:
        is_all = self.all_sheets.isChecked()
        sheets = () if is_all else (self.sheet.currentData(),)
        self._change_options(replace(self._corrections.options, sheets=sheets, all_sheets=is_all))

    def _change_layout(self) -> None:
        options = self._corrections.options
        self._change_options(
            options.laid_out(self.no_header.isChecked(), self.sideways.isChecked())
        )

    def _change_header(self, line: int) -> None:
        assert self._shown
        header = self._shown.draft.choice.chosen[self.block.currentData()]
        self._change_options(previewing.with_header_row(self._corrections.options, header, line))

    def _change_row(self, line: int, is_candidate: bool) -> None:
        assert self._shown
        options = self._corrections.options
        sheet = self._shown.tables[self.block.currentData()].sheet
        self._change_options(previewing.with_row(options, sheet, line, is_candidate))

    def _answer(self, doubt: Doubt, answer: Answer) -> None:
        assert self._shown
        self._corrections = preview_answers.answered(self._corrections, self._shown, doubt, answer)
        self._reread()

    def _fail(self, error: CutlineError) -> None:
        """The boxes show what was asked for, so that the user can take it back."""
        _tick(self.no_header, self._corrections.options.has_no_header)
        _tick(self.sideways, self._corrections.options.is_sideways)
        self._complaint.setText(error.problems[0].local())
        self._complaint.show()

    def _show(self, shown: Previewed) -> None:
        self._shown = shown
        draft = shown.draft
        _tick(self.all_sheets, draft.options.all_sheets)
        _tick(self.no_header, draft.options.has_no_header)
        _tick(self.sideways, draft.options.is_sideways)
        sheets = shown.sheets if draft.options.all_sheets else self._first.sheets
        in_view = self.sheet.currentData()
        if in_view not in shown.sheets:
            in_view = shown.sheets[0]
        offer(self.sheet, [(name, name) for name in sheets], in_view)
        self._show_sheet()
        self.summary.setText(_summary(shown))
        self._show_doubts(shown)
        self.combining.propose(shown)
        self._ask_about_columns(shown)
        self._offer_formulas(shown)
        if (EVERY_LINE in draft.options.keep) == bool(self.combining.lookup_on()):
            self._check()
        else:
            self._change_use()

    def _note_other_sheets(self, have_formulas: bool) -> None:
        self._has_formulas_elsewhere = have_formulas

    @property
    def _is_sheet_chosen(self) -> bool:
        return self._corrections.options != self._first.options

    def _offer_formulas(self, shown: Previewed) -> None:
        """The offer leads, and Open is then the other way."""
        is_here = any(table.has_formulas for table in shown.tables)
        is_elsewhere = self._has_formulas_elsewhere and not self._is_sheet_chosen
        is_offered = self._use_formulas is not None and (is_here or is_elsewhere)
        self.formulas.setVisible(is_offered)
        self.formulas.setEnabled(True)
        set_tone(self.ok, "" if is_offered else "main")
        (self.formulas if is_offered else self.ok).setDefault(True)

    def _ask_about_columns(self, shown: Previewed) -> None:
        draft = shown.draft
        needs = draft.needs
        is_merge = self._project is not None and self.combining.keys() is not None
        is_lookup = bool(self.combining.lookup_on())
        is_settled = self._is_again or is_merge or is_lookup or is_clear(needs, draft.header.finder)
        if is_settled or shown.is_header_in_doubt:
            needs = []
        self.matches.ask(needs, [names for names in draft.header.names if names[0]])
        self._matches_title.setVisible(bool(needs))

    def _show_sheet(self) -> None:
        """The box of lists holds the sheet's tables, and is hidden while it has only one."""
        if not self._shown:
            return
        headers = self._shown.draft.choice.chosen
        sheet = self.sheet.currentData()
        options = [(header.grid.sheet or "", position) for position, header in enumerate(headers)]
        in_sheet = [
            (title, position) for title, position in options if headers[position].sheet == sheet
        ]
        offer(self.block, in_sheet or options)
        self._block_box.setVisible(self.block.count() > 1)
        self._show_rows()

    def _show_rows(self) -> None:
        assert self._shown
        position = self.block.currentData()
        draft = self._shown.draft
        self._looked_at.add(self._shown.tables[position].sheet)
        self.grid.is_lookup = EVERY_LINE in draft.options.keep
        self.grid.show_rows(
            self._shown.rows[position], draft.choice.chosen[position], draft.options.is_sideways
        )

    def _show_doubts(self, shown: Previewed) -> None:
        clear(self._questions)
        doubts = [] if EVERY_LINE in shown.draft.options.keep else shown.doubts[:_MOST_DOUBTS]
        self.banners = [doubt_banner(doubt, self._answer) for doubt in doubts]
        for banner in self.banners:
            self._questions.addWidget(banner)
        self._questions_box.setVisible(bool(self.banners))
        self._questions_box.setEnabled(True)
        is_new_work = not (self._project or self._is_again)
        cautions = shown.draft.cautions if is_new_work and not shown.is_header_in_doubt else []
        self._caution.setText(" ".join(caution.local() for caution in cautions))
        self._caution.setVisible(bool(cautions))

    def _check(self) -> None:
        self._complaint.setText(self.matches.complaint())
        self._complaint.setVisible(bool(self._complaint.text()))
        self.ok.setEnabled(self.matches.is_usable())

    def _go_to_formulas(self) -> None:
        assert self._use_formulas
        super().accept()
        self._use_formulas(replace(self._corrected(), rules=None), self._is_sheet_chosen)

    def accept(self) -> None:
        super().accept()
        self._confirmed(self._corrected())

    def _corrected(self) -> Draft:
        assert self._shown
        draft = self._shown.draft
        options = replace(draft.options, encoding=draft.encoding)
        return replace(
            draft,
            document=draft.document.with_options(options),
            is_confirmed=True,
            chosen=self.matches.chosen(),
            keys=self.combining.keys(),
            lookup_on=self.combining.lookup_on(),
            seen=self._shown.seen(self._looked_at),
        )
