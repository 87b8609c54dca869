"""What the dialogs share whose job is a standing of its own, made by one column's values."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.jobs.context import JobContext
from core.jobs.naming import with_part_replaced
from core.project.model import Project
from gui.commands.jobs.base import JobDialog, which_to_change
from gui.state.session import Session
from gui.widgets.basic import choice, offer
from gui.widgets.inputs import text_edit


class DerivedDialog(JobDialog):
    """It has the choice of which one to change, the standing's name, and the column."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        context: JobContext,
        title: str,
        existing: Mapping[str, str],
        clicked: str,
    ) -> None:
        """`existing` has the column of each such standing, by the standing's name."""
        super().__init__(parent, session, context, title, tr("Add"))
        self._existing = existing
        self._clicked = clicked
        self.which = which_to_change(list(existing), tr("A new one"), self._first_shown())
        self.name = text_edit(tr("Name"))
        self.group = choice(tr("Group"))
        self._group_in_name = ""
        self.group.currentIndexChanged.connect(self._follow_group)

    def _first_shown(self) -> int:
        """The clicked column's, or else the one that is being looked at, or else the first."""
        names = list(self._existing)
        columns = list(self._existing.values())
        if self._clicked:
            return columns.index(self._clicked) if self._clicked in columns else len(names)
        shown = self.session.standing_name
        return names.index(shown) if shown in names else 0

    def _group_names(self) -> list[str]:
        """Any column can be one, though those that look like groups come first."""
        others = [name for name in self.context.frame.columns if name not in self.context.marks]
        names = [self._clicked, *self.context.groups, *others, *self.context.marks]
        return [name for name in dict.fromkeys(names) if name]

    def new_group(self) -> str:
        """For a new one: the clicked column, or else the likeliest that has none yet."""
        names = self._group_names()
        unused = [name for name in names if name not in self._existing.values()]
        return self._clicked or (unused or names)[0]

    def show_name_and_group(self, name: str, group: str) -> None:
        names = dict.fromkeys([*self._group_names(), group])
        offer(self.group, [(column, column) for column in names], group)
        self._group_in_name = group
        self.name.setText(name)
        self.name_button(is_new=self.which.currentIndex() == len(self._existing))

    def replace_in_name(self, old: str, new: str) -> None:
        self.name.setText(with_part_replaced(self.name.text(), old, new))

    def _follow_group(self) -> None:
        self.replace_in_name(self._group_in_name, self.group.currentData())
        self._group_in_name = self.group.currentData()

    def standing_to_show(self, changed: Project) -> int:
        if self.which.currentIndex() == len(self._existing):
            return len(changed.rules.standings) - 1
        names = [standing.name for standing in self.context.project.rules.standings]
        return names.index(list(self._existing)[self.which.currentIndex()])
