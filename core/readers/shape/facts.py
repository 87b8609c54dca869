"""All that is asked about one row. Each fact is worked out only if the decision needs it."""

from core.readers.shape.labels import Label
from core.readers.shape.row_cells import RowCells
from core.readers.shape.row_figures import RowFigures
from core.readers.shape.row_position import RowPosition
from core.readers.shape.signs import Signs
from core.readers.shape.surroundings import Surroundings

_FOOTER_RUN = 3
"""The most rows between two summaries that are taken for part of a footer. More would find longer
footers, and take a small class between two totals for one."""


class Facts:
    """One row's `position`, `cells` and `figures`, and what follows from several of these.

    Answers are cached, so the judge makes new `Facts` whenever it comes back to a row.
    """

    def __init__(
        self, row: int, signs: Signs, around: Surroundings, may_be_a_sum: bool = False
    ) -> None:
        """`may_be_a_sum` says that the row is as large as the running sum of its block."""
        self.row = row
        self._signs = signs
        self._around = around
        self.position = RowPosition(row, around)
        self.cells = RowCells(row, signs, around, self.position)
        self.figures = RowFigures(row, signs, around, self.position, self.cells, may_be_a_sum)

    @property
    def is_label_a_name(self) -> bool:
        """Whether its label stands where a name would, and is not a grade or a remark."""
        if self._signs.names and not self.cells.is_nameless:
            return True
        return self.figures.are_sure

    @property
    def is_named_a_total(self) -> bool:
        """Whether a name such as Year Total stands beside large sums. Mean Sok is a person."""
        match = self.figures.match
        if match is None or not match.is_large_sum:
            return False
        return self.cells.label is Label.IN_A_NAME and self.figures.are_towering

    @property
    def is_inside_footer(self) -> bool:
        """Whether it stands between a total and the last skipped rows, which do not count it."""
        around = self._around
        next_aside = around.aside.first_after(self.row, self._signs.count + _FOOTER_RUN)
        distance = next_aside - self.row
        if distance > _FOOTER_RUN or not around.is_at_bottom(next_aside):
            return False
        if not around.follows_a_summary(self.row, _FOOTER_RUN + 1 - distance):
            return False
        match = Facts(next_aside, self._signs, around).figures.match
        return not (match and match.counts(self.row))

    @property
    def seems_part_of_footer(self) -> bool:
        """Below the last total this takes a second sign, as a latecomer may be written there."""
        if self.is_inside_footer:
            return True
        if not self.position.is_at_bottom:
            return False
        if self._around.follows_a_summary(self.row):
            figures = self.figures
            return self.cells.is_one_cell or figures.match is not None or figures.are_towering
        return self.cells.is_one_cell and self.position.is_below_an_empty_line
