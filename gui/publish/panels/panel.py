"""What every group of inputs in the Publish dialog must do."""

from collections.abc import Collection
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from core.export.formats import may_hold_cards
from core.project.publishing import NamedPublication
from gui.publish.draft import Draft


class Tab(Enum):
    """The dialog's tabs, in their order."""

    CONTENTS = auto()
    LAYOUT = auto()
    LETTERHEAD = auto()
    FIELDS = auto()


class Panel(QWidget):
    """Shows some of a publication's choices. It keeps none of them itself.

    An input's signal calls `change` or `change_layout`. The dialog then makes a new draft, and
    calls `fill` on every panel that suits it. What inputs emit during `fill` is ignored.
    """

    tab = Tab.LAYOUT
    stretch = 0
    """Its share of the tab's spare height."""
    changed = Signal(object)
    """The `NamedPublication` as the user now wants it."""
    refused = Signal(str)
    draft: Draft

    def suits(self, draft: Draft) -> bool:
        """Whether it has anything to offer. It is hidden otherwise."""
        raise NotImplementedError

    def fill(self, draft: Draft) -> None:
        """Bring the inputs in line with the draft, which is `self.draft` by now."""
        raise NotImplementedError

    def show_draft(self, draft: Draft) -> None:
        self.draft = draft
        self.blockSignals(True)
        self.fill(draft)
        self.blockSignals(False)

    def change(self, publication: NamedPublication) -> None:
        self.changed.emit(publication)

    def change_layout(self, **fields: Any) -> None:
        publication = self.draft.publication
        self.change(replace(publication, layout=replace(publication.layout, **fields)))


class CardAwarePanel(Panel):
    """One that has more to offer if the publication holds report cards."""

    files_with_card: Collection[str] = ()
    """The user's Word files that were found to have the field of a whole report card."""

    def has_cards(self, draft: Draft) -> bool:
        if draft.template_file:
            return draft.template_file in self.files_with_card
        return may_hold_cards(draft.form, draft.publication.layout.template)


def show_choice(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))


def form_rows(*inputs: QWidget) -> QFormLayout:
    """A row for each. A box is labelled with its name, and goes below that if it is too wide."""
    rows = QFormLayout()
    rows.setContentsMargins(0, 0, 0, 0)
    rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for widget in inputs:
        if isinstance(widget, QComboBox):
            widget.setSizeAdjustPolicy(
                widget.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            widget.setMinimumContentsLength(8)
            rows.addRow(widget.accessibleName(), widget)
        else:
            rows.addRow(widget)
    return rows
