"""The open work: its project, the result, the undo steps and the selection.

Every change takes one route. `Session.apply` makes the new project at once, as one undo step, and
emits `edited`. The worker then ranks it, and `changed` is emitted when the result is in. Between
the two, `result` is still that of an earlier project, and `is_fresh` is false.

Threads: a `Session` is read and changed only on the window's thread, where its signals arrive too.
A job gets the project and whatever else it needs as arguments, and never looks at the session.
Projects and results are immutable, so both threads may hold them.
"""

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
_MOST_NAMES = 3
"""Of files, in the window's title."""


@dataclass(frozen=True)
class Opened:
    """Work that is ready to be shown."""

    result: "Result"
    cache: Cache
    path: Path | None = None
    stamp: tuple[int, int] | None = None
    """The time and size of the project's file, by which a later change to it is noticed."""
    is_unsaved: bool = False


def evaluate_for_window(project: "Project", cache: Cache) -> "Result":
    """For a job: rank a project, and also do now what a table would put off until it is drawn."""
    from core.standings.evaluate import evaluate

    result = evaluate(project, cache)
    result.roster.prepare()
    for standing in result.standings.values():
        standing.ranking.prepare()
        standing.frame.prepare()
    return result


def prepare_work(project: "Project", path: Path | None = None) -> Opened:
    """For a job: rank a project that is about to be opened."""
    cache = Cache()
    result = evaluate_for_window(project, cache)
    return Opened(result, cache, path, stamp(path) if path else None)


def _with_changes(
    project: "Project", cache: Cache, before: "Mapping[str, Standing]"
) -> tuple["Result", "dict[str, Changes]"]:
    """For a job: a project's result, and how each standing differs from the one `before`."""
    from core.explain.changes import changes

    result = evaluate_for_window(project, cache)
    now = result.standings
    return result, {name: changes(before[name], now[name]) for name in now if name in before}


def _can_compare(before: "Project", after: "Project") -> bool:
    """Nobody chose a guessed order, so no move is counted from it to another, or back."""
    from core.project.ranked_by import ranked_by

    if not (before.are_rules_guessed or after.are_rules_guessed):
        return True
    return ranked_by(before.rules.top) == ranked_by(after.rules.top)


class _Step(QUndoCommand):
    """An undo step, which is simply the project before an edit and the project after it."""

    def __init__(self, session: "Session", title: str, after: "Project", typing: object) -> None:
        super().__init__(title)
        assert session.project
        self._session = session
        self.before = session.project
        self.after = after
        self.typing = typing
        self._publishing_before = session.publishing_now()

    def _is_all_hiding_its_own(self) -> bool:
        """Whether the edit itself hid something, as a set-up does, and nothing was hidden since.

        Hiding follows a score that is gone to any new one, in case that is a rename. Such a step
        knows better which scores are hidden on each of its sides.
        """
        brought = self.after.publishing
        if brought is self.before.publishing or brought.hides_only_as(self._publishing_before):
            return False
        return self._session.publishing_now().hides_only_as(self._publishing_before, brought)

    def _go_to(self, project: "Project", known: frozenset[str]) -> None:
        self._session.adopt(project, known if self._is_all_hiding_its_own() else None)

    def redo(self) -> None:
        self._go_to(self.after, self.after.publishing.known)

    def undo(self) -> None:
        self._go_to(self.before, self._publishing_before.known)

    def id(self) -> int:
        """Qt offers to merge a step with the one before it if both have one id, other than -1."""
        return -1 if self.typing is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other.typing != self.typing:
            return False
        self.after = other.after
        return True


