"""What came of each group: its entrants, its lines and its winners."""

from collections.abc import Iterator

import polars as pl

from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import BAND, RANK
from core.explain.awards import award_bands
from core.explain.lines import as_limits
from core.explain.notation import key_text
from core.explain.nouns import noun_title
from core.explain.quoting import columns_read
from core.explain.score_table import share_text
from core.export.disclosure import Disclosure
from core.export.lists.headings import published_noun
from core.export.lists.line_notes import tie_notes
from core.export.lists.parts import BandOutcome, GroupOutcome, TeamList
from core.export.lists.team_lists import teams_of_group
from core.export.notation.decimal_mark import Figures
from core.formulas import syntax as fx
from core.rules.describe_bands import top_phrase
from core.rules.model import Band
from core.standings.bands import first_key, in_groups
from core.standings.standing import Standing

_LEADING_PLACES = 3
_MOST_LEADERS = 10
"""With more in the first places, they are a crowd that ties, and the ranking shows them."""


class _Bands:
    """Gives what the published bands came to, group by group."""

    def __init__(self, disclosure: Disclosure) -> None:
        standing = disclosure.standing
        self._disclosure = disclosure
        self._standing = standing
        self._figures = Figures(standing)
        self._awards = award_bands(standing)
        self._values = first_key(standing, standing.compared)
        self._bands = list(standing.rules.bands)
        self._is_key_published = False
        if self._values is not None:
            self._key = standing.plan.nodes[standing.rules.order[0].formula]
            self._is_key_published = columns_read(self._key) <= disclosure.allowed.columns
            self._bands = [as_limits(standing, band) for band in self._bands]
        self._lines = [self._lines_by_group(band) for band in self._bands]

    def _lines_by_group(self, band: Band) -> list[str]:
        standing = self._standing
        groups = range(len(standing.groups))
        limits: list[list[str]] = [[] for _ in groups]
        if band.top and self._disclosure.has_ranks:
            for group, top in enumerate(in_groups(standing, band.top, groups)):
                if top:
                    places = top_phrase(top).local()
                    rest = tr("the rest of {places}", places=places)
                    limits[group].append(places if band is self._bands[0] else rest)
        if band.line and self._is_key_published:
            sign = self._sign(band)
            for group, line in enumerate(in_groups(standing, band.line, groups)):
                if line:
                    limits[group].append(f"{sign} {line.text}")
        return [", ".join(texts) for texts in limits]

    def _sign(self, band: Band) -> str:
        """A line must be reached, but a condition such as `total > 90` must be beaten."""
        standing = self._standing
        when = standing.rules.bands[self._bands.index(band)].when
        if when and band.when is None:
            comparison = standing.plan.nodes[when]
            if fx.is_comparison(comparison) and comparison.operators[0] in ("<", ">"):
                return comparison.operators[0]
        return "≥" if standing.rules.order[0].descending else "≤"

    def _goes_by_key(self, band: Band) -> bool:
        """Whether its condition reads only the first sort key and the rank, and so draws a line."""
        assert band.when
        read = columns_read(self._standing.plan.nodes[band.when])
        return read <= columns_read(self._key) | {RANK}

    def _last_score(self, band: Band, holders: pl.Series) -> str:
        if self._values is None or not (self._is_key_published and len(holders)):
            return ""
        if not (band.top or band.line or self._goes_by_key(band)):
            return ""
        value = self._values[holders[-1]]
        return "" if value is None else key_text(self._standing, value)

    def of_group(self, group: int, ranked: pl.Series) -> Iterator[BandOutcome]:
        disclosure = self._disclosure
        numbers = self._standing.bands.gather(ranked)
        for number, band in enumerate(self._bands):
            holders = ranked.filter(numbers == number)
            winners = holders.clear()
            if band.name in self._awards:
                winners = disclosure.in_page_order(disclosure.written(holders))
            if disclosure.is_of_everyone:
                yield BandOutcome(
                    band.name,
                    line=self._figures.text(self._lines[number][group]),
                    last_score=self._figures.text(self._last_score(band, holders)),
                    count=str(len(holders)),
                    share=self._figures.text(share_text(len(holders), len(ranked)))
                    if len(ranked)
                    else "",
                    winners=winners,
                )
            elif len(winners):
                yield BandOutcome(band.name, "", "", "", "", winners)


