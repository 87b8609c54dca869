"""Settles a tie for a seat: by a rule, by the jury's order, or by a draw."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QRadioButton, QWidget

from core.allocation.model import Tie
from core.base.messages import tr, trn
from core.base.names import formula_name
from core.base.purposes import Purpose
from core.explain.teams import explainer_of
from core.explain.wording import WordedQuoting
from core.jobs.lotteries import lottery_for
from core.project import edits
from core.project.model import Project
from core.project.seeds import random_seed
from core.rules import editing
from core.rules.describe import quota_phrase
from core.standings.standing import Standing
from gui.state.session import Session
from gui.widgets.basic import button, choice, column, holding, label, move_current, row
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import text_edit

_MOST_CONTENDERS = 2_000
"""A larger tie is too long to list and to record, and must be settled by a rule."""
_MOST_CELLS = 8
_INDEX = Qt.ItemDataRole.UserRole


class DecisionDialog(Dialog):
    """Offers the ways out of one tie."""

    def __init__(self, parent: QWidget, session: Session, standing: Standing, tie: Tie) -> None:
        super().__init__(parent, tr("Decide a tie"), tr("Decide"))
        self._session = session
        self._standing = standing
        self._tie = tie
        self._team = standing.rules.teams[tie.team]
        self._is_recordable = standing.rules.way.is_selection or tie.follows_decline
        """Where teams are filled together, one team's decision would change who is tied in the
        next. There a draw becomes a sort key, and the jury cannot choose, except for a seat that a
        decline has freed."""
        self._make_list()
        self._make_tie_break()
        self._make_other_answers()
        self.lay_out(
            680, 480,
            label(self._introduction(), wraps=True),
            row(self.list, column(*self._movers, None)),
            row(self.by_rule, self.key, self.direction, None),
            self.take_all, self.take_none, self.by_hand,
            row(self.by_lot, self.seed, None),
            self._why,
        )  # fmt: skip
        self._offer_what_is_possible()
        for answer in self.findChildren(QRadioButton):
            answer.toggled.connect(self._check)
        self.reason.textChanged.connect(self._check)
        self.seed.textChanged.connect(self._check)
        self.list.model().rowsMoved.connect(lambda: self.by_hand.click())
        self._check()

    def _make_list(self) -> None:
        frame = self._standing.frame
        self.list = QListWidget()
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setAccessibleName(tr("Contenders"))
        shown = [name for name in frame.columns if name not in frame.label_columns][:_MOST_CELLS]
        for index in self._tie.contenders.head(_MOST_CONTENDERS):
            who = frame.label_with_row(index).local()
            texts = ((name, frame.cell(index, name)) for name in shown)
            cells = ", ".join(f"{name} {text}" for name, text in texts if text)
            QListWidgetItem(f"{who}    {cells}", self.list).setData(_INDEX, index)
        self.list.setCurrentRow(0)
        self._movers = [
            button(tr("Move up"), partial(self._move, -1), picture="up"),
            button(tr("Move down"), partial(self._move, 1), picture="down"),
        ]

    def _differing_scores(self) -> list[str]:
        standing = self._standing
        scores = (score for score in standing.rules.scores if not score.rank_by)
        return [
            score.name
            for score in scores
            if standing.score_text(score, self._tie.contenders).n_unique() > 1
        ]

    def _make_tie_break(self) -> None:
        """It offers all in which the tied differ, marks first, and is chosen for a mark."""
        frame = self._standing.frame
        tied = self._tie.contenders
        differing = [name for name in frame.columns if frame.text(name, tied).n_unique() > 1]
        marks = [name for name in differing if frame.purpose(name) is Purpose.MARK]
        names = dict.fromkeys(marks + self._differing_scores() + differing)
        self.by_rule = QRadioButton(tr("Add a tie-break to the rules:"))
        self.by_rule.setEnabled(bool(names))
        # A new tie-break changes ranks everywhere, and so could change prizes and promised seats.
        is_harmless = not (self._tie.follows_decline or self._standing.rules.bands)
        self.by_rule.setChecked(bool(marks) and is_harmless)
        self.key = choice(tr("Tie-break"), [(name, name) for name in names])
        directions = [(tr("highest first"), "desc"), (tr("lowest first"), "asc")]
        self.direction = choice(tr("Direction"), directions)

    def _make_other_answers(self) -> None:
        self.take_all = QRadioButton(tr("Take all who are tied"))
        self.take_none = QRadioButton(tr("Take none of them"))
        self.by_hand = QRadioButton(tr("Choose: put them in order above, first choice at the top"))
        self.by_lot = QRadioButton(tr("Draw lots, with this seed:"))
        self.seed = text_edit(tr("Seed"), random_seed())
        self.reason = text_edit(tr("Reason"))
        self.reason.setPlaceholderText(tr("Required. It is shown in explanations and reports."))
        self._why = holding(row(label(tr("Reason")), self.reason))

    def _introduction(self) -> str:
        tie = self._tie
        team = self._team
        intro = trn(
            "These are tied for {n} free seat in “{team}”, and cannot all join.",
            "These are tied for {n} free seats in “{team}”, and cannot all join.",
            tie.seats,
            team=team.name,
        )
        if team.quotas:
            quotas = [quota_phrase(quota, WordedQuoting(self._standing)) for quota in team.quotas]
            intro += " " + tr("It takes {quota}.", quota=quotas)
        notes = explainer_of(self._standing).about_tie(self._standing, tie)
        return "\n".join([intro, *(note.local() for note in notes)])

    def _offer_what_is_possible(self) -> None:
        has_rules_for_ties = not self._standing.rules.way.is_drawn
        for widget in (self.by_rule, self.key, self.direction):
            widget.setVisible(has_rules_for_ties)
        for answer in (self.take_all, self.take_none):
            answer.setVisible(has_rules_for_ties and not self._team.quotas)
        if self._is_recordable:
            for answer in (self.by_hand, self.by_lot):
                answer.setEnabled(len(self._tie.contenders) <= _MOST_CONTENDERS)
        else:
            self.list.setDragDropMode(QListWidget.DragDropMode.NoDragDrop)
            for part in (self.by_hand, *self._movers, self._why):
                part.hide()
        if not self.by_rule.isChecked():
            default = self.by_hand if self._is_recordable and has_rules_for_ties else self.by_lot
            default.setChecked(True)

    def _move(self, step: int) -> None:
        self.by_hand.click()
        move_current(self.list, step)

    def _check(self) -> None:
        is_recorded = self.by_hand.isChecked() or self.by_lot.isChecked()
        self.key.setEnabled(self.by_rule.isChecked())
        self.direction.setEnabled(self.by_rule.isChecked())
        self.seed.setEnabled(self.by_lot.isChecked())
        self.reason.setEnabled(is_recorded)
        has_seed = bool(self.seed.text().strip()) or not self.by_lot.isChecked()
        has_reason = bool(self.reason.text().strip()) or not self._is_recordable
        self.ok.setEnabled(not is_recorded or (has_reason and has_seed))

    def _with_last_key(self, source: str, key: str) -> str:
        owner = self._team if self._team.order else self._standing.rules
        return editing.with_item(source, (*owner.path, "order"), key)

    def _decided(self, project: Project) -> Project:
        if self.by_hand.isChecked():
            order = [self.list.item(place).data(_INDEX) for place in range(self.list.count())]
            return self._with_decision(project, order)
        if self.by_lot.isChecked():
            return self._with_draw(project, self.seed.text().strip())
        source = project.rules.source
        if self.by_rule.isChecked():
            key = f"{formula_name(self.key.currentData())} {self.direction.currentData()}"
            return edits.change_rules(project, self._with_last_key(source, key))
        path = self._standing.rules.way.tie_policy_path(self._team)
        policy = "all" if self.take_all.isChecked() else "none"
        return edits.change_rules(project, editing.with_value(source, path, policy))

    def _with_decision(
        self, project: Project, order: Sequence[int], seed: str | None = None
    ) -> Project:
        frame = self._standing.frame
        return edits.decide(project, frame, self._team.name, order, self.reason.text(), seed)

    def _with_draw(self, project: Project, seed: str) -> Project:
        if self._is_recordable:
            order = edits.draw_lots(self._standing.frame, self._tie.contenders, seed)
            return self._with_decision(project, order, seed)
        lottery = lottery_for(project, edits.roster_of(project))
        source = lottery.with_key(project.rules.source)
        source = self._with_last_key(source, lottery.sort_key(seed))
        return edits.change_rules(lottery.with_seed(project, seed), source)

    def accept(self) -> None:
        self._session.apply(tr("Decide a tie"), self._decided)
        super().accept()
