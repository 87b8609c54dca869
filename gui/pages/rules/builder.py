"""Lays out the form's sections and rows, and ties their inputs to paths in the rule file."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout, QWidget

from core.base.messages import tr
from core.base.names import fold, formula_name, unbracketed, unused_name
from core.base.problems import RulePath
from core.formulas.binding import between
from core.rules import editing
from core.rules.conditions import RANK
from core.rules.parse_formulas import split_sort_key
from core.rules.way import WAY_KEYS
from gui.pages.rules.condition import ConditionField
from gui.pages.rules.fields import (
    ChoiceField,
    CountField,
    FormulaField,
    TextField,
    Write,
    without_equals,
)
from gui.widgets.basic import button, column, heading, label, row, tool
from gui.widgets.inputs import NamesButton

Change = Callable[[str], str]
"""From the rules' text to their new text."""
_INDENT = 22
_NO_LIMIT = 1_000
"""An input that may be wider than this was given no width."""


def _as_items(value: object) -> list[Any]:
    """The rules let a lone text stand for a list of one."""
    if isinstance(value, str):
        return [value]
    return value if isinstance(value, list) else []


def _stretches(part: object) -> bool:
    return isinstance(part, TextField | ConditionField) and part.maximumWidth() > _NO_LIMIT


class Editor(Protocol):
    """What the form reports its changes to."""

    def typed(self, path: RulePath, change: Change, shows_elsewhere: bool = False) -> None:
        """An input changed its value, in the text as it was before typing there began.

        `shows_elsewhere` is for a name that formulas in other inputs use.
        """

    def restructured(self, change: Change, focus: RulePath | None = None) -> None:
        """Rows were added, removed or moved."""

    unfolded: set[RulePath]
    """The items whose further options the user asked to see."""

    def unfold(self, path: RulePath) -> None:
        """The user asked to see an item's further options."""

    def edit_answer_key(self, score: RulePath) -> None:
        """The user asked for the dialog of the score at this path."""

    def lookup_title(self, lookup: RulePath) -> str:
        """The title of the table of the look-up at this path, or '' if it has none."""

    def edit_lookup_table(self, title: str) -> None:
        """The user asked to see a look-up table."""

    def remove_lookup_table(self, title: str) -> None:
        """The user asked to remove a look-up table, and with it its look-up."""

    def words(self) -> list[str]:
        """What a formula can name."""

    def values(self, name: str) -> list[str]:
        """Some of the texts in a column."""


