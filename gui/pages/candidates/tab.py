"""The Candidates tab: the roster as it was read."""

from core.base import arrays
from core.base.entrants import EntrantRef
from core.base.messages import tr
from core.project import edits
from core.standings.result import Result
from core.tables import listing
from gui.commands.commands import Commands
from gui.pages.listed.editable import EditableTab
from gui.pages.listed.model import CandidatesModel
from gui.state.session import Session
from gui.widgets.basic import button, holding
from gui.widgets.flow import Flow


class CandidatesTab(EditableTab):
    """The roster, for editing."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, CandidatesModel(session), tr("Candidates"))
        self.model.shows_purposes = True
        self.table.enter_goes_down = True
        self._withdraw_button = button(tr("Withdraw"), self.withdraw)
        self._remove_button = button(tr("Remove…"), self.remove)
        buttons = Flow()
        self.bar.addWidget(holding(buttons))
        buttons.addWidget(button(tr("Add candidate"), self.add, picture="plus"))
        buttons.addWidget(button(tr("Add column…"), self.add_column, picture="plus"))
        buttons.addWidget(self._withdraw_button)
        buttons.addWidget(self._remove_button)
        session.selected.connect(self._name_buttons)

    def _name_buttons(self) -> None:
        result = self.session.result
        ids = [entrant.id for entrant in self.session.selection]
        are_withdrawn = bool(result and ids and result.withdrawn.issuperset(ids))
        self._withdraw_button.setText(tr("Reinstate") if are_withdrawn else tr("Withdraw"))
        self._withdraw_button.setEnabled(bool(ids))
        self._remove_button.setEnabled(bool(ids))

    def refresh(self, result: Result) -> None:
        roster = result.roster
        columns = [listing.row_column(roster)]
        columns += [listing.cell_column(roster, name) for name in roster.columns]
        self.table.placeholder = tr("No candidates yet. Add one, or paste rows from a spreadsheet.")
        self.arrange(result, roster, columns, arrays.indices(len(roster)))
        self._name_buttons()

    def add(self) -> None:
        assert self.session.project
        newcomer = EntrantRef(self.session.project.rules.top.name, self.session.project.next_id)
        if self.session.apply(tr("Add candidate"), edits.add_candidates):
            self.go_to(newcomer)

    def add_column(self) -> None:
        from core.jobs.context import context_of
        from gui.commands.new_column import NewColumnDialog

        self.session.finish_typing.emit()
        result = self.session.result
        assert result
        context = context_of(self.session.to_store(), result, result.roster.name)
        NewColumnDialog(self, self.session, context).open()
