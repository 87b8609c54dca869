"""Shows what is wrong with the rules, each under the row of the form that it is about."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QLabel, QWidget

from core.base.messages import tr
from core.base.problems import Problem, RulePath
from core.standings.standing import Standing

W = TypeVar("W", bound=QWidget)


def widget_for(path: RulePath, widgets: Mapping[RulePath, W]) -> W | None:
    """The widget of this path or else, as for a whole score, that of the first key inside it."""
    if path in widgets:
        return widgets[path]
    for key, widget in widgets.items():
        if key[: len(path)] == path:
            return widget
    return None


def show_faults(faults: Sequence[Problem], labels: Mapping[RulePath, QLabel]) -> list[Problem]:
    """Show these faults and no others. Return those that have no row in the form."""
    for label in labels.values():
        label.hide()
    unplaced = []
    for fault in faults:
        place = widget_for(fault.rule, labels) if fault.rule else None
        if place is None:
            unplaced.append(fault)
        else:
            place.setText(fault.message.local())
            place.show()
    return unplaced


def warn_of_unused_bands(standing: Standing, labels: Mapping[RulePath, QLabel]) -> None:
    """A later band that nobody gets is often a second scale, which the bands above it hide."""
    for number, band in enumerate(standing.rules.bands[1:], 1):
        place = labels.get((*band.path, "when"))
        if place and not (standing.bands == number).any():
            text = tr("Nobody gets this band. For a grade beside a band, use a column's menu.")
            place.setText(text)
            place.show()
