"""A condition in the form: picked from lists, or typed as a formula if it needs one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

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
        self.field = field
        self._write = write
        self._names = names
        self._values = values
        self._joint = "and"
        self._clauses: list[Clause] = []
        self._is_picking = False
        """True while the lists write to the formula, which must then not rebuild them."""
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
        """Show the lists, unless the user wants the formula or the lists cannot say it."""
        if self._is_picking:
            return
        as_clauses = read_condition(self.field.text().removeprefix("="))
        self.as_formula.setEnabled(as_clauses is not None)
        if as_clauses is None:
            self.as_formula.setChecked(True)
        shows_formula = self.as_formula.isChecked()
        self.field.setHidden(not shows_formula)
        self._lists.setHidden(shows_formula)
        if as_clauses and not shows_formula:
            self._joint, self._clauses = as_clauses
            self._lay_out()

    def _lay_out(self) -> None:
        clear(self._lines)
        for number, clause in enumerate(self._clauses or [Clause("", "=")]):
            self._lines.addLayout(row(*self._line(number, clause), None, spacing=4))

    def _line(self, number: int, clause: Clause) -> list[QWidget]:
        name_box = self._name_box(number, clause)
        self.setFocusProxy(name_box)
        if not clause.name:
            return [name_box]
        parts: list[QWidget] = []
        if number > 0:
            joints = [(tr("and"), "and"), (tr("or"), "or")]
            parts.append(ChoiceField(tr("and"), self._joint, self._pick_joint, joints))
        parts.append(name_box)
        pick_sign = partial(self._pick_sign, number)
        parts.append(ChoiceField(tr("Comparison"), clause.comparison, pick_sign, _comparisons()))
        if clause.comparison in COMPARISONS:
            parts.append(self._value_box(number, clause))
        if number == len(self._clauses) - 1:
            parts.append(tool("plus", tr("Add a condition"), self._add))
        return parts

    def _name_box(self, number: int, clause: Clause) -> QComboBox:
        """Its first option removes the clause, unless the condition is one that must be given."""
        options = [(tr("the rank") if name == RANK else name, name) for name in self._names]
        nothing = tr("Remove") if len(self._clauses) > 1 else self.field.placeholderText()
        if nothing:
            options.insert(0, (nothing, ""))
        return ChoiceField(tr("Column"), clause.name, partial(self._pick_name, number), options)

    def _value_box(self, number: int, clause: Clause) -> QComboBox:
        options = [(value, value) for value in self._values(clause.name)]
        box = ChoiceField(tr("Value"), None, lambda _: None, options)
        box.setEditable(True)
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        box.setCompleter(None)  # type: ignore[arg-type]
        box.setMinimumWidth(110)
        box.setEditText(clause.value)

        def typed(text: str) -> None:
            # A long value is listed cut short, so a listed one is taken from its item's data.
            is_listed = box.count() > 0 and box.itemText(box.currentIndex()) == text
            value = box.currentData() if is_listed else text.strip()
            self._clauses[number] = replace(self._clauses[number], value=value)
            self._store()

        box.editTextChanged.connect(typed)
        return box

    def _first_clause_on(self, name: str) -> Clause:
        if name == RANK:
            return Clause(name, "<=", "3")
        values = self._values(name)
        return Clause(name, "=", values[0]) if values else Clause(name, ">=", "0")

    def _holds_numbers(self, name: str) -> bool:
        return name != RANK and not self._values(name)

    def _pick_name(self, number: int, name: str | None) -> None:
        """From one column of numbers to another, the comparison and the value stay."""
        clauses = self._clauses
        if not name:
            del clauses[number : number + 1]
        elif not clauses:
            clauses.append(self._first_clause_on(name))
        elif self._holds_numbers(name) and self._holds_numbers(clauses[number].name):
            clauses[number] = replace(clauses[number], name=name)
        else:
            clauses[number] = self._first_clause_on(name)
        self._store_and_show()

    def _pick_sign(self, number: int, sign: str) -> None:
        self._clauses[number] = replace(self._clauses[number], comparison=sign)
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
