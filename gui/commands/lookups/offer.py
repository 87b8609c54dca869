"""Offers a sheet of the workbook that was just opened as a look-up table."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from core.base.messages import excerpt, tr
from core.intake.lookup_proposal import sheet_to_offer
from core.project.model import Project
from gui.state.session import Session
from gui.widgets.notices import Notices

_TOPIC = "look-up sheet"


class SheetOffer(QObject):
    """It stands until the work uses the sheet, and returns after an undo."""

    def __init__(
        self,
        parent: QObject,
        session: Session,
        notices: Notices,
        add_files: Callable[[Sequence[str]], None],
    ) -> None:
        super().__init__(parent)
        assert session.project
        self._session = session
        self._notices = notices
        self._opening = session.openings
        self._path = session.project.tables[0].origin.path
        self._add = partial(add_files, [self._path])
        self._sheet: str | None = None
        self._is_told = False
        session.edited.connect(self._follow)
        session.closed.connect(self._follow)
        work = partial(sheet_to_offer, session.project)
        session.worker.submit(self, "find", work, self._keep_sheet)

    def _keep_sheet(self, sheet: str | None) -> None:
        self._sheet = sheet
        self._follow()

    def _follow(self) -> None:
        project = self._session.project
        if project is None or self._session.openings != self._opening:
            self._withdraw()
            self.deleteLater()
        elif self._is_in_use(project):
            self._withdraw()
        elif self._sheet and not self._is_told:
            self._is_told = True
            text = tr("The sheet “{name}” seems to be a look-up table.", name=excerpt(self._sheet))
            self._notices.tell(_TOPIC, text, offers=[(tr("Add the table…"), self._add)])

    def _is_in_use(self, project: Project) -> bool:
        """As a table, as a scale of words or by formulas. Last term's table is not this sheet."""
        if project.lookup_tables:
            return any(table.origin.path == self._path for table in project.lookup_tables)
        return bool(project.rules.words or project.rules.replaced_columns)

    def _withdraw(self) -> None:
        if self._is_told:
            self._is_told = False
            self._notices.dismiss(_TOPIC)
