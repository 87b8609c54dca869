"""Makes report cards from the columns that were chosen."""

from collections.abc import Iterator, Mapping, Sequence

import polars as pl

from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import BAND, RANK, TEAM, ColumnKey, Role
from core.base.sorting import sort_rows
from core.explain.explanation import sections
from core.explain.outcome import seat_words
from core.explain.placing import rank_sentence
from core.explain.values import Person, Sentence
from core.export.care import roster_under
from core.export.privacy import AllowList
from core.export.publication import PublishedColumn, Slip, text_rows
from core.export.small_groups import SmallGroups, Withheld
from core.export.subjects import SubjectTable
from core.project.publish_options import PublishOptions
from core.standings.standing import Standing


class Cards:
    """The cards of one standing."""

    def __init__(
        self,
        standing: Standing,
        options: PublishOptions,
        columns: Sequence[PublishedColumn],
        allowed: AllowList,
    ) -> None:
        """`allowed` holds no name and no key: in a sentence, one could be someone else's."""
        self._standing = standing
        self._options = options
        self._columns = columns
        self._allowed = allowed
        layout = options.layout
        self._class_column = roster_under(standing).names_by_column_id.get(layout.class_column, "")
        self._table = SubjectTable(standing, columns, allowed, layout.figures, self._class_column)

    def slips(self, name_column: PublishedColumn, rows: pl.Series) -> Iterator[Slip]:
        rows = self._in_order(name_column, rows)
        small_groups = SmallGroups(self._standing)
        columns = [column for column in self._columns if column is not name_column]
        keys = [column.key for column in columns]
        shown_elsewhere = self._table.column_keys | {RANK, BAND, TEAM}
        further = [column for column in columns if column.key not in shown_elsewhere]
        for index, (name, *texts) in zip(
            rows, text_rows([name_column, *columns], rows), strict=True
        ):
            checkpoint()
            if name_column.role is Role.ROW:
                name = tr("No. {row}", row=name)
            cells = dict(zip(keys, texts, strict=True))
            yield self._slip(index, name, cells, further, small_groups.withheld(index))

    def _in_order(self, name_column: PublishedColumn, rows: pl.Series) -> pl.Series:
        """By class and name, as cards are handed out. With no class, as they are ranked."""
        key = (Role.CELL, self._class_column)
        by_class = next((column for column in self._columns if column.key == key), None)
        if by_class:
            keys = [by_class.sort_key(rows), name_column.sort_key(rows)]
            rows = rows.gather(sort_rows(keys, len(rows)))
        return rows[: self._options.most_rows]

    def _slip(
        self,
        index: int,
        name: str,
        cells: Mapping[ColumnKey, str],
        further: Sequence[PublishedColumn],
        withheld: Withheld,
    ) -> Slip:
        """`further` are the columns that are neither in the subjects' table nor the outcome."""
        about = []
        figures = []
        for column in further:
            if column.role is not Role.CELL and column.name in withheld.figures:
                continue
            if not cells[column.key]:
                continue
            titled = (column.title.local(), cells[column.key])
            if column.role in (Role.CELL, Role.ROW):
                about.append(titled)
            else:
                figures.append(titled)
        return Slip(
            row=index + 1,
            name=name,
            about=about,
            subjects=self._table.rows(index, cells),
            figures=figures,
            outcome=self._outcome(Person(self._standing, index), cells.get(BAND, "")),
            sections=self._working(index, withheld) if self._options.layout.has_working else [],
        )

    def _outcome(self, person: Person, band: str) -> list[str]:
        standing = self._standing
        sentences = []
        if RANK in self._allowed.columns and standing.rules.order:
            if person.rank is None:
                sentences.append(tr("Not ranked."))
            else:
                sentences += _permitted([rank_sentence(person)], self._allowed)
        if band:
            sentences.append(tr("Result: {band}.", band=band))
        if TEAM in self._allowed.columns and standing.allocation:
            sentences.append(seat_words(standing, person.rows)[0] + ".")
        return sentences

    def _working(self, index: int, withheld: Withheld) -> list[tuple[str, list[str]]]:
        """The sections of the entrant's explanation that may be shown, each with its title."""
        withheld_scores = {(Role.SCORE, name) for name in withheld.workings}
        allowed = AllowList(self._allowed.columns - withheld_scores)
        topics = {Role.SCORE}
        if withheld.has_neighbours:
            topics.update(role for role, _ in allowed.columns)
        working = []
        for section in sections(self._standing, index, with_names=False):
            if section.topic not in topics:
                continue
            if sentences := _permitted(section.sentences, allowed):
                working.append((section.title.local(), sentences))
        return working


def _permitted(sentences: Sequence[Sentence], allowed: AllowList) -> list[str]:
    """Each sentence in full, or else in brief, or else not at all."""
    texts = []
    for sentence in sentences:
        if allowed.allows(sentence.text):
            texts.append(sentence.text.local())
        elif sentence.brief and allowed.allows(sentence.brief):
            texts.append(sentence.brief.local())
    return texts
