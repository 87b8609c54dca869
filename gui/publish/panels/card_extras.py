"""One tick each for what a report card often needs, and does not hold unasked."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QCheckBox

from core.base.messages import tr
from core.base.purposes import Purpose
from core.base.roles import Role
from core.export.cards.columns import is_attendance
from core.export.choosing.care import Care, id_column
from core.export.choosing.ticks import Item
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.values.text import folded, joined_texts
from gui.publish.draft import Draft
from gui.publish.panels.panel import CardAwarePanel, Tab
from gui.widgets.basic import column, label, tip

_Finder = Callable[[Frame], Collection[str]]


def _comments(frame: Frame) -> list[str]:
    return frame.columns_for(Purpose.COMMENT)


def _attendance(frame: Frame) -> list[str]:
    return [name for name in frame.columns if is_attendance(frame, name)]


def _is_unread(roster: Roster, name: str) -> bool:
    """A later term's marks are in the rules just to be set apart, so they go by the earlier."""
    names = roster.parted_from(name) if roster.is_only_parted(name) else [name]
    return not roster.used.issuperset(names)


def _unread_marks(frame: Frame) -> list[str]:
    if not isinstance(frame, Roster):
        return []
    marks = frame.columns_for(Purpose.MARK)
    unread = [name for name in marks if _is_unread(frame, name)]
    return [name for name in unread if not is_attendance(frame, name)]


def _id_of_namesakes(frame: Frame) -> list[str]:
    name = id_column(frame)
    if name is None or not frame.name_columns:
        return []
    names = folded(joined_texts([frame.text(part) for part in frame.name_columns]))
    return [name] if names.is_duplicated().any() else []


def _items(draft: Draft, find: _Finder) -> list[Item]:
    """A column that is hidden, in the sheet or in the window, needs its own tick in the list."""
    frame = draft.standing.frame
    roster = draft.result.roster
    names = [name for name in find(frame) if name in roster.columns and not roster.is_hidden(name)]
    keys = {(Role.CELL, name) for name in names}
    items = [item for item in draft.ticks.columns if item.columns & keys]
    return [
        item
        for item in items
        if item.care is not Care.BARRED and not draft.ticks.is_out_of_view(item)
    ]


def _has_barred_comments(draft: Draft) -> bool:
    return draft.publication.names != "names" and bool(_comments(draft.standing.frame))


class CardExtrasPanel(CardAwarePanel):
    """Each tick names some columns in its tip, and is on when all of those are ticked."""

    tab = Tab.CONTENTS

    def __init__(self) -> None:
        super().__init__()
        self.comments = QCheckBox(tr("Add the teachers' comments"))
        self.attendance = QCheckBox(tr("Add the attendance"))
        self.marks = QCheckBox(tr("Add the marks that do not count"))
        self.ids = QCheckBox(tr("Add ids, to tell namesakes apart"))
        self._finders: dict[QCheckBox, _Finder] = {
            self.comments: _comments,
            self.attendance: _attendance,
            self.marks: _unread_marks,
            self.ids: _id_of_namesakes,
        }
        for tick, find in self._finders.items():
            tick.toggled.connect(partial(self._tick, find))
        reason = tr("Comments are left out while names are hidden, as they may name the pupil.")
        self.no_comments = label(reason, "soft", wraps=True)
        self.setLayout(column(self.no_comments, *self._finders, spacing=4))

    def suits(self, draft: Draft) -> bool:
        if not self.has_cards(draft):
            return False
        has_ticks = any(_items(draft, find) for find in self._finders.values())
        return has_ticks or _has_barred_comments(draft)

    def fill(self, draft: Draft) -> None:
        self.no_comments.setVisible(_has_barred_comments(draft))
        for tick, find in self._finders.items():
            items = _items(draft, find)
            tick.setVisible(bool(items))
            tick.setChecked(bool(items) and all(map(draft.ticks.is_ticked, items)))
            tick.setToolTip(tip(", ".join(item.title for item in items)))

    def _tick(self, find: _Finder, is_ticked: bool) -> None:
        items = _items(self.draft, find)
        self.change(self.draft.ticks.with_ticks(items, is_ticked, self.draft.before))
