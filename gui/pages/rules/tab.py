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
from core.rules.parse import read_toml
from core.standings.result import Result
from core.standings.standing import Standing
from gui.commands.commands import Commands
from gui.pages.page import Tab
from gui.pages.rules.builder import Builder, Change
from gui.pages.rules.complaints import show_faults, warn_of_unused_bands, widget_for
from gui.pages.rules.draft import Draft, State
from gui.pages.rules.sections import add_cards
from gui.pages.rules.subject import subject_of
from gui.state.session import Session
from gui.widgets.basic import button, column, fixed_font, holding, label, row

_PAUSE_MS = 200
"""Typing is applied after a pause this long. A shorter one ranks more half-typed rules."""
_BUILD_AHEAD_MS = 250
"""How long after work is opened its form is built, so that the tab opens at once."""
_MOST_LEADERS = 5
_SAMPLED_ROWS = 2_000
_MOST_VALUES = 100
"""A condition offers this many of a column's values, from its first `_SAMPLED_ROWS` rows."""


def _leaders_text(standing: Standing | None) -> str:
    if standing is None:
        return ""
    names = []
    for index in standing.ranking.order.head(_MOST_LEADERS):
        rank = standing.rank_of(index) or "–"
        names.append(f"{rank}. {standing.frame.label(index).local()}")
    if not names:
        return ""
    return tr("The ranking now begins: {names}", names="  ·  ".join(names))


