"""Makes a publication from a standing, by taking only what the user chose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import takewhile

import polars as pl

from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.purposes import Purpose
from core.base.roles import CHOICE, RANK, ROW, TEAM, ColumnKey, Role
from core.explain.distribution import Distribution, distribution, measures
from core.explain.outcome import seat_words
from core.explain.quoting import RosterQuoting
from core.explain.seats import decision_sentence
from core.explain.wording import WordedQuoting
from core.export.cards import Cards
from core.export.chart_svg import Chart
from core.export.privacy import AllowList, masked
from core.export.publication import Publication, PublishedColumn, Slip, TeamList
from core.export.sheet_cells import for_sheets
from core.project.choices import Choices
from core.project.model import LogEntry
from core.rules.describe import in_words
from core.standings.standing import Standing
from core.tables import listing
from core.tables.listing import ListedColumn

_MOST_CHARTS = 8


def make_publication(
    standings: Sequence[Standing], choices: Choices | None = None, log: Sequence[LogEntry] = ()
) -> Publication:
    is_open = any(source.undecided for one in standings for source in one.with_sources())
    choices = choices or Choices(left_out=standings[0].private_columns())
    first, *further = (_Publisher(one, choices).publication(is_open, log) for one in standings)
    return replace(first, further=further)


def offered_columns(standings: Sequence[Standing]) -> dict[str, set[ColumnKey]]:
    """What can be left out, by title: a roll-up tells of its members' columns too."""
    found: dict[str, set[ColumnKey]] = {}
    for standing in (source for one in standings for source in one.with_sources()):
        for column in listing.listed_columns(standing):
            found.setdefault(column.title.local(), set()).add(column.key)
    return found


def _chart(title: str, found: Distribution, width: int, height: int) -> str:
    return Chart(title, found, width, height).svg()


def _masked(column: ListedColumn, rows: pl.Series) -> pl.Series:
    return masked(column.text(rows))


