"""The names that a template can use for one standing, and the published texts behind them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial

import polars as pl

from core.base.messages import excerpt, msg
from core.base.names import fold, unused_name
from core.base.problems import suggestion
from core.base.roles import BAND, RANK, ROW, TEAM, ColumnKey, Role
from core.export.cards.making import status
from core.export.columns import shown_columns
from core.export.lists.headings import published_seat_words
from core.export.notation.rounding import readable
from core.export.publication import Publication, PublishedColumn
from core.export.word.card_blocks import card_xml
from core.export.word.form import Cells
from core.export.word.markup import writable
from core.export.word.news import seat_sentences
from core.export.word.package import TemplateError
from core.export.word.switches import Cell
from core.rules.template import Field
from core.standings.standing import Standing
from core.tables import listing

_MOST_SAMPLED = 20
"""Entrants looked at for an example. More would find one for emptier columns, but take longer."""
_LONGEST_MERGE_NAME = 40
_RESULTS = {RANK: "Rank", BAND: "Band", TEAM: "Team"}


@dataclass(frozen=True, eq=False)
class Source:
    """Something that a field can show."""

    spellings: tuple[str, ...]
    """Its names. The later ones serve where a column has taken the first."""
    cells: Cells | None
    """None if it is barred, as it would undo the hiding of names."""
    title: str
    key: ColumnKey | None = None
    is_ticked: bool = True
    tells_of: frozenset[ColumnKey] = frozenset()
    """The columns that it shows, if it is not one itself."""

    @property
    def columns(self) -> frozenset[ColumnKey]:
        return frozenset([self.key]) if self.key else self.tells_of


def _plain_texts(column: PublishedColumn, rows: pl.Series) -> list[str]:
    if column.moments:
        return [
            "" if moment is None else (datetime.min + timedelta(seconds=moment)).isoformat()
            for moment in column.moments(rows)
        ]
    cells = zip(column.text(rows).fill_null(""), *column.sheet_cells(rows), strict=True)
    return [
        figure if is_number and not text.endswith("%") else text
        for text, figure, is_number in cells
    ]


def _column_cells(standing: Standing, column: PublishedColumn) -> Cells:
    """They read as on a report card, while switches and IF fields get the exact values."""
    rounded = readable(column, standing, is_on_card=True)
    is_score = column.role is Role.SCORE and column.name in standing.scores

    def cells(rows: pl.Series) -> list[Cell]:
        texts = rounded.text(rows).fill_null("")
        if is_score and not standing.score_named(column.name).is_time:
            scores = standing.scores[column.name].gather(rows).fractions()
            return [Cell(text, score=score) for text, score in zip(texts, scores, strict=True)]
        return list(map(Cell, texts, _plain_texts(column, rows)))

    return cells


def _status_cells(standing: Standing, rows: pl.Series) -> list[Cell]:
    return [Cell(status(standing, index)) for index in rows]


def _card_cells(publication: Publication, rows: pl.Series) -> list[Cell]:
    cards = {slip.index: card_xml(slip) for slip in publication.slips_of(rows)}
    return [Cell("", blocks=cards[index]) for index in rows]


def _text_cells(text: Callable[[pl.Series], pl.Series], rows: pl.Series) -> list[Cell]:
    return list(map(Cell, text(rows).fill_null("")))


def same_cells(cell: Cell, rows: pl.Series) -> list[Cell]:
    return [cell] * len(rows)


def braces(name: str) -> str | None:
    """How to write a field in braces, if its name allows that."""
    if "{" in name or "}" in name or writable(name) != name:
        return None
    name = " ".join(name.split())
    needs_brackets = name.endswith(("()", "]"))
    return "{[" + name.replace("]", "]]") + "]}" if needs_brackets else "{" + name + "}"


def _underscored(name: str) -> str:
    return fold(name).replace(" ", "_")


def _as_word_writes(name: str) -> str:
    """Word's merge field for a column: "Maths %" is `Maths_`, and "1st try" is `M_1st_try`."""
    name = re.sub(r"\W", "", _underscored(name))
    return (f"m_{name}" if name[:1].isdigit() else name)[:_LONGEST_MERGE_NAME]


