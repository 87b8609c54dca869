"""All that the page shows of one standing."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.roles import TEAM
from core.export.lists.parts import GroupOutcome
from core.export.publication import Publication
from core.export.writers.web.grid import Targets, make_grid, member_columns, ranking_columns

_WIDE_CHART = (640, 270)
_NARROW_CHART = (330, 250)
"""Each chart is drawn for a desktop and for a phone, so that its text is never shrunk."""


@dataclass(frozen=True, eq=False)
class Award:
    """Those who won one thing in one group."""

    name: str
    winners: pl.Series


class Part:
    """What `standing.html` needs. A section that the layout leaves out is empty."""

    def __init__(self, publication: Publication, number: int) -> None:
        self.publication = publication
        self.number = number
        self.teams = list(publication.teams())
        self.groups = list(publication.groups())
        self.outcomes = list(publication.outcomes())
        if (self.teams or self.groups) and not any(map(self._tells_more, self.outcomes)):
            self.outcomes = []
        self.absent = publication.absent()
        self.charts = [(draw(*_WIDE_CHART), draw(*_NARROW_CHART)) for draw in publication.charts()]
        self._addresses = self._make_addresses()
        targets = Targets(self._addresses)
        columns = ranking_columns(publication)
        self.ranking = make_grid(publication, f"r{number}", columns, targets, has_targets=True)
        columns = member_columns(publication, self.teams, len(targets.addresses))
        is_alone = not self.groups
        timetable = publication.timetable
        self.names_all_teams = bool(is_alone and timetable and timetable.has_several_seats)
        """With no ranking, a search finds an entrant in one team's list, which must tell all."""
        if timetable and self.names_all_teams:
            team = [column for column in publication.page_columns if column.key == TEAM]
            columns = timetable.by_slot([*columns, *team])
        self.members = make_grid(publication, f"m{number}", columns, targets, has_targets=is_alone)

    def _make_addresses(self) -> pl.Series:
        """For those in the ranking, or without one, for those in the other lists."""
        if self.groups:
            columns = self.publication.page_columns
            lists = [rows for _, rows in self.groups]
        else:
            columns = self.publication.team_columns
            lists = [team.members for team in self.teams]
            lists += [award.winners for each in self.outcomes for award in self.awards(each)]
        listed = arrays.join([arrays.indices(0), *lists]).unique(maintain_order=True)
        return self.publication.addresses(columns, listed)

    def _tells_more(self, outcome: GroupOutcome) -> bool:
        """Whether it has more than the counts, which the headings of the lists give too."""
        has_unlisted_teams = outcome.teams and not self.teams
        return bool(outcome.bands or has_unlisted_teams or len(outcome.leaders))

    def awards(self, outcome: GroupOutcome) -> list[Award]:
        """A selected team is among them only if the page has no section for the teams."""
        awards = [Award(band.name, band.winners) for band in outcome.bands]
        if self.publication.is_selection and not self.teams:
            awards += [Award(team.name, team.members) for team in outcome.teams]
        awards.append(Award(tr("First places"), outcome.leaders))
        return [award for award in awards if len(award.winners)]

    def links(self, rows: pl.Series) -> Iterator[tuple[str, str]]:
        """The address and the name of each."""
        names = self.publication.lone_names(rows)
        return zip(self._addresses.gather(rows), names, strict=True)
