"""What one publication shows of a result. Writers see only this, so what is left out stays out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial

import polars as pl

from core import listing
from core.engine.binding import ColumnRef, ScoreRef
from core.engine.result import Result
from core.explain.distribution import Distribution, distribution, measures
from core.explain.report import sections
from core.explain.seats import decision_sentence
from core.listing import BAND, CELL, RANK, ROW, SCORE, TEAM, ListedColumn
from core.messages import tr
from core.progress import checkpoint
from core.rules import formula as fx
from core.rules.describe import in_words
from core.rules.model import Formula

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
    return column.text(rows).str.normalize("NFC").str.replace_all(r"(\S)\S*", "${1}**")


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
        self._hidden = {column.key for column in listing.listed_columns(result)} - plain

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
        return (role, name) not in self._hidden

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

    def _reveals(self, root: fx.Node) -> bool:
        """Whether showing a formula's figures would show something that is left out."""
        for node in fx.walk(root):
            if isinstance(node, ColumnRef | ScoreRef):
                if not self.shows(CELL if isinstance(node, ColumnRef) else SCORE, node.name):
                    return True
            elif (
                isinstance(node, fx.Call)
                and node.function in (RANK, BAND)
                and not self.shows(node.function)
            ):
                return True
        return False

    def _formula(self, formula: Formula) -> str:
        """A formula, without the values that it compares hidden columns with."""
        root, text = self.result.scope.plan.nodes[formula], formula.source
        spans = {
            (side.start, side.end)
            for node in fx.walk(root)
            if isinstance(node, fx.Chain)
            and node.operators[0] in fx.COMPARISONS
            and self._reveals(node)
            for side in node.args
            if isinstance(side, fx.Number | fx.Text)
        }
        for start, end in sorted(spans, reverse=True):
            text = f"{text[:start]}…{text[end:]}"
        return text

    def rules(self) -> list[str]:
        return [sentence.local() for sentence in in_words(self.result.rules, self._formula)]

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
                            decision=decision_sentence(decision, not self._hidden),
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
        for rows in listing.batches(self.rows, 20):
            cells = listing.frame_of([self.name_column, *columns], rows).fill_null("").rows()
            for index, (name, *values) in zip(rows, cells, strict=True):
                parts = [
                    (
                        part.title.local(),
                        [s.text.local() for s in part.sentences if not self._is_private(s.uses)],
                    )
                    for part in sections(self.result, index, with_names=False)
                    if part.topic in topics
                ]
                name = tr("No. {row}", row=name) if self.name_column.role == ROW else name
                figures = [pair for pair in zip(titles, values, strict=True) if pair[1]]
                yield Slip(index + 1, name, figures, [part for part in parts if part[1]])

    def _is_private(self, nodes: tuple[fx.Node, ...]) -> bool:
        """Whether a sentence would show a hidden value, or someone else's name or key."""
        personal = self._names | {self.result.roster.key}
        return any(
            self._reveals(node)
            or any(
                isinstance(found, ColumnRef) and found.name in personal for found in fx.walk(node)
            )
            for node in nodes
        )
