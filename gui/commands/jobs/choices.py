"""Placing by choice: which columns hold the choices, the teams and their seats, and by what."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QLineEdit, QRadioButton, QTableWidgetItem, QWidget

from core.base.messages import excerpt, tr
from core.base.names import fold
from core.base.problems import CutlineError
from core.jobs import choices as job
from core.jobs.choices import LOT, Placing
from core.jobs.chosen_names import chosen_names, misspellings
from core.jobs.context import JobContext
from core.project.model import Project
from gui.commands.jobs.base import JobDialog, replaced_teams
from gui.commands.jobs.pasted_seats import pasted_seats
from gui.commands.jobs.seats_table import SeatsTable
from gui.state.session import Session
from gui.widgets.basic import button, choice, clear, column, holding, label, literal, row
from gui.widgets.inputs import NamesButton, text_edit

_SEED_WIDTH = 100
_MOST_CORRECTIONS = 6
"""Any further ones are offered when the dialog is opened again."""


class ChoicesDialog(JobDialog):
    """The teams are those that the rules have, and whatever else the columns name."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Place by choice"), tr("Fill the teams"))
        self._before = job.read(context)
        start = self._before or job.new(context)
        self._is_grid = self._before is not None and not self._before.columns
        nothing = tr("a column for each team") if self._is_grid else tr("(none)")
        names = list(context.frame.columns)
        self.columns = NamesButton(tr("Choices"), names, start.columns, nothing)
        self._make_table(start)
        self._make_ways(start)
        paste = button(tr("Paste seats"), self.paste_seats, picture="paste")
        on_a_tie = label(tr("On a tie for the last seat,"))
        self.lay_out(
            620, 560,
            row(label(tr("The choices, best first, are in")), self.columns, None),
            self.table,
            self._corrections,
            row(self._summary, None, paste),
            row(self.by_merit, self.merit, None),
            row(on_a_tie, self.ties, self._seed_rows[self.lot_seed], None, margin=4),
            row(self.by_wishes, self._seed_rows[self.wishes_seed], None),
            replaced_teams(context, is_new=self._before is None),
        )  # fmt: skip
        self._list_teams()
        self.columns.changed.connect(self._list_teams)
        self.table.itemChanged.connect(self._note_seats)
        self.by_merit.toggled.connect(self._check)
        self.ties.currentIndexChanged.connect(self._check)

    def _make_table(self, start: Placing) -> None:
        self.table = SeatsTable()
        self._typed = {name: str(size) for name, size in start.seats.items()}
        self._summary = label(tone="soft")
        self._corrections = column(spacing=2)
        self._meant: dict[str, str] = {}
        self.correction_ticks: dict[str, QCheckBox] = {}
        paste = QShortcut(QKeySequence.StandardKey.Paste, self.table, self.paste_seats)
        paste.setContext(Qt.ShortcutContext.WidgetShortcut)

    def _make_ways(self, start: Placing) -> None:
        self.by_merit = QRadioButton(tr("By merit, going by"))
        self.by_wishes = QRadioButton(tr("By wishes alone, as early as can be for all"))
        merits = [(name or tr("the ranking"), name) for name in job.merits(self.context)]
        self.merit = choice(tr("Merit"), merits, start.merit)
        self.by_merit.setEnabled(bool(merits) or start.by == "merit")
        self.by_merit.setChecked(start.by == "merit")
        self.by_wishes.setChecked(start.by == "wishes")
        ways = [
            (tr("ask me"), "ask"),
            (tr("draw lots"), LOT),
            (tr("take all"), "all"),
            (tr("take none"), "none"),
        ]
        self.ties = choice(tr("Ties"), ways, start.ties)
        self.lot_seed = text_edit(tr("Seed"), start.lot_seed)
        self.wishes_seed = text_edit(tr("Seed"), start.wishes_seed)
        self._seed_rows = {}
        for seed in (self.lot_seed, self.wishes_seed):
            seed.setFixedWidth(_SEED_WIDTH)
            seed.textChanged.connect(self._check)
            self._seed_rows[seed] = holding(row(label(tr("Seed")), seed))

    def _seed(self) -> QLineEdit | None:
        """The field that counts, if anything is drawn."""
        if not self.by_merit.isChecked():
            return self.wishes_seed
        return self.lot_seed if self.ties.currentData() == LOT else None

    def _list_teams(self) -> None:
        """In a new placing each name starts with an equal share, unless it looks misspelt."""
        frame = self.context.frame
        marks = self.context.project.rules.blank_marks
        demand = chosen_names(frame, self.columns.names, marks)
        if self._is_grid and not self.columns.names:
            for name in self._typed:
                demand[name] = sum(chosen_names(frame, [frame.find(name) or ""], marks).values())
        self._meant = misspellings(demand, [name for name, text in self._typed.items() if text])
        share = ceil(len(frame) / max(1, len(demand) - len(self._meant)))
        seats = dict(self._typed)
        known = set(map(fold, seats))
        for name in demand:
            if fold(name) not in known:
                seats[name] = "" if self._before or name in self._meant else str(share)
        self.table.show_teams(seats, demand)
        self._offer_corrections()
        self._check()

    def _offer_corrections(self) -> None:
        clear(self._corrections)
        self.correction_ticks = {}
        for typed, meant in list(self._meant.items())[:_MOST_CORRECTIONS]:
            text = tr(
                "“{typed}” looks misspelt. Correct it to “{meant}”",
                typed=excerpt(typed, 24),
                meant=excerpt(meant, 24),
            )
            self.correction_ticks[typed] = QCheckBox(literal(text))
            self._corrections.addWidget(self.correction_ticks[typed])

    def _note_seats(self, item: QTableWidgetItem) -> None:
        name = list(self.table.typed())[item.row()]
        self._typed[name] = item.text().strip()
        self._check()

    def paste_seats(self) -> None:
        text = QGuiApplication.clipboard().text()
        typed = self.table.typed()
        try:
            seats = pasted_seats(text, list(typed), max(0, self.table.currentRow()))
        except CutlineError as error:
            self.refuse(error)
            return
        self._typed = typed | seats
        self._list_teams()

    def _check(self) -> None:
        self.refusal.hide()
        seats = self.table.seats()
        mistyped = self.table.mistyped()
        count = len(self.context.frame)
        text = tr("Seats: {seats}. Candidates: {count}.", seats=sum(seats.values()), count=count)
        if mistyped:
            text = tr("Give a whole number of seats for {names}.", names=mistyped[:3])
        self._summary.setText(text)
        for typed, tick in self.correction_ticks.items():
            tick.setEnabled(typed not in seats)
        self.merit.setEnabled(self.by_merit.isChecked())
        self.ties.setEnabled(self.by_merit.isChecked())
        seed = self._seed()
        for field, holder in self._seed_rows.items():
            holder.setVisible(field is seed)
        has_seed = seed is None or bool(seed.text().strip())
        has_columns = self._is_grid or bool(self.columns.names)
        self.ok.setEnabled(bool(seats) and has_columns and has_seed and not mistyped)

    def edit(self, context: JobContext) -> Project:
        corrections = {}
        for typed, tick in self.correction_ticks.items():
            if tick.isChecked() and tick.isEnabled():
                corrections[typed] = self._meant[typed]
        placing = Placing(
            columns=tuple(self.columns.names),
            seats=self.table.seats(),
            by="merit" if self.by_merit.isChecked() else "wishes",
            merit=self.merit.currentData() or job.THE_RANKING,
            ties=self.ties.currentData(),
            lot_seed=self.lot_seed.text().strip(),
            wishes_seed=self.wishes_seed.text().strip(),
            corrections=corrections,
        )
        return job.write(context, self._before, placing)
