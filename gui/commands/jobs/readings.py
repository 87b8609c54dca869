"""Combines a row for each reading into a ranking of applicants."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from core.base.messages import excerpt, tr
from core.jobs import readings as job
from core.jobs.context import JobContext
from core.jobs.evening import Evenness
from core.jobs.readings import Readings
from core.project.model import Project
from core.rules.panel import panel_of
from gui.commands.jobs.base import JobDialog
from gui.state.session import Session
from gui.widgets.basic import choice, label
from gui.widgets.inputs import CountBox, NamesButton

_MOST_SEATS = 1_000_000


def _seats(name: str, count: int, column: str) -> CountBox:
    """Seats that come from a column stay so, until a number is put in its place."""
    box = CountBox(minimum=0, maximum=max(_MOST_SEATS, count), value=count)
    box.setAccessibleName(name)
    box.setSpecialValueText(tr("from “{name}”", name=excerpt(column)) if column else tr("none"))
    return box


class ReadingsDialog(JobDialog):
    """The columns, the tick for evening out, and the seats."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Combine the readings"), tr("Add"))
        self._before = job.read(context)
        self._start = self._before or job.new(context)
        start = self._start
        names = dict.fromkeys([*context.frame.columns, start.applicant, start.reader])
        columns = [(name, name) for name in names]
        self.applicant = choice(tr("Who is read"), columns, start.applicant)
        self.reader = choice(tr("Who reads"), columns, start.reader)
        self.criteria = NamesButton(
            tr("Marks to add up"), job.possible_criteria(context), start.criteria, tr("none")
        )
        directions = [(tr("highest first"), True), (tr("lowest first"), False)]
        self.direction = choice(tr("Ranked by the mean"), directions, start.is_descending)
        self.evens_out = QCheckBox(tr("Even out the readers"))
        self.evens_out.setChecked(start.evenness is not Evenness.NONE)
        awards_column, waiting_column = job.seat_columns(context)
        self.awards = _seats(tr("Awards"), start.awards, awards_column)
        self.waiting = _seats(tr("Waiting list"), start.waiting, waiting_column)
        self.name_button(is_new=self._before is None)
        self._lay_out()

    def _lay_out(self) -> None:
        form = QFormLayout()
        columns = (self.applicant, self.reader, self.criteria)
        for widget in (*columns, self.direction, self.awards, self.waiting):
            form.addRow(widget.accessibleName(), widget)
        lead = tr("Applicants are ranked by the mean of their readings, however many they have.")
        hint = tr(
            "A harsh reader's marks get better, and a lenient reader's get worse. To see by how "
            "much, and who would move, open Readers in the Charts tab."
        )
        self.lay_out(
            520,
            350,
            label(lead, wraps=True),
            form,
            self.evens_out,
            label(hint, "soft", wraps=True),
            None,
        )

    def _evenness(self) -> Evenness:
        if not self.evens_out.isChecked():
            return Evenness.NONE
        if self._start.evenness is Evenness.NONE:
            return Evenness.WHOLE_PANEL
        return self._start.evenness

    def edit(self, context: JobContext) -> Project:
        readings = Readings(
            self.applicant.currentData(),
            self.reader.currentData(),
            tuple(self.criteria.names),
            self._evenness(),
            self.awards.value(),
            self.waiting.value(),
            self.direction.currentData(),
        )
        return job.write(context, self._before, readings)

    def standing_to_show(self, changed: Project) -> int:
        panel = panel_of(changed.rules)
        assert panel
        return changed.rules.standings.index(panel.applicants)
