"""A condition in the form: picked from lists, or typed as a formula if it needs one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolButton, QWidget

from core.base.messages import tr
from core.rules.conditions import BLANK, COMPARISONS, FILLED, RANK, Clause, read_condition
from gui.pages.rules.fields import ChoiceField, FormulaField, Write
from gui.widgets.basic import clear, column, holding, row, tool


def _comparisons() -> list[tuple[str, object]]:
    words = {
        "=": tr("equals"),
        "<>": tr("is not"),
        ">=": tr("is at least"),
        ">": tr("is above"),
        "<=": tr("is at most"),
        "<": tr("is below"),
        BLANK: tr("is blank"),
        FILLED: tr("is filled in"),
    }
    return [(text, sign) for sign, text in words.items()]


class ConditionField(QWidget):
    """Its formula field always holds the condition. The lists are a way to fill it."""

    def __init__(
        self,
        field: FormulaField,
        write: Write,
        names: Sequence[str],
        values: Callable[[str], list[str]],
    ) -> None:
        super().__init__()
        self.field, self._write, self._names, self._values = field, write, names, values
        self._joint = "and"
        self._clauses: list[Clause] = []
        self._is_picking = False
        self._lines = column(spacing=4)
        self._lists = holding(self._lines)
        self.as_formula = QToolButton(autoRaise=True)
        self.as_formula.setText(tr("Formula"))
        self.as_formula.setCheckable(True)

        self.as_formula.clicked.connect(self._show)
        self.setLayout(row(self._lists, field, self.as_formula, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        field.textChanged.connect(self._show)
        self._show()

    def _show(self) -> None:
        if self._is_picking:
            return
        found = read_condition(self.field.text().removeprefix("="))
        self.as_formula.setEnabled(found is not None)
        if found is None:
            self.as_formula.setChecked(True)
        self.field.setHidden(not self.as_formula.isChecked())
        self._lists.setHidden(self.as_formula.isChecked())
        if found and not self.as_formula.isChecked():
            self._joint, self._clauses = found
            self._lay_out()

    def _lay_out(self) -> None:
        clear(self._lines)
        for at, clause in enumerate(self._clauses or [Clause("", "=")]):
            self._lines.addLayout(row(*self._line(at, clause), None, spacing=4))

    def _line(self, at: int, clause: Clause) -> list[QWidget]:
        nothing = self.field.placeholderText() if len(self._clauses) < 2 else tr("Remove")
        names = [(tr("the rank") if name == RANK else name, name) for name in self._names]
        options = [(nothing, "")] * bool(nothing) + names
        name = ChoiceField(tr("Column"), clause.name, lambda n: self._pick_name(at, n), options)
        self.setFocusProxy(name)
        if not clause.name:
            return [name]
        joints = [(tr("and"), "and"), (tr("or"), "or")]
        parts: list[QWidget] = [
            *([ChoiceField(tr("and"), self._joint, self._pick_joint, joints)] if at else []),
            name,
            ChoiceField(
                tr("Comparison"),
                clause.comparison,
                lambda c: self._pick_sign(at, c),
                _comparisons(),
            ),
        ]
        if clause.comparison in COMPARISONS:
            parts.append(self._value_box(at, clause))
        if at == len(self._clauses) - 1:
            parts.append(tool("plus", tr("Add a condition"), self._add))
        return parts

    def _value_box(self, at: int, clause: Clause) -> QComboBox:
        box = ChoiceField(
            tr("Value"), None, lambda _: None, [(v, v) for v in self._values(clause.name)]
        )
        box.setEditable(True)
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        box.setCompleter(None)  # type: ignore[arg-type]
        box.setMinimumWidth(110)
        box.setEditText(clause.value)

        def typed(text: str) -> None:
            is_listed = box.itemText(box.currentIndex()) == text
            value = box.currentData() if is_listed and box.count() else text.strip()
            self._clauses[at] = replace(self._clauses[at], value=value)
            self._store()

        box.editTextChanged.connect(typed)
        return box

    def _start(self, name: str) -> Clause:
        if name == RANK:
            return Clause(name, "<=", "3")
        values = self._values(name)
        return Clause(name, "=", values[0]) if values else Clause(name, ">=", "0")

    def _pick_name(self, at: int, name: str | None) -> None:
        """From one column of numbers to another, the comparison and the value stay."""
        before = self._clauses[at : at + 1]
        if (
            name
            and before
            and not any(n == RANK or self._values(n) for n in (name, before[0].name))
        ):
            self._clauses[at] = replace(before[0], name=name)
        else:
            self._clauses[at : at + 1] = [self._start(name)] if name else []
        self._store_and_show()

    def _pick_sign(self, at: int, sign: str) -> None:
        self._clauses[at] = replace(self._clauses[at], comparison=sign)
        self._store_and_show()

    def _pick_joint(self, joint: str) -> None:
        self._joint = joint
        self._store_and_show()

    def _add(self) -> None:
        self._clauses.append(self._clauses[-1])
        self._store_and_show()

    def _store_and_show(self) -> None:
        self._store()
        self._lay_out()
        self.setFocus()

    def _store(self) -> None:
        self._is_picking = True
        self.field.setText(f" {self._joint} ".join(map(str, self._clauses)))
        self._is_picking = False
        self._write(self.field.text() or None)
