"""Makes a publication from a standing, by taking only what the user chose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

import polars as pl

from core.base.messages import tr
from core.base.roles import RANK, TEAM, ColumnKey
from core.explain.distribution import Cut, Distribution, charted, distribution, measures
from core.explain.nouns import counted
from core.explain.quoting import columns_read
from core.explain.wording import WordedQuoting
from core.export.cards.making import Cards
from core.export.cards.slip import Slip
from core.export.disclosure import Disclosure
from core.export.lists import decisions
from core.export.lists.headings import (
    headings,
    published_noun,
    published_seat_words,
    team_column_title,
)
from core.export.lists.line_notes import line_notes
from core.export.lists.namesake_columns import namesake_keys
from core.export.lists.outcomes import group_outcomes
from core.export.lists.page_columns import (
    fitted_to_page,
    with_own_header,
    without_declines,
)
from core.export.lists.remarks import remark_columns
from core.export.lists.team_lists import placement_keys, team_column_keys, team_lists
from core.export.naming.addresses import addresses, grouping_columns
from core.export.notation.dates import written_date
from core.export.notation.decimal_mark import Figures, decimal_mark
from core.export.notation.rounding import readable
from core.export.privacy import AllowList
from core.export.publication import Publication, PublishedColumn
from core.project.model import LogEntry
from core.project.publish_options import PublishOptions
from core.rules.describe import in_words
from core.rules.gallery import local_title
from core.standings.standing import Standing

if TYPE_CHECKING:
    from core.export.word.form import Form

_MOST_CHARTS = 8
"""With more groups than this, there is one chart of everyone."""


def make_publication(
    standings: Sequence[Standing], options: PublishOptions, log: Sequence[LogEntry] = ()
) -> Publication:
    is_open = any(source.undecided for standing in standings for source in standing.with_sources())
    written = [Disclosure(standing, standings, options) for standing in standings]
    publishers = [_Publisher(disclosure, written) for disclosure in written]
    first, *further = (publisher.publication(is_open, log) for publisher in publishers)
    return replace(first, further=further)


def _chart(title: str, histogram: Distribution, standing: Standing, width: int, height: int) -> str:
    from core.export.charts.svg import Chart

    mark = decimal_mark(standing)
    return Chart(title, histogram, standing.noun, width, height, decimal_mark=mark).svg()


def _parts(cut: Cut) -> bool:
    """Whether there is somebody on each side of it."""
    return bool(cut.inside and cut.outside)


def _is_flat(histogram: Distribution, cuts: Sequence[Cut]) -> bool:
    """A chart with no line and no bar above 1 would tell nothing."""
    return not cuts and max(histogram.counts) == 1


def _among(columns: Sequence[PublishedColumn], keys: set[ColumnKey]) -> list[PublishedColumn]:
    return [column for column in columns if column.key in keys]


class _Publisher:
    """Makes the publication of one standing."""

    def __init__(self, disclosure: Disclosure, written: Sequence[Disclosure]) -> None:
        self._disclosure = disclosure
        self._written = written
        self._standing = disclosure.standing
        self._frame = disclosure.standing.frame
        self._options = disclosure.options
        self._shown = disclosure.shown
        self._name = with_own_header(self._shown.name, self._standing)
        self._allowed = disclosure.allowed
        self._rows = disclosure.written(self._standing.ranking.order)
        if self._standing.rules.order:  # else the rows' order tells of no ranks, and data keeps it
            self._rows = disclosure.in_page_order(self._rows)

    def publication(self, is_provisional: bool, log: Sequence[LogEntry]) -> Publication:
        standing = self._standing
        disclosure = self._disclosure
        measured = [(measure.role, measure.name) for measure in measures(standing)[:1]]
        letterhead = self._options.layout.letterhead
        columns = self._page_columns()
        page_columns = fitted_to_page(disclosure, columns, self._name)
        main = next((column for column in page_columns if column.key in measured), None)
        team_keys = team_column_keys(disclosure, measured)
        only_on_pages = namesake_keys(disclosure) | placement_keys(standing)
        if disclosure.timetable:  # an option's teacher needs each pupil's class in a workbook too
            team_keys |= only_on_pages
        listed = self._listed()
        return Publication(
            title=letterhead.title or local_title(standing.all_rules) or tr("Results"),
            data_title=letterhead.title or standing.all_rules.title or tr("Results"),
            card_title=letterhead.title or tr("Report card"),
            card_subtitle="" if letterhead.title else local_title(standing.all_rules),
            date=letterhead.date or written_date(date.today()),
            name=standing.name if standing.all_rules.standings[1:] else "",
            extract=self._extract(),
            is_provisional=is_provisional,
            is_selection=standing.rules.way.is_selection,
            options=self._options,
            rows=self._rows,
            count=counted(published_noun(standing), len(listed)).local(),
            headings=headings(disclosure),
            is_numbered=disclosure.is_class_list,
            columns=self._shown.data,
            page_columns=page_columns,
            team_columns=_among(page_columns, team_keys | only_on_pages),
            team_data_columns=_among(columns, team_keys),
            name_column=self._name,
            lone_names=disclosure.names_in_group.of_rows,
            names_beside=lambda beside: disclosure.names_beside(beside).of_rows,
            identifying=self._shown.identifying,
            grouping=grouping_columns(standing) & self._allowed.columns,
            addresses=partial(addresses, standing, self._shown, self._options),
            main_column=main,
            rules=list(self._rules()) if disclosure.has("rules") else [],
            decisions=list(decisions.decided_ties(disclosure)),
            outcomes=partial(group_outcomes, disclosure),
            line_notes=partial(line_notes, disclosure),
            absent=partial(decisions.absent, disclosure),
            teams=partial(team_lists, disclosure),
            groups=partial(self._groups, listed),
            outcome=self._seat_words if disclosure.has_teams else None,
            timetable=disclosure.timetable,
            appeals=partial(decisions.appeals, disclosure, log),
            charts=self._charts,
            signers=self._signers(),
            slips=partial(self._slips, self._rows),
            slips_of=self._slips,
            file_stems=self._file_stems,
            word_form=partial(self._word_form, is_provisional),
        )

    def _extract(self) -> str:
        if self._disclosure.is_of_everyone:
            return ""
        from core.export.lists.extracts import extract_line

        return extract_line(self._disclosure)

    def _seat_words(self, rows: pl.Series) -> pl.Series:
        return without_declines(self._disclosure, published_seat_words(self._standing, rows), rows)

    def _word_form(self, is_provisional: bool) -> "Form":
        from core.export.word.binding import make_form

        return make_form(self._standing, self.publication(is_provisional, ()))

    def _page_columns(self) -> list[PublishedColumn]:
        team_title = team_column_title(self._standing)
        columns = []
        for column in self._shown.page:
            if column.key == TEAM and team_title:
                columns.append(replace(column, title=team_title))
            elif column is self._shown.name:
                columns.append(column)
            elif column.key != RANK or self._disclosure.has_ranks:
                columns.append(readable(column, self._standing))
        if timetable := self._disclosure.timetable:
            columns = list(map(timetable.for_pages, columns))
        counted_for = self._written if self._disclosure.has("outcome") else []
        return columns + remark_columns(self._disclosure, counted_for)

    def _signers(self) -> Sequence[str]:
        if not self._disclosure.has("signatures"):
            return ()
        return self._options.layout.letterhead.signers or (tr("Signature"), tr("Date"))

    def _rules(self) -> Iterator[str]:
        """The rules in words, after those of the sources that have no ranking to stand under."""
        sources = self._standing.with_sources()[1:]
        unlisted = list(takewhile(lambda source: not source.rules.order, sources))
        for standing in [*reversed(unlisted), self._standing]:
            for sentence in in_words(standing.all_rules, standing.rules, WordedQuoting(standing)):
                if redacted := self._allowed.redacted(sentence):
                    yield Figures(standing).sentence(redacted)

    def _listed(self) -> pl.Series:
        """Those in the ranking. The withdrawn are there only if the absent are published."""
        rows = self._rows
        if not self._standing.rules.order:
            rows = self._disclosure.in_page_order(rows)
        if self._disclosure.has("withdrawn"):
            return rows
        return rows.filter(self._standing.present.gather(rows))

    def _groups(self, rows: pl.Series) -> Iterator[tuple[str, pl.Series]]:
        if not self._disclosure.has("ranking"):
            return
        timetable = self._disclosure.timetable
        for title, of_group in self._by_group(rows):
            yield from timetable.classes(title, of_group) if timetable else [(title, of_group)]

    def _by_group(self, rows: pl.Series) -> Iterator[tuple[str, pl.Series]]:
        groups = self._standing.groups
        if not groups.keys:
            yield "", rows
            return
        each = groups.every(rows)
        starts = each.is_first_distinct().arg_true().to_list()
        for start, end in pairwise([*starts, len(each)]):
            yield self._disclosure.group_title(each[start]), rows[start:end]

    def _charts(self) -> Iterator[Callable[[int, int], str]]:
        """Of the first measure that is published. They are of everyone, so a filter has none."""
        if not (self._disclosure.has("charts") and self._disclosure.is_of_everyone):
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
            if _is_flat(histogram, cuts):
                continue
            where = "" if group is None else self._disclosure.group_title(group)
            title = " · ".join(filter(None, [measure.name, where]))
            yield partial(_chart, title, replace(histogram, cuts=cuts), standing)

    def _file_stems(self) -> list[str]:
        from core.export.cards.school_classes import published_class
        from core.export.naming.file_names import file_stems

        columns = self._page_columns()
        by_class = published_class(self._standing, self._options.layout, columns, self._shown.name)
        return file_stems(self._frame, columns, self._shown.name, by_class)

    def _slips(self, rows: pl.Series) -> Iterator[Slip]:
        return self._cards.slips(rows)

    @cached_property
    def _cards(self) -> Cards:
        allowed = AllowList(self._allowed.columns - self._shown.identifying)
        columns = [
            self._name if column is self._shown.name else with_own_header(column, self._standing)
            for column in self._shown.page
        ]
        if timetable := self._disclosure.timetable:
            columns = list(map(timetable.for_cards, columns))
        return Cards(self._standing, self._options, columns, self._name, allowed)