class Builder:
    """One laying-out of the form, from the TOML's data."""

    def __init__(self, data: Mapping[str, Any], columns: Sequence[str], editor: Editor) -> None:
        self.data = data
        self.columns = columns
        self.editor = editor
        self.page = column(margin=10, spacing=10)
        self.inputs: dict[RulePath, QWidget] = {}
        self.complaints: dict[RulePath, QLabel] = {}
        """Where to show a fault at a path: under the row of its input."""
        self._section = QVBoxLayout()
        self._paths_of_next_line: list[RulePath] = []

    def value(self, path: RulePath) -> Any:
        """What the TOML has at a path, or None."""
        value: Any = self.data
        for step in path:
            if isinstance(step, int):
                items = _as_items(value)
                value = items[step] if step < len(items) else None
            else:
                value = value.get(step) if isinstance(value, dict) else None
        return value

    def items(self, *path: str | int) -> list[RulePath]:
        """The path of each item of the list at a path."""
        count = len(_as_items(self.value(path)))
        return [(*path, number) for number in range(count)]

    def show_formulas(self, data: Mapping[str, Any]) -> None:
        """Bring the inputs that can name a score up to date, without building the form again."""
        self.data = data
        for path, field in self.inputs.items():
            if not isinstance(field, TextField):
                continue
            if isinstance(field, FormulaField) or "text" in path:
                text = str(self.value(path) or "")
                is_sort_key = isinstance(path[-1], int)
                field.setText(split_sort_key(text)[0] if is_sort_key else text)

    def section(self, title: str, hint: str = "") -> None:
        """Start a card, to which the next lines are added."""
        card = QFrame()
        card.setProperty("tone", "card")
        self._section = column(heading(title), margin=12, spacing=6)
        if hint:
            self._section.addWidget(label(hint, "soft", wraps=True))
        card.setLayout(self._section)
        self.page.addWidget(card)

    def line(self, *parts: str | QWidget | None, indent: int = 0) -> None:
        """A sentence of words and inputs. None is the gap before the row's own buttons."""
        has_stretching_input = any(map(_stretches, parts))
        items: list[QWidget | None] = []
        for part in parts:
            if isinstance(part, str):
                if part:
                    items.append(label(part))
            elif part is not None or not has_stretching_input:
                items.append(part)
        if not has_stretching_input and None not in parts:
            items.append(None)
        layout = row(*items, spacing=6)
        layout.setContentsMargins(indent * _INDENT, 0, 0, 0)
        self._section.addLayout(layout)
        complaint = label(tone="fault", wraps=True)
        self._section.addWidget(complaint)
        complaint.hide()
        self.complaints |= dict.fromkeys(self._paths_of_next_line, complaint)
        self._paths_of_next_line = []

    def writer(self, path: RulePath, convert: Callable[[Any], object] | None = None) -> Write:
        """What an input calls to put its value at a path."""

        def write(value: Any) -> None:
            if convert:
                value = convert(value)
            self.editor.typed(path, partial(editing.with_value, path=path, value=value))

        return write

    def keep(self, path: RulePath, widget: QWidget) -> QWidget:
        """Note that this input, on the next line, is where the user edits a path."""
        self.inputs[path] = widget
        self._paths_of_next_line.append(path)
        return widget

    def text(
        self,
        path: RulePath,
        name: str,
        hint: str = "",
        width: int = 0,
        convert: Callable[[Any], object] | None = None,
    ) -> QWidget:
        value = self.value(path)
        shown = ", ".join(map(str, value)) if isinstance(value, list) else value
        return self.keep(path, TextField(name, shown, self.writer(path, convert), hint, width))

    def formula(self, path: RulePath, name: str, hint: str = "") -> QWidget:
        write = self.writer(path, without_equals)
        return self.keep(path, FormulaField(name, self.value(path), write, self.editor.words, hint))

    def condition(
        self, path: RulePath, name: str, hint: str = "", names: Sequence[str] | None = None
    ) -> QWidget:
        """`names` replaces the standing's own columns and scores."""
        field = self.formula(path, name, hint)
        assert isinstance(field, FormulaField)
        if names is None:
            names = self._names_to_compare(path)
        return ConditionField(field, self.writer(path), names, self.editor.values)

    def _names_to_compare(self, path: RulePath) -> list[str]:
        """What a condition at this path can be about. Only bands and teams come after the rank."""
        standing = path[:2] if path[0] == "standing" else ()
        names = []
        if path[len(standing)] in ("band", "team"):
            names.append(RANK)
        for score in self.items(*standing, "score"):
            if not self.value((*score, "for_each")):
                names.append(str(self.value((*score, "name"))))
        return [*names, *self.columns]

    def choice(self, path: RulePath, name: str, options: Sequence[tuple[str, object]]) -> QWidget:
        return self.keep(path, ChoiceField(name, self.value(path), self.writer(path), options))

    def column_choice(self, path: RulePath, name: str, nothing: str = "") -> QWidget:
        """`nothing`, if given, is the title of a first option that removes the key."""
        options = [(header, header) for header in self.columns]
        if nothing:
            options.insert(0, (nothing, ""))
        return self.choice(path, name, options)

    def names(
        self, path: RulePath, name: str, options: Sequence[str], nothing: str, empty: object = None
    ) -> QWidget:
        """`empty` is what is written when none is ticked."""
        value = self.value(path)
        chosen = [str(self.value(item)) for item in self.items(*path)]
        if isinstance(value, str):  # it may be a range of columns, such as Q1:Q6
            ends = [unbracketed(end) for end in value.split(":")]
            if len(ends) == 2 and set(ends) <= set(options):
                chosen = between(list(options), *ends)
        field = NamesButton(name, options, chosen, nothing)
        field.changed.connect(self.writer(path, lambda names: names or empty))
        return self.keep(path, field)

    def sort_key(self, lead: str, path: RulePath, indent: int = 0) -> None:
        """A line with a formula and its direction. A typed name gets the brackets it needs."""
        text, way = split_sort_key(str(self.value(path)))

        def write(_: object) -> None:
            typed = key.text().strip().removeprefix("=")
            as_name = formula_name(typed)
            is_name = fold(as_name) in map(fold, self.editor.words())
            formula = as_name if is_name else typed
            self.writer(path)(f"{formula} {direction.currentData()}")

        key = FormulaField(tr("Sort key"), text, write, self.editor.words)
        ways = [(tr("highest first"), "desc"), (tr("lowest first"), "asc")]
        direction = ChoiceField(tr("Direction"), way or None, write, ways)
        self.line(lead, self.keep(path, key), direction, *self.handles(path), indent=indent)

    def new_name(self, path: RulePath, name: str) -> str:
        """A name like this one that no column has, nor any item of the list at `path`."""
        taken = {fold(str(self.value((*item, "name")))) for item in self.items(*path)}
        return unused_name(name, taken | set(map(fold, self.columns)))

    def count(self, path: RulePath, name: str, least: int) -> QWidget:
        return self.keep(path, CountField(name, self.value(path), self.writer(path), least))

    def adder(self, text: str, path: RulePath, item: str | Mapping[str, object]) -> QWidget:
        change = partial(editing.with_item, path=path, item=item)
        added = (*path, len(self.items(*path)))
        return button(text, partial(self.editor.restructured, change, added), picture="plus")

    def remover(self, path: RulePath, change: Callable[[str], str] | None = None) -> QWidget:
        """`change` takes the item out of the rules' text, where more must go with it."""
        change = change or partial(editing.with_value, path=path, value=None)
        return tool("close", tr("Remove"), partial(self.editor.restructured, change))

    def handles(self, path: RulePath, remove: Callable[[str], str] | None = None) -> list[QWidget]:
        """Buttons that move an item of a list, or remove it."""
        remover = self.remover(path, remove)
        remover.setEnabled(not self._is_needed(path))
        up = self._mover(path, -1, "up", tr("Move up"))
        down = self._mover(path, 1, "down", tr("Move down"))
        return [up, down, remover]

    def _mover(self, path: RulePath, step: int, picture: str, name: str) -> QWidget:
        list_path = path[:-1]
        position = int(path[-1])
        target = position + step
        change = partial(editing.with_swap, path=list_path, first=position, second=target)
        mover = tool(picture, name, partial(self.editor.restructured, change, (*list_path, target)))
        mover.setEnabled(0 <= target < len(self.items(*list_path)))
        return mover

    def _is_needed(self, path: RulePath) -> bool:
        """Rules with no other standing, and no way of filling teams, need their one sort key."""
        if path != ("order", 0) or len(self.items("order")) > 1:
            return False
        return self.data.keys().isdisjoint({"standing", *WAY_KEYS})
