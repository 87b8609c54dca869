"""The columns of a panel's table that a page does not show unasked."""

from collections.abc import Iterable

from core.base.names import fold
from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.readers.purposes.readings import says_reader
from core.rules.model import Rules
from core.rules.panel import panel_of


def reader_columns(readings: Frame, rules: Rules, calls: Iterable[fx.Call]) -> set[str]:
    """The one that the rules take for the reader, and any other that is headed so."""
    names = [call.args[1].name for call in calls if isinstance(call.args[1], fx.Name)]
    names += [standing.reader.source for standing in rules.standings if standing.reader]
    if names:
        names += filter(says_reader, readings.columns)
    return set(filter(None, map(readings.find, names)))


def merely_kept(readings: Frame, rules: Rules) -> set[str]:
    """Those that the applicants only carry along. The job keeps all that agree, such as an age."""
    panel = panel_of(rules)
    if not (panel and panel.applicants.derivation):
        return set()
    kept = panel.applicants.derivation.keep
    read = {fold(name) for standing in rules.standings for name, _ in standing.columns()}
    for formula in rules.formulas():
        if formula not in kept:
            read.update(
                fold(node.name) for node in fx.walk(formula.root) if isinstance(node, fx.Name)
            )
    unread = [formula.source for formula in kept if fold(formula.source) not in read]
    return set(filter(None, map(readings.find, unread)))
