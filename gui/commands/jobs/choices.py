"""Placing by choice: which columns hold the choices, by what, and the teams with their terms."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from core.base.messages import excerpt, tr
from core.base.names import fold
from core.base.problems import CutlineError
from core.jobs import choices as job
from core.jobs.choices import Placing
from core.jobs.context import JobContext
from core.jobs.placed_teams import SharedSeats, Terms
from core.project.model import Project
from gui.commands.jobs.base import JobDialog, replaced_teams
from gui.commands.jobs.chosen_columns import ChosenColumns
from gui.commands.jobs.pasted_seats import pasted_terms
from gui.commands.jobs.placing_notes import lost_by_merit, seats_and_candidates, take_fault
from gui.commands.jobs.placing_ways import PlacingWays
from gui.commands.jobs.seats_table import SEATS, SeatsTable, SetForMany
from gui.commands.jobs.shared_seats import SharedSeatsLines
from gui.commands.jobs.typed_teams import Typed, TypedTeams, is_count
from gui.state.session import Session
from gui.widgets.basic import button, clear, column, label, literal, row, set_tone
from gui.widgets.dialog import ask_text
from gui.widgets.notices import Banner

_MOST_CORRECTIONS = 6
"""Any further ones are offered when the dialog is opened again."""


class ChoicesDialog(JobDialog):
    """Whatever changes, `_list_teams` or `_show_teams` brings all the rest up to date."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Place by choice"), tr("Fill the teams"))
        self._before = job.read(context)
        start = self._before or job.new(context)
        is_new = self._before is None
        self._teams = TypedTeams(start.teams, len(context.frame), is_new)
        self._uses_slots = any(terms.slot for terms in start.teams.values())
        """Whether to take slots from the headers, if they name any."""
        self._per_slot = start.per_slot
        self.columns = ChosenColumns(context, start)
        self.ways = PlacingWays(start, job.merits(context))
        self.rooms = SharedSeatsLines(start.shared)
        self._make_table()
        self.lay_out(
            780, 620,
            self.columns,
            self.ways,
            self._proposal,
            self.table,
            self._corrections,
            self.set_for_many,
            self.rooms,
            row(self._paste, self._adder, self._room_adder, None),
            self._summary,
            self._loss,
            replaced_teams(context, is_new),
        )  # fmt: skip
        if is_new and self.columns.slots:
            self._use_slots(True)
        self._list_teams()
        self.columns.changed.connect(self._list_teams)
        self.ways.changed.connect(self._list_teams)
        self.rooms.changed.connect(self._show_teams)
        self.table.typed_in.connect(self._type_in)

    def _make_table(self) -> None:
        self.table = SeatsTable()
        self.set_for_many = SetForMany(self.table)
        self._proposal = column()
        self._corrections = column(spacing=2)
        self.correction_ticks: dict[str, QCheckBox] = {}
        self._paste = button(tr("Paste seats"), self.paste_seats, picture="paste")
        self._adder = button(tr("Add a team…"), self._ask_for_team, picture="plus")
        self._room_adder = button(tr("Share a room"), self._add_room, picture="plus")
        self._summary = label(tone="soft", wraps=True)
        self._loss = label(tone="warning", wraps=True)
        paste = QShortcut(QKeySequence.StandardKey.Paste, self.table, self.paste_seats)
        paste.setContext(Qt.ShortcutContext.WidgetShortcut)

    @property
    def _has_slots(self) -> bool:
        return self._uses_slots and self.ways.is_by_wishes

    def _use_slots(self, is_wanted: bool) -> None:
        self._uses_slots = self._per_slot = is_wanted
        self._teams.forget_slots()
        self.columns.put_firsts_first()
        self.ways.take.setValue(len(self.columns.slots) if is_wanted else 1)
        self._list_teams()

    def _list_teams(self) -> None:
        self._teams.list_chosen(self.columns.teams(self._has_slots))
        self._propose_slots()
        self._offer_corrections()
        self._show_teams()

    def _propose_slots(self) -> None:
        """Once the rules have the slots, there is news only if choices are to be renamed."""
        clear(self._proposal)
        if not (self.ways.is_by_wishes and self.columns.slots):
            return
        are_in_rules = self._before and any(terms.slot for terms in self._before.teams.values())
        if are_in_rules and self._uses_slots and not self.columns.renames(with_slots=True):
            return
        title = tr("Do not use them") if self._uses_slots else tr("Use them")
        offer = (title, partial(self._use_slots, not self._uses_slots))
        text = self.columns.about_slots(self._uses_slots)
        self._proposal.addWidget(Banner(text, "info", [offer]))

    def _offer_corrections(self) -> None:
        ticked = {typed for typed, tick in self.correction_ticks.items() if tick.isChecked()}
        clear(self._corrections)
        self.correction_ticks = {}
        for typed, meant in list(self._teams.meant.items())[:_MOST_CORRECTIONS]:
            text = tr(
                "“{typed}” looks misspelt. Correct it to “{meant}”",
                typed=excerpt(typed, 24),
                meant=excerpt(meant, 24),
            )
            self.correction_ticks[typed] = QCheckBox(literal(text))
            self.correction_ticks[typed].setChecked(typed in ticked)
            self._corrections.addWidget(self.correction_ticks[typed])

    def _type_in(self, typed: Typed) -> None:
        self._teams.type_in(typed)
        self._show_teams()

    def paste_seats(self) -> None:
        text = QGuiApplication.clipboard().text()
        names = list(self.table.typed())
        first_row = max(0, self.table.currentRow())
        try:
            typed = pasted_terms(text, names, first_row, self.table.current_term())
        except CutlineError as error:
            self.refuse(error)
            return
        self._teams.type_in(typed)
        self._list_teams()

    def _ask_for_team(self) -> None:
        ask_text(self, tr("Add a team"), tr("Team name"), "", self._add_team)

    def _add_team(self, typed_name: str) -> None:
        """It starts with the commonest number of seats. A name that is listed is only gone to."""
        name = " ".join(typed_name.split())
        if not fold(name):
            return
        if self._teams.line_of(name) is None:
            sizes = Counter(team.seats for team in self.table.rows if is_count(team.seats))
            self._type_in({name: {"seats": max(sizes, key=sizes.__getitem__, default="1")}})
        self.table.setCurrentCell(self._teams.line_of(name) or 0, SEATS)
        self.table.setFocus()

    def _add_room(self) -> None:
        """It starts with the teams that are selected, and the seats of the largest."""
        teams = [team for team in self.table.several_selected() if is_count(team.seats)]
        sizes = [int(team.seats) for team in teams or self.table.rows if is_count(team.seats)]
        self.rooms.add(SharedSeats(tuple(team.name for team in teams), max(sizes, default=0)))

    def _terms(self) -> dict[str, Terms]:
        sound = [team for team in self.table.rows if team.seats and not team.fault()]
        return {team.name: team.terms() for team in sound}

    def _show_teams(self) -> None:
        by_wishes = self.ways.is_by_wishes
        self.table.show_teams(self._teams.rows(self.ways.teams_for_each, by_wishes), by_wishes)
        seated = [team.name for team in self.table.rows if team.seats]
        self.rooms.offer_teams(seated)
        for typed, tick in self.correction_ticks.items():
            tick.setEnabled(typed not in seated)
        self.set_for_many.setVisible(by_wishes)
        self.rooms.setVisible(by_wishes and bool(self.rooms.shared))
        self._room_adder.setVisible(by_wishes)
        self._adder.setVisible(by_wishes and not self.columns.is_grid)
        self._loss.setText("" if by_wishes else lost_by_merit(self._before))
        self._loss.setVisible(bool(self._loss.text()))
        self._check()

    def _fault(self) -> str:
        """The first, as its row may be out of sight."""
        for team in self.table.rows:
            if fault := team.fault():
                return tr("“{team}”: {fault}", team=excerpt(team.name, 24), fault=fault)
        if self.ways.is_by_wishes and any(self.rooms.faults()):
            return tr("A shared room needs mending.")
        return take_fault(self._terms(), self.ways.teams_for_each)

    def _check(self) -> None:
        self.refusal.hide()
        teams = self._terms()
        fault = self._fault()
        silent = self.columns.silent if self.ways.is_by_wishes else 0
        figures = seats_and_candidates(
            teams, len(self.context.frame), self.ways.teams_for_each, silent
        )
        self._summary.setText(fault or figures)
        set_tone(self._summary, "fault" if fault else "soft")
        has_columns = self.columns.is_grid or bool(self.columns.names)
        self.ok.setEnabled(bool(teams) and has_columns and self.ways.has_seed and not fault)

    def edit(self, context: JobContext) -> Project:
        corrections = {}
        for typed, tick in self.correction_ticks.items():
            if tick.isChecked() and tick.isEnabled():
                corrections[typed] = self._teams.meant[typed]
        ways = self.ways
        placing = Placing(
            columns=tuple(self.columns.names),
            is_grid=self.columns.is_grid,
            teams=self._terms(),
            by="wishes" if ways.is_by_wishes else "merit",
            merit=ways.merit.currentData() or job.THE_RANKING,
            ties=ways.ties.currentData(),
            lot_seed=ways.lot_seed.text().strip(),
            wishes_seed=ways.wishes_seed.text().strip(),
            take=ways.take.value(),
            fills_leftover=ways.fills_leftover.isChecked(),
            shared=tuple(self.rooms.shared),
            per_slot=self._per_slot,
            corrections=corrections,
            renames=self.columns.renames(self._has_slots),
        )
        return job.write(context, self._before, placing)
