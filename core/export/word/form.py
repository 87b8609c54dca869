"""A template with the published columns that it names. It is all that the writer is given."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import polars as pl

from core.base.messages import Message, excerpt, msg
from core.base.problems import CutlineError, Place, Problem
from core.base.roles import ColumnKey
from core.export.word.expressions import Record, can_fail, runs_of
from core.export.word.finding import placed
from core.export.word.package import TemplateError
from core.export.word.switches import Cell
from core.export.word.template import WordTemplate
from core.rules.template import Field
from core.tables.listing import ListedColumn, batches

Cells = Callable[[pl.Series], list[Cell]]
"""From entrants' indices to their cells."""

_BATCH = 500
"""Entrants whose cells are in Python at once. More take more memory, and Cancel waits longer."""


def template_error(name: str, faults: list[Message]) -> CutlineError:
    """A text box is in a file twice, for old and for new readers, but its fault is told once."""
    distinct = {str(text): text for text in faults}
    return CutlineError(Problem(text, Place(name)) for text in distinct.values())


@dataclass(frozen=True, eq=False)
class Form:
    """A template that is ready to be filled."""

    template: WordTemplate
    cells: Mapping[Field, Cells]
    columns: frozenset[ColumnKey]
    """All that it publishes."""
    unticked: list[str]
    """The titles of the columns that are published only because the template names them."""
    has_card: bool
    """Whether it has the field of a whole report card, which shows the ticked columns."""

    def records(self, rows: pl.Series) -> Iterator[Record]:
        for batch in batches(rows, _BATCH):
            columns = {field: cells(batch) for field, cells in self.cells.items()}
            for place in range(len(batch)):
                yield {field: column[place] for field, column in columns.items()}

    def check(self, rows: pl.Series, names: ListedColumn) -> None:
        """Raise if a field cannot be worked out for someone. Each field tells of its first."""
        uses = [use for use in self.template.uses if can_fail(use.phrase)]
        if not uses:
            return
        faults = []
        for place, record in enumerate(self.records(rows)):
            for use in list(uses):
                try:
                    list(runs_of(use.phrase, record))
                except TemplateError as error:
                    name = excerpt(names.text(rows[place : place + 1])[0] or "")
                    where = msg("{where}, for {name}", where=use.where, name=name)
                    faults.append(placed(where, error.message))
                    uses.remove(use)
        if faults:
            raise template_error(self.template.name, faults)
