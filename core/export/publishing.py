"""Makes a publication from a standing, by taking only what the user chose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import pairwise, takewhile

import polars as pl

from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import RANK, TEAM, ColumnKey, Role
from core.base.sorting import Key, sort_rows
from core.explain.distribution import Cut, Distribution, charted, distribution, measures
from core.explain.nouns import counted
from core.explain.outcome import seat_words
from core.explain.quoting import RosterQuoting, columns_read
from core.explain.teams import decision_sentence
from core.explain.wording import WordedQuoting
from core.export.cards import Cards
from core.export.care import roster_under
from core.export.columns import shown_columns
from core.export.namesakes import PublishedNames
from core.export.privacy import AllowList
from core.export.publication import Publication, PublishedColumn, Slip, TeamList
from core.project.log import appeals_in_force
from core.project.model import LogEntry
from core.project.publish_options import PublishOptions
from core.rules.describe import in_words
from core.rules.model import Noun
from core.standings.group_names import group_heading
from core.standings.standing import Standing

_MOST_CHARTS = 8
"""With more groups than this, there is one chart of everyone."""


def make_publication(
    standings: Sequence[Standing], options: PublishOptions, log: Sequence[LogEntry] = ()
) -> Publication:
    is_open = any(source.undecided for standing in standings for source in standing.with_sources())
    publishers = [_Publisher(standing, standings, options) for standing in standings]
    first, *further = (publisher.publication(is_open, log) for publisher in publishers)
    return replace(first, further=further)


def _chart(title: str, histogram: Distribution, noun: Noun, width: int, height: int) -> str:
    from core.export.chart_svg import Chart

    return Chart(title, histogram, noun, width, height).svg()


def _parts(cut: Cut) -> bool:
    """Whether there is somebody on each side of it."""
    return bool(cut.inside and cut.outside)


class _Publisher:
    """Makes the publication of one standing."""

    def __init__(
        self, standing: Standing, written: Sequence[Standing], options: PublishOptions
    ) -> None:
        self._standing = standing
        self._frame = standing.frame
        self._options = options
        self._shown = shown_columns(standing, written, options)
        self._allowed = self._shown.allowed
        self._names = PublishedNames(self._frame, self._shown, options.names)
        self._all_rows = self._listed(standing.ranking.order, is_in_groups=True)
        self._rows = self._all_rows[: options.most_rows]

    def _listed(self, rows: pl.Series, *, is_in_groups: bool = False) -> pl.Series:
        """Those who are to be written. A class list goes by name, as its order would tell ranks."""
        if self._options.only is not None:
            rows = rows.filter(rows.is_in(self._options.only.implode()))
        if not (self._standing.rules.way.makes_classes and self._standing.rules.order):
            return rows
        if RANK in self._allowed.columns:
            return rows
        keys = [Key(self._standing.groups.every(rows))] if is_in_groups else []
        keys += [self._shown.name.sort_key(rows), Key(rows)]
        return rows.gather(sort_rows(keys, len(rows)))

    def _is_written(self, index: int) -> bool:
        return self._options.only is None or index in self._options.only

    def publication(self, is_provisional: bool, log: Sequence[LogEntry]) -> Publication:
        standing = self._standing
        has_teams = TEAM in self._allowed.columns and standing.allocation
        measured = [(measure.role, measure.name) for measure in measures(standing)[:1]]
        main = next((column for column in self._shown.data if column.key in measured), None)
        letterhead = self._options.layout.letterhead
        return Publication(
            title=letterhead.title or standing.all_rules.title or tr("Results"),
            date=letterhead.date or date.today().isoformat(),
            name=standing.name if standing.all_rules.standings[1:] else "",
            is_provisional=is_provisional,
            is_selection=standing.rules.way.is_selection,
            options=self._options,
            rows=self._rows,
            all_rows=self._all_rows,
            count=counted(standing.noun, len(self._rows)).local(),
            columns=self._shown.data,
            page_columns=self._shown.page,
            team_columns=self._team_columns(measured),
            name_column=self._shown.name,
            identifying=self._shown.identifying,
            main_column=main,
            rules=list(self._rules()),
            decisions=[*self._line_notes(), *self._decisions(), *self._declines()],
            teams=self._teams,
            groups=self._groups,
            outcome=partial(seat_words, standing) if has_teams else None,
            appeals=partial(self._appeals, log),
            charts=self._charts,
            slips=self._slips,
            file_stems=self._file_stems,
        )

    def _team_columns(self, measured: Sequence[ColumnKey]) -> list[PublishedColumn]:
        """A team's list says who its members are, and what the team was filled by."""
        rules = self._standing.rules
        quoting = RosterQuoting(self._standing)
        keys = {RANK, (Role.CELL, self._frame.key), self._shown.name.key, *measured}
        if rules.reader:  # an applicant's id tells namesakes apart
            keys.update((Role.CELL, name) for name in self._frame.key_columns)
        keys.update(column.key for column in rules.way.added_columns)
        for team in rules.teams:
            for quota in team.quotas:
                if quota.per:
                    keys.add(quoting.column_key(quota.per))
                if quota.where:
                    keys.update(quoting.about_formula(quota.where))
        for formula in rules.way.categories():
            keys.update(quoting.about_formula(formula))
        return [column for column in self._shown.page if column.key in keys]

    def _rules(self) -> Iterator[str]:
        """The rules in words, after those of the sources that have no ranking to stand under."""
        sources = self._standing.with_sources()[1:]
        unlisted = list(takewhile(lambda source: not source.rules.order, sources))
        for standing in [*reversed(unlisted), self._standing]:
            for sentence in in_words(standing.all_rules, standing.rules, WordedQuoting(standing)):
                if redacted := self._allowed.redacted(sentence):
                    yield redacted.local()

    def _group_title(self, group: int) -> str:
        if self._allowed.columns.issuperset(self._standing.groups.keys):
            return group_heading(self._standing, group)
        return tr("Group {number}", number=group + 1)

    def _groups(self) -> Iterator[tuple[str, pl.Series]]:
        groups = self._standing.groups
        if not groups.keys:
            yield "", self._rows
            return
        each = groups.every(self._rows)
        starts = each.is_first_distinct().arg_true().to_list()
        for start, end in pairwise([*starts, len(each)]):
            yield self._group_title(each[start]), self._rows[start:end]

    @property
    def _has_reasons(self) -> bool:
        return self._options.has_reasons and self._options.names == "names"

    def _is_concerned(self, roster_index: int) -> bool:
        """Under a filter, an appeal is listed only if it is about an entrant who is written."""
        if self._options.only is None:
            return True
        rows = self._options.only
        for drawn in self._standing.with_sources()[:-1]:
            assert drawn.derived_from
            rows = drawn.derived_from.of(rows).rows
        return roster_index in rows

    def _appeals(self, log: Sequence[LogEntry]) -> Iterator[str]:
        """Corrections with a reason, in columns that are published."""
        top = self._standing.with_sources()[-1]
        shown = shown_columns(top, [top], self._options)
        names = PublishedNames(top.frame, shown, self._options.names)
        for appeal in appeals_in_force(log, roster_under(top)):
            is_published = (Role.CELL, appeal.column) in shown.allowed.columns
            if not (is_published and self._is_concerned(appeal.index)):
                continue
            entry = appeal.entry
            text = tr(
                "{date}, {who}: {column} was changed from {old} to {new}.",
                date=entry.time[:10],
                who=names.of(appeal.index),
                column=appeal.column,
                old=entry.old or tr("blank"),
                new=entry.new or tr("blank"),
            )
            full = tr("{decision} Reason: {reason}", decision=text, reason=entry.reason)
            yield full if self._has_reasons else text

    def _teams(self) -> Iterator[TeamList]:
        allocation = self._standing.allocation
        if not allocation or TEAM not in self._allowed.columns:
            return
        for group in range(len(self._standing.groups)):
            checkpoint()
            for number, team in enumerate(allocation.teams):
                title = " · ".join(filter(None, [self._group_title(group), team.name]))
                everyone = allocation.members(number, group)
                members = self._listed(everyone)[: self._options.most_rows]
                if self._options.only is not None and not len(members):
                    continue
                note = ""
                if group in team.open_groups:
                    note = tr("Not final: seats are still open.")
                elif not len(members):
                    note = tr("No members.")
                yield TeamList(title, members, note)

    def _line_notes(self) -> Iterator[str]:
        """They count everyone, so they are left out under a filter."""
        has_lines = any(band.top or band.line for band in self._standing.rules.bands)
        if has_lines and self._options.only is None:
            from core.export.line_notes import line_notes

            yield from line_notes(self._standing, self._allowed, self._group_title)

    def _decisions(self) -> Iterator[str]:
        allocation = self._standing.allocation
        if not allocation or TEAM not in self._allowed.columns:
            return
        for tie in allocation.decided:
            assert tie.decision
            if not all(map(self._is_written, tie.contenders)):
                continue
            rows = {self._frame.ref(index): index for index in tie.contenders}
            yield tr(
                "“{team}”, {date}, order of the contenders: {order}. {decision}",
                team=tie.decision.team,
                date=tie.decision.time[:10],
                order=[self._names.of(rows[entrant]) for entrant in tie.decision.order],
                decision=decision_sentence(tie.decision, self._has_reasons),
            )

    def _declines(self) -> Iterator[str]:
        allocation = self._standing.allocation
        if not (allocation and allocation.decliners) or TEAM not in self._allowed.columns:
            return
        from core.explain.declines import decline_summary

        with_reason = self._options.has_decline_reasons and self._options.names == "names"
        for index, decliner in allocation.declines_in_force.items():
            if self._is_written(index):
                text = decline_summary(self._standing, decliner, self._name_of, with_reason)
                yield tr("{who}: {what}", who=decliner.decline.time[:10], what=text)

    def _name_of(self, index: int) -> str | None:
        """As it is published; None for one who is not written."""
        return self._names.of(index) if self._is_written(index) else None

    def _charts(self) -> Iterator[Callable[[int, int], str]]:
        """Of the first measure that is published."""
        if self._options.only is not None:  # a chart is of everyone
            return
        standing = self._standing
        allowed = self._allowed.columns
        published = [
            measure
            for measure in charted(standing)
            if columns_read(measure.node(standing)) <= allowed
        ]
        if not published:
            return
        measure = published[0]
        count = len(standing.groups)
        groups: list[int | None] = [*range(count)] if count <= _MOST_CHARTS else [None]
        for group in groups:
            histogram = distribution(standing, measure, group)
            if histogram is None or len(histogram.rows) <= 1:
                continue
            cuts = [cut for cut in histogram.cuts if (cut.role, "") in allowed and _parts(cut)]
            where = "" if group is None else self._group_title(group)
            title = " · ".join(filter(None, [measure.name, where]))
            yield partial(_chart, title, replace(histogram, cuts=cuts), standing.noun)

    def _file_stems(self) -> list[str]:
        from core.export.file_names import file_stems
        from core.export.school_classes import published_class

        columns = self._shown.page
        by_class = published_class(self._standing, self._options.layout, columns, self._shown.name)
        return file_stems(self._frame, columns, self._shown.name, by_class)

    def _slips(self) -> Iterator[Slip]:
        allowed = AllowList(self._allowed.columns - self._shown.identifying)
        cards = Cards(self._standing, self._options, self._shown.page, allowed)
        return cards.slips(self._shown.name, self._all_rows)
