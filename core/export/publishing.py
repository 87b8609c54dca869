"""Makes a publication from a standing, by taking only what the user chose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import takewhile

import polars as pl

from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import CHOICE, RANK, ROW, TEAM, ColumnKey, Role
from core.explain.distribution import distribution, measures
from core.explain.explanation import sections
from core.explain.quoting import RosterQuoting
from core.explain.seats import decision_sentence
from core.explain.values import Sentence
from core.export.chart_svg import chart_svg
from core.export.privacy import AllowList, masked
from core.export.publication import Choices, Publication, PublishedColumn, Slip, TeamList, text_rows
from core.export.sheet_cells import for_sheets
from core.rules.describe import in_words
from core.standings.standing import Standing
from core.tables import listing
from core.tables.listing import ListedColumn

_MOST_CHARTS = 8


def make_publication(standings: Sequence[Standing], choices: Choices | None = None) -> Publication:
    is_open = any(source.undecided for one in standings for source in one.with_sources())
    choices = choices or Choices(left_out=standings[0].private_columns())
    first, *further = (_Publisher(one, choices).publication(is_open) for one in standings)
    return replace(first, further=further)


def offered_columns(standings: Sequence[Standing]) -> dict[str, set[ColumnKey]]:
    """What can be left out, by title: a roll-up tells of its members' columns too."""
    found: dict[str, set[ColumnKey]] = {}
    for standing in (source for one in standings for source in one.with_sources()):
        for column in listing.listed_columns(standing):
            found.setdefault(column.title.local(), set()).add(column.key)
    return found


def _masked(column: ListedColumn, rows: pl.Series) -> pl.Series:
    return masked(column.text(rows))


def _permitted(allowed: AllowList, sentences: list[Sentence]) -> list[str]:
    forms = (
        [form for form in (s.text, s.brief) if form and allowed.allows(form)] for s in sentences
    )
    return [found[0].local() for found in forms if found]


class _Publisher:
    def __init__(self, standing: Standing, choices: Choices) -> None:
        self._standing, self._frame, self._choices = standing, standing.frame, choices
        self._rows = standing.ranking.order[: choices.most_rows]
        frames = [one.frame for one in standing.with_sources()]
        self._names = {(Role.CELL, name) for frame in frames for name in frame.name_columns()}
        self._columns = list(self._chosen())
        plain = {column.key for column in self._columns}
        plain |= set().union(*offered_columns([standing]).values()) - choices.left_out
        self._allowed = AllowList(
            frozenset(plain if choices.names == "names" else plain - self._names)
        )
        shown = {column.key: column for column in self._columns}
        wanted = [
            (Role.CELL, self._frame.label_column or ""),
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

    def publication(self, is_provisional: bool) -> Publication:
        standing = self._standing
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
            for sentence in in_words(one.all_rules, one.rules, RosterQuoting(one))
        ]
        return Publication(
            title=standing.all_rules.title or tr("Results"),
            date=date.today().isoformat(),
            name=standing.name if standing.all_rules.standings[1:] else "",
            is_provisional=is_provisional,
            choices=self._choices,
            rows=self._rows,
            all_rows=standing.ranking.order,
            columns=self._columns,
            page_columns=self._page_columns,
            team_columns=[column for column in self._page_columns if column.key in of_members],
            name_column=self._name_column,
            main_column=main,
            rules=[found.local() for one in rules if (found := self._allowed.redacted(one))],
            decisions=list(self._decisions()),
            teams=lambda: self._teams(),
            charts=lambda: self._charts(),
            slips=lambda: self._slips(),
        )

    def _group_title(self, group: int) -> str:
        if self._allowed.columns.issuperset(self._standing.groups.keys):
            return self._standing.group_name(group)
        return tr("Group {number}", number=group + 1)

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
        """A reason is free text that may name anyone or anything, so it needs every column."""
        allocation = self._standing.allocation
        everything = {column.key for column in listing.listed_columns(self._standing)}
        for tie in allocation.decided if allocation and TEAM in self._allowed.columns else ():
            assert tie.decision
            rows = {self._frame.ref(index): index for index in tie.contenders}
            order = pl.Series([rows[one] for one in tie.decision.order], dtype=pl.UInt32)
            yield tr(
                "“{team}”, {date}, order of the contenders: {order}. {decision}",
                team=tie.decision.team,
                date=tie.decision.time[:10],
                order=self._name_column.text(order).fill_null("—").to_list(),
                decision=decision_sentence(tie.decision, everything <= self._allowed.columns),
            )

    def _charts(self) -> Iterator[str]:
        standing, allowed = self._standing, self._allowed.columns
        count = len(standing.groups)
        groups: list[int | None] = [*range(count)] if count <= _MOST_CHARTS else [None]
        for measure in [m for m in measures(standing) if (m.role, m.name) in allowed][:1]:
            for group in groups:
                if (found := distribution(standing, measure, group)) and len(found.rows) > 1:
                    cuts = [cut for cut in found.cuts if (cut.role, "") in allowed]
                    where = "" if group is None else self._group_title(group)
                    title = " · ".join(filter(None, [measure.name, where]))
                    yield chart_svg(title, replace(found, cuts=cuts))

    def _slips(self) -> Iterator[Slip]:
        columns: list[PublishedColumn] = [
            c for c in self._page_columns if c is not self._name_column
        ]
        titles = [column.title.local() for column in columns]
        topics = {role for role, _ in self._allowed.columns} | {Role.SCORE}
        # In a sentence, a name or a key could be someone else's.
        allowed = AllowList(self._allowed.columns - self._names - {(Role.CELL, self._frame.key)})
        cells = text_rows([self._name_column, *columns], self._rows)
        for index, (name, *values) in zip(self._rows, cells, strict=True):
            checkpoint()
            parts = [
                (part.title.local(), _permitted(allowed, part.sentences))
                for part in sections(self._standing, index, with_names=False)
                if part.topic in topics
            ]
            name = tr("No. {row}", row=name) if self._name_column.role is Role.ROW else name
            figures = [pair for pair in zip(titles, values, strict=True) if pair[1]]
            yield Slip(index + 1, name, figures, [part for part in parts if part[1]])