class RulesTab(Tab):
    """The form and the TOML both edit one `Draft`. This is also the form's `Editor`."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session)
        self.form: Builder | None = None
        self.unfolded: set[RulePath] = set()
        self._draft = Draft()
        self._form_basis: object = None
        """What the form was built from, besides the text."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._finish_typing)
        self._make_editors()
        self._lay_out(commands)
        session.edited.connect(self._follow_project)
        session.opened.connect(self._forget_draft)
        session.finish_typing.connect(self._finish_typing)
        self._follow_project()

    def _make_editors(self) -> None:
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QScrollArea.Shape.NoFrame)
        self._scroll.setAccessibleName(tr("Rules"))
        self.toml = QPlainTextEdit(tabChangesFocus=True)
        self.toml.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.toml.setAccessibleName(tr("The rules as TOML"))
        self.toml.setFont(fixed_font())
        self.toml.textChanged.connect(self._toml_typed)

    def _lay_out(self, commands: Commands) -> None:
        title = label(tr("The same rules as text (TOML)"), "soft")
        self._text_side = holding(column(title, self.toml, margin=10, spacing=4))
        split = QSplitter(childrenCollapsible=False)
        split.addWidget(self._scroll)
        split.addWidget(self._text_side)
        split.setSizes([760, 440])
        self._text_side.hide()
        self.leaders = label(tone="soft", wraps=True)
        self.as_text = button(tr("As text"), lambda: self._show_text(self.as_text.isChecked()))
        self.as_text.setCheckable(True)
        bar = row(
            button(tr("Built-in rules…"), commands.opening.show_gallery),
            button(tr("Open rules…"), commands.opening.ask_rules),
            button(tr("Save rules…"), commands.saving.save_rules),
            self.leaders,
            self.as_text,
            margin=8,
        )
        bar.setStretchFactor(self.leaders, 1)
        self.complaint = label(tone="fault", wraps=True)
        self.complaint.setContentsMargins(10, 6, 10, 6)
        layout = column(bar, split, self.complaint, spacing=0)
        layout.setStretchFactor(split, 1)
        self.setLayout(layout)

    def _show_text(self, is_shown: bool) -> None:
        self.as_text.setChecked(is_shown)
        self._text_side.setVisible(is_shown)

    def _forget_draft(self) -> None:
        self._draft.forget_project()
        self.unfolded = set()
        self._scroll.verticalScrollBar().setValue(0)
        QTimer.singleShot(_BUILD_AHEAD_MS, self, self._build)

    def _follow_project(self) -> None:
        project = self.session.project
        if project and self._draft.take_over(project):
            self._update_toml()
            if self.isVisible():
                self._build()

    def _update_toml(self) -> None:
        bar = self.toml.verticalScrollBar()
        position = bar.value()
        self.toml.blockSignals(True)
        self.toml.setPlainText(self._draft.text)
        self.toml.blockSignals(False)
        bar.setValue(position)

    def refresh(self, result: Result) -> None:
        self._build()
        self._complain()
        self.leaders.setText(_leaders_text(self.session.standing))

    def _data(self) -> dict[str, Any] | None:
        """The text as TOML's data, or None if it is not even TOML."""
        try:
            return read_toml(self._draft.text, "")
        except CutlineError:
            return None

    def _build(self) -> None:
        """Lay the form out anew, unless it shows the draft already."""
        data = self._data()
        self._scroll.setEnabled(data is not None)
        if data is None:
            self._show_text(True)
            return
        result = self.session.result
        if result is None:
            return
        subject = subject_of(result, self.session.standing_name)
        # Not the whole subject: typing changes its guesses, and must not rebuild its own input.
        basis = (subject.path, list(result.roster.columns), len(self.unfolded))
        if self._draft.is_in_form and basis == self._form_basis:
            return
        self._draft.note_form_built()
        self._form_basis = basis
        self.form = Builder(data, subject.columns, self)
        add_cards(self.form, subject)
        self._show_form(self.form)

    def _show_form(self, form: Builder) -> None:
        """Put it in place of the last one, scrolled as far."""
        position = self._scroll.verticalScrollBar().value()
        if old_page := self._scroll.takeWidget():
            old_page.setParent(self)
            old_page.deleteLater()  # one of its buttons may be what called this
        page = holding(form.page)
        self._scroll.setWidget(page)
        page.resize(page.width(), form.page.heightForWidth(self._scroll.viewport().width()))
        self._scroll.verticalScrollBar().setValue(position)

    def values(self, name: str) -> list[str]:
        result = self.session.result
        assert result
        frames = [standing.frame for standing in result.standings.values()]
        for frame in (*frames, result.roster):
            header = frame.find(name)
            if not header or header in frame.typed:
                continue
            if frame.purpose(header) is Purpose.MARK:
                return []
            texts = frame.columns[header].head(_SAMPLED_ROWS).cast(pl.String)
            return sorted(texts.drop_nulls().unique())[:_MOST_VALUES]
        return []

    def lookup_title(self, lookup: RulePath) -> str:
        from core.frames.lookups import table_for

        project = self.session.to_store()
        for known in project.rules.lookups:
            table = table_for(known, project.lookup_tables)
            if known.path == lookup and table is not None:
                return table.title
        return ""

    def edit_lookup_table(self, title: str) -> None:
        from gui.commands.lookups.dialog import show_table

        show_table(self, self.session, title)

    def remove_lookup_table(self, title: str) -> None:
        from gui.commands.lookups.dialog import remove_table

        self._finish_typing()
        remove_table(self.session, title)

    def words(self) -> list[str]:
        assert self.session.result and self.session.project
        names = []
        for standing in self.session.project.rules.standings:
            names += [score.name for score in standing.scores if not score.for_each]
        if self.form:
            names += self.form.columns
        names += self.session.result.roster.columns
        words = list(dict.fromkeys(map(formula_name, names)))
        for name, function in functions().items():
            if is_bare(name):
                words.append(f"{name}(" if function.takes else f"{name}()")
        return words

    def _changed(self, change: Change, text: str) -> str | None:
        """The text after a gesture in the form, or None if the gesture cannot be carried out."""
        if not self._draft.is_in_form:
            self._finish_typing()  # which brings the form up to date
            return None
        try:
            return change(text)
        except (TOMLKitError, LookupError, TypeError, AttributeError):  # such as team = 3
            self.session.worker.refused.emit(
                fault(msg("The form cannot change this. Mend the fault in the rules' text first."))
            )
            return None

    def typed(self, path: RulePath, change: Change, shows_elsewhere: bool = False) -> None:
        text = self._changed(change, self._draft.text_before_typing(path))
        if text is None:
            return
        if self._draft.typing_in != path:
            self._finish_typing()
        self._draft.type_in_input(path, text)
        self._update_toml()
        if shows_elsewhere and self.form:
            self.form.show_formulas(self._data() or {})
        self._pause.start()

    def restructured(self, change: Change, focus: RulePath | None = None) -> None:
        text = self._changed(change, self._draft.text)
        if text is None:
            return
        self._finish_typing()
        self._draft.restructure(text)
        self._update_toml()
        self._apply()
        if not focus:
            return
        if focus[:-1] == ("standing",):  # a new standing has a form of its own
            self.session.pick_standing(int(focus[-1]) + 1)
            self._scroll.verticalScrollBar().setValue(0)
        else:
            self._focus(focus)

    def unfold(self, path: RulePath) -> None:
        self._finish_typing()
        self.unfolded.add(path)
        self._build()
        self._complain()

    def edit_answer_key(self, score: RulePath) -> None:
        from gui.commands.jobs.answer_key import edit_key

        edit_key(self, self.session, score)

    def _toml_typed(self) -> None:
        self._draft.type_text(self.toml.toPlainText())
        self._pause.start()

    def _finish_typing(self) -> None:
        if self._draft.state is State.PENDING:
            self._apply()

    def _apply(self) -> None:
        assert self.session.project
        edit = self._draft.hand_over(self.session.project)
        if edit:
            self.session.apply(tr("Change the rules"), edit, self._draft.typing_in)
        self._build()
        self._complain()

    def _complain(self) -> None:
        """Show the faults of the text or, if it has none, those that ranking by it found."""
        labels = self.form.complaints if self.form else {}
        result = self.session.result
        unplaced: Sequence[Problem] = ()
        if self._draft.faults:
            unplaced = show_faults(self._draft.faults, labels)
        elif not result or not self.session.is_fresh:
            show_faults((), labels)
        elif result.error:
            show_faults(result.error.problems, labels)  # the problem bar lists the others
        else:
            show_faults((), labels)
            if self.session.standing:
                warn_of_unused_bands(self.session.standing, labels)
        self.complaint.setVisible(bool(unplaced))
        if unplaced:
            line = unplaced[0].place.line or 1
            text = tr("Not applied yet. Line {line}: {fault}", line=line, fault=unplaced[0].message)
            self.complaint.setText(text)

    def _focus(self, path: RulePath) -> bool:
        """Go to the input of a path. False if the form has none."""
        field = widget_for(path, self.form.inputs) if self.form else None
        if field is None:
            return False
        parent = field.parentWidget()
        if field.isHidden() and parent:  # a condition's formula, behind its lists
            parent.setFocus()
        else:
            field.setFocus()
        if isinstance(field, QLineEdit):
            field.selectAll()
        QTimer.singleShot(0, field, lambda: self._scroll.ensureWidgetVisible(field))
        return True

    def go_to(self, problem: Problem) -> None:
        block = self.toml.document().findBlockByNumber((problem.place.line or 1) - 1)
        self.toml.setTextCursor(QTextCursor(block))
        if not self._focus(problem.rule or ()):
            self._show_text(True)
            self.toml.setFocus()
