"""The Candidates tab: the roster as it was read."""

from functools import partial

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
from gui.widgets.basic import button
from gui.widgets.dialog import ask_text


class CandidatesTab(EditableTab):
    """The roster, for editing."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, CandidatesModel(session), tr("Candidates"))
        self.model.shows_purposes = True
        self.table.enter_goes_down = True
        self.bar.addWidget(button(tr("Add candidate"), self.add, picture="plus"))
        self._for_selection = [
            button(tr("Withdraw"), self.withdraw),
            button(tr("Remove…"), self.remove),
        ]
        for one in self._for_selection:
            self.bar.addWidget(one)
        session.selected.connect(self._name_buttons)

    def _name_buttons(self) -> None:
        result, ids = self.session.result, [one.id for one in self.session.selection]
        is_back = bool(result and ids and result.withdrawn.issuperset(ids))
        self._for_selection[0].setText(tr("Reinstate") if is_back else tr("Withdraw"))
        for one in self._for_selection:
            one.setEnabled(bool(ids))

    def refresh(self, result: Result) -> None:
        columns = [listing.cell_column(result.roster, name) for name in result.roster.columns]
        self.table.placeholder = tr("No candidates yet. Add one, or paste rows from a spreadsheet.")
        self.arrange(
            result,
            result.roster,
            [listing.row_column(result.roster), *columns],
            arrays.indices(len(result.roster)),
        )
        self._name_buttons()

    def add(self) -> None:
        assert self.session.project
        new = EntrantRef(self.session.project.rules.top.name, self.session.project.next_id)
        if self.session.apply(tr("Add candidate"), edits.add_candidates):
            self.go_to(new)

    def add_column(self) -> None:
        def add(name: str) -> None:
            self.session.apply(tr("Add column"), partial(edits.add_column, name=name))

        ask_text(self, tr("Add column"), tr("The column's name:"), "", add)
