"""The columns that tell of a panel's readers, which are private on a page."""

from collections.abc import Iterable

from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.readers.purposes.readings import says_reader
from core.rules.model import Rules
from core.rules.panel import panel_of


def reader_columns(readings: Frame, rules: Rules, calls: Iterable[fx.Call]) -> set[str]:
    """The one that the rules take for the reader, and any other that is headed so."""
    names = [call.args[1].name for call in calls if isinstance(call.args[1], fx.Name)]
    if panel := panel_of(rules):
        names.append(panel.reader)
    if names:
        names += filter(says_reader, readings.columns)
    return set(filter(None, map(readings.find, names)))
