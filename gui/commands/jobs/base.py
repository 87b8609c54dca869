"""What the jobs' dialogs share."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QWidget

from core.base.messages import excerpt, some_things, tr
from core.base.problems import CutlineError
from core.jobs.context import JobContext
from core.project.model import Project
from gui.state.session import Session
from gui.widgets.basic import Item, choice, label, literal, tip
from gui.widgets.dialog import Dialog

_LONGEST_NAME = 40


class JobDialog(Dialog):
    """A subclass fills its inputs from its job's `read`, and hands them to its `write` in `edit`.

    The registry makes a subclass with the parent, the session, the context, and the column whose
    menu opened it, or ''. If `edit` changes nothing, no undo step is made.
    """

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, title: str, action: str
    ) -> None:
        """`action` is the text of the main button."""
        super().__init__(parent, title, action)
        self.session = session
        self.context = context
        self.refusal = label(tone="fault", wraps=True)

    def edit(self, context: JobContext) -> Project:
        """The project as the dialog now has it. A `CutlineError` is shown in the dialog."""
        raise NotImplementedError

    def standing_to_show(self, changed: Project) -> int:
        """The number of the standing that shows what the job did."""
        return self.context.project.rules.standings.index(self.context.rules)

    def lay_out(self, width: int, height: int, *items: Item) -> None:
        super().lay_out(width, height, *items, self.refusal)
        self.refusal.hide()

    def refuse(self, error: CutlineError) -> None:
        self.refusal.setText(error.problems[0].local())
        self.refusal.show()

    def name_button(self, is_new: bool) -> None:
        self.ok.setText(tr("Add") if is_new else tr("OK"))

    def accept(self) -> None:
        project = self.session.to_store()
        try:
            changed = self.edit(replace(self.context, project=project))
        except CutlineError as error:
            self.refuse(error)
            return
        if changed is not project:
            self.session.apply(self.windowTitle(), lambda _: changed)
        self.session.pick_standing(self.standing_to_show(changed))
        super().accept()


def replaced_teams(context: JobContext, is_new: bool) -> QLabel:
    """For a job that makes the teams anew. It is hidden unless the rules have others."""
    names = [excerpt(team.name, 20) for team in context.rules.teams]
    text = tr(
        "This replaces the rules for the present teams: {names}.",
        names=some_things(names[:5], len(names)),
    )
    warning = label(text, "warning", wraps=True)
    if not (is_new and names):
        warning.hide()
    return warning


def which_to_change(names: Sequence[str], for_new: str, chosen: int) -> QComboBox:
    """For a job that the rules may have several of. The position after the last is a new one."""
    box = choice(tr("Which one"), [(name, None) for name in [*names, for_new]])
    box.setCurrentIndex(chosen)
    if not names:
        box.hide()
    return box


def tick_for(name: str) -> QCheckBox:
    tick = QCheckBox(literal(excerpt(name, _LONGEST_NAME)))
    if len(name) > _LONGEST_NAME:
        tick.setToolTip(tip(name))
    return tick


class TickForAll(QCheckBox):
    """Ticks several others at once, and shows whether all, some or none of them are ticked."""

    def __init__(self, text: str, ticks: Sequence[QCheckBox]) -> None:
        super().__init__(text)
        self._ticks = ticks
        for tick in ticks:
            tick.toggled.connect(self._follow)
        self._follow()

    def nextCheckState(self) -> None:
        is_wanted = self.checkState() != Qt.CheckState.Checked
        for tick in self._ticks:
            tick.setChecked(is_wanted)

    def _follow(self) -> None:
        ticked = sum(tick.isChecked() for tick in self._ticks)
        if ticked == 0:
            self.setCheckState(Qt.CheckState.Unchecked)
        elif ticked == len(self._ticks):
            self.setCheckState(Qt.CheckState.Checked)
        else:
            self.setCheckState(Qt.CheckState.PartiallyChecked)
