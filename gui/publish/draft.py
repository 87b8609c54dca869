"""A publication as it is being chosen, with all that follows from its choices."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import BinaryIO

import polars as pl

from core.base.messages import tr
from core.base.problems import CutlineError
from core.base.roles import TEAM
from core.export import exporting
from core.export.choosing.hiding import offered_columns
from core.export.choosing.picking import recipients
from core.export.choosing.sections import offered_sections
from core.export.choosing.shown_rows import shown_entrants
from core.export.choosing.ticks import Item, Ticks
from core.export.formats import Format, Preview, template_file
from core.export.word.open_seats import SEAT_IS_OPEN, depends_on_open_seat
from core.project.pick import EVERYONE, LAPSED, Pick
from core.project.publish_options import PublishOptions, Section
from core.project.publishing import NamedPublication
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables.listing import listed_columns
from core.tables.views import ShownRows
from gui.publish.formats import publication_formats


@dataclass(frozen=True, eq=False)
class Draft:
    """What the dialog's panels show, and what is written. A worker may hold it."""

    result: Result
    publication: NamedPublication
    before: NamedPublication
    """The publication without what was changed in the dialog."""
    out_of_view: frozenset[str]
    shown: ShownRows | None = None
    """What the window's filter leaves, if this is only for the picked among them."""

    @property
    def form(self) -> Format:
        return publication_formats()[self.publication.form]

    @property
    def suffix(self) -> str:
        return "zip" if self.publication.layout.has_file_each else self.form.suffix

    @property
    def template_file(self) -> str | None:
        """The user's own Word file, if it fills one. That names its columns, so ticks do not."""
        is_filled = self.form.preview is Preview.TEMPLATE
        return template_file(self.publication.layout.template) if is_filled else None

    @cached_property
    def _meant(self) -> ShownRows | None:
        """Whom `shown` stands for, which for a panel's readings is their applicants."""
        if self.shown is None:
            return None
        return shown_entrants(self.shown, self.result, self.form, self.publication.standing)

    @property
    def shown_rows(self) -> pl.Series | None:
        """The indices in `standing` of those whom the filter leaves. None without one."""
        return self._meant.rows if self._meant else None

    @property
    def standing(self) -> Standing:
        """The one that is written, unless the format holds several."""
        return self.result.standing(
            self._meant.standing if self._meant else self.publication.standing
        )

    @property
    def pick(self) -> Pick:
        """The publication's, unless those shown are of another standing than it was made in."""
        pick = self.publication.pick
        is_elsewhere = self.shown and self.standing.name != self.publication.standing
        return LAPSED if is_elsewhere and pick != EVERYONE else pick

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
        only = recipients(self.pick, self.standing, self.form, self.shown_rows)
        return replace(self.ticks.options(), only=only, pick=EVERYONE if self.shown else self.pick)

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
        """The standings that are ticked."""
        if not self.ticks.standings:
            return list(self.ticks.offered)
        return [
            self.result.standing(item.standing)
            for item in self.ticks.standings
            if self.ticks.is_ticked(item)
        ]

    @cached_property
    def offered_sections(self) -> list[Section]:
        return offered_sections(self.form, self.written, self.result.project, self.is_for_everyone)

    @cached_property
    def table_columns(self) -> list[Item]:
        """Those that the written standings' tables can show."""
        keys = {column.key for standing in self.written for column in listed_columns(standing)}
        return [item for item in self.ticks.columns if item.columns & keys]

    @cached_property
    def mentioned_columns(self) -> list[Item]:
        """The others that the rules or an appeal may tell of, such as a panel's single marks."""
        if self.form.preview is Preview.TEXT:
            return []
        keys = set().union(*offered_columns(self.written).values())
        in_tables = set(self.table_columns)
        return [
            item for item in self.ticks.columns if item.columns & keys and item not in in_tables
        ]

    @property
    def _has_open_pick(self) -> bool:
        """A filter may be by team too. Only Word documents cannot be marked as provisional."""
        is_by_team = self.shown is not None or self.publication.pick.kind in ("teams", "no-team")
        is_word = self.form.preview is Preview.TEMPLATE
        return is_word and is_by_team and depends_on_open_seat(self.standing, [TEAM])

    def obstacle(self) -> str:
        """What the user must choose before this can be written, or ''."""
        if self.pick_fault:
            return self.pick_fault
        if self._has_open_pick:
            return SEAT_IS_OPEN.local()
        ticks = self.ticks
        if not self.written:
            return tr("Choose at least one standing.")
        if not (self.template_file or any(map(ticks.is_ticked, self.table_columns))):
            return tr("Choose at least one column.")
        has_section = self.publication.layout.sections.intersection(self.offered_sections)
        if self.form.preview is Preview.REPORT and not has_section:
            return tr("Choose at least one section.")
        return ""

    def write(self, stream: BinaryIO) -> None:
        exporting.write(self.result, self.form, stream, self.options, self.standing.name)
