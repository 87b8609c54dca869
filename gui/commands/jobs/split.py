"""Splitting everyone into teams that are alike."""

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from core.base.messages import tr
from core.jobs import split as job
from core.jobs.context import JobContext
from core.jobs.split import Splitting
from core.jobs.starter import has_starting_rules
from core.project.model import Project
from gui.commands.jobs.base import JobDialog, replaced_teams
from gui.state.session import Session
from gui.widgets.basic import choice, label
from gui.widgets.inputs import NamesButton, team_names, text_edit


def _teams_text(into: int | list[str]) -> str:
    return str(into) if isinstance(into, int) else ", ".join(into)


class SplitDialog(JobDialog):
    """It starts with the split that there is, or else with columns that it guesses."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Split into balanced teams"), tr("Split"))
        self._before = job.read(context)
        self._start = self._before or job.new(context)
        self.into = text_edit(tr("Teams"), _teams_text(self._start.into))
        self.into.setPlaceholderText("7A, 7B, 7C")
        self.lists = {
            "balance": self._list("balance", tr("Equal means of")),
            "spread": self._list("spread", tr("Shared out evenly")),
            "friends": self._list("friends", tr("Friends are named in")),
            "apart_from": self._list("apart_from", tr("Apart from those named in")),
            "together_with": self._list("together_with", tr("Together with those named in")),
        }
        self.boxes = {
            "apart": self._box("apart", tr("Tags to keep apart")),
            "together": self._box("together", tr("Tags to keep together")),
            "pin": self._box("pin", tr("Pinned to a team by")),
        }
        self.seed = text_edit(tr("Seed"), self._start.seed)
        form = QFormLayout()
        form.addRow(tr("How many teams, or their names"), self.into)
        for widget in (*self.lists.values(), *self.boxes.values(), self.seed):
            form.addRow(widget.accessibleName(), widget)
        hint = tr(
            "You can also pin pupils, and keep them apart or together, on the board afterwards."
        )
        self.into.textChanged.connect(self._check)
        self.seed.textChanged.connect(self._check)
        self.replaced = replaced_teams(context, is_new=self._before is None)
        self.lay_out(560, 300, form, label(hint, "soft", wraps=True), None, self.replaced)

    def _list(self, key: str, title: str) -> NamesButton:
        names = list(self.context.frame.columns)
        if key == "spread":
            own_names = set(self.context.frame.name_columns) - set(self._start.columns[key])
            names = [name for name in names if name not in own_names]
        if key == "balance" and not has_starting_rules(self.context.project):
            names += [score.name for score in self.context.rules.scores if not score.for_each]
        return NamesButton(title, names, self._start.columns[key], tr("(none)"))

    def _box(self, key: str, title: str) -> QComboBox:
        chosen = self._start.columns[key][:1]
        names = dict.fromkeys([*self.context.frame.columns, *chosen])
        options = [(tr("(none)"), ""), *((name, name) for name in names)]
        return choice(title, options, "".join(chosen))

    def _into(self) -> int | list[str] | None:
        """A name in the rules may have a comma in it, so untouched text is not read again."""
        if self.into.text() == _teams_text(self._start.into):
            return self._start.into
        return team_names(self.into.text())

    def _check(self) -> None:
        self.ok.setEnabled(bool(self._into() and self.seed.text().strip()))

    def edit(self, context: JobContext) -> Project:
        columns = {key: list(button.names) for key, button in self.lists.items()}
        for key, box in self.boxes.items():
            columns[key] = [box.currentData()] if box.currentData() else []
        into = self._into()
        assert into
        return job.write(context, self._before, Splitting(into, columns, self.seed.text().strip()))
