"""Brings files into the window. Whatever fails, the open work stays as it was.

Polars is imported only inside jobs, so that the window never waits for it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.base.messages import msg, tr
from core.base.problems import fault
from core.readers.source import Source
from core.rules.gallery import builtin_rules, load_rules, sample_path
from core.rules.model import Rules
from gui.commands.formulas.offer import SheetFormulas
from gui.commands.saving import Saving
from gui.commands.set_ups import SetUps
from gui.platform import settings
from gui.state.session import Opened, Session, prepare_work
from gui.widgets import file_dialogs
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from core.intake.drafts import Draft
    from core.intake.opening import Intake
    from core.project.model import Project

WORKBOOK_SAMPLE = "own-formulas"


@dataclass(frozen=True)
class _Request:
    """What else to do when an opening has succeeded."""

    recent: Sequence[str] = ()
    then_add: Sequence[str] = ()
    is_unsaved: bool = False
    rule_file: Path | None = None
    then_use_formulas: bool = False


def _begin(
    names: Sequence[str | Source], rules: Rules | Path | None = None, in_use: Rules | None = None
) -> "Intake":
    from core.intake.opening import begin

    sources = [Source.of(name) if isinstance(name, str) else name for name in names]
    if isinstance(rules, Path):
        rules = load_rules(rules)
    return begin(sources, rules, in_use=in_use)


def _for_formulas(intake: "Intake", draft: "Draft", is_sheet_chosen: bool) -> "Intake":
    from core.adopting.preview_sheets import on_formula_sheets

    return intake.with_draft(0, draft if is_sheet_chosen else on_formula_sheets(draft))


def _candidates_first(names: Sequence[str]) -> list[str]:
    from core.intake.lookup_proposal import candidates_first

    return candidates_first(names)


def _has_unread_sheets(project: "Project") -> bool:
    """Of a workbook that has no rules yet."""
    if not (project.are_rules_guessed and project.tables):
        return False
    origin = project.tables[0].origin
    return bool(origin.path) and len(origin.known_sheets) > len(project.tables)


def _advance(start: Callable[[], "Intake"]) -> "Opened | Intake":
    """The opened work or, while a file wants the preview, the intake."""
    from core.intake.opening import finish

    intake = start()
    if any(draft.wants_preview for draft in intake.drafts):
        return intake
    project = finish(intake)
    work = prepare_work(project, intake.saved_as.path if intake.saved_as else None)
    return replace(work, is_unsaved=intake.project not in (None, project))


class Opening(QObject):
    """The commands that open or add rosters, projects and rules."""

    def __init__(self, window: QWidget, session: Session, notices: Notices, saving: Saving) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._notices = notices
        self._saving = saving
        self.set_ups = SetUps(window, session, notices)
        self.formulas = SheetFormulas(window, session, notices)

    def _submit(self, work: Callable[[], Any], done: Callable[[Any], object]) -> None:
        self._notices.dismiss("error")
        self._session.worker.submit(self, "open", work, done)

    def _open(self, start: Callable[[], "Intake"], request: _Request) -> None:
        self._submit(partial(_advance, start), partial(self._arrived, request))

    def _arrived(self, request: _Request, outcome: "Opened | Intake") -> None:
        if isinstance(outcome, Opened):
            self._saving.before_losing_work(partial(self._show, request, outcome))
        else:
            self._preview(request, outcome)

    def _preview(self, request: _Request, intake: "Intake") -> None:
        """Show the first file that wants it. Opening then goes on, and may stop at another."""
        from gui.commands.preview import PreviewDialog

        position = [draft.wants_preview for draft in intake.drafts].index(True)

        def confirmed(draft: "Draft") -> None:
            self._open(partial(intake.with_draft, position, draft), request)

        def use_formulas(draft: "Draft", is_sheet_chosen: bool) -> None:
            start = partial(_for_formulas, intake, draft, is_sheet_chosen)
            self._open(start, replace(request, then_use_formulas=True))

        is_alone = len(intake.drafts) == 1 and not (intake.project or request.then_add)
        PreviewDialog(
            self._window,
            self._session.worker,
            intake.drafts[position],
            confirmed,
            use_formulas=use_formulas if is_alone and not request.rule_file else None,
        ).open()

    def _show(self, request: _Request, work: Opened) -> None:
        self._notices.dismiss("columns", "partners")
        self.set_ups.note_work_to_be_replaced(work.result.project)
        self._session.open(replace(work, is_unsaved=work.is_unsaved or request.is_unsaved))
        for name in request.recent:
            self._remember(partial(settings.add_recent, Path(name)))
        if request.rule_file:
            self._remember(partial(settings.add_set_up, request.rule_file))
        self.add_files(request.then_add)
        if request.then_use_formulas:
            self.formulas.ask()
        elif _has_unread_sheets(work.result.project) and not request.then_add:
            from gui.commands.lookups.offer import SheetOffer

            SheetOffer(self, self._session, self._notices, self.add_files)

    def _remember(self, write_setting: Callable[[], None]) -> None:
        """As a job, because it waits for the disk."""
        self._session.worker.submit(self, None, write_setting, lambda _: None)

    def ask_open(self) -> None:
        filters = file_dialogs.roster_filters()
        file_dialogs.ask_sources(self._window, tr("Open"), filters, self.open_files)

    def open_files(self, names: Sequence[str]) -> None:
        """Rosters or a project, and perhaps a rule file."""
        rule_file = next((name for name in names if name.lower().endswith(".toml")), None)
        rosters = [name for name in names if name != rule_file]
        if rule_file is None and len(rosters) > 1:
            self._submit(partial(_candidates_first, rosters), self._open_in_turn)
        elif rule_file is None:
            self._open_in_turn(rosters)
        elif rosters:
            request = _Request(recent=rosters[:1], rule_file=Path(rule_file))
            self._open(partial(_begin, rosters, Path(rule_file)), request)
        else:
            self._open_rules([rule_file])

    def _open_in_turn(self, names: Sequence[str]) -> None:
        """No rules say how the files combine, so the user is asked about each after the first."""
        in_use = self._session.project.rules if self._session.project else None
        request = _Request(recent=names[:1], then_add=names[1:])
        self._open(partial(_begin, names[:1], None, in_use), request)

    def open_sample(self, name: str) -> None:
        def start() -> "Intake":
            path = sample_path(name)
            return _begin([Source(path.name, None, path.read_bytes())], builtin_rules(name))

        self._open(start, _Request())

    def open_workbook_sample(self) -> None:
        """It is opened by its path, as its formulas are read from the file."""
        path = str(sample_path(WORKBOOK_SAMPLE))
        self._open(partial(_begin, [path]), _Request())

    def open_empty(self) -> None:
        self._open(partial(_begin, []), _Request())

    def paste_roster(self) -> None:
        text = QGuiApplication.clipboard().text()
        if not text.strip():
            self._notices.refuse(
                fault(msg("The clipboard has no cells. Copy them, header included, and try again."))
            )
            return
        source = Source(tr("Pasted cells"), None, text.encode("utf-8-sig", "replace"))
        self._open(partial(_begin, [source]), _Request(is_unsaved=True))

    def ask_partners(self) -> None:
        from gui.commands.adding import ask_partners

        ask_partners(self._window, self._session, self._notices)

    def show_lookup_tables(self) -> None:
        from gui.commands.lookups.dialog import show_table

        show_table(self._window, self._session)

    def ask_rules(self) -> None:
        filters = [tr("Rules") + " (*.toml)", tr("All files") + " (*)"]
        file_dialogs.ask_sources(self._window, tr("Open rules"), filters, self._open_rules)

    def _open_rules(self, names: Sequence[str]) -> None:
        """They apply to the open roster, or else to an empty one."""
        path = Path(names[0])
        if self._session.project:
            self._submit(partial(load_rules, path), partial(self._use_rules, path))
        else:
            self._open(partial(_begin, [], path), _Request(rule_file=path))

    def _use_rules(self, path: Path, rules: Rules) -> None:
        from gui.commands.using_rules import use_rules

        self._remember(partial(settings.add_set_up, path))
        use_rules(self._window, self._session, rules)

    def ask_set_up(self) -> None:
        """Have the user pick an earlier project or rule file, whose set-up the open table gets."""
        self.set_ups.ask()

    def show_gallery(self) -> None:
        from gui.commands.gallery import GalleryDialog

        GalleryDialog(self._window, self._session, self.open_sample).open()

    def ask_add(self) -> None:
        file_dialogs.ask_sources(
            self._window, tr("Add files"), file_dialogs.roster_filters()[:2], self.add_files
        )

    def add_files(self, names: Sequence[str]) -> None:
        if names:
            from gui.commands.adding import Adding

            Adding(self._window, self._session, self._notices, names).add_next()
