"""The tables on a report card: a row for each subject, with its terms side by side."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from core.base.messages import tr
from core.base.names import fold
from core.base.roles import ColumnKey, Role
from core.export.cards.columns import Marking
from core.export.cards.slip import NOTHING, SubjectHead, SubjectRow, SubjectTable
from core.export.cards.subject_figures import SubjectFigures, TextOf
from core.export.publication import PublishedColumn
from core.project.publish_options import Figure, Layout

Cells = Mapping[ColumnKey, str]
"""One entrant's published texts."""
_Reader = Callable[[int, Cells], str]
"""Gives one cell of a table, from an entrant's index and texts."""
_MOST_COLUMNS = {1: 12, 2: 12, 4: 4}
"""Of figures in one table, by the cards to a page. More would need type that is too small."""


def figure_titles() -> dict[Figure, str]:
    return {
        "out_of": tr("Out of"),
        "grade": tr("Grade"),
        "rank": tr("Rank"),
        "mean": tr("Class mean"),
    }


@dataclass(frozen=True)
class _Column:
    """A column of figures, with its cell for each subject that has one."""

    title: str
    is_mark: bool
    readers: dict[str, _Reader]


@dataclass(frozen=True)
class _Term:
    """The columns under one term's name, which is '' for the subjects that have no terms."""

    name: str
    markings: list[Marking]
    columns: list[_Column]


def _read_cell(column: PublishedColumn, index: int, cells: Cells) -> str:
    return cells[column.key]


def _read_figure(text_of: TextOf, index: int, cells: Cells) -> str:
    return text_of(index)


def _subject_title(marking: Marking) -> str:
    """Its column's title, as the sheet may call it otherwise than the rules do."""
    if marking.mark and marking.mark.name == marking.subject:
        return marking.mark.title.local()
    return marking.subject


class _Table:
    """Some terms side by side."""

    def __init__(self, terms: Sequence[_Term]) -> None:
        self._columns = [column for term in terms for column in term.columns]
        self._markings: dict[str, list[Marking]] = {}
        for term in terms:
            for marking in term.markings:
                self._markings.setdefault(fold(marking.subject), []).append(marking)
        spans = [(term.name, len(term.columns)) for term in terms]
        self._head = SubjectHead(
            titles=(tr("Subject"), *(column.title for column in self._columns)),
            terms=(("", 1), *spans) if terms[-1].name else (),
            is_mark=(False, *(column.is_mark for column in self._columns)),
        )

    def filled(self, index: int, cells: Cells) -> SubjectTable:
        rows = []
        for subject, markings in self._markings.items():
            texts = [_subject_title(markings[0])]
            for column in self._columns:
                read = column.readers.get(subject)
                text = read(index, cells) if read else ""
                texts.append(text if text.strip("-–—− ") else NOTHING)
            rows.append(SubjectRow(tuple(texts), _comment(markings, cells)))
        return SubjectTable(self._head, rows)


def _comment(markings: Sequence[Marking], cells: Cells) -> str:
    """All that is written about a subject. Each part names its term, if it has one."""
    parts = []
    for marking in markings:
        for term, column in marking.comments:
            if text := cells[column.key].strip():
                parts.append(f"{term}: {text}" if term else text)
    return "\n".join(parts)


def _side_by_side(terms: Iterable[_Term], most_columns: int) -> list[list[_Term]]:
    """As many terms to a table as fit. Subjects that have no terms get a table of their own."""
    tables: list[list[_Term]] = []
    for term in sorted(terms, key=lambda term: not term.name):
        beside = [*tables[-1], term] if tables and term.name else []
        if beside and sum(len(each.columns) for each in beside) <= most_columns:
            tables[-1] = beside
        else:
            tables.append([term])
    return tables


class Subjects:
    """Gives each entrant of a standing their tables of subjects."""

    def __init__(
        self, markings: Sequence[Marking], figures: SubjectFigures, layout: Layout
    ) -> None:
        self._figures = figures
        self._wanted = layout.figures
        markings = [marking for marking in markings if marking.has_row(self._wanted)]
        shared = self._shared_out_of(markings)
        by_term: dict[str, list[Marking]] = {}
        for marking in markings:
            by_term.setdefault(fold(marking.term), []).append(marking)
        terms = []
        for same in by_term.values():
            name = same[0].term
            wanted = self._wanted - {"out_of"} if shared and name else self._wanted
            if columns := self._columns(same, wanted):
                terms.append(_Term(name, same, columns))
        self._tables = []
        for beside in _side_by_side(terms, _MOST_COLUMNS[layout.per_page]):
            lead = [_Term("", [], [shared])] if shared and beside[0].name else []
            self._tables.append(_Table([*lead, *beside]))

    def tables(self, index: int, cells: Cells) -> list[SubjectTable]:
        return [table.filled(index, cells) for table in self._tables]

    def _shared_out_of(self, markings: Sequence[Marking]) -> _Column | None:
        """One column for all the terms, if no subject's maximum differs between them."""
        column = _Column(figure_titles()["out_of"], False, {})
        maxima: dict[str, str] = {}
        for marking in markings:
            if not (marking.term and marking.mark and marking.mark.role is Role.CELL):
                continue
            subject = fold(marking.subject)
            reader = self._reader(marking, "out_of")
            maximum = reader(0, {}) if reader else ""
            if maxima.setdefault(subject, maximum) != maximum:
                return None
            if reader:
                column.readers[subject] = reader
        return column if column.readers and "out_of" in self._wanted else None

    def _columns(self, markings: Sequence[Marking], wanted: Iterable[Figure]) -> list[_Column]:
        """Those in which some subject of a term has a figure."""
        titles = figure_titles()
        if not self._figures.has_classes:
            titles["mean"] = tr("Mean of all")
        titles["rank"] = self._figures.rank_title([each.rank for each in markings if each.rank])
        marks = _Column(tr("Mark"), True, {})
        figures = {figure: _Column(title, False, {}) for figure, title in titles.items()}
        details: dict[str, _Column] = {}
        for marking in markings:
            subject = fold(marking.subject)
            if marking.mark:
                marks.readers[subject] = partial(_read_cell, marking.mark)
            for figure in wanted:
                if reader := self._reader(marking, figure):
                    figures[figure].readers[subject] = reader
            for title, detail in marking.details.items():
                column = details.setdefault(fold(title), _Column(title, False, {}))
                column.readers[subject] = partial(_read_cell, detail)
        columns = [marks, *figures.values(), *details.values()]
        return [column for column in columns if column.readers]

    def _reader(self, marking: Marking, figure: Figure) -> _Reader | None:
        if figure in ("grade", "rank"):
            column = marking.grade if figure == "grade" else marking.rank
            return partial(_read_cell, column) if column else None
        if marking.mark is None:
            return None
        work_out = self._figures.out_of if figure == "out_of" else self._figures.class_mean
        text_of = work_out(marking.mark)
        return partial(_read_figure, text_of) if text_of else None
