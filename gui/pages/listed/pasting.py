"""Where the cells of a pasted block land in a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import CutlineError, fault
from core.base.roles import ColumnKey, Role
from core.project import edits
from core.project.model import Project
from core.tables.listing import ListedColumn
from gui.pages.listed.cell_edits import write_cells

_NUMBERING = (Role.ROW, Role.RANK)


@dataclass(frozen=True)
class Block:
    """The cells on the clipboard."""

    rows: list[list[str]]
    """All are as wide."""
    copied_from: Sequence[ColumnKey] = ()
    """Each column's key, if the block was copied in the table that it is pasted into."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def column(self, position: int) -> list[str]:
        return [row[position] for row in self.rows]


def _has_letters(text: str) -> bool:
    return any(character.isalpha() for character in text)


def _is_whole_rows(block: Block, columns: Sequence[ListedColumn]) -> bool:
    """Whether it has every column of the table, as rows do that come back from a spreadsheet."""
    if block.width != len(columns):
        return False
    for position, column in enumerate(columns):
        if column.role in _NUMBERING and any(map(_has_letters, block.column(position))):
            return False
    return True


def _first_column(block: Block, columns: Sequence[ListedColumn], corner: int | None) -> int:
    """With no corner, or with words pasted on No. or Rank, it is the next column of the roster."""
    left = corner or 0
    if left == 0 and _is_whole_rows(block, columns):
        return left
    if block.copied_from and block.copied_from[0] == columns[left].key:
        return left
    starts_with_words = all(map(_has_letters, block.column(0)))
    if corner is None or starts_with_words:
        while left + 1 < len(columns) and columns[left].role in _NUMBERING:
            left += 1
    return left


def columns_from_corner(
    block: Block, columns: Sequence[ListedColumn], corner: int | None
) -> Sequence[ListedColumn]:
    """The columns that the block covers. Only blanks may reach past the table's edge."""
    left = _first_column(block, columns, corner)
    covered = columns[left : left + block.width]
    if any(any(row[len(covered) :]) for row in block.rows):
        raise fault(
            msg("The pasted cells are wider than the columns to the right of the selected cell.")
        )
    return covered


def starts_with_titles(block: Block, covered: Sequence[ListedColumn]) -> bool:
    """Whether a spreadsheet's header was copied along, which would push every cell down a row."""
    titles = [fold(column.title.local()) for column in covered]
    is_from_elsewhere = len(block.rows) > 1 and not block.copied_from
    return is_from_elsewhere and list(map(fold, block.rows[0][: len(titles)])) == titles


def _lands_on_result(column: ListedColumn) -> CutlineError:
    text = msg(
        "Some of the pasted cells would land in “{column}”, which Cutline works out, so nothing "
        "was pasted. Start in the column where the first cell belongs, or hide “{column}”.",
        column=excerpt(column.title.local()),
    )
    return fault(text)


def roster_names(
    block: Block, covered: Sequence[ListedColumn], columns: Sequence[ListedColumn]
) -> dict[int, str]:
    """The roster column that each column of the block is written to.

    Cells that land on a rank, a number or a score are passed over if they are copies of it.
    Any others are refused, as they may have been meant for the next column.
    """
    is_whole_rows = len(covered) == len(columns) and _is_whole_rows(block, columns)
    names = {}
    for position, column in enumerate(covered):
        is_copy = bool(block.copied_from) and block.copied_from[position] == column.key
        if column.role is Role.CELL:
            names[position] = column.name
        elif not is_copy and not is_whole_rows:
            raise _lands_on_result(column)
    if not names:
        raise _lands_on_result(covered[0])
    return names


def rows_to_add(block: Block, shown: int) -> int:
    """How many rows go past the `shown` ones. Blank rows at the end are no candidates."""
    height = len(block.rows)
    while height > shown and not any(block.rows[height - 1]):
        height -= 1
    return max(0, height - shown)


def paste_block(
    project: Project, block: Block, ids: Sequence[int], names: dict[int, str]
) -> Project:
    """Write a row to each of these candidates, and the rest to new ones."""
    added = rows_to_add(block, len(ids))
    new_ids = range(project.next_id, project.next_id + added)
    if added:
        project = edits.add_candidates(project, added)
    changes = {}
    for candidate, row in zip([*ids, *new_ids], block.rows, strict=False):
        for position, name in names.items():
            changes[candidate, name] = row[position]
    return write_cells(project, changes)
