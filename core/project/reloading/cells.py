"""Puts the user's cells into a table that was just read. Where both changed one, the user picks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.frames.roster import Roster
from core.project import table_edits
from core.project.log import subject
from core.project.model import LogEntry
from core.project.reloading.questions import Asker, Option, Question
from core.readers.table import Table

MINE = "mine"
FILES = "file"


@dataclass(frozen=True)
class Correction:
    """A cell that the user filled, changed or cleared."""

    in_file: str
    """What the file said then."""
    text: str


Corrections = Mapping[str, Mapping[int, Correction]]
"""By the id of the column, and then of the row."""


def _rows_by_id(table: Table, ids: Sequence[int]) -> dict[int, int]:
    rows = arrays.rows_with(table.ids, ids)
    return dict(zip(table.ids.gather(rows).to_list(), rows.to_list(), strict=True))


def corrections_in(tables: Sequence[Table]) -> Corrections:
    """The cells that the user changed, and all that they filled in added rows and columns."""
    corrections: dict[str, dict[int, Correction]] = defaultdict(dict)
    for table in tables:
        is_added = table.lines.fill_null(0) == 0
        for cells in table.columns:
            is_typed = cells.values.is_not_null()
            if cells.file_header:
                is_typed &= is_added
            said = dict.fromkeys(table.ids.filter(is_typed).to_list(), "")
            said |= table.differences.cells.get(cells.id, {})
            rows = _rows_by_id(table, list(said))
            texts = table_edits.texts_at(cells, list(rows.values()))
            for row_id, text in zip(rows, texts, strict=True):
                corrections[cells.id][row_id] = Correction(said[row_id], text)
    return corrections


def _shown(text: str) -> Message:
    return msg("“{text}”", text=excerpt(text, 40)) if text else msg("blank")


def cell_question(
    question_id: str, who: object, column: str, mine: Correction, now: str, suggested: str
) -> Question:
    text = msg(
        "{who}, {column}: you changed {old} to {mine}, and the file now says {theirs}.",
        who=who,
        column=excerpt(column),
        old=_shown(mine.in_file),
        mine=_shown(mine.text),
        theirs=_shown(now),
    )
    options = [
        Option(MINE, msg("Keep mine: {value}", value=_shown(mine.text))),
        Option(FILES, msg("Take the file's: {value}", value=_shown(now))),
    ]
    return Question(question_id, text, options, suggested)


class CellMerger:
    """Merges the cells of one file's tables."""

    def __init__(
        self, before: Roster, corrections: Corrections, asker: Asker, blank_marks: Sequence[str]
    ) -> None:
        self._blank_marks = set(map(fold, blank_marks))
        self._before = before
        self._corrections = corrections
        self._asker = asker
        self.overruled: list[LogEntry] = []
        """For the log: the corrections that gave way to the file."""

    def _suggestion(self, mine: Correction) -> str:
        """A dash in a cell that was empty only stood in for the mark that the file now has."""
        is_stand_in = not mine.in_file and fold(mine.text) in self._blank_marks
        return FILES if is_stand_in else MINE

    def _is_kept(self, column_id: str, row_id: int, index: int, mine: Correction, now: str) -> bool:
        name = self._before.names_by_column_id.get(column_id) or column_id.partition(":")[2]
        label = self._before.label(index)
        suggested = self._suggestion(mine)
        question = cell_question(f"cell {row_id} {column_id}", label, name, mine, now, suggested)
        if self._asker.ask(question) != FILES:
            return True
        who = subject(self._before, index)
        self.overruled.append(
            LogEntry("overruled", who, name, mine.text, now, "", row_id, column_id)
        )
        return False

    def merge(self, table: Table, position: int) -> Table:
        """The table with the user's cells in it. `position` is its place among the project's."""
        for number, cells in enumerate(table.columns):
            mine = self._corrections.get(cells.id, {})
            rows = _rows_by_id(table, list(mine))
            in_file = dict(zip(rows, table_edits.texts_at(cells, list(rows.values())), strict=True))
            differing = [row_id for row_id in rows if in_file[row_id] != mine[row_id].text]
            clashing = [row_id for row_id in differing if in_file[row_id] != mine[row_id].in_file]
            changes = {rows[row_id]: mine[row_id].text for row_id in differing}
            for row_id, index in self._before.indices_of_rows(clashing).items():
                column_id = f"{position}:{cells.id}"
                if not self._is_kept(column_id, row_id, index, mine[row_id], in_file[row_id]):
                    del changes[rows[row_id]]
            if changes:
                table = table_edits.with_cells(table, number, changes)
        return table