class Fields:
    """A column comes before Cutline's own fields, and a score before a column of its name."""

    def __init__(self, standing: Standing, publication: Publication) -> None:
        self._standing = standing
        self._publication = publication
        self._ticked = {column.key for column in publication.columns}
        self._name_parts = {(Role.CELL, name) for name in standing.frame.name_columns}
        self.has_hidden_names = publication.options.names != "names"
        self.name = self._whole_name()
        self.card = self._whole_card()
        columns = list(self._columns())
        self.sources = [self.name, *columns, *self._of_document()]
        scores = [source for source in columns if source.key and source.key[0] is Role.SCORE]
        cells = [source for source in columns if source.key and source.key[0] is Role.CELL]
        self._names: dict[Source, str] = {}
        self._by_name: dict[str, Source] = {}
        self._by_merge_name: dict[str, dict[Source, str]] = {}
        for source in [*scores, *cells, *self.sources]:
            if source not in self._names:
                self._learn(source)

    def _learn(self, source: Source) -> None:
        """One whose names are all taken gets a number, as in "Date (2)"."""
        free = [name for name in source.spellings if fold(name) not in self._by_name]
        free = free or [unused_name(source.spellings[0], set(self._by_name))]
        self._names[source] = free[0]
        for name in free:
            self._by_name[fold(name)] = source
            for merge_name in (_underscored(name), _as_word_writes(name)):
                self._by_merge_name.setdefault(merge_name, {})[source] = name

    def _whole_name(self) -> Source:
        """As the publication gives it. If that gives no name at all, naming it publishes it."""
        options = self._publication.options
        column = self._publication.name_column
        is_left_out = bool(self._name_parts) and self._name_parts <= options.left_out
        is_ticked = options.names == "ids" or not is_left_out
        if not is_ticked:
            named = replace(options, left_out=options.left_out - self._name_parts)
            column = shown_columns(self._standing, [self._standing], named).name
        cells = partial(_text_cells, column.text)
        parts = frozenset(self._name_parts if column.key in self._name_parts else [column.key])
        parts -= options.left_out if is_ticked else frozenset()
        return Source(("Name", "Whole name"), cells, column.title.local(), None, is_ticked, parts)

    def _whole_card(self) -> Source:
        cells = partial(_card_cells, self._publication)
        ticked = frozenset(self._ticked)
        return Source(("Report card", "Whole report card"), cells, "Report card", tells_of=ticked)

    def is_name_part(self, source: Source) -> bool:
        return source.key in self._name_parts

    def _columns(self) -> Iterator[Source]:
        standing = self._standing
        everything = replace(self._publication.options, left_out=frozenset())
        shown = {
            column.key: column for column in shown_columns(standing, [standing], everything).data
        }
        for column in listing.listed_columns(standing):
            spellings: tuple[str, ...] = (column.name, str(column.title))
            if result := _RESULTS.get(column.key):
                spellings = (result, f"Result {result.lower()}")
                if column.key == RANK:
                    spellings += tuple(listing.listed_as_rank(standing))
            elif column.role is Role.WAY:
                spellings = (str(column.title), f"Result {column.title}")
            cells = _column_cells(standing, shown[column.key]) if column.key in shown else None
            is_ticked = column.key in self._ticked
            source = Source(spellings, cells, column.title.local(), column.key, is_ticked)
            if column.key == TEAM:  # without the listing's notes, such as "(moved up)"
                source = replace(source, cells=partial(_text_cells, standing.team_text))
            elif self.has_hidden_names and self.is_name_part(source):
                source = replace(source, cells=self.name.cells, is_ticked=self.name.is_ticked)
            elif self.has_hidden_names and column.key == self._publication.name_column.key:
                source = replace(
                    source, cells=partial(_text_cells, self._publication.name_column.text)
                )
            yield source

    def _of_document(self) -> Iterator[Source]:
        if self._standing.allocation and self._standing.team_names:
            cells = partial(_text_cells, partial(published_seat_words, self._standing))
            title = msg("Team").local()
            is_ticked = TEAM in self._ticked
            team = frozenset([TEAM])
            yield Source(("Outcome", "Result in words"), cells, title, None, is_ticked, team)
            cells = partial(_text_cells, partial(seat_sentences, self._standing))
            spellings = ("Outcome sentence", "Result in a sentence")
            yield Source(spellings, cells, title, None, is_ticked, team)
        yield Source(("Status", "Result status"), partial(_status_cells, self._standing), "Status")
        yield self.card
        yield Source(("Row", "Row number"), partial(_text_cells, listing.row_text), "Row")
        letterhead = self._publication.options.layout.letterhead
        parts = {
            "Heading": Cell(letterhead.heading),
            "Title": Cell(self._publication.title),
            "Date": Cell(self._publication.date, letterhead.date or date.today().isoformat()),
            "Place": Cell(letterhead.place),
        }
        for name, cell in parts.items():
            yield Source((name, f"Document {name.lower()}"), partial(same_cells, cell), name)

    def name_of(self, source: Source) -> str:
        """The first of its names that nothing else has taken."""
        return self._names[source]

    def usable(self) -> dict[str, Source]:
        return {self.name_of(source): source for source in self.sources if source.cells}

    def of_document(self, name: str) -> Source:
        """Cutline's own field of this name, whether or not a column has taken it."""
        return next(
            source for source in self.sources if not source.key and name in source.spellings
        )

    def _function(self, name: str) -> Source:
        """As in `[text]`, `band()` is blank under rules that have no bands."""
        key, text = {
            "row": (ROW, listing.row_text),
            "rank": (RANK, self._standing.rank_text),
            "band": (BAND, self._standing.band_text),
            "team": (TEAM, self._standing.team_text),
        }[name]
        listed = next((source for source in self.sources if source.key == key), None)
        return listed or Source((), partial(_text_cells, text), "")

    def _of_merge_name(self, name: str) -> Source | None:
        sources = self._by_merge_name.get(_underscored(name), {})
        if len(sources) > 1:
            text = msg(
                "“{name}” could mean any of these: {names}. Write the one you mean in braces.",
                name=excerpt(name),
                names=list(map(excerpt, sources.values())),
            )
            raise TemplateError(text)
        return next(iter(sources), None)

    def find(self, field: Field) -> Source:
        if field.is_function:
            return self._function(field.name)
        source = self._by_name.get(fold(field.name)) or self._of_merge_name(field.name)
        name = excerpt(field.name)
        if source is None:
            hint = suggestion(field.name.replace("_", " "), self.usable())
            raise TemplateError(msg("there is no field “{name}”. {hint}", name=name, hint=hint))
        if source.cells is None:
            text = msg("“{name}” tells who is meant, so it cannot go with hidden names.", name=name)
            raise TemplateError(text)
        return source


def field_examples(standing: Standing, publication: Publication) -> list[tuple[str, str]]:
    """Each field as it is typed, with its first value near the top of the listing."""
    fields = Fields(standing, publication)
    rows = publication.rows.head(_MOST_SAMPLED)
    examples = []
    for name, source in fields.usable().items():
        typed = braces(name)
        if typed and source is fields.card:
            examples.append((typed, ""))
        elif typed and source.cells:
            texts = (cell.text for cell in source.cells(rows))
            examples.append((typed, next(filter(None, texts), "")))
    return examples