def _withdrawn_readings(standing: Standing) -> list[tuple[str, int]]:
    """A panel's readings are seldom published, and nothing else would tell of these."""
    members = standing.derived_from
    if not (members and standing.rules.reader and len(standing.groups) == 1):
        return []
    count = int((~members.source.present).sum())
    return [(tr("Withdrawn readings"), count)] if count else []


def _placed(disclosure: Disclosure, rows: pl.Series) -> list[tuple[str, int]]:
    """By choice: how many have a seat, and how many who wanted one have none."""
    standing = disclosure.standing
    if not (standing.allocation and disclosure.has_teams and standing.rules.way.goes_by_choice):
        return []
    wanting = rows.filter(standing.present.gather(rows) & ~standing.have_declined(rows))
    unplaced = standing.allocation.seat.gather(wanting).null_count()
    counts = [(tr("Placed"), len(wanting) - unplaced), (tr("Not placed"), unplaced)]
    return [*counts, *disclosure.timetable.counts(wanting)] if disclosure.timetable else counts


def _seats(disclosure: Disclosure, group: int) -> list[tuple[str, int]]:
    """Of the teams that take them from a column. The rules in words give those of the others."""
    standing = disclosure.standing
    if not (standing.allocation and disclosure.has_teams and disclosure.is_of_everyone):
        return []
    teams = standing.rules.teams
    counts = []
    for number, team in enumerate(teams):
        if team.size_from:
            title = tr("Seats in “{team}”", team=team.name) if len(teams) > 1 else tr("Seats")
            counts.append((title, standing.allocation.sizes_of(number)[group]))
    return counts


def _counts(disclosure: Disclosure, rows: pl.Series, ranked: int) -> list[tuple[str, int]]:
    if not disclosure.is_of_everyone:
        return []
    standing = disclosure.standing
    withdrawn = int((~standing.present.gather(rows)).sum())
    declined = int((standing.have_declined(rows) & ~standing.have_moved_up(rows)).sum())
    if not disclosure.has_ranks:
        counts = [(noun_title(published_noun(standing)).local(), len(rows))]
    else:
        counts = [(tr("Entered"), len(rows)), (tr("Ranked"), ranked)]
    counts += _placed(disclosure, rows)
    if withdrawn and disclosure.has("withdrawn"):
        counts.append((tr("Withdrew"), withdrawn))
    if declined and disclosure.has_teams:
        counts.append((tr("Declined"), declined))
    if disclosure.has("withdrawn"):
        counts += _withdrawn_readings(standing)
    return counts


def _leaders(disclosure: Disclosure, ranked: pl.Series) -> pl.Series:
    if not disclosure.has_ranks:
        return ranked.clear()
    head = ranked.head(_MOST_LEADERS + 1)
    leaders = head.filter(disclosure.standing.ranking.ranks.gather(head) <= _LEADING_PLACES)
    return disclosure.written(leaders) if len(leaders) <= _MOST_LEADERS else ranked.clear()


def _teams(disclosure: Disclosure, group: int) -> list[TeamList]:
    """Teams that hold everyone are only counted here, and an extract counts nothing."""
    if disclosure.is_of_everyone or disclosure.standing.rules.way.is_selection:
        return list(teams_of_group(disclosure, group))
    return []


def group_outcomes(disclosure: Disclosure) -> Iterator[GroupOutcome]:
    """Under a filter, only the groups in which somebody who is written has won."""
    if not disclosure.has("outcome"):
        return
    standing = disclosure.standing
    groups = standing.groups
    has_bands = bool(standing.rules.bands) and BAND in disclosure.allowed.columns
    bands = _Bands(disclosure) if has_bands else None
    notes = tie_notes(disclosure) if has_bands else {}
    for group in range(len(groups)):
        checkpoint()
        rows = standing.ranking.order.slice(groups.starts[group], groups.sizes[group])
        ranked = rows.head(standing.ranking.entrants[group])
        band_outcomes = list(bands.of_group(group, ranked)) if bands else []
        teams = _teams(disclosure, group)
        has_awards = teams or any(len(band.winners) for band in band_outcomes)
        has_rules_for_awards = has_bands or disclosure.has_teams
        leaders = rows.clear() if has_rules_for_awards else _leaders(disclosure, ranked)
        if disclosure.is_of_everyone or has_awards or len(leaders):
            yield GroupOutcome(
                title=disclosure.group_title(group),
                counts=_counts(disclosure, rows, len(ranked)) + _seats(disclosure, group),
                bands=band_outcomes,
                notes=notes.get(group, []),
                teams=teams,
                leaders=leaders,
            )
