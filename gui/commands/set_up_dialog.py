"""Lists how the open table differs from the one that a set-up was made for."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget

from core.base.messages import excerpt, tr
from core.base.problems import CutlineError
from core.exact.digits import fraction_text
from core.intake.set_up.carrying import Counted, Proposal, Settlement
from core.intake.set_up.comparing import GoneColumn, NewMarks
from core.intake.set_up.figures import ChangedFigure
from core.intake.set_up.missing_marks import MissingMarks
from core.jobs.missing_marks import is_excuse
from gui.widgets.basic import choice, column, heading, holding, label, row, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import NumberEdit

LEAVE_OUT, ADD_EMPTY, UNCHOSEN = range(3)
"""The options of a column that is gone, beside the names of its possible partners."""
_WIDTH = 720
_HEIGHT_AROUND_LIST = 150
_NAME_WIDTH = 40


def _about_figure(figure: ChangedFigure) -> str:
    words = {
        "name": excerpt(figure.column, _NAME_WIDTH),
        "before": fraction_text(figure.before),
        "now": " / ".join(map(fraction_text, figure.in_sheets)),
    }
    if figure.key == "weight":
        return tr("“{name}” had the weight {before}. This file says {now}.", **words)
    if figure.is_now_percent:
        return tr("“{name}” was out of {before}. This file has percentages.", **words)
    if figure.in_sheets:
        return tr("“{name}” was out of {before}. This file says {now}.", **words)
    if figure.is_exceeded:
        return tr("“{name}” was out of {before}, but this file has a higher mark.", **words)
    return tr("“{name}” was out of {before}. This file does not say.", **words)


def _about_missing(missing: MissingMarks) -> str:
    kinds = [f"“{excerpt(word, _NAME_WIDTH)}”" for word in missing.words]
    if missing.has_empty_cells:
        kinds.append(tr("empty cells"))
    return tr("Some marks are missing: {what}.", what=kinds)


def _treatment(missing: MissingMarks) -> str:
    if missing.meaning == "skip":
        return tr("Leave them out, as last time")
    if missing.meaning == "zero":
        return tr("Count them as 0, as last time")
    return tr("Leave the candidate unranked, as last time")


class _Section(QWidget):
    """A heading over a sentence and its inputs for each difference. It is hidden while empty."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._grid = QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self._grid.setHorizontalSpacing(14)
        self._rows: dict[object, tuple[QWidget, QWidget]] = {}
        self.setLayout(column(heading(title, 1), self._grid, spacing=6))
        self.hide()

    def __contains__(self, difference: object) -> bool:
        return difference in self._rows

    def add(self, difference: object, sentence: str, inputs: QWidget) -> None:
        line = len(self._rows)
        self._rows[difference] = (label(sentence, wraps=True), inputs)
        self._grid.addWidget(self._rows[difference][0], line, 0)
        self._grid.addWidget(inputs, line, 1)
        self.show()

    def show_only(self, differences: Sequence[object]) -> None:
        """A row is hidden and not deleted, so that what was typed is there if it comes back."""
        for difference, widgets in self._rows.items():
            for widget in widgets:
                widget.setVisible(difference in differences)
        self.setVisible(bool(differences))


class CountIt(QWidget):
    """The tick that counts a new column, with what it is out of and its weight if they matter."""

    def __init__(self, marks: NewMarks, has_weights: bool, changed: Callable[[], object]) -> None:
        super().__init__()
        self._name = marks.name
        self.tick = QCheckBox(tr("Count it"))
        self.out_of = NumberEdit(tr("Out of"), fraction_text(marks.out_of or 100))
        self.weight = NumberEdit(tr("Weight"), fraction_text(marks.weight or 1))
        numbers = holding(row(label(tr("Out of")), self.out_of, label(tr("Weight")), self.weight))
        self.setLayout(row(self.tick, numbers, spacing=14))
        numbers.setVisible(has_weights)
        numbers.setEnabled(False)
        self.tick.toggled.connect(numbers.setEnabled)
        for signal in (self.tick.toggled, self.out_of.textChanged, self.weight.textChanged):
            signal.connect(lambda _: changed())

    def counted(self) -> Counted | None:
        """None while a number is not filled in."""
        out_of = self.out_of.value()
        weight = self.weight.value()
        if out_of is None or weight is None or out_of <= 0 or weight < 0:
            return None
        return Counted(self._name, out_of, weight)


