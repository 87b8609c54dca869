"""The top few of each class."""

from PySide6.QtWidgets import QFormLayout, QWidget

from core.base.messages import tr
from core.jobs import top as job
from core.jobs.context import JobContext
from core.jobs.top import Top
from core.project.model import Project
from gui.commands.jobs.derived import DerivedDialog
from gui.state.session import Session
from gui.widgets.basic import choice, label, offer
from gui.widgets.inputs import CountBox

_MOST_PLACES = 1_000_000


class TopDialog(DerivedDialog):
    """The name follows the number and the column."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        self._tops = job.read(context)
        existing = {top.name: top.within for top in self._tops}
        super().__init__(parent, session, context, tr("List the top of each"), existing, clicked)
        self._before: Top | None = None
        self.count = CountBox(minimum=1, maximum=_MOST_PLACES)
        self.count.setAccessibleName(tr("How many places"))
        self._count_in_name = 0
        self.going_by = choice(tr("Going by"))
        self._form = QFormLayout()
        for widget in (self.group, self.count, self.going_by, self.name):
            self._form.addRow(widget.accessibleName(), widget)
        hint = label(tr("Those who tie for the last place are all listed."), "soft", wraps=True)
        self.lay_out(440, 220, self.which, self._form, hint, None)
        self._fill()
        self.which.currentIndexChanged.connect(self._fill)
        self.count.valueChanged.connect(self._follow_count)
        self.name.textChanged.connect(self._check)
        self.going_by.currentIndexChanged.connect(self._check)

    def _fill(self) -> None:
        self._before = [*self._tops, None][self.which.currentIndex()]
        top = self._before or job.new(self.new_group())
        self.count.setValue(top.count)
        self._count_in_name = top.count
        self.show_name_and_group(top.name, top.within)
        offer(self.going_by, [(tr("the ranking"), ""), (top.own_rank, top.own_rank)], top.own_rank)
        self._form.setRowVisible(self.going_by, bool(top.own_rank))
        self._check()

    def _follow_count(self, count: int) -> None:
        self.replace_in_name(str(self._count_in_name), str(count))
        self._count_in_name = count

    def _check(self) -> None:
        """A rank of its own has its group in it."""
        has_own_rank = bool(self.going_by.currentData())
        if has_own_rank and self._before:
            self.group.setCurrentIndex(self.group.findData(self._before.within))
        self.group.setDisabled(has_own_rank)
        self.ok.setEnabled(bool(self.name.text().strip()))

    def edit(self, context: JobContext) -> Project:
        top = Top(
            self.name.text().strip(),
            self.group.currentData(),
            self.count.value(),
            self.going_by.currentData(),
        )
        return job.write(context, self._before, top)
