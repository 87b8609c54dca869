"""The open work. Every change takes one route: `apply`, one undo step, one `changed` signal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, BinaryIO

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from core.base.cache import Cache
from core.base.entrants import EntrantId, EntrantRef
from core.base.files import stamp
from core.base.problems import CutlineError
from gui.platform import settings
from gui.state.worker import Worker

if TYPE_CHECKING:
    from core.explain.changes import Changes
    from core.project.model import Project
    from core.project.publishing import Publishing
    from core.standings.result import Result
    from core.standings.standing import Standing

Edit = Callable[["Project"], "Project"]


@dataclass(frozen=True)
class Opened:
    """Work that is ready to be shown."""

    result: "Result"
    cache: Cache
    path: Path | None = None
    stamp: tuple[int, int] | None = None
    is_unsaved: bool = False


def evaluate_for_window(project: "Project", cache: Cache) -> "Result":
    """A result with nothing left to work out on the window's thread."""
    from core.standings.evaluate import evaluate

    result = evaluate(project, cache)
    result.roster.prepare()
    for standing in result.standings.values():
        standing.ranking.prepare()
        standing.frame.prepare()
    return result


def prepare_work(project: "Project", path: Path | None = None) -> Opened:
    cache = Cache()
    return Opened(evaluate_for_window(project, cache), cache, path, stamp(path) if path else None)


def _with_changes(
    project: "Project", cache: Cache, before: "Mapping[str, Standing]"
) -> tuple["Result", "dict[str, Changes]"]:
    from core.explain.changes import changes

    result = evaluate_for_window(project, cache)
    now = result.standings
    return result, {name: changes(before[name], now[name]) for name in now if name in before}


class _Step(QUndoCommand):
    def __init__(
        self, session: "Session", title: str, after: "Project", typing: object = None
    ) -> None:
        super().__init__(title)
        self._session, self.before, self.after, self.typing = (
            session,
            session.project,
            after,
            typing,
        )

    def redo(self) -> None:
        self._session.adopt(self.after)

    def undo(self) -> None:
        assert self.before
        self._session.adopt(self.before)

    def id(self) -> int:
        return -1 if self.typing is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other.typing != self.typing:
            return False
        self.after = other.after
        return True