class _Publisher:
    def __init__(self, standing: Standing, choices: Choices) -> None:
        self._standing, self._frame, self._choices = standing, standing.frame, choices
        self._rows = standing.ranking.order[: choices.most_rows]
        frames = [one.frame for one in standing.with_sources()]
        self._names = {
            (Role.CELL, name)
            for frame in frames
            for name in (*frame.label_columns, *frame.columns_for(Purpose.NAME))
        }
        self._columns = list(self._chosen())
        plain = {column.key for column in self._columns}
        plain |= set().union(*offered_columns([standing]).values()) - choices.left_out
        self._allowed = AllowList(
            frozenset(plain if choices.names == "names" else plain - self._names)
        )
        shown = {column.key: column for column in self._columns}
        wanted = [
            (Role.CELL, next(iter(self._frame.label_columns), "")),
            (Role.CELL, self._frame.key or ""),
            ROW,
        ]
        self._name_column = next(
            (shown[key] for key in wanted if key in shown), None
        ) or for_sheets(listing.row_column(self._frame))
        self._columns = self._columns or [self._name_column]
        has_ranks = bool(standing.rules.order)
        self._page_columns = [c for c in self._columns if has_ranks or c.role is not Role.RANK]
        if self._name_column not in self._columns:
            self._page_columns.insert(int(has_ranks and RANK in shown), self._name_column)

    def _chosen(self) -> Iterator[PublishedColumn]:
        choices, key = self._choices, (Role.CELL, self._frame.key or "")
        has_id = bool(self._frame.key) and key not in self._names and key not in choices.left_out
        with_row = choices.names == "ids" and not has_id
        for column in listing.listed_columns(self._standing, with_row=with_row, as_data=True):
            if column.key in choices.left_out:
                continue
            match choices.names if column.key in self._names else "names":
                case "names":
                    yield for_sheets(column, self._frame)
                case "masked":
                    yield for_sheets(
                        replace(column, text=partial(_masked, column), is_number=False)
                    )
                case "ids":
                    pass

    def publication(self, is_provisional: bool, log: Sequence[LogEntry]) -> Publication:
        standing = self._standing
        has_teams = TEAM in self._allowed.columns and standing.allocation
        first = [(measure.role, measure.name) for measure in measures(standing)[:1]]
        main = next((column for column in self._columns if column.key in first), None)
        of_members = {RANK, (Role.CELL, self._frame.key), self._name_column.key, *first, CHOICE}
        quoting, split = RosterQuoting(standing), standing.rules.split
        for quota in (quota for team in standing.rules.teams for quota in team.quotas):
            of_members |= {quoting.column_key(quota.per)} if quota.per else set()
            of_members |= quoting.about_formula(quota.where) if quota.where else set()
        for formula in split.spread if split else ():
            of_members |= quoting.about_formula(formula)
        unlisted = takewhile(lambda one: not one.rules.order, standing.with_sources()[1:])
        rules = [
            sentence
            for one in [*reversed(list(unlisted)), standing]
            for sentence in in_words(one.all_rules, one.rules, WordedQuoting(one))
        ]
        return Publication(
            title=self._choices.letterhead.title or standing.all_rules.title or tr("Results"),
            date=self._choices.letterhead.date or date.today().isoformat(),
            name=standing.name if standing.all_rules.standings[1:] else "",
            is_provisional=is_provisional,
            is_selection=standing.rules.fills_from_the_top,
            choices=self._choices,
            rows=self._rows,
            all_rows=standing.ranking.order,
            columns=self._columns,
            page_columns=self._page_columns,
            team_columns=[column for column in self._page_columns if column.key in of_members],
            name_column=self._name_column,
            identifying=frozenset(
                column.key
                for column in self._page_columns
                if column.key in {*self._names, (Role.CELL, self._frame.key), self._name_column.key}
                or column.name in self._frame.columns_for(Purpose.ID)
            ),
            main_column=main,
            rules=[found.local() for one in rules if (found := self._allowed.redacted(one))],
            decisions=list(self._decisions()),
            teams=lambda: self._teams(),
            groups=lambda: self._groups(),
            outcome=(lambda rows: seat_words(standing, rows)) if has_teams else None,
            appeals=lambda: self._appeals(log),
            charts=lambda: self._charts(),
            slips=lambda: self._slips(),
        )

    def _group_title(self, group: int) -> str:
        if self._allowed.columns.issuperset(self._standing.groups.keys):
            return self._standing.group_name(group)
        return tr("Group {number}", number=group + 1)

    def _groups(self) -> Iterator[tuple[str, pl.Series]]:
        groups = self._standing.groups
        if not groups.keys:
            yield "", self._rows
            return
        for group, (start, size) in enumerate(zip(groups.starts, groups.sizes, strict=True)):
            if start < len(self._rows):
                yield self._group_title(group), self._rows.slice(start, size)

    @property
    def _has_reasons(self) -> bool:
        """A reason is free text that may name anyone or anything."""
        if self._choices.has_reasons is not None:
            return self._choices.has_reasons and self._choices.names == "names"
        return {c.key for c in listing.listed_columns(self._standing)} <= self._allowed.columns

    def _appeals(self, log: Sequence[LogEntry]) -> Iterator[str]:
        """Corrections with a reason, in columns that are published."""
        roster = self._standing.with_sources()[-1]
        names: PublishedColumn | None = None
        for at, entry in enumerate(log):
            if entry.candidate is None or (index := roster.frame.index_of(entry.candidate)) is None:
                continue
            column = entry.column
            for later in log[at:]:
                column = later.new if (later.action, later.old) == ("rename", column) else column
            if (Role.CELL, column) in self._allowed.columns:
                names = names or _Publisher(roster, self._choices)._name_column
                text = tr(
                    "{date}, {who}: {column} was changed from {old} to {new}.",
                    date=entry.time[:10],
                    who=names.text(pl.Series([index], dtype=pl.UInt32))[0] or "—",
                    column=column,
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
                members, note = allocation.members(number, group)[: self._choices.most_rows], ""
                if group in team.open_groups:
                    note = tr("Not final: seats are still open.")
                elif not len(members):
                    note = tr("No members.")
                yield TeamList(title, members, note)

    def _decisions(self) -> Iterator[str]:

        allocation = self._standing.allocation

        for tie in allocation.decided if allocation and TEAM in self._allowed.columns else ():
            assert tie.decision
            rows = {self._frame.ref(index): index for index in tie.contenders}
            order = pl.Series([rows[one] for one in tie.decision.order], dtype=pl.UInt32)
            yield tr(
                "“{team}”, {date}, order of the contenders: {order}. {decision}",
                team=tie.decision.team,
                date=tie.decision.time[:10],
                order=self._name_column.text(order).fill_null("—").to_list(),
                decision=decision_sentence(tie.decision, self._has_reasons),
            )

    def _charts(self) -> Iterator[Callable[[int, int], str]]:
        standing, allowed = self._standing, self._allowed.columns
        count = len(standing.groups)
        groups: list[int | None] = [*range(count)] if count <= _MOST_CHARTS else [None]
        for measure in [m for m in measures(standing) if (m.role, m.name) in allowed][:1]:
            for group in groups:
                if (found := distribution(standing, measure, group)) and len(found.rows) > 1:
                    cuts = [cut for cut in found.cuts if (cut.role, "") in allowed]
                    where = "" if group is None else self._group_title(group)
                    title = " · ".join(filter(None, [measure.name, where]))
                    shown = replace(found, cuts=cuts)
                    yield partial(_chart, title, shown)

    def _slips(self) -> Iterator[Slip]:
        allowed = AllowList(self._allowed.columns - self._names - {(Role.CELL, self._frame.key)})
        cards = Cards(self._standing, self._choices, self._page_columns, allowed)
        return cards.slips(self._name_column)
