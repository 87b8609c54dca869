"""Shows a sheet's formulas and what they get wrong, and takes them over as the rules."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSplitter, QWidget

from core.adopting.model import Choices
from core.auditing.corrections import with_corrections
from core.auditing.earlier import without_earlier
from core.auditing.reviewing import Review, in_another_order
from core.auditing.taking_over import (
    changes_only_scores,
    has_adopted_rules,
    has_own_rules,
    other_formulas,
    take_over,
)
from core.base.messages import excerpt, tr, trn
from core.base.problems import CutlineError
from core.project.model import Project
from gui.commands.formulas.asking import MissingMarksQuestion, OrderQuestion, RulesQuestion
from gui.commands.formulas.columns import ColumnsView
from gui.commands.formulas.findings import FindingsView
from gui.state.session import Session
from gui.widgets.basic import column, heading, holding, label, set_tone
from gui.widgets.dialog import Dialog

_WIDTH = 1000
_MOST_HEIGHT = 780
_FINDINGS_HEIGHTS = (0, 240, 340, 380)
"""For none, one, two and more."""
_MOST_SHEETS = 12


def _summary(review: Review) -> str:
    adoption = review.adoption
    parts = [trn("{n} candidate", "{n} candidates", review.audit.candidates)]
    if len(review.survey.sheets) > 1:
        names = [sheet.name for sheet in review.survey.sheets[:_MOST_SHEETS]]
        parts.append(tr("Sheets: {names}", names=names))
    if not adoption.is_order_guessed:
        parts.append(tr("Ranked as in “{column}”", column=excerpt(adoption.ranked_by)))
    return "  ·  ".join(parts)


class FormulasDialog(Dialog):
    """Nothing changes until it is accepted, and then all of it is one undo step."""

    def __init__(
        self, parent: QWidget, session: Session, review: Review, used: Callable[[], object]
    ) -> None:
        title = tr("The formulas of {file}", file=PurePath(review.survey.file).name)
        super().__init__(parent, title, tr("Use these formulas"))
        self._session = session
        self._review = review
        self._used = used
        self._is_working = False
        project = session.project
        assert project
        self._was_adopted = has_adopted_rules(project)
        self._differing = other_formulas(project, review) if self._was_adopted else []
        self._changes_only_scores = changes_only_scores(project, review)
        self._has_other_files = len({table.origin.path for table in project.tables}) > 1
        self.columns = ColumnsView()
        self.findings = FindingsView(review.audit, session, review.earlier)
        self.rules = RulesQuestion([] if self._has_other_files else self._differing)
        self.missing = MissingMarksQuestion(review)
        self.order = OrderQuestion(review)
        self.verdict = label(wraps=True)
        self.about_rules = label(wraps=True)
        self.status = label(wraps=True)
        self._findings_box = holding(column(heading(tr("What is wrong")), self.findings, spacing=4))
        self._split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=12)
        self._split.addWidget(self.columns)
        self._split.addWidget(self._findings_box)
        self._lay_out()
        self.findings.changed.connect(self._check)
        self.rules.changed.connect(self._check)
        self.missing.changed.connect(self._check)
        self.order.changed.connect(self._change_order)
        self.finished.connect(self._stop)

    def _lay_out(self) -> None:
        """It is as high as its contents, and the findings keep their room however many columns."""
        summary = label(_summary(self._review), "soft", wraps=True)
        parts = (self.verdict, self.rules, self.missing, self.order, self.about_rules, self.status)
        body = column(summary, self._split, *parts, spacing=10)
        body.setStretchFactor(self._split, 1)
        self.lay_out(_WIDTH, _MOST_HEIGHT, body)
        self._show(self._review)
        width = self.width() - 28
        shown = [part for part in (summary, *parts, self.buttons) if not part.isHidden()]
        others = sum(max(part.heightForWidth(width), 32) + 10 for part in shown) + 28
        findings = _FINDINGS_HEIGHTS[min(len(self._review.audit.findings), 3)]
        columns = self.columns.needed_height(width) + 4
        self.resize(self.width(), min(self.height(), others + columns + findings))
        room = self.height() - others
        columns = min(columns, max(room - findings, room // 3))
        self._split.setSizes([columns, room - columns])

    def _show(self, review: Review) -> None:
        self._review = review
        self._is_working = False
        self.columns.show_review(review)
        self.findings.show_audit(review.audit)
        self._findings_box.setVisible(bool(review.audit.findings))
        self.verdict.setText(tr("Nothing wrong was found in the formulas that were checked."))
        self.verdict.setVisible(not review.audit.findings)
        self._check()

    @property
    def _replaces_rules(self) -> bool:
        return not self._was_adopted or self.rules.sheets.isChecked()

    def _tell_of_rules(self) -> None:
        project = self._session.project
        assert project
        if self._differing and self._has_other_files:
            text = tr(
                "This file differs from your rules in {columns}. Your rules count for every file, "
                "and stay as they are. To use this file's formulas, open it alone.",
                columns=[tr("“{text}”", text=excerpt(name, 40)) for name in self._differing],
            )
            _say(self.about_rules, text, "warning")
        elif self._was_adopted and not self._differing:
            text = tr("Your rules have these formulas already, and stay as they are.")
            _say(self.about_rules, text, "soft")
        elif self._replaces_rules and self._changes_only_scores:
            text = tr("Only these scores change. Your own scores, bands and teams stay.")
            _say(self.about_rules, text, "soft")
        elif self._replaces_rules and has_own_rules(project):
            text = tr(
                "These formulas will replace your rules, with any bands and teams. Your edits and "
                "withdrawals stay, and Undo brings the rules back."
            )
            _say(self.about_rules, text, "warning")
        else:
            _say(self.about_rules, "", "")

    def _check(self) -> None:
        self._tell_of_rules()
        self.ok.setText(tr("Use these formulas") if self._replaces_rules else tr("Apply"))
        self.missing.setVisible(self._replaces_rules and self.missing.is_asked)
        chooses_order = self._replaces_rules and not self._changes_only_scores
        self.order.setVisible(chooses_order and self.order.is_asked)
        count = self.findings.unanswered() + self.rules.is_open
        count += self._replaces_rules and self.missing.is_open
        self.ok.setEnabled(not (count or self._is_working))
        for part in (self.findings, self.rules, self.missing):
            part.setEnabled(not self._is_working)
        text = trn("Answer {n} question to go on.", "Answer {n} questions to go on.", count)
        if self._is_working:
            _say(self.status, tr("Working out the scores") + "…", "soft")
        else:
            _say(self.status, text if count else "", "warning")

    def _start_work(self) -> None:
        self._is_working = True
        self._check()

    def _change_order(self) -> None:
        """Whose rank a finding changed depends on what they are ranked by."""
        self._start_work()
        work = partial(in_another_order, self._review, self.order.order)
        self._session.worker.submit(self, "work", work, self._show, self._fail)

    def _stop(self) -> None:
        self._session.worker.drop(self, "work")

    def _fail(self, error: CutlineError) -> None:
        self._is_working = False
        self._check()
        _say(self.status, error.problems[0].local(), "fault")

    def accept(self) -> None:
        self._start_work()
        choices = Choices(self.missing.keeps_blanks, self.order.order)
        project, review = self._session.to_store(), self._review
        replaces_rules = self._replaces_rules
        dropped, corrections = self.findings.dropped(), self.findings.corrections()

        def work() -> Project:
            ruled = take_over(project, review, choices) if replaces_rules else project
            return with_corrections(without_earlier(ruled, dropped), corrections, review.path)

        self._session.worker.submit(self, "work", work, self._apply, self._fail)

    def _apply(self, project: Project) -> None:
        self._session.apply(tr("Use the sheet's formulas"), lambda _: project)
        self._used()
        super().accept()


def _say(line: QLabel, text: str, tone: str) -> None:
    line.setText(text)
    line.setVisible(bool(text))
    set_tone(line, tone)
