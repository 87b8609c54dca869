"""The usual jobs. Each is in the Rules menu, and is offered for a table that it suits."""

from dataclasses import dataclass
from importlib import import_module
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from core.base.messages import Message, msg

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from core.jobs.context import JobContext
    from gui.commands.jobs.base import JobDialog
    from gui.state.session import Session


@dataclass(frozen=True)
class Job:
    """A job's two modules, which load only when they are needed."""

    name: str
    """Of its module in `core.jobs`, which has `suits` and `is_set_up`, and of the one here."""
    dialog: str
    """The class of its dialog."""
    title: Message
    about: Message
    page: str = "ranking"
    """The tab that shows what it does."""
    view: str = ""
    """Which view of that tab, if it is the Charts tab."""
    is_for_roster: bool = False
    """It always works on the roster's own standing. Other jobs take the first that is ranked."""
    is_for_shown: bool = False
    """It works on the standing that the tabs show."""

    def suits(self, context: "JobContext") -> bool:
        return bool(import_module(f"core.jobs.{self.name}").suits(context))

    def is_set_up(self, context: "JobContext") -> bool:
        return bool(import_module(f"core.jobs.{self.name}").is_set_up(context))

    def ask(self, parent: "QWidget", session: "Session") -> "JobDialog":
        """Open it as the Rules menu does."""
        from core.jobs.context import context_of

        session.finish_typing.emit()
        project = session.to_store()
        assert session.result
        standing = project.rules.top if self.is_for_roster else project.rules.default
        name = session.standing_name if self.is_for_shown else standing.name
        return self.open(parent, session, context_of(project, session.result, name))

    def open(
        self, parent: "QWidget", session: "Session", context: "JobContext", column: str = ""
    ) -> "JobDialog":
        """`column` is the one whose menu it was chosen from."""
        dialog_class = resolve_name(f"gui.commands.jobs.{self.name}:{self.dialog}")
        dialog: JobDialog = dialog_class(parent, session, context, column)
        dialog.open()
        return dialog


_ALL = (
    Job(
        "average",
        "AverageDialog",
        msg("Weighted average…"),
        msg("Combine the marks into one percentage, and rank by it."),
        is_for_roster=True,
    ),
    Job(
        "ranks",
        "RanksDialog",
        msg("Rank by class or subject…"),
        msg("Show each one's place in their class, and in every subject."),
    ),
    Job(
        "scale",
        "ScaleDialog",
        msg("Grade by a scale…"),
        msg("Turn marks into grades, such as A to E."),
    ),
    Job(
        "summary",
        "SummaryDialog",
        msg("Compare groups…"),
        msg("Rank classes, schools or clubs by the marks of their members."),
    ),
    Job(
        "top",
        "TopDialog",
        msg("List the top of each…"),
        msg("List the best few of every class or other group."),
    ),
    Job(
        "readings",
        "ReadingsDialog",
        msg("Combine the readings…"),
        msg("Rank applicants by their readers' marks, and even out harsh and lenient readers."),
        is_for_roster=True,
    ),
    Job(
        "lines",
        "LinesDialog",
        msg("Draw the lines…"),
        msg("Give prizes, medals or a pass, by a share, a count or a mark."),
        page="charts",
        view="scores",
        is_for_shown=True,
    ),
    Job(
        "answer_key",
        "AnswerKeyDialog",
        msg("Score by an answer key…"),
        msg("Mark a quiz or a test by its correct answers, and rank by the marks."),
        is_for_roster=True,
    ),
    Job(
        "choices",
        "ChoicesDialog",
        msg("Place by choice…"),
        msg("Give everyone a club, an option or a programme that they chose."),
        page="teams",
        is_for_roster=True,
    ),
    Job(
        "split",
        "SplitDialog",
        msg("Split into balanced teams…"),
        msg("Make classes or teams that are as alike as they can be."),
        page="teams",
        is_for_roster=True,
    ),
)
JOBS = {job.name: job for job in _ALL}
