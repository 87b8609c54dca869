"""Offers the formulas of the open workbook. Nothing that reads them is loaded until then."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from core.base.doubt_kinds import DoubtKind
from core.base.messages import tr
from core.base.problems import CutlineError
from gui.state.session import Session
from gui.widgets.basic import button
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from core.auditing.reviewing import Review
    from core.project.model import Project
    from core.standings.result import Result

_TOPIC = "formulas"
_File = tuple[str, tuple[int, int] | None]
"""Its path and its stamp."""


def _paths(project: "Project") -> list[str]:
    return list(dict.fromkeys(table.origin.path for table in project.tables))


def _files_with_formulas(project: "Project | None") -> list[_File]:
    """Several count only under rules that came from formulas, and if each has its own people."""
    if project is None:
        return []
    if len(_paths(project)) > 1 and (project.rules.key or not project.rules.replaced_columns):
        return []
    origins = [table.origin for table in project.tables if table.has_formulas]
    return list(dict.fromkeys((origin.path, origin.stamp) for origin in origins if origin.path))


def _review(project: "Project", path: str) -> "Review":
    from core.auditing.reviewing import review

    return review(project, path)


def _has_row_in_doubt(result: "Result", review: "Review") -> bool:
    """One without formulas, such as of maxima. As a candidate's, no formula could read it."""
    lines = {doubt.place.line for doubt in result.doubts if doubt.kind is DoubtKind.ROW}
    columns = (column for sheet in review.survey.sheets for column in sheet.formula_columns)
    return any(row + 1 in lines for column in columns for row in column.typed_rows)


class _Checks(QObject):
    """What has been checked. The session holds it, as a change of language makes a new window."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.opening = session.openings
        self.checked: set[_File] = set()
        """The files that need no notice."""
        self.tried: set[_File] = set()
        """Those that were checked unasked, which happens once."""
        self.decided: set[object] = set()
        """What the user has answered or seen in the dialog, so that it opens only for news."""

    def start_anew(self, opening: int) -> None:
        self.opening = opening
        self.checked, self.tried, self.decided = set(), set(), set()


class SheetFormulas(QObject):
    """The offer stands while the user has chosen no rules, and returns after an undo.

    Under rules that came from formulas, each new or changed file is checked unasked, and the
    dialog opens if there is something new to decide.
    """

    used = Signal()
    """The formulas were taken over, and their first result is in."""

    def __init__(self, window: QWidget, session: Session, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._notices = notices
        self._opening = session.openings
        self._checks = session.findChild(_Checks) or _Checks(session)
        self._turn = 0
        self._offered: tuple[_File, bool] | None = None
        session.edited.connect(self._follow)
        session.closed.connect(self._follow)
        self._follow()

    def _unchecked(self) -> list[_File]:
        files = _files_with_formulas(self._session.project)
        return [file for file in files if file not in self._checks.checked]

    def _wanted(self) -> tuple[_File, bool] | None:
        """The file to tell of, and whether its formulas would be the first rules."""
        project = self._session.project
        files = _files_with_formulas(project)
        if not (project and files):
            return None
        if project.are_rules_guessed or project.rules.is_builtin:
            return files[0], True
        unchecked = self._unchecked() if project.rules.replaced_columns else []
        return (unchecked[0], False) if unchecked else None

    def _follow(self) -> None:
        if self._opening != self._session.openings:
            self._opening = self._session.openings
            if self._checks.opening != self._opening:
                self._checks.start_anew(self._opening)
            self._offered = None
            self._notices.dismiss(_TOPIC)
        wanted = self._wanted()
        if wanted == self._offered:
            return
        self._offered = wanted
        self._notices.dismiss(_TOPIC)
        if wanted:
            self._offer(*wanted)

    def _offer(self, file: _File, is_new: bool) -> None:
        """The notice stays when its button is pressed, as the user may cancel."""
        if is_new:
            text = tr("This sheet has formulas. Cutline can take them over, and check them.")
            offer = button(tr("Use the sheet's formulas…"), self.ask, "main")
        else:
            text = tr(
                "Your rules count, and not what {file} works out. The two may differ.",
                file=PurePath(file[0]).name,
            )
            offer = button(tr("Check the sheet…"), self.ask)
        line = self._notices.tell(_TOPIC, text).line
        line.insertWidget(line.count() - 1, offer)
        if not is_new and file not in self._checks.tried:
            self._checks.tried.add(file)
            self._look_at(file[0], self._show_if_needed, lambda _: None)

    def _look_at(
        self, path: str, show: Callable[["Review"], None], fail: Callable[[CutlineError], None]
    ) -> None:
        session = self._session
        project = session.project
        opening = session.openings
        assert project

        def done(review: "Review") -> None:
            if session.project is project:
                show(review)
            elif session.project and session.openings == opening:  # edited meanwhile
                self._look_at(path, show, fail)

        session.worker.submit(self, "review", partial(_review, project, path), done, fail)

    def ask(self) -> None:
        """Read and check the formulas, and then show them. Several files take turns."""
        self._session.finish_typing.emit()
        self._notices.dismiss("error")
        project = self._session.project
        assert project
        path = ""
        if project.rules.replaced_columns and len(_paths(project)) > 1:
            paths = _paths(project)
            unchecked = self._unchecked()
            path = unchecked[0][0] if unchecked else paths[self._turn % len(paths)]
            self._turn += not unchecked
        self._look_at(path, self._show, self._refuse)

    def _matters(self, review: "Review") -> set[object]:
        from core.auditing.taking_over import matters_to_decide

        assert self._session.project
        return matters_to_decide(self._session.project, review)

    def _drop_needless_warnings(self, review: "Review") -> None:
        """As part of the step that read the file, which warned anew of its rows of weights."""
        from core.adopting.known_rows import without_warnings_of_known_rows

        session = self._session
        drop = partial(without_warnings_of_known_rows, survey=review.survey)
        if session.project and session.can_amend and drop(session.project) is not session.project:
            session.amend(drop)

    def _show_if_needed(self, review: "Review") -> None:
        """Behind another dialog, or once the check was undone, it is left to the notice."""
        self._drop_needless_warnings(review)
        if self._matters(review) <= self._checks.decided:
            self._note_checked(review)
        elif self._offered and not self._offered[1] and not QApplication.activeModalWidget():
            self._show(review)

    def _show(self, review: "Review") -> None:
        from gui.commands.formulas.dialog import FormulasDialog

        if self._session.result and _has_row_in_doubt(self._session.result, review):
            text = tr("First answer the question about a row, below. The formulas depend on it.")
            self._notices.tell("error", text, "warning")
            return
        used = partial(self._note_use, review, self._matters(review))
        FormulasDialog(self._window, self._session, review, used).open()

    def _note_checked(self, review: "Review") -> None:
        files = _files_with_formulas(self._session.project)
        self._checks.checked |= {file for file in files if review.path in ("", file[0])}
        self._follow()

    def _note_use(self, review: "Review", matters: set[object]) -> None:
        self._session.worker.drop(self, "review")  # the new rules began a check of this very file
        self._checks.decided |= matters
        self._note_checked(review)
        if not self._session.is_fresh:
            self._session.changed.connect(self.used, Qt.ConnectionType.SingleShotConnection)

    def _refuse(self, error: CutlineError) -> None:
        self._notices.refuse(error, tr("The formulas cannot be used. Your work is as it was."))
