"""Placing by choice: which columns hold the choices, the teams and their seats, and by what."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QRadioButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from core.base.messages import tr
from core.base.names import fold
from core.base.problems import CutlineError
from core.jobs import job_columns, jobs, lotteries, team_jobs
from core.project import edits
from core.ways.choices.way import ChoiceRules
from gui.commands.jobs.pasted_seats import pasted_seats
from gui.state.session import Session
from gui.widgets.basic import button, choice, holding, label, row
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import NamesButton, text_edit

NAME, SEATS, DEMAND = range(3)
_MOST_TEAMS = 5_000
_SEED_WIDTH = 100


class ChoicesDialog(Dialog):
    """The teams are whatever the columns name. One whose seats are left empty is no team."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Place by choice"), tr("Fill the teams"))
        project = session.to_store()
        self._session, self._roster = session, edits.roster_of(project)
        self._marks, top = project.rules.blank_marks, project.rules.top
        known = session.result.standings.get(top.name) if session.result else None
        choices = ChoiceRules.of(known.rules) if known else None
        columns = [one.source for one in choices.columns] if choices and not choices.is_grid else []
        self.columns = NamesButton(
            tr("Choices"),
            list(self._roster.columns),
            columns or job_columns.choice_columns(self._roster),
            tr("(none)"),
        )
        self.columns.changed.connect(self._list_teams)
        self.table = QTableWidget(0, 3)
        self.table.setAccessibleName(tr("Teams"))
        self.table.setHorizontalHeaderLabels([tr("Team"), tr("Seats"), tr("Chosen by")])
        self.table.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().hide()
        QShortcut(
            QKeySequence.StandardKey.Paste,
            self.table,
            self.paste_seats,
            context=Qt.ShortcutContext.WidgetShortcut,
        )
        self.by_merit, self.by_wishes = (
            QRadioButton(tr("By merit, going by")),
            QRadioButton(tr("By wishes alone, as early as can be for all")),
        )
        has_own_order = bool(top.order) and not jobs.has_starting_rules(project)
        merits = [(tr("the ranking"), "")] * has_own_order + [
            (n, n) for n in job_columns.mark_columns(self._roster)
        ]
        self.merit = choice(tr("Merit"), merits)
        ways = [
            (tr("ask me"), "ask"),
            (tr("draw lots"), "lot"),
            (tr("take all"), "all"),
            (tr("take none"), "none"),
        ]
        has_lot = bool(lotteries.last_lot(project.rules))
        self.ties = choice(tr("Ties"), ways, "lot" if has_lot else choices and choices.ties)
        self.lot_seed = text_edit(tr("Seed"), lotteries.seed_of_lottery(project, self._roster))
        self.wishes_seed = text_edit(tr("Seed"), team_jobs.seed_of_search(project))
        self._seed_rows = {
            seed: holding(row(label(tr("Seed")), seed))
            for seed in (self.lot_seed, self.wishes_seed)
        }
        self.by_merit.setEnabled(bool(merits))
        (
            self.by_merit if merits and not (choices and choices.by == "wishes") else self.by_wishes
        ).setChecked(True)
        self._summary = label(tone="soft")
        self._refusal = label(tone="fault", wraps=True)
        self.lay_out(
            620, 560,
            row(label(tr("The choices, best first, are in")), self.columns, None),
            self.table,
            self._refusal,
            row(self._summary, None, button(tr("Paste seats"), self.paste_seats, picture="paste")),
            row(self.by_merit, self.merit, None),
            row(label(tr("On a tie for the last seat,")), self.ties,
                self._seed_rows[self.lot_seed], None, margin=4),
            row(self.by_wishes, self._seed_rows[self.wishes_seed], None),
        )  # fmt: skip
        self._typed = (
            {team.name: str(team.size) for team in top.teams} if ChoiceRules.of(top) else {}
        )
        self._list_teams()
        self.table.itemChanged.connect(self._check)
        self.by_merit.toggled.connect(self._check)
        self.ties.currentIndexChanged.connect(self._check)
        for seed in self._seed_rows:
            seed.setFixedWidth(_SEED_WIDTH)
            seed.textChanged.connect(self._check)

    def _seed(self) -> QLineEdit | None:
        """The field that counts, if anything is drawn."""
        if not self.by_merit.isChecked():
            return self.wishes_seed
        return self.lot_seed if self.ties.currentData() == "lot" else None

    def _text(self, line: int, at: int) -> str:
        item = self.table.item(line, at)
        return item.text().strip() if item else ""

    def _rows(self) -> dict[str, str]:
        return {self._text(n, NAME): self._text(n, SEATS) for n in range(self.table.rowCount())}

    def _list_teams(self) -> None:
        """A team whose seats are not known starts with an equal share."""
        named = job_columns.chosen_names(self._roster, self.columns.names, self._marks)
        demand = {fold(name): count for name, count in named.items()}
        share, typed = str(-(-len(self._roster) // max(1, len(named)))), set(map(fold, self._typed))
        teams = self._typed | {name: share for name in named if fold(name) not in typed}
        self.table.blockSignals(True)
        self.table.setRowCount(min(len(teams), _MOST_TEAMS))
        for line, (name, seats) in enumerate(list(teams.items())[:_MOST_TEAMS]):
            for at, text in enumerate((name, seats, str(demand.get(fold(name), 0)))):
                item = QTableWidgetItem(text)
                if at != NAME:
                    item.setTextAlignment(
                        Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                    )
                if at != SEATS:
                    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
                self.table.setItem(line, at, item)
        self.table.blockSignals(False)
        self._check()

    def paste_seats(self) -> None:
        text = QGuiApplication.clipboard().text()
        rows = self._rows()
        try:
            seats = pasted_seats(text, list(rows), max(0, self.table.currentRow()))
        except CutlineError as error:
            self._refusal.setText(error.problems[0].local())
            self._refusal.show()
            return
        self._typed = rows | seats
        self._list_teams()

    def _seats(self) -> dict[str, int]:
        return {name: int(text) for name, text in self._rows().items() if text.isdecimal()}

    def _check(self) -> None:
        self._refusal.hide()
        seats, wrong = (
            self._seats(),
            [n for n, text in self._rows().items() if text and not text.isdecimal()],
        )
        text = tr(
            "Seats: {seats}. Candidates: {count}.",
            seats=sum(seats.values()),
            count=len(self._roster),
        )
        self._summary.setText(
            tr("Give a whole number of seats for {names}.", names=wrong[:3]) if wrong else text
        )
        for box in (self.merit, self.ties):
            box.setEnabled(self.by_merit.isChecked())
        seed = self._seed()
        for field, holder in self._seed_rows.items():
            holder.setVisible(field is seed)
        has_seed = seed is None or bool(seed.text().strip())
        self.ok.setEnabled(bool(seats and self.columns.names) and has_seed and not wrong)

    def accept(self) -> None:
        is_by_merit = self.by_merit.isChecked()
        seed = self._seed()
        edit = partial(
            team_jobs.place_by_choice,
            columns=self.columns.names,
            seats=self._seats(),
            by="merit" if is_by_merit else "wishes",
            merit=self.merit.currentData() if is_by_merit else None,
            ties=self.ties.currentData(),
            seed=seed.text().strip() if seed else "",
        )
        if self._session.apply(tr("Place by choice"), edit):
            super().accept()
