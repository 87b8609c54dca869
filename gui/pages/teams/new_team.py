"""Asks for a standing's first team."""

from PySide6.QtWidgets import QFormLayout, QWidget

from core.base import limits
from core.base.messages import tr
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import StandingRules
from gui.state.session import Session
from gui.widgets.basic import label
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import CountBox, text_edit

_USUAL_SEATS = 4


class NewTeamDialog(Dialog):
    """Adds a `[[team]]` with a name and seats, which is filled from the top of the ranking."""

    def __init__(self, parent: QWidget, session: Session, rules: StandingRules) -> None:
        super().__init__(parent, tr("Add a team"), tr("Add"))
        self._session = session
        self._path = (*rules.path, "team")
        self.name = text_edit(tr("Team name"), tr("Team"))
        self.name.selectAll()
        self.name.textChanged.connect(self._check)
        self.seats = CountBox(minimum=1, maximum=limits.CANDIDATES, value=_USUAL_SEATS)
        self.seats.setAccessibleName(tr("Seats"))
        fields = QFormLayout()
        fields.addRow(tr("Team name"), self.name)
        fields.addRow(tr("Seats in each group") if rules.group_by else tr("Seats"), self.seats)
        hint = tr(
            "The seats go to those at the top of the ranking. You can add reserves and quotas in "
            "the Rules tab."
        )
        self.lay_out(400, 180, fields, label(hint, "soft", wraps=True))

    def _check(self) -> None:
        self.ok.setEnabled(bool(self.name.text().strip()))

    def _with_team(self, project: Project) -> Project:
        team = {"name": self.name.text().strip(), "size": self.seats.value()}
        source = editing.with_item(project.rules.source, self._path, team)
        return edits.change_rules(project, source)

    def accept(self) -> None:
        if self._session.apply(tr("Add a team"), self._with_team):
            super().accept()
