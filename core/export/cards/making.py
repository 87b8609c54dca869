"""Makes report cards from the columns that were chosen."""

import re
from collections.abc import Iterator, Sequence

import polars as pl

from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.purposes import Purpose
from core.base.roles import BAND, RANK, TEAM, Role
from core.base.sorting import Key, sort_rows
from core.exact.digits import fraction_text
from core.explain.explanation import sections
from core.explain.nouns import are_people
from core.explain.placing import rank_sentence
from core.explain.values import Person, Sentence
from core.export.cards.columns import CardColumns
from core.export.cards.ranks import is_rank, with_counts
from core.export.cards.school_classes import chosen_class
from core.export.cards.slip import Slip, Titled
from core.export.cards.small_groups import SmallGroups, Withheld
from core.export.cards.subject_figures import SubjectFigures
from core.export.cards.subjects import Cells, Subjects
from core.export.lists.headings import published_seat_words
from core.export.notation.decimal_mark import Figures
from core.export.notation.rounding import readable
from core.export.privacy import AllowList
from core.export.publication import PublishedColumn
from core.project.publish_options import PublishOptions
from core.standings.standing import Standing
from core.tables.listing import batches
from core.values.text import sort_values

_BATCH = 500
"""Cards whose texts are fetched at once. More are quicker, and take more memory."""


class Cards:
    """The cards of one standing."""

    def __init__(
        self,
        standing: Standing,
        options: PublishOptions,
        columns: Sequence[PublishedColumn],
        name_column: PublishedColumn,
        allowed: AllowList,
    ) -> None:
        """`allowed` holds no name and no key: in a sentence, one could be someone else's."""
        self._standing = standing
        self._options = options
        self._name_column = name_column
        self._allowed = allowed
        self._figures = Figures(standing)
        self._columns = [self._for_card(column) for column in columns if column is not name_column]
        self._class_name = chosen_class(standing, options.layout)
        self._parts = CardColumns(standing, self._columns, self._class_name, options.layout.figures)
        figures = SubjectFigures(standing, allowed, self._class_name)
        self._subjects = Subjects(self._parts.markings, figures, options.layout)
        self._small_groups = SmallGroups(standing)

    def _for_card(self, column: PublishedColumn) -> PublishedColumn:
        column = readable(column, self._standing, is_on_card=True)
        return with_counts(column, self._standing) if is_rank(column, self._standing) else column

    def slips(self, rows: pl.Series) -> Iterator[Slip]:
        for batch in batches(self._in_order(rows), _BATCH):
            texts = {column.key: column.text(batch).to_list() for column in self._columns}
            if TEAM in self._allowed.columns and self._standing.allocation:
                texts[TEAM] = published_seat_words(self._standing, batch).to_list()
            names = self._name_column.text(batch).fill_null("")
            for place, (index, name) in enumerate(zip(batch, names, strict=True)):
                checkpoint()
                if self._name_column.role is Role.ROW:
                    name = tr("No. {row}", row=name)
                cells = {key: column[place] or "" for key, column in texts.items()}
                yield self._slip(index, name, cells)

    def _in_order(self, rows: pl.Series) -> pl.Series:
        """By class and name, as cards are handed out. With no class, by a published rank."""
        frame = self._standing.frame
        keys = [self._name_column.sort_key(rows)]
        if self._class_name in frame.columns:
            classes = frame.text(self._class_name, rows).fill_null("")
            padded = classes.str.replace(r"^(\d)(\D|$)", "0${1}${2}")  # 9A before 10A
            keys.insert(0, Key(sort_values(padded, "unicode")))
        elif RANK in self._allowed.columns:
            return rows
        ordered = rows.gather(sort_rows([*keys, Key(rows)], len(rows)))
        return ordered

    def _slip(self, index: int, name: str, cells: Cells) -> Slip:
        withheld = self._small_groups.withheld(index)
        cells = {**cells, **{(Role.SCORE, score): "" for score in withheld.figures}}
        return Slip(
            index=index,
            name=name,
            about=_titled(self._parts.about, cells),
            status=status(self._standing, index),
            subjects=self._subjects.tables(index, cells),
            figures=_titled(self._parts.figures, cells),
            attendance=self._attendance(cells),
            outcome=self._outcome(index, cells),
            comments=self._comments(cells),
            sections=self._working(index, withheld) if self._options.layout.has_working else [],
        )

    def _attendance(self, cells: Cells) -> list[Titled]:
        """Days that have a maximum read "109 of 120"."""
        titled = []
        for column in self._parts.attendance:
            text = cells[column.key]
            most = self._standing.frame.maximum(column.name) if column.role is Role.CELL else None
            if most and text.isdecimal():
                text = tr(
                    "{count} of {most}", count=text, most=self._figures.text(fraction_text(most))
                )
            if text:
                titled.append((column.title.local(), text))
        return titled

    def _comments(self, cells: Cells) -> list[Titled]:
        """A cell's line breaks part its paragraphs."""
        comments = _titled(self._parts.comments, cells)
        return [(title, re.sub(r"\s*[\r\n]\s*", "\n", text)) for title, text in comments]

    def _outcome(self, index: int, cells: Cells) -> list[str]:
        standing = self._standing
        sentences = []
        if RANK in self._allowed.columns and standing.rules.order and standing.ranked[index]:
            sentences += self._rank(Person(standing, index))
        if band := cells.get(BAND):
            sentences.append(tr("Result: {band}.", band=band))
        if TEAM in self._allowed.columns and standing.allocation:
            sentences.append(cells[TEAM] + ".")
        return sentences

    def _rank(self, person: Person) -> list[str]:
        """Under the name of a class, a bare "Rank 5 of 11" would read as the rank in it."""
        standing = self._standing
        has_classes = self._class_name or standing.frame.columns_for(Purpose.GROUP)
        if has_classes and not standing.groups.keys and are_people(standing.noun):
            count = standing.ranking.entrants[person.group]
            return [tr("Rank {rank} of {count} overall.", rank=person.rank, count=count)]
        return self._permitted([rank_sentence(person)], self._allowed)

    def _permitted(self, sentences: Sequence[Sentence], allowed: AllowList) -> list[str]:
        """Each sentence in full, or else in brief, or else not at all."""
        texts = []
        for sentence in sentences:
            if allowed.allows(sentence.text):
                texts.append(self._figures.sentence(sentence.text))
            elif sentence.brief and allowed.allows(sentence.brief):
                texts.append(self._figures.sentence(sentence.brief))
        return texts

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
            if sentences := self._permitted(section.sentences, allowed):
                working.append((section.title.local(), sentences))
        return working


def status(standing: Standing, index: int) -> str:
    if not standing.present[index]:
        return tr("Withdrawn")
    if standing.rules.order and not standing.ranked[index]:
        return tr("Not ranked")
    return ""


def _titled(columns: Sequence[PublishedColumn], cells: Cells) -> list[Titled]:
    """Those of the columns that are filled."""
    texts = [(column, cells[column.key].strip()) for column in columns]
    return [(column.title.local(), text) for column, text in texts if text]
