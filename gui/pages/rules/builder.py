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


class Editor(Protocol):
    """What the form reports its changes to."""

    def typed(self, path: RulePath, change: Change, shows_elsewhere: bool = False) -> None:
        """An input changed its value, in the text as it was before typing there began."""

    def restructured(self, change: Change, focus: RulePath | None = None) -> None:
        """Rows were added, removed or moved."""

    unfolded: set[RulePath]
    """The items whose further options the user asked to see."""

    def unfold(self, path: RulePath) -> None: ...

    def words(self) -> list[str]:
        """What a formula can name."""

    def values(self, name: str) -> list[str]:
        """Some of the texts in a column."""


class Builder:
    """One laying-out of the form, from the TOML's data."""

    def __init__(self, data: Mapping[str, Any], columns: Sequence[str], editor: Editor) -> None:
        self.data, self.columns, self.editor = data, columns, editor
        self.page = column(margin=10, spacing=10)
        self.inputs: dict[RulePath, QWidget] = {}
        self.complaints: dict[RulePath, QLabel] = {}
        """Where to show a fault at a path: under the row of its input."""
        self._section = QVBoxLayout()
        self._waiting: list[RulePath] = []

    def value(self, path: RulePath) -> Any:
        found: Any = self.data
        for part in path:
            if isinstance(part, int):
                found = [found] if isinstance(found, str) else found
                found = found[part] if isinstance(found, list) and part < len(found) else None
            else:
                found = found.get(part) if isinstance(found, dict) else None
        return found

    def items(self, *path: str | int) -> list[RulePath]:
        found = self.value(path)
        count = len(found) if isinstance(found, list) else int(isinstance(found, str))
        return [(*path, at) for at in range(count)]

    def show_formulas(self, data: Mapping[str, Any]) -> None:
        """Bring the inputs that can name a score up to date, without building the form again."""
        self.data = data
        for path, widget in self.inputs.items():
            if isinstance(widget, TextField) and (
                isinstance(widget, FormulaField) or "text" in path
            ):
                text = str(self.value(path) or "")
                widget.setText(split_sort_key(text)[0] if isinstance(path[-1], int) else text)

    def section(self, title: str, hint: str = "") -> None:
        card = QFrame()
        card.setProperty("tone", "card")
        self._section = column(heading(title), margin=12, spacing=6)
        if hint:
            self._section.addWidget(label(hint, "soft", wraps=True))
        card.setLayout(self._section)
        self.page.addWidget(card)

    def line(self, *parts: str | QWidget | None, indent: int = 0) -> None:
        """A sentence of words and inputs. None is the gap before the row's own buttons."""
        has_text = any(
            isinstance(part, TextField | ConditionField) and part.maximumWidth() > 1_000
            for part in parts
        )
        items = [
            label(p) if isinstance(p, str) else p for p in parts if p != "" and (p or not has_text)
        ]
        layout = row(*items, *([] if has_text or None in parts else [None]), spacing=6)
        layout.setContentsMargins(indent * 22, 0, 0, 0)
        self._section.addLayout(layout)
        complaint = label(tone="fault", wraps=True)
        self._section.addWidget(complaint)
        complaint.hide()
        self.complaints |= dict.fromkeys(self._waiting, complaint)
        self._waiting = []

    def writer(self, path: RulePath, convert: Callable[[Any], object] | None = None) -> Write:
        def write(value: Any) -> None:
            value = convert(value) if convert else value
            self.editor.typed(path, partial(editing.with_value, path=path, value=value))

        return write

    def keep(self, path: RulePath, widget: QWidget) -> QWidget:
        self.inputs[path] = widget
        self._waiting.append(path)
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
        return self.keep(
            path,
            FormulaField(
                name, self.value(path), self.writer(path, without_equals), self.editor.words, hint
            ),
        )

    def condition(
        self, path: RulePath, name: str, hint: str = "", names: Sequence[str] | None = None
    ) -> QWidget:
        """`names` replaces the standing's own columns and scores."""
        field = self.formula(path, name, hint)
        assert isinstance(field, FormulaField)
        if names is None:
            base = path[:2] if path[0] == "standing" else ()
            plain = (p for p in self.items(*base, "score") if not self.value((*p, "for_each")))
            is_after_ranks = path[len(base)] in ("band", "team")
            scores = [str(self.value((*score, "name"))) for score in plain]
            names = [*[RANK] * is_after_ranks, *scores, *self.columns]
        return ConditionField(field, self.writer(path), names, self.editor.values)

    def choice(self, path: RulePath, name: str, options: Sequence[tuple[str, object]]) -> QWidget:
        return self.keep(path, ChoiceField(name, self.value(path), self.writer(path), options))

    def column_choice(self, path: RulePath, name: str, nothing: str = "") -> QWidget:
        options = [(nothing, "")] * bool(nothing) + [(one, one) for one in self.columns]
        return self.choice(path, name, options)

    def names(
        self, path: RulePath, name: str, options: Sequence[str], nothing: str, empty: object = None
    ) -> QWidget:
        """`empty` is what is written when none is ticked."""
        value = self.value(path)
        chosen = [str(self.value(item)) for item in self.items(*path)]
        ends = [unbracketed(end) for end in value.split(":")] if isinstance(value, str) else []
        if len(ends) == 2 and set(ends) <= set(options):
            chosen = between(list(options), *ends)
        made = NamesButton(name, options, chosen, nothing)
        made.changed.connect(self.writer(path, lambda names: names or empty))
        return self.keep(path, made)

    def sort_key(self, lead: str, path: RulePath, indent: int = 0) -> None:
        text, way = split_sort_key(str(self.value(path)))

        def write(_: object) -> None:
            typed = key.text().strip().removeprefix("=")
            is_name = fold(formula_name(typed)) in map(fold, self.editor.words())
            self.writer(path)(
                f"{formula_name(typed) if is_name else typed} {direction.currentData()}"
            )

        key = FormulaField(tr("Sort key"), text, write, self.editor.words)
        ways = [(tr("highest first"), "desc"), (tr("lowest first"), "asc")]
        direction = ChoiceField(tr("Direction"), way or None, write, ways)
        self.line(lead, self.keep(path, key), direction, *self.handles(path), indent=indent)

    def new_name(self, path: RulePath, name: str) -> str:
        """For an item of the list at `path`."""
        taken = {fold(str(self.value((*item, "name")))) for item in self.items(*path)}
        return unused_name(name, taken | set(map(fold, self.columns)))

    def count(self, path: RulePath, name: str, least: int) -> QWidget:
        return self.keep(path, CountField(name, self.value(path), self.writer(path), least))

    def adder(self, text: str, path: RulePath, item: str | Mapping[str, object]) -> QWidget:
        change = partial(editing.with_item, path=path, item=item)
        added = (*path, len(self.items(*path)))
        return button(text, partial(self.editor.restructured, change, added), picture="plus")

    def remover(self, path: RulePath) -> QWidget:
        change = partial(editing.with_value, path=path, value=None)
        return tool("close", tr("Remove"), partial(self.editor.restructured, change))

    def handles(self, path: RulePath) -> list[QWidget]:
        """Buttons that move an item of a list, or remove it."""
        at, count, found = int(path[-1]), len(self.items(*path[:-1])), []
        for picture, name, other in (
            ("up", tr("Move up"), at - 1),
            ("down", tr("Move down"), at + 1),
        ):
            change = partial(editing.with_swap, path=path[:-1], first=at, second=other)
            mover = tool(
                picture, name, partial(self.editor.restructured, change, (*path[:-1], other))
            )
            mover.setEnabled(0 <= other < count)
            found.append(mover)
        remover = self.remover(path)
        remover.setEnabled(
            count > 1 or path != ("order", 0) or bool({"standing", *WAY_KEYS} & set(self.data))
        )
        return [*found, remover]
