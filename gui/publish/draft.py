"""A publication as it is being chosen, with all that follows from its choices."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import BinaryIO

from core.base.messages import tr
from core.base.problems import CutlineError
from core.export import exporting
from core.export.formats import Format
from core.export.picking import picked_rows
from core.export.ticks import Ticks
from core.project.pick import EVERYONE
from core.project.publish_options import PublishOptions
from core.project.publishing import NamedPublication
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables.views import ShownRows
from gui.publish.formats import publication_formats


@dataclass(frozen=True, eq=False)
class Draft:
    """What the dialog's panels show, and what is written. A worker may hold it."""

    result: Result
    publication: NamedPublication
    before: NamedPublication
    """The publication as the dialog first showed it."""
    out_of_view: frozenset[str]
    shown: ShownRows | None = None
    """What the window's filter leaves, if this is only for them."""

    @property
    def form(self) -> Format:
        return publication_formats()[self.publication.form]

    @property
    def standing(self) -> Standing:
        """The one that is written, unless the format holds several."""
        return self.result.standing(
            self.shown.standing if self.shown else self.publication.standing
        )

    @property
    def is_for_everyone(self) -> bool:
        return self.shown is None and self.publication.pick == EVERYONE

    @cached_property
    def ticks(self) -> Ticks:
        offered = exporting.written_standings(self.result, self.form, self.standing.name)
        if not self.is_for_everyone:
            offered = [self.standing]
        return Ticks(self.result, offered, self.form, self.publication, self.out_of_view)

    @cached_property
    def options(self) -> PublishOptions:
        """Raises if there is a `pick_fault`."""
        only = self.shown.rows if self.shown else picked_rows(self.publication.pick, self.standing)
        return replace(self.ticks.options(), only=only)

    @cached_property
    def pick_fault(self) -> str:
        """Why it is not known whom this is for, or ''."""
        try:
            _ = self.options
        except CutlineError as error:
            return error.problems[0].local()
        return ""

    @property
    def written(self) -> list[Standing]:
        name = self.standing.name
        return exporting.published_standings(self.result, self.form, self.options, name)

    def obstacle(self) -> str:
        """What the user must choose before this can be written, or ''."""
        if self.pick_fault:
            return self.pick_fault
        ticks = self.ticks
        if ticks.standings and not any(map(ticks.is_ticked, ticks.standings)):
            return tr("Choose at least one standing.")
        if not any(map(ticks.is_ticked, ticks.columns)):
            return tr("Choose at least one column.")
        return ""

    def write(self, stream: BinaryIO) -> None:
        exporting.write(self.result, self.form, stream, self.options, self.standing.name)
