"""Settles a tie for a seat: by a rule, by the jury's order, or by a draw."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QRadioButton, QWidget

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

_MOST_CONTENDERS = 2_000
_INDEX = Qt.ItemDataRole.UserRole


class DecisionDialog(Dialog):
    """Offers the ways out of one tie."""

    def __init__(self, parent: QWidget, session: Session, standing: Standing, tie: Tie) -> None:
        super().__init__(parent, tr("Decide a tie"), tr("Decide"))
        self._session, self._standing, self._tie = session, standing, tie
        self._team = team = standing.rules.teams[tie.team]
        roster = standing.frame
        self.list = QListWidget()
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setAccessibleName(tr("Contenders"))
        others = [name for name in roster.columns if name not in roster.label_columns][:8]
        for index in tie.contenders.head(_MOST_CONTENDERS):
            who = roster.label_with_row(index).local()
            cells = ", ".join(f"{name} {roster.cell(index, name)}" for name in others)
            QListWidgetItem(f"{who}    {cells}", self.list).setData(_INDEX, index)
        self.list.setCurrentRow(0)
        self._movers = [
            button(tr("Move up"), partial(self._move, -1), picture="up"),
            button(tr("Move down"), partial(self._move, 1), picture="down"),
        ]
        self.by_rule = QRadioButton(tr("Add a tie-break to the rules:"))
        self.take_all, self.take_none = (
            QRadioButton(tr("Take all who are tied")),
            QRadioButton(tr("Take none of them")),
        )
        self.by_hand = QRadioButton(tr("Choose: put them in order above, first choice at the top"))
        self.by_lot = QRadioButton(tr("Draw lots, with this seed:"))
        names = [
            name for name in roster.columns if roster.text(name, tie.contenders).n_unique() > 1
        ]
        marks = [name for name in names if roster.purpose(name) is Purpose.MARK]
        names = list(dict.fromkeys(marks + names))
        self.by_rule.setEnabled(bool(names))
        self.by_rule.setChecked(bool(marks))
        self.by_hand.setChecked(not marks)
        self.key = choice(tr("Tie-break"), [(name, name) for name in names])
        self.direction = choice(
            tr("Direction"), [(tr("highest first"), "desc"), (tr("lowest first"), "asc")]
        )
        self.seed = QLineEdit(random_seed())
        self.seed.setAccessibleName(tr("Seed"))
        self.reason = QLineEdit(
            placeholderText=tr("Required. It is shown in explanations and reports.")
        )
        self.reason.setAccessibleName(tr("Reason"))
        self._why = holding(row(label(tr("Reason")), self.reason))
        intro = trn(
            "These are tied for {n} free seat in “{team}”, and cannot all join.",
            "These are tied for {n} free seats in “{team}”, and cannot all join.",
            tie.seats,
            team=team.name,
        )
        if team.quotas:
            quotas = [quota_phrase(quota, WordedQuoting(standing)) for quota in team.quotas]
            intro += " " + tr("It takes {quota}.", quota=quotas)
            intro += "".join(
                f"\n{one.local()}" for one in explainer_of(standing).about_tie(standing, tie)
            )
        self.lay_out(
            680, 480,
            label(intro, wraps=True),
            row(self.list, column(*self._movers, None)),
            row(self.by_rule, self.key, self.direction, None),
            self.take_all, self.take_none, self.by_hand,
            row(self.by_lot, self.seed, None),
            self._why,
        )  # fmt: skip
        for way in (self.take_all, self.take_none):
            way.setVisible(not team.quotas)
        for way in (self.by_hand, self.by_lot):
            way.setEnabled(len(tie.contenders) <= _MOST_CONTENDERS)
        if (
            not standing.rules.way.is_selection
        ):  # one team's decision would change who is tied in the next
            self.by_lot.setEnabled(True)
            self.by_lot.setChecked(not marks)
            self.list.setDragDropMode(QListWidget.DragDropMode.NoDragDrop)
            for widget in (self.by_hand, *self._movers, self._why):
                widget.hide()
        for way in self.findChildren(QRadioButton):
            way.toggled.connect(self._check)
        self.reason.textChanged.connect(self._check)
        self.seed.textChanged.connect(self._check)
        self.list.model().rowsMoved.connect(lambda: self.by_hand.click())
        self._check()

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
        has_reason = bool(self.reason.text().strip()) or not self._standing.rules.way.is_selection
        self.ok.setEnabled(not is_recorded or (has_reason and has_seed))

    def _with_last_key(self, source: str, key: str) -> str:
        owner = self._team if self._team.order else self._standing.rules
        return editing.with_item(source, (*owner.path, "order"), key)

    def _decided(self, project: Project) -> Project:
        name, reason, source = self._team.name, self.reason.text(), project.rules.source
        frame, seed, way = (
            self._standing.frame,
            self.seed.text().strip(),
            self._standing.rules.way,
        )
        if self.by_hand.isChecked():
            order = [self.list.item(at).data(_INDEX) for at in range(self.list.count())]
            return edits.decide(project, frame, name, order, reason)
        if self.by_lot.isChecked() and way.is_selection:
            order = edits.draw_lots(frame, self._tie.contenders, seed)
            return edits.decide(project, frame, name, order, reason, seed)
        if self.by_lot.isChecked():
            lottery = lottery_for(project, edits.roster_of(project))
            source = self._with_last_key(lottery.with_key(source), lottery.sort_key(seed))
            project = lottery.with_seed(project, seed)
        elif self.by_rule.isChecked():
            key = f"{formula_name(self.key.currentData())} {self.direction.currentData()}"
            source = self._with_last_key(source, key)
        else:
            policy = "all" if self.take_all.isChecked() else "none"
            source = editing.with_value(source, way.tie_policy_path(self._team), policy)
        return edits.change_rules(project, source)

    def accept(self) -> None:
        self._session.apply(tr("Decide a tie"), self._decided)
        super().accept()
