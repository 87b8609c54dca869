"""The placing dialog's columns of choices, and what their headers and cells are read as."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.base.messages import excerpt, some_things, tr
from core.jobs.choice_columns import count_without_choices, hold_numbers, look_like_a_grid
from core.jobs.choice_headers import best_first, teams_of_grid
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
        self.timetable: Timetable | None = None
        columns = self.names
        if self.is_grid:
            teams = teams_of_grid(self.names) or self._columns_of_teams()
            self._demand = {team: self._times_filled(column) for column, team in teams.items()}
            columns = list(teams)
        else:
            self._demand = chosen_names(self._frame, self.names, self._blank_marks)
            self.timetable = timetable_in(self._frame, self.names, self._blank_marks)
        self.silent = count_without_choices(self._frame, columns, self._blank_marks)
        """How many chose nothing."""
        self.changed.emit()

    def _columns_of_teams(self) -> dict[str, str]:
        return {self._frame.find(team) or team: team for team in self._teams_in_rules}

    def _times_filled(self, column: str) -> int:
        return sum(chosen_names(self._frame, [column], self._blank_marks).values())

    def teams(self, with_slots: bool) -> dict[str, SlottedTeam]:
        if with_slots and self.timetable:
            return self.timetable.teams(self._teams_in_rules)
        return {name: SlottedTeam(name, "", count) for name, count in self._demand.items()}

    def renames(self, with_slots: bool) -> dict[str, dict[str, str]]:
        return self.timetable.renames(self.teams(with_slots)) if self.timetable else {}

    def put_firsts_first(self) -> None:
        self.button.put_in_order(best_first(self.names))

    def about_slots(self, are_used: bool) -> str:
        """What is proposed, for columns that have a timetable."""
        assert self.timetable
        slots = _some(list(self.timetable.columns))
        if not are_used:
            return tr("The headers seem to name slots: {slots}.", slots=slots)
        text = tr("The slots are taken from the headers: {slots}.", slots=slots)
        parted = [name for names in self.renames(with_slots=True).values() for name in names]
        if parted:
            text += " " + tr(
                "What is chosen in several slots becomes a team in each, and is renamed in the "
                "choices: {names}.",
                names=_some(list(dict.fromkeys(parted))),
            )
        return text