def _before_typing(project: "Project", step: _Step) -> "Project":
    """The project with its rules, and all that follows them, as before this typing began.

    Rules are applied whenever the user pauses. Someone who renames the team "Red" to "Blue" may so
    apply "B", "Bl" and "Blue" in turn. If each built on the last, the log would list three changes.
    Worse, a decided tie follows its team through a renaming, and would be left behind if another
    team were called "B". So each change is applied to what was there before the first keystroke,
    and only the last leaves a trace: from "Red" to "Blue". The tables go back too, as they hold the
    matches of the rules' key.

    All else, such as the teams that a search has found meanwhile, stays as it is now.
    """
    start = step.before
    return replace(
        project,
        rules=start.rules,
        tables=start.tables,
        decisions=start.decisions,
        declines=start.declines,
        log=start.log,
    )


class Session(QObject):
    """The open project, its result, its undo steps and the selection."""

    opened = Signal()
    """Other work was opened. `edited` and `changed` follow at once."""
    closed = Signal()
    """No work is open any more. Neither `edited` nor `changed` follows."""
    edited = Signal()
    """The project is a new one. Its result follows, with `changed`."""
    changed = Signal()
    """There is a new result."""
    picked = Signal()
    """The tabs are to show another standing."""
    selected = Signal()
    finish_typing = Signal()
    """Asks editors to apply what is typed but not applied yet."""
    stored = Signal()
    """The open project was saved."""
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
        """Rises on opening and closing, so that a late job can tell whether its work is open."""
        self._picked: int | None = None
        self._saved: Project | None = None
        self._last_ranked: dict[str, Standing] = {}
        """Each standing as last seen. One that a fault hides stays, to be compared with later."""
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
        """The choice is kept as a position, so that it holds while the standing is renamed."""
        assert self.result
        rules = self.result.rules
        if self._picked is None or self._picked >= len(rules.standings):
            return rules.default.name
        return rules.standings[self._picked].name

    def pick_standing(self, number: int) -> None:
        """Have the tabs show another standing, and emit `picked`. This is no undo step.

        It may be one that an edit has just added, whose result is still to come.
        """
        if number != self._picked:
            self.finish_typing.emit()
            self._picked = number
            self.picked.emit()

    def to_store(self) -> "Project":
        """The project, with the teams that a search found for it if its result is in."""
        assert self.project
        if self.result and self.is_fresh:
            return self.result.with_placement()
        return self.project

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
        """Whether the result is that of the project as it is now."""
        return self.result is not None and self.result.project is self.project

    @property
    def work_name(self) -> str:
        if self.path:
            return self.path.name
        tables = self.project.tables if self.project else ()
        names = list(dict.fromkeys(PurePath(table.name).name for table in tables))
        if len(names) > _MOST_NAMES:
            return ", ".join(names[:_MOST_NAMES]) + "…"
        return ", ".join(names)

    def suggest_name(self, purpose: str, suffix: str) -> str:
        """A name for a file to write, which is not the input's."""
        assert self.project
        stem = self.path.stem if self.path else self.project.tables[0].stem
        return "-".join(filter(None, [stem, purpose])) + f".{suffix}"

    def open(self, work: Opened) -> None:
        """Put other work in place of the open one, without asking whether that is saved.

        The undo steps and the selection are forgotten. It emits `opened`, `edited` and `changed`.
        """
        self.worker.drop(self, "evaluate")
        self._forget_work()
        self.project = work.result.project
        self.result = work.result
        self.path = work.path
        self.stamp = work.stamp
        self._saved = None if work.is_unsaved else self.project
        self._last_ranked = dict(work.result.standings)
        self._cache = work.cache
        self.opened.emit()
        self.edited.emit()
        self.changed.emit()

    def close(self) -> None:
        """Let go of the open work, without asking whether it is saved, and emit `closed`.

        Files that are being written are finished. Every other job is dropped.
        """
        self.worker.drop_all_but_writing()
        self._forget_work()
        self.closed.emit()

    def _forget_work(self) -> None:
        self.undo_stack.clear()
        self.openings += 1
        self.project = None
        self.result = None
        self.changes = {}
        self.selection = []
        self.path = None
        self.stamp = None
        self._picked = None
        self._saved = None
        self._last_ranked = {}
        self._cache = Cache()

    def save(self, path: Path, then: Callable[[], object]) -> None:
        """Write the project as it is now, on the saver's thread, and list it as a recent file.

        Once it is written, `stored` and `wrote` are emitted and `then` is called. Edits that were
        made meanwhile remain unsaved. A failure comes as `worker.refused`, and skips `then`.
        """
        from core.export.exporting import save_file
        from core.project import storage

        project = self.project
        assert project
        opening = self.openings
        stored = self.to_store()

        def work() -> tuple[int, int] | None:
            save_file(path, partial(storage.write, stored, path=path), project.sources)
            settings.add_recent(path)
            return stamp(path)

        def done(written: tuple[int, int] | None) -> None:
            if opening == self.openings:  # else other work was opened meanwhile
                self._saved = project
                self.path = path
                self.stamp = written
                self.stored.emit()
            self.wrote.emit(path)
            then()

        self.saver.submit(self, None, work, done)

    def apply(self, title: str, edit: Edit, typing: object = None) -> bool:
        """Make a change as one undo step, emit `edited`, and start ranking the new project.

        `edit` runs at once, on the window's thread, so it must be quick. If it raises a
        `CutlineError`, nothing changes, `worker.refused` is emitted, and False is returned. An edit
        that returns its project as it was makes no step.

        `typing` names the input that is being typed into. Changes in a row with the same `typing`
        are merged into one undo step, and each starts afresh, as `_before_typing` explains.
        """
        typing_step = self._step_of_typing(typing)
        before = self.to_store()
        if typing_step is not None:
            before = _before_typing(before, typing_step)
        try:
            after = edit(before)
        except CutlineError as error:
            self.worker.refused.emit(error)
            return False
        # Typing that is back at its start must still replace what the last keystroke did.
        if typing_step is not None or after is not before:
            self.undo_stack.push(_Step(self, title, after, typing))  # Qt then calls its `redo`
        return True

    @property
    def can_amend(self) -> bool:
        """Whether there is a last step, and nothing has been undone since."""
        return 0 < self.undo_stack.index() == self.undo_stack.count()

    def amend(self, edit: Edit) -> None:
        """As `apply`, but the change becomes part of the last undo step."""
        step = self.undo_stack.command(self.undo_stack.index() - 1)
        assert self.can_amend and isinstance(step, _Step)
        try:
            step.after = edit(self.to_store())
        except CutlineError as error:
            self.worker.refused.emit(error)
        else:
            self.adopt(step.after)

    def _step_of_typing(self, typing: object) -> _Step | None:
        """The last undo step, if it came from typing into this same input."""
        last = self.undo_stack.command(self.undo_stack.index() - 1)
        if typing is not None and isinstance(last, _Step) and last.typing == typing:
            return last
        return None

    def apply_slowly(
        self, title: str, edit: Edit, then: Callable[[], object] = lambda: None
    ) -> None:
        """`apply` for an edit that reads files, and so runs on the worker's thread.

        The user can go on meanwhile. If they change the project, the edit is run again on the new
        one, and if they open other work it is dropped. `then` is called once it is applied.
        """
        before = self.project
        assert before
        opening = self.openings

        def done(after: "Project") -> None:
            if self.project is before:
                self.apply(title, lambda _: after)
                then()
            elif opening == self.openings:  # edited meanwhile
                self.apply_slowly(title, edit, then)

        self.worker.submit(self, title, partial(edit, self.to_store()), done)

    def undo(self) -> None:
        """Go back a step. What is being typed is applied first, so that is what is undone."""
        self.finish_typing.emit()
        self.undo_stack.undo()

    def redo(self) -> None:
        """Go forward again. Like `undo`, it emits `edited` and starts ranking."""
        self.undo_stack.redo()

    def keep_publishing(self, publishing: "Publishing") -> None:
        """Remember what is hidden and published. This is no undo step.

        It emits `edited`. As no rank depends on it, a fresh result is kept, and `changed` follows
        at once.
        """
        assert self.project and self.result
        is_fresh = self.is_fresh
        self.project = replace(self.project, publishing=publishing)
        self.edited.emit()
        if is_fresh:
            self.result = replace(self.result, project=self.project)
            self.changed.emit()
        else:
            self.recalculate()

    def publishing_now(self) -> "Publishing":
        """The publications and what is hidden, under the names that the scores have now.

        This is done at every step, as the next one could give an old name to another column.
        """
        assert self.project
        publishing = self.project.publishing
        names_anything = publishing.hidden or publishing.out_of_view or publishing.publications
        if not (names_anything and self.result and self.is_fresh):
            return publishing
        from core.export.choosing.hiding import up_to_date

        carried = up_to_date(publishing, self.result)
        return publishing if carried == publishing else carried

    def adopt(self, project: "Project", known: frozenset[str] | None = None) -> None:
        """For the undo steps: make a project the open one, emit `edited`, and start ranking.

        What is hidden now stays hidden, whatever that project hid. `known` names that project's
        scores, where it is certain that none is a hidden one under another name.
        """
        publishing = self.publishing_now()
        if known is not None:
            publishing = replace(publishing, known=known)
        if project.publishing is not publishing:
            project = replace(project, publishing=publishing)
        if any(saved.pick.people or saved.address_key for saved in publishing.publications):
            assert self.project
            # Ticks and sent links outlast an undo, so a newcomer must not get an undone id.
            project = replace(project, next_id=max(project.next_id, self.project.next_id))
        self.project = project
        self.edited.emit()
        self.recalculate()

    def recalculate(self) -> None:
        """Rank the project on the worker's thread, and then emit `changed`.

        It replaces any ranking that is under way, whose result is never shown.
        """
        assert self.project
        if self.result and not _can_compare(self.result.project, self.project):
            self._last_ranked = {}
        work = partial(_with_changes, self.project, self._cache, self._last_ranked)
        self.worker.submit(self, "evaluate", work, self._show)

    def _show(self, outcome: tuple["Result", "dict[str, Changes]"]) -> None:
        self.result, self.changes = outcome
        self._last_ranked = self._last_ranked | dict(self.result.standings)
        self.changed.emit()

    def current(self) -> Callable[[], "Result"]:
        """A function for a job to call, which gives the result of the project as it is now.

        If that result is not in yet, the function works it out, on the job's thread.
        """
        assert self.project
        result = self.result
        if result and self.is_fresh:
            return lambda: result
        return partial(evaluate_for_window, self.project, self._cache)

    def write_file(
        self,
        path: Path,
        fill: Callable[[BinaryIO], object],
        *,
        is_rules: bool = False,
        check: Callable[[], object] = lambda: None,
        then: Callable[[], object] = lambda: None,
        failed: Callable[[CutlineError], object] | None = None,
    ) -> None:
        """Export a file, emit `wrote`, and call `then` if the same work is still open.

        `check` and then `fill` run on the worker's thread. It refuses to replace the project's own
        file or an input, except that rules may replace the file that they came from. A failure goes
        to `failed`, or else comes as `worker.refused`. Quitting waits for it.
        """
        from core.export.exporting import input_files, save_file

        assert self.project
        protected = list(self.project.sources if is_rules else input_files(self.project))
        if self.path:
            protected.append(str(self.path))
        opening = self.openings

        def work() -> None:
            check()
            save_file(path, fill, protected)

        def done(_: object) -> None:
            if opening == self.openings:
                then()
            self.wrote.emit(path)

        self.worker.submit(self, None, work, done, failed)

    def select(self, entrants: Sequence[EntrantRef]) -> None:
        """Share a selection with every tab, and emit `selected` if it is new."""
        if list(entrants) != self.selection:
            self.selection = list(entrants)
            self.selected.emit()

    def selected_in(self, standing: str) -> list[EntrantId]:
        return [entrant.id for entrant in self.selection if entrant.standing == standing]