class Session(QObject):
    """The open project, its result, its undo steps and the selection."""

    opened = Signal()
    edited = Signal()
    """The project is a new one. Its result follows, with `changed`."""
    changed = Signal()
    picked = Signal()
    """The tabs are to show another standing."""
    selected = Signal()
    finish_typing = Signal()
    """Asks editors to apply what is typed but not applied yet."""
    stored = Signal()
    wrote = Signal(object)
    """The path of a file that was just written."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.saver = Worker(self)
        """Saves the project, which needs no result, and so never waits behind a calculation."""
        self.saver.refused.connect(self.worker.refused)
        self.saver.crashed.connect(self.worker.crashed)
        self.undo_stack = QUndoStack(self)
        self.project: Project | None = None
        self.result: Result | None = None
        self.changes: dict[str, Changes] = {}
        """What the last edit did, by standing."""
        self.selection: list[EntrantRef] = []
        """The first few selected entrants."""
        self.path: Path | None = None
        self.stamp: tuple[int, int] | None = None
        self.openings = 0
        """Counts the pieces of work that were opened, so that a late job can tell its own."""
        self._picked: int | None = None
        self._saved: Project | None = None
        self._last_ranked: dict[str, Standing] = {}
        self._cache = Cache()

    @property
    def is_unsaved(self) -> bool:
        return self.project is not self._saved

    @property
    def standing(self) -> "Standing | None":
        """The one that the tabs show, unless a fault hides it."""
        return self.result.standings.get(self.standing_name) if self.result else None

    @property
    def standing_name(self) -> str:
        """A standing is picked by its place, so that it stays while its name is typed."""
        assert self.result
        rules = self.result.rules
        is_there = self._picked is not None and self._picked < len(rules.standings)
        return (rules.standings[self._picked or 0] if is_there else rules.default).name

    def pick_standing(self, number: int) -> None:
        """It may be one that an edit has just added, whose result is still to come."""
        if number != self._picked:
            self.finish_typing.emit()
            self._picked = number
            self.picked.emit()

    def to_store(self) -> "Project":
        """The project, with the teams that a search found for it if its result is in."""
        assert self.project
        return self.result.with_placement() if self.result and self.is_fresh else self.project

    @property
    def is_writing(self) -> bool:
        return self.worker.is_writing or self.saver.is_writing

    @property
    def is_changed_on_disk(self) -> bool:
        """Whether another program wrote the project's file. A save under way is our own."""
        if self.path is None or self.saver.is_busy:
            return False
        return stamp(self.path) not in (None, self.stamp)

    @property
    def is_fresh(self) -> bool:
        return self.result is not None and self.result.project is self.project

    @property
    def work_name(self) -> str:
        if self.path:
            return self.path.name
        tables = self.project.tables if self.project else ()
        names = list(dict.fromkeys(PurePath(table.name).name for table in tables))
        return ", ".join(names[:3]) + ("…" if len(names) > 3 else "")

    def suggest_name(self, purpose: str, suffix: str) -> str:
        """A name for a file to write, which is not the input's."""
        assert self.project
        stem = self.path.stem if self.path else self.project.tables[0].stem
        return "-".join(filter(None, [stem, purpose])) + f".{suffix}"

    def open(self, work: Opened) -> None:
        self.worker.drop(self, "evaluate")
        self.undo_stack.clear()
        self.openings += 1
        self._picked = None
        self.project, self._cache = work.result.project, work.cache
        self.path, self.stamp = work.path, work.stamp
        self._saved = None if work.is_unsaved else self.project
        self.result, self.changes, self.selection = work.result, {}, []
        self._last_ranked = dict(work.result.standings)
        for signal in (self.opened, self.edited, self.changed):
            signal.emit()

    def save(self, path: Path, then: Callable[[], object]) -> None:
        from core.export.exporting import save_file
        from core.project import storage

        project, opening, stored = self.project, self.openings, self.to_store()
        assert project

        def work() -> tuple[int, int] | None:
            save_file(path, partial(storage.write, stored), project.sources)
            settings.add_recent(path)
            return stamp(path)

        def done(written: tuple[int, int] | None) -> None:
            if opening == self.openings:  # else other work was opened meanwhile
                self._saved, self.path, self.stamp = project, path, written
                self.stored.emit()
            self.wrote.emit(path)
            then()

        self.saver.submit(self, None, work, done)

    def apply(self, title: str, edit: Edit, typing: object = None) -> bool:
        """Make a change. Changes in a row with the same `typing` are one undo step."""
        assert self.project
        last = self.undo_stack.command(self.undo_stack.index() - 1)
        is_same = typing is not None and isinstance(last, _Step) and last.typing == typing
        base = last.before if is_same and isinstance(last, _Step) else None
        before = self.to_store()
        if base:
            before = replace(before, rules=base.rules, decisions=base.decisions, log=base.log)
        try:
            after = edit(before)
        except CutlineError as error:
            self.worker.refused.emit(error)
            return False
        if base or after is not before:
            self.undo_stack.push(_Step(self, title, after, typing))
        return True

    def apply_slowly(
        self, title: str, edit: Edit, then: Callable[[], object] = lambda: None
    ) -> None:
        """`apply` for an edit that reads files, and so runs as a job."""
        before, opening = self.project, self.openings
        assert before

        def done(after: "Project") -> None:
            if self.project is before:
                self.apply(title, lambda _: after)
                then()
            elif opening == self.openings:  # edited meanwhile
                self.apply_slowly(title, edit, then)

        self.worker.submit(self, title, partial(edit, self.to_store()), done)

    def undo(self) -> None:
        self.finish_typing.emit()
        self.undo_stack.undo()

    def redo(self) -> None:
        self.undo_stack.redo()

    def keep_publishing(self, publishing: "Publishing") -> None:
        """Remember what is hidden and published. That changes no result, and is no undo step."""
        assert self.project and self.result
        is_fresh = self.is_fresh
        self.project = replace(self.project, publishing=publishing)
        self.edited.emit()
        if is_fresh:
            self.result = replace(self.result, project=self.project)
            self.changed.emit()
        else:
            self.recalculate()

    def _publishing_now(self) -> "Publishing":
        """With hiding carried over any renaming so far, before an old name can be used again."""
        assert self.project
        publishing = self.project.publishing
        if not (self.result and self.is_fresh and (publishing.hidden or publishing.out_of_view)):
            return publishing
        from core.export.hiding import up_to_date

        carried = up_to_date(publishing, self.result)
        return publishing if carried == publishing else carried

    def adopt(self, project: "Project") -> None:
        """Go to an earlier or a later step. What is hidden stays hidden."""
        publishing = self._publishing_now()
        if project.publishing is not publishing:
            project = replace(project, publishing=publishing)
        self.project = project
        self.edited.emit()
        self.recalculate()

    def recalculate(self) -> None:
        assert self.project
        work = partial(_with_changes, self.project, self._cache, self._last_ranked)
        self.worker.submit(self, "evaluate", work, self._show)

    def _show(self, outcome: tuple["Result", "dict[str, Changes]"]) -> None:
        self.result, self.changes = outcome
        self._last_ranked = self._last_ranked | dict(self.result.standings)
        self.changed.emit()

    def current(self) -> Callable[[], "Result"]:
        """For a job: gives the result of the project as it is now, shown yet or not."""
        assert self.project
        result = self.result
        if result and self.is_fresh:
            return lambda: result
        return partial(evaluate_for_window, self.project, self._cache)

    def write_file(
        self, path: Path, fill: Callable[[BinaryIO], object], *, is_rules: bool = False
    ) -> None:
        """Every export's route: as a job, over neither an input nor the project's own file."""
        from core.export.exporting import input_files, save_file

        assert self.project
        inputs = self.project.sources if is_rules else input_files(self.project)
        work = partial(save_file, path, fill, [*inputs, str(self.path)] if self.path else inputs)
        self.worker.submit(self, None, work, lambda _: self.wrote.emit(path))

    def select(self, entrants: Sequence[EntrantRef]) -> None:
        if list(entrants) != self.selection:
            self.selection = list(entrants)
            self.selected.emit()

    def selected_in(self, standing: str) -> list[EntrantId]:
        return [one.id for one in self.selection if one.standing == standing]
