"""The rules as a form and as TOML, kept in step both ways. Results follow each change."""

from collections.abc import Sequence
from typing import Any

import polars as pl
from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QScrollArea, QSplitter
from tomlkit.exceptions import TOMLKitError

from core.base.messages import msg, tr
from core.base.names import formula_name, is_bare
from core.base.problems import CutlineError, Problem, RulePath, fault
from core.base.purposes import Purpose
from core.formulas.function import functions
from core.project import edits
from core.rules.editing import with_source
from core.rules.model import Rules
from core.rules.parse import read_toml
from core.standings.result import Result
from gui.commands.commands import Commands
from gui.pages.page import Tab
from gui.pages.rules.builder import Builder, Change
from gui.pages.rules.sections import Sections
from gui.pages.rules.subject import subject_of
from gui.state.session import Session
from gui.widgets.basic import button, column, fixed_font, holding, label, row

_PAUSE_MS = 200
_TOP = 5


class RulesTab(Tab):
    """The text here becomes the project's rules whenever it is valid, and else its draft."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session)
        opening, saving = commands.opening, commands.saving
        self.form: Builder | None = None
        self._source = self._applied = self._before_typing = ""
        self._built_from: tuple[str, object] | None = None
        self.unfolded: set[RulePath] = set()
        self._typing: RulePath | None = None
        self._faults: Sequence[Problem] = ()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QScrollArea.Shape.NoFrame)
        self._scroll.setAccessibleName(tr("Rules"))
        self.toml = QPlainTextEdit(tabChangesFocus=True)
        self.toml.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.toml.setAccessibleName(tr("The rules as TOML"))
        self.toml.setFont(fixed_font())
        self.toml.textChanged.connect(self._toml_typed)
        self.complaint, self.leaders = (
            label(tone="fault", wraps=True),
            label(tone="soft", wraps=True),
        )
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._apply)
        split = QSplitter(childrenCollapsible=False)
        split.addWidget(self._scroll)
        title = label(tr("The same rules as text (TOML)"), "soft")
        self._text_side = holding(column(title, self.toml, margin=10, spacing=4))
        split.addWidget(self._text_side)
        split.setSizes([760, 440])
        self._text_side.hide()
        self.as_text = button(tr("As text"), lambda: self._show_text(self.as_text.isChecked()))
        self.as_text.setCheckable(True)
        bar = row(
            button(tr("Built-in rules…"), opening.show_gallery),
            button(tr("Open rules…"), opening.ask_rules),
            button(tr("Save rules…"), saving.save_rules),
            self.leaders,
            self.as_text,
            margin=8,
        )
        bar.setStretch(3, 1)
        self.complaint.setContentsMargins(10, 6, 10, 6)
        layout = column(bar, split, self.complaint, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        session.edited.connect(self._follow_project)
        session.opened.connect(self._forget_draft)
        session.finish_typing.connect(self._finish_typing)
        self._follow_project()

    def _show_text(self, is_shown: bool) -> None:
        self.as_text.setChecked(is_shown)
        self._text_side.setVisible(is_shown)

    def values(self, name: str) -> list[str]:
        result = self.session.result
        assert result
        for frame in (*(one.frame for one in result.standings.values()), result.roster):
            if (found := frame.find(name)) and found not in frame.typed:
                if frame.purpose(found) is Purpose.MARK:
                    break
                texts = frame.columns[found].head(2_000).cast(pl.String).drop_nulls().unique()
                return sorted(texts)[:100]
        return []

    def _forget_draft(self) -> None:
        self._applied, self.unfolded = "", set()
        self._scroll.verticalScrollBar().setValue(0)
        QTimer.singleShot(250, self, self._build)  # so that opening the tab has less to do

    def _follow_project(self) -> None:
        """Take over rules that came from elsewhere: undo, a file, the gallery."""
        if not (project := self.session.project):
            return
        source = project.rules.source if project.draft is None else project.draft
        if source != self._applied:
            self._pause.stop()
            self._applied, self._typing = source, None
            self._set_source(source)
            self._valid_rules()
            if self.isVisible():
                self._build()

    def _valid_rules(self) -> Rules:
        """The text as rules or, if it has faults, the last valid ones. It notes the faults."""
        assert self.session.project
        self._faults = ()
        try:
            return with_source(self.session.project.rules, self._source)
        except CutlineError as error:
            self._faults = error.problems
            return self.session.project.rules

    def _set_source(self, source: str) -> None:
        self._source, bar = source, self.toml.verticalScrollBar()
        position = bar.value()
        self.toml.blockSignals(True)
        self.toml.setPlainText(source)
        self.toml.blockSignals(False)
        bar.setValue(position)

    def refresh(self, result: Result) -> None:
        self._build()
        self._complain()
        standing = self.session.standing
        names = (
            [
                f"{standing.rank_of(index) or '–'}. {standing.frame.label(index).local()}"
                for index in standing.ranking.order.head(_TOP)
            ]
            if standing
            else []
        )
        self.leaders.setText(
            tr("The ranking now begins: {names}", names="  ·  ".join(names)) if names else ""
        )

    def _data(self) -> dict[str, Any] | None:
        try:
            return read_toml(self._source, "")
        except CutlineError:
            return None

    def _build(self) -> None:
        result, data = self.session.result, self._data()
        self._scroll.setEnabled(data is not None)
        if data is None:
            self._show_text(True)
        if not result or data is None:
            return
        subject = subject_of(result, self.session.standing_name)
        # Typing in the form changes its guesses, and must not have it laid out again.
        basis = (subject.path, [*result.roster.columns], len(self.unfolded))
        if self._built_from == (self._source, basis):
            return
        self._built_from = (self._source, basis)
        self.form = Builder(data, subject.columns, self)
        Sections(self.form, subject).build()
        position = self._scroll.verticalScrollBar().value()
        if old := self._scroll.takeWidget():
            old.setParent(self)
            old.deleteLater()  # one of its buttons may be what called this
        self._scroll.setWidget(page := holding(self.form.page))
        page.resize(page.width(), self.form.page.heightForWidth(self._scroll.viewport().width()))
        self._scroll.verticalScrollBar().setValue(position)

    def words(self) -> list[str]:
        assert self.session.result and self.session.project
        columns = [*(self.form.columns if self.form else []), *self.session.result.roster.columns]
        standings = self.session.project.rules.standings
        scores = [score.name for one in standings for score in one.scores if not score.for_each]
        calls = [f"{n}(" if f.takes else f"{n}()" for n, f in functions().items() if is_bare(n)]
        return [*dict.fromkeys(map(formula_name, scores + columns)), *calls]

    def _changed(self, change: Change, source: str) -> str | None:
        """The text after a gesture in the form; None if the form was not made from that text."""
        if self._built_from is None or self._built_from[0] != self._source:
            self._finish_typing()
            return None
        try:
            return change(source)
        except (TOMLKitError, LookupError, TypeError, AttributeError):  # such as team = 3
            self.session.worker.refused.emit(
                fault(msg("The form cannot change this. Mend the fault in the rules' text first."))
            )
            return None

    def typed(self, path: RulePath, change: Change, shows_elsewhere: bool = False) -> None:
        source = self._changed(
            change, self._before_typing if self._typing == path else self._source
        )
        if source is None:
            return
        if self._typing != path:
            self._finish_typing()
            self._before_typing = self._source
        self._set_source(source)
        self._built_from = self._built_from and (self._source, self._built_from[1])
        if shows_elsewhere and self.form:
            self.form.show_formulas(self._data() or {})
        self._typing = path
        self._pause.start()

    def restructured(self, change: Change, focus: RulePath | None = None) -> None:
        if (source := self._changed(change, self._source)) is None:
            return
        self._finish_typing()
        self._set_source(source)
        self._typing = None
        self._apply()
        if focus and focus[0] == "standing" and len(focus) == 2:
            self.session.pick_standing(int(focus[1]) + 1)
            self._scroll.verticalScrollBar().setValue(0)
        elif focus:
            self._focus(focus)

    def unfold(self, path: RulePath) -> None:
        self._finish_typing()
        self.unfolded.add(path)
        self._build()
        self._complain()

    def _toml_typed(self) -> None:
        self._source, self._typing = self.toml.toPlainText(), ()
        self._pause.start()

    def _finish_typing(self) -> None:
        if self._pause.isActive():
            self._apply()

    def _apply(self) -> None:
        self._pause.stop()
        rules = self._valid_rules()
        draft = self._source if self._faults else None
        if self._source != self._applied:
            self._applied = self._source
            self.session.apply(
                tr("Change the rules"),
                lambda project: edits.set_draft(edits.set_rules(project, rules), draft),
                self._typing,
            )
        self._build()
        self._complain()

    def _complain(self) -> None:
        """Show each fault of the rules under its input, and those with no input above the form."""
        result, form = self.session.result, self.form
        faults = self._faults or (
            result.error.problems if result and result.error and self.session.is_fresh else ()
        )
        places = form.complaints if form else {}
        for complaint in places.values():
            complaint.hide()
        standing = self.session.standing if self.session.is_fresh and not faults else None
        for at, band in enumerate(standing.rules.bands if standing else ()):
            place = places.get((*band.path, "when"))
            if place and standing and at and not (standing.bands == at).any():
                place.setText(
                    tr("Nobody gets this band. For a grade beside a band, use a column's menu.")
                )
                place.show()
        unplaced = list(self._faults)
        for problem in (problem for problem in faults if problem.rule):
            path = problem.rule or ()
            if place := places.get(path) or next(
                (p for k, p in places.items() if k[: len(path)] == path), None
            ):
                place.setText(problem.message.local())
                place.show()
                unplaced = [one for one in unplaced if one is not problem]
        first = unplaced[0] if unplaced else None
        self.complaint.setVisible(first is not None)
        if first:
            self.complaint.setText(
                tr(
                    "Not applied yet. Line {line}: {fault}",
                    line=first.place.line or 1,
                    fault=first.message,
                )
            )

    def _focus(self, path: RulePath) -> bool:
        inputs = self.form.inputs if self.form else {}
        found = inputs.get(path) or next(
            (w for k, w in inputs.items() if k[: len(path)] == path), None
        )
        if found:
            (found.parentWidget() or found if found.isHidden() else found).setFocus()
            if isinstance(found, QLineEdit):
                found.selectAll()
            QTimer.singleShot(0, found, lambda: self._scroll.ensureWidgetVisible(found))
        return found is not None

    def go_to(self, problem: Problem) -> None:
        block = self.toml.document().findBlockByNumber((problem.place.line or 1) - 1)
        self.toml.setTextCursor(QTextCursor(block))
        if not self._focus(problem.rule or ()):
            self._show_text(True)
            self.toml.setFocus()
