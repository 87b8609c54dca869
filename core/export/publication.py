"""What one publication shows of a result. Writers see only this, so what is left out stays out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial

import polars as pl

from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import Role
from core.explain.distribution import Distribution, distribution, measures
from core.explain.explanation import sections
from core.explain.quoting import RosterQuoting
from core.explain.seats import decision_sentence
from core.explain.values import Sentence
from core.export.privacy import AllowList, masked
from core.rules.describe import in_words
from core.standings.result import Result
from core.tables import listing
from core.tables.listing import BAND, CELL, RANK, ROW, SCORE, TEAM, ListedColumn

NAMES, IDS, MASKED = "names", "ids", "masked"
_MOST_CHARTS = 8


@dataclass(frozen=True)
class Choices:
    left_out: frozenset[tuple[str, str]] = frozenset()
    """The keys of listed columns."""
    names: str = NAMES
    separator: str = ","
    most_rows: int | None = None
    """For a preview: only the top of the ranking."""


@dataclass(frozen=True, eq=False)
class TeamList:
    title: str
    members: pl.Series
    note: str


@dataclass(frozen=True)
class Slip:
    row: int
    name: str
    figures: list[tuple[str, str]]
    sections: list[tuple[str, list[str]]]


def _masked(column: ListedColumn, rows: pl.Series) -> pl.Series:
    return masked(column.text(rows))


class Edition:
    def __init__(self, result: Result, choices: Choices | None = None) -> None:
        self.result, self.choices = result, choices or Choices()
        self.title = result.rules.title or tr("Results")
        self.date = date.today().isoformat()
        self.is_provisional = bool(result.undecided)
        self.rows = result.ranking.order[: self.choices.most_rows]
        self._names = set(result.roster.name_columns())
        self.columns = list(self._chosen())
        """The ranking's columns, as published."""
        plain = {
            c.key for c in self.columns if self.choices.names == NAMES or c.name not in self._names
        }
        self._is_whole = plain >= {column.key for column in listing.listed_columns(result)}
        self._allowed = AllowList(frozenset((Role(role), name) for role, name in plain))

    def _chosen(self) -> Iterator[ListedColumn]:
        result, mode = self.result, self.choices.names
        key = result.roster.key
        has_id = (
            key is not None and key not in self._names and (CELL, key) not in self.choices.left_out
        )
        with_row = mode == IDS and not has_id
        for column in listing.listed_columns(result, with_row=with_row):
            is_name = column.role == CELL and column.name in self._names
            if column.key in self.choices.left_out or (is_name and mode == IDS):
                continue
            if is_name and mode == MASKED:
                yield replace(column, text=partial(_masked, column), is_number=False)
            else:
                yield column

    def shows(self, role: str, name: str = "") -> bool:
        return (role, name) in self._allowed.columns

    def data_titles(self) -> list[str]:
        """The header of CSV and XLSX, which programs read, so it is in English everywhere."""
        titles = [str(column.title) for column in self.columns]
        if self.is_provisional:
            at = next((n for n, column in enumerate(self.columns) if column.role == TEAM), 0)
            titles[at] += " (provisional)"
        return titles

    @cached_property
    def name_column(self) -> ListedColumn:
        """What candidates are called in this publication."""
        roster = self.result.roster
        shown = {column.key: column for column in self.columns}
        wanted = [(CELL, roster.label_column or ""), (CELL, roster.key or "")]
        return (
            next((shown[key] for key in wanted if key in shown), None)
            or shown.get((ROW, ""))
            or listing.row_column(self.result)
        )

    @cached_property
    def page_columns(self) -> list[ListedColumn]:
        """For pages that people read, where everyone must be called something."""
        if self.name_column in self.columns:
            return self.columns
        at = int(self.columns[0].role == RANK)
        return [*self.columns[:at], self.name_column, *self.columns[at:]]

    @cached_property
    def team_columns(self) -> list[ListedColumn]:
        main = {(m.role, m.name) for m in measures(self.result)[:1]}
        wanted = {(RANK, ""), (CELL, self.result.roster.key), self.name_column.key, *main}
        return [column for column in self.page_columns if column.key in wanted]

    def group_title(self, group: int) -> str:
        columns = self.result.scope.groups.columns
        if all(self.shows(CELL, name) for name in columns):
            return self.result.group_name(group)
        return tr("Group {number}", number=group + 1)

    def teams(self) -> Iterator[TeamList]:
        result = self.result
        records = result.selection.records if result.selection and self.shows(TEAM) else ()
        for group in range(len(result.scope.groups) if records else 0):
            checkpoint()
            for number, record in enumerate(records):
                title = " · ".join(filter(None, [self.group_title(group), record.team.name]))
                is_open = group in record.waiting or group in record.unsettled
                members = result.members(number, group)[: self.choices.most_rows]
                note = tr("Not final: seats are still open.") if is_open else ""
                yield TeamList(title, members, note or ("" if len(members) else tr("No members.")))

    def rules(self) -> list[str]:
        sentences = in_words(self.result.rules, RosterQuoting(self.result))
        return [found.local() for one in sentences if (found := self._allowed.redacted(one))]

    def decisions(self) -> list[str]:
        """A reason is free text that may name anyone or anything, so it needs a full edition."""
        result, found = self.result, []
        for record in result.selection.records if result.selection and self.shows(TEAM) else ():
            for tie in record.ties:
                if decision := tie.decision:
                    rows = dict(
                        zip(result.roster.ids.gather(tie.contenders), tie.contenders, strict=True)
                    )
                    order = pl.Series([rows[one] for one in decision.order], dtype=pl.UInt32)
                    found.append(
                        tr(
                            "“{team}”, {date}, order of the contenders: {order}. {decision}",
                            team=record.team.name,
                            date=decision.time[:10],
                            order=self.name_column.text(order).fill_null("—").to_list(),
                            decision=decision_sentence(decision, self._is_whole),
                        )
                    )
        return found

    def charts(self) -> Iterator[tuple[str, Distribution]]:
        result = self.result
        count = len(result.scope.groups)
        groups: list[int | None] = [*range(count)] if count <= _MOST_CHARTS else [None]
        shown = [m for m in measures(result) if self.shows(m.role, m.name)]
        for measure in shown[:1]:
            for group in groups:
                if (found := distribution(result, measure, group)) and len(found.rows) > 1:
                    cuts = [cut for cut in found.cuts if self.shows(cut.role)]
                    where = "" if group is None else self.group_title(group)
                    yield " · ".join(filter(None, [measure.name, where])), replace(found, cuts=cuts)

    def slips(self) -> Iterator[Slip]:
        """Each candidate's own result and explanation, with nobody else's name."""
        columns = [column for column in self.page_columns if column is not self.name_column]
        titles = [column.title.local() for column in columns]
        topics = {topic for topic in (RANK, BAND, TEAM) if self.shows(topic)} | {SCORE}
        # In a sentence, a name or a key could be someone else's.
        personal = {(Role.CELL, name) for name in (*self._names, self.result.roster.key or "")}
        allowed = AllowList(self._allowed.columns - personal)

        def said(sentences: list[Sentence]) -> list[str]:
            forms = (
                [form for form in (s.text, s.brief) if allowed.allows(form)] for s in sentences
            )
            return [found[0].local() for found in forms if found and found[0]]

        for rows in listing.batches(self.rows, 20):
            cells = listing.frame_of([self.name_column, *columns], rows).fill_null("").rows()
            for index, (name, *values) in zip(rows, cells, strict=True):
                parts = [
                    (
                        part.title.local(),
                        said(part.sentences),
                    )
                    for part in sections(self.result, index, with_names=False)
                    if part.topic in topics
                ]
                name = tr("No. {row}", row=name) if self.name_column.role == ROW else name
                figures = [pair for pair in zip(titles, values, strict=True) if pair[1]]
                yield Slip(index + 1, name, figures, [part for part in parts if part[1]])
