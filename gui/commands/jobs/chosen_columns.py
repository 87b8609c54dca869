"""The placing dialog's columns of choices, and what their headers and cells are read as."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.base.messages import excerpt, some_things, tr
from core.jobs.choice_columns import count_without_choices, hold_numbers, look_like_a_grid
from core.jobs.choice_headers import best_first, grid_row, grids_by_slot, teams_of_grid
from core.jobs.choices import Placing
from core.jobs.chosen_names import chosen_names
from core.jobs.context import JobContext
from core.jobs.timetable import SlottedTeam, Timetable, timetable_in
from gui.widgets.basic import choice, label, row
from gui.widgets.inputs import NamesButton

_MOST_NAMES = 4


def _some(names: Sequence[str]) -> list[object]:
    return some_things([excerpt(name, 20) for name in names[:_MOST_NAMES]], len(names))


class ChosenColumns(QWidget):
    """Whether they are a grid is asked only where they hold numbers."""

    changed = Signal()

    def __init__(self, context: JobContext, start: Placing) -> None:
        super().__init__()
        self._frame = context.frame
        self._blank_marks = context.project.rules.blank_marks
        self._teams_in_rules = list(start.teams)
        self._was_grid = start.is_grid and not start.columns
        nothing = tr("a column for each team") if self._was_grid else tr("(none)")
        self.button = NamesButton(tr("Choices"), list(self._frame.columns), start.columns, nothing)
        shapes = [(tr("that name teams"), False), (tr("that number each team"), True)]
        self.shape = choice(tr("Grid"), shapes, start.is_grid)
        lead = label(tr("The choices, best first, are in"))
        self.setLayout(row(lead, self.button, self.shape, None))
        self._read()
        self.button.changed.connect(self._pick_shape)
        self.shape.currentIndexChanged.connect(self._read)

    @property
    def names(self) -> list[str]:
        return self.button.names

    @property
    def is_grid(self) -> bool:
        return bool(self.shape.currentData()) if self.names else self._was_grid

    def _pick_shape(self) -> None:
        is_grid = look_like_a_grid(self._frame, self.names)
        self.shape.blockSignals(True)
        self.shape.setCurrentIndex(self.shape.findData(is_grid))
        self.shape.blockSignals(False)
        self._read()

    def _read(self) -> None:
        self.shape.setVisible(hold_numbers(self._frame, self.names))
        self._timetable: Timetable | None = None
        self.slots: Mapping[str, Sequence[str]] = {}
        """The columns of each slot, if the headers name several."""
        columns = self.names
        if self.is_grid:
            teams = teams_of_grid(self.names) or self._columns_of_teams()
            self._demand = {team: self._times_filled(column) for column, team in teams.items()}
            columns = list(teams)
            grids = grids_by_slot(self.names)
            self.slots = grids if len(grids) > 1 else {}
        else:
            self._demand = chosen_names(self._frame, self.names, self._blank_marks)
            self._timetable = timetable_in(self._frame, self.names, self._blank_marks)
            self.slots = self._timetable.columns if self._timetable else {}
        self.silent = count_without_choices(self._frame, columns, self._blank_marks)
        """How many chose nothing."""
        self.changed.emit()

    def _columns_of_teams(self) -> dict[str, str]:
        return {self._frame.find(team) or team: team for team in self._teams_in_rules}

    def _times_filled(self, column: str) -> int:
        return sum(chosen_names(self._frame, [column], self._blank_marks).values())

    def teams(self, with_slots: bool) -> dict[str, SlottedTeam]:
        if with_slots and self._timetable:
            return self._timetable.teams(self._teams_in_rules)
        if with_slots and self.slots:
            return self._teams_of_grids()
        return {name: SlottedTeam(name, "", count) for name, count in self._demand.items()}

    def _teams_of_grids(self) -> dict[str, SlottedTeam]:
        names = teams_of_grid(self.names)
        return {
            names[column]: SlottedTeam(grid_row(column), slot, self._demand[names[column]])
            for slot, columns in self.slots.items()
            for column in columns
        }

    def renames(self, with_slots: bool) -> dict[str, dict[str, str]]:
        return self._timetable.renames(self.teams(with_slots)) if self._timetable else {}

    def put_firsts_first(self) -> None:
        self.button.put_in_order(best_first(self.names))

    def about_slots(self, are_used: bool) -> str:
        """What is proposed, for columns that have slots."""
        slots = _some(list(self.slots))
        if not are_used:
            return tr("The headers seem to name slots: {slots}.", slots=slots)
        text = tr("The slots are taken from the headers: {slots}.", slots=slots)
        subjects = [team.subject(name) for name, team in self.teams(with_slots=True).items()]
        if parted := list(dict.fromkeys(filter(None, subjects))):
            text += " " + tr(
                "Offered in several slots, and so a team in each: {names}.", names=_some(parted)
            )
            text += " " + tr("Nobody gets one of those twice.")
        return text
