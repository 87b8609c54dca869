"""Offers the formulas of the open workbook. Nothing that reads them is loaded until then."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.base.problems import CutlineError
from gui.state.session import Session
from gui.widgets.basic import button
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from core.auditing.reviewing import Review
    from core.project.model import Project

_TOPIC = "formulas"
_Files = frozenset[tuple[str, tuple[int, int] | None]]
"""The path and the stamp of each."""


def _files_with_formulas(project: "Project | None") -> _Files:
    origins = [table.origin for table in project.tables if table.has_formulas] if project else []
    if project is None or len(set(project.sources)) > 1:
        return frozenset()
    return frozenset((origin.path, origin.stamp) for origin in origins if origin.path)


def _review(project: "Project") -> "Review":
    from core.auditing.reviewing import review

    return review(project)


class SheetFormulas(QObject):
    """The offer stands while the user has chosen no rules, and returns after an undo.

    Under rules that came from formulas, it is an offer to check a sheet that is new or changed.
    """

    used = Signal()
    """The formulas were taken over, and their first result is in."""

    def __init__(self, window: QWidget, session: Session, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._notices = notices
        self._checked = _files_with_formulas(session.project)
        """Those that the user has seen in the dialog. A changed language forgets which they are."""
        self._offered: tuple[int, _Files, bool] | None = None
        session.edited.connect(self._follow)
        session.closed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        project = self._session.project
        files = _files_with_formulas(project)
        wanted = None
        if project and files:
            is_new = project.are_rules_guessed or project.rules.is_builtin
            if is_new or (project.rules.replaced_columns and files != self._checked):
                wanted = (self._session.openings, files, is_new)
        if wanted == self._offered:
            return
        self._offered = wanted
        self._notices.dismiss(_TOPIC)
        if wanted:
            self._offer(is_new=wanted[-1])

    def _offer(self, is_new: bool) -> None:
        """The notice stays when its button is pressed, as the user may cancel."""
        if is_new:
            text = tr("This sheet has formulas. Cutline can take them over, and check them.")
            offer = button(tr("Use the sheet's formulas…"), self.ask, "main")
        else:
            text = tr("The rules count, and not what this sheet works out. The two may differ.")
            offer = button(tr("Check the sheet…"), self.ask)
        line = self._notices.tell(_TOPIC, text).line
        line.insertWidget(line.count() - 1, offer)

    def ask(self) -> None:
        """Read and check the formulas, and then show them."""
        session = self._session
        session.finish_typing.emit()
        self._notices.dismiss("error")
        project = session.project
        opening = session.openings
        assert project

        def show(review: "Review") -> None:
            from gui.commands.formulas.dialog import FormulasDialog

            if session.project is project:
                FormulasDialog(self._window, session, review, self._note_use).open()
            elif session.openings == opening:  # edited meanwhile
                self.ask()

        session.worker.submit(self, "review", partial(_review, project), show, self._refuse)

    def _note_use(self) -> None:
        self._checked = _files_with_formulas(self._session.project)
        self._follow()
        if not self._session.is_fresh:
            self._session.changed.connect(self.used, Qt.ConnectionType.SingleShotConnection)

    def _refuse(self, error: CutlineError) -> None:
        self._notices.refuse(error, tr("The formulas cannot be used. Your work is as it was."))