class SetUpDialog(Dialog):
    """A difference starts settled where the way is evident, but no new marks count unasked."""

    def __init__(
        self, parent: QWidget, proposal: Proposal, settled: Callable[[Settlement], object]
    ) -> None:
        super().__init__(parent, tr("What differs from last time"), tr("Use this set-up"))
        self._comparison = proposal.comparison
        self._proposed = proposal.settlement
        self._settled = settled
        self.partners: dict[str, QComboBox] = {}
        self.figures: dict[ChangedFigure, NumberEdit] = {}
        self.new_marks: dict[str, CountIt] = {}
        self.new_wishes: dict[str, QCheckBox] = {}
        self._shown_wishes: list[str] = []
        self._shown_figures: list[ChangedFigure] = []
        self._shown_marks: list[NewMarks] = []
        self._figures = _Section(tr("Maxima and weights"))
        self._marks = _Section(tr("New columns of marks"))
        self._wishes = _Section(tr("New columns of choices or friends"))
        self.as_last_time: QCheckBox | None = None
        self.complaint = label(tone="fault", wraps=True)
        gone = _Section(tr("Columns that are renamed or gone"))
        missing = _Section(tr("Missing marks"))
        sections = (gone, self._figures, self._marks, self._wishes, missing)
        body = holding(column(*sections, None, spacing=16))
        self._list_gone(gone)
        self._list_missing(missing)
        intro = tr(
            "This file differs from the one that “{name}” was set up for. Check each line.",
            name=self._comparison.set_up.name,
        )
        self._follow_partners()
        height = body.sizeHint().height() + _HEIGHT_AROUND_LIST
        self.lay_out(_WIDTH, height, label(intro, wraps=True), scrolled(body), self.complaint)

    def _partner_box(self, gone: GoneColumn) -> QComboBox:
        options: list[tuple[str, object]] = [
            (tr("It is now “{name}”", name=excerpt(name, 30)), name)
            for name in self._comparison.spare_columns
        ]
        if gone.can_be_left_out:
            options.append((tr("Leave it out"), LEAVE_OUT))
        if gone.is_in_rules and not self._comparison.roster.find(gone.name):
            options.append((tr("Add it as an empty column"), ADD_EMPTY))
        without_partner = LEAVE_OUT if gone.can_be_left_out else ADD_EMPTY
        if gone.needs_choice:
            options.insert(0, (tr("Choose…"), UNCHOSEN))
            without_partner = UNCHOSEN
        box = choice(gone.name, options, gone.likely_partner or without_partner)
        box.currentIndexChanged.connect(self._follow_partners)
        return box

    def _list_gone(self, section: _Section) -> None:
        for gone in self._comparison.gone:
            name = excerpt(gone.name, _NAME_WIDTH)
            sentence = tr("There is no column “{name}”.", name=name)
            if self._comparison.roster.find(gone.name):
                sentence = tr("Several columns could be “{name}”.", name=name)
            self.partners[gone.name] = self._partner_box(gone)
            section.add(gone, sentence, self.partners[gone.name])

    def _list_missing(self, section: _Section) -> None:
        """Only leaving out plain excuses is ticked at first. All else can cost or win places."""
        if missing := self._proposed.missing:
            self.as_last_time = QCheckBox(_treatment(missing))
            are_excuses = all(map(is_excuse, missing.words))
            self.as_last_time.setChecked(missing.meaning == "skip" and are_excuses)
            section.add(missing, _about_missing(missing), self.as_last_time)

    def _with_option(self, option: int) -> tuple[str, ...]:
        return tuple(name for name, box in self.partners.items() if box.currentData() == option)

    def _chosen_partners(self) -> dict[str, str]:
        chosen = {name: box.currentData() for name, box in self.partners.items()}
        return {name: partner for name, partner in chosen.items() if isinstance(partner, str)}

    def _add_figure(self, figure: ChangedFigure) -> None:
        title = tr("Weight") if figure.key == "weight" else tr("Out of")
        number = self.figures[figure] = NumberEdit(title, fraction_text(figure.proposed))
        number.textChanged.connect(self._check)
        self._figures.add(figure, _about_figure(figure), holding(row(None, label(title), number)))

    def _add_marks(self, marks: NewMarks) -> None:
        comparison = self._comparison
        name = excerpt(marks.name, _NAME_WIDTH)
        inputs: QWidget
        if marks.name in comparison.inside_ranges:
            inputs = label(tr("It counts, like its neighbours."), "soft")
        elif comparison.can_count_more:
            inputs = CountIt(marks, comparison.has_weights, self._check)
            self.new_marks[marks.name] = inputs
        else:
            inputs = label(tr("It counts once the rules use it."), "soft")
        self._marks.add(marks, tr("“{name}” is new.", name=name), inputs)

    def _add_wishes(self, name: str) -> None:
        """It starts ticked, as a wish that is ignored can cost a seat."""
        inputs: QWidget
        if name in self._comparison.inside_ranges:
            inputs = label(tr("It counts, like its neighbours."), "soft")
        else:
            inputs = self.new_wishes[name] = QCheckBox(tr("Count it"))
            self.new_wishes[name].setChecked(True)
        self._wishes.add(name, tr("“{name}” is new.", name=excerpt(name, _NAME_WIDTH)), inputs)

    def _follow_partners(self) -> None:
        """A column's partner is not new, and has its maximum compared with the old column's."""
        partners = self._chosen_partners()
        self._shown_figures = self._comparison.changed_figures(partners)
        self._shown_marks = self._comparison.new_marks(partners)
        for figure in self._shown_figures:
            if figure not in self.figures:
                self._add_figure(figure)
        for marks in self._shown_marks:
            if marks not in self._marks:
                self._add_marks(marks)
        self._shown_wishes = self._comparison.new_wishes(partners)
        for name in self._shown_wishes:
            if name not in self._wishes:
                self._add_wishes(name)
        self._wishes.show_only(self._shown_wishes)
        self._figures.show_only(self._shown_figures)
        self._marks.show_only(self._shown_marks)
        self._check()

    def _numbers(self) -> dict[ChangedFigure, Decimal]:
        """Those that are filled in. Only a weight may be 0."""
        numbers = {}
        for figure in self._shown_figures:
            number = self.figures[figure].value()
            if number is not None and (number > 0 or (number == 0 and figure.key == "weight")):
                numbers[figure] = number
        return numbers

    def _counted(self) -> list[Counted | None]:
        inputs = (self.new_marks.get(marks.name) for marks in self._shown_marks)
        return [count.counted() for count in inputs if count and count.tick.isChecked()]

    def _ticked_wishes(self) -> tuple[str, ...]:
        ticked = {name for name, tick in self.new_wishes.items() if tick.isChecked()}
        return tuple(name for name in self._shown_wishes if name in ticked)

    def _objection(self) -> str:
        """Why the set-up cannot be used as the dialog stands, or ''."""
        partners = list(self._chosen_partners().values())
        if len(set(partners)) < len(partners):
            return tr("One column is chosen twice.")
        if unchosen := self._with_option(UNCHOSEN):
            return tr("Choose what became of “{name}”.", name=excerpt(unchosen[0], _NAME_WIDTH))
        numbers = self._numbers()
        if None in self._counted() or len(numbers) < len(self._shown_figures):
            return tr("Fill in each number.")
        for figure, number in numbers.items():
            if figure.highest_mark and figure.is_too_low(Fraction(number)):
                return tr(
                    "“{name}” has a mark of {mark}. Type a maximum that is no lower, or cancel and "
                    "correct the mark.",
                    name=excerpt(figure.column, _NAME_WIDTH),
                    mark=fraction_text(figure.highest_mark),
                )
        return ""

    def _check(self) -> None:
        objection = self._objection()
        self.complain(objection)
        self.ok.setEnabled(not objection)

    def complain(self, text: str) -> None:
        self.complaint.setText(text)
        self.complaint.setVisible(bool(text))

    def accept(self) -> None:
        is_as_last_time = self.as_last_time and self.as_last_time.isChecked()
        settlement = Settlement(
            partners=self._chosen_partners(),
            left_out=self._with_option(LEAVE_OUT),
            added_empty=self._with_option(ADD_EMPTY),
            figures=self._numbers(),
            counted=tuple(filter(None, self._counted())),
            wishes=self._ticked_wishes(),
            missing=self._proposed.missing if is_as_last_time else None,
        )
        try:
            self._settled(settlement)
        except CutlineError as error:
            self.complain(error.problems[0].local())
        else:
            super().accept()
