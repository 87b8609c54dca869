"""Whether one row's numbers are worked out from other rows, and how far that can be trusted.

A candidate's marks often match some sum or mean by chance, so a match has grades:

- *suggestive*: it could be a summary, which counts only beside several other signs;
- *sure*: unlikely to be chance, and so a good second sign;
- *unlikely*: sure, and not explained by the list being sorted;
- *conclusive*: unlikely, and good enough to skip a row that has a name;
- *striking*: enough by itself to ask about a row that looks like any other.
"""

import math
from functools import cached_property

from core.readers.shape.figures import (
    FEWEST_SUMMED,
    Figure,
    Match,
    are_round,
    are_shares,
    is_near_the_sum,
    numbers_in,
)
from core.readers.shape.labels import Label
from core.readers.shape.row_cells import RowCells
from core.readers.shape.row_position import RowPosition
from core.readers.shape.signs import Signs
from core.readers.shape.surroundings import Surroundings

_LARGE_TOTAL = 100
"""The least product of the numbers in an outdated total. Lower finds those of smaller classes, and
asks about more last pupils whose small marks happen to be near the sums."""
_EXTREMES = frozenset({Figure.CEILING, Figure.HIGHEST, Figure.LOWEST})


class RowFigures:
    """One row's numbers, beside those of the rows around it."""

    def __init__(
        self,
        row: int,
        signs: Signs,
        around: Surroundings,
        position: RowPosition,
        cells: RowCells,
        may_be_a_sum: bool,
    ) -> None:
        self._row = row
        self._signs = signs
        self._around = around
        self._position = position
        self._cells = cells
        self._may_be_a_sum = may_be_a_sum

    # What the numbers match

    @cached_property
    def match(self) -> Match | None:
        """What its numbers are of the rows above it or, if it heads them, of those below."""
        cells = self._cells
        if not self._is_worth_comparing() or not cells.numbers:
            return None
        is_at_top = self._position.is_at_top
        above = self._around.match_above(cells.numbers, self._row, self._may_be_a_sum)
        if above and not is_at_top:
            return above
        if not (is_at_top or cells.is_odd or cells.label is not Label.NONE):
            return None
        below = self._around.match_below(cells.numbers, self._row)
        if below and (below.is_sure or Figure.CEILING in below.figures or cells.is_odd):
            return below
        return above

    @property
    def match_above(self) -> Match | None:
        """The match, unless it is with the rows below."""
        if self.match and self.match.span.start <= self._row:
            return self.match
        return None

    def _is_worth_comparing(self) -> bool:
        """A long or gappy table is not added up for a row whose numbers are of the usual length."""
        is_near_an_end = self._position.is_at_top or self._position.is_near_the_end
        is_crowded = self._around.is_crowded and not is_near_an_end
        if self._may_be_a_sum or not (self._signs.is_long or is_crowded):
            return True
        if self._cells.label is not Label.NONE and not self._cells.has_own_id:
            return True
        if self._cells.is_odd and not is_crowded:
            return True
        return any(
            len(column.text(self._row)) > max(map(len, column.sample))
            for column in self._signs.number_columns
        )

    def _include(self, figure: Figure) -> bool:
        return self.match is not None and figure in self.match.figures

    @property
    def are_sums(self) -> bool:
        return self._include(Figure.SUM)

    @property
    def are_sums_or_means(self) -> bool:
        return self._include(Figure.SUM) or self._include(Figure.MEAN)

    @property
    def are_towering(self) -> bool:
        """Whether each is far above the marks of most candidates nearby."""
        return self._around.towers(self._cells.numbers, self._row)

    # Maxima and weights

    @property
    def may_be_maxima(self) -> bool:
        return self._include(Figure.CEILING)

    @property
    def may_be_weights(self) -> bool:
        if not self._position.is_at_top or self.may_be_maxima:
            return False
        return are_shares(self._cells.numbers)

    @property
    def look_like_maxima(self) -> bool:
        """Whether the row is first, has round marks that nobody exceeds, and has two more signs.

        It takes so much because a sorted list begins with its best, who may have full marks.
        """
        match = self.match
        if not match or not self.may_be_maxima or not self._position.is_first:
            return False
        if self._is_unlike_a_heading_row or not are_round(self._cells.numbers):
            return False
        if self._cells.has_a_usual_full_name and not match.leads:
            return False
        signs = [
            match.leads > 1,
            match.leads > 1 and match.is_far_ahead,
            match.leads > 0 and not self._position.is_in_order,
            self._cells.has_an_unusual_name,
            self._cells.has_a_telling_gap,
            self._cells.is_anonymous,
        ]
        return sum(signs) > 1

    @property
    def _is_unlike_a_heading_row(self) -> bool:
        """It lacks nothing, and either has a class or the like, or is below the maxima already."""
        if self._cells.lacks_cells:
            return False
        skipped_above = self._around.skipped.within(range(self._row))
        columns = self._signs.number_columns
        return self._cells.has_other_words or any(numbers_in(columns, row) for row in skipped_above)

    @property
    def are_a_summary(self) -> bool:
        """Whether they are sums or means, and so no maxima even though they stand at the top."""
        match = self.match
        if not match or (are_round(self._cells.numbers) and not match.is_sum_of_many):
            return False
        return match.is_large_sum or Figure.MEAN in match.figures

    # The grades of a match

    @property
    def are_suggestive(self) -> bool:
        if not self.match_above or self._cells.has_a_usual_full_name:
            return False
        return self._position.is_beside_a_break or not self._position.is_in_order

    @cached_property
    def are_sure(self) -> bool:
        if self.match and self.match.is_sure:
            return True
        cells = self._cells
        is_a_heading_row = self._position.is_at_top and not cells.has_own_id
        if not is_a_heading_row or (cells.label is Label.IN_A_NAME and not cells.lacks_cells):
            return False
        return self.may_be_weights or (self.may_be_maxima and are_round(cells.numbers))

    @property
    def are_unlikely(self) -> bool:
        return self.match is not None and self.match.is_sure and not self._are_extremes_in_order

    @property
    def _are_extremes_in_order(self) -> bool:
        """In a sorted list, a neighbour often ties with the first or the last."""
        if not self.match or not self.match.figures & _EXTREMES or self.match.is_striking:
            return False
        return self._position.is_in_order

    @property
    def are_conclusive(self) -> bool:
        match = self.match
        if not match or not self.are_unlikely:
            return False
        if match.is_large_sum and not match.is_fine_mean:  # a small sum is met by chance
            is_of_many = match.is_sum_of_many or match.is_sum_in_several_columns
            return match.is_rare_sum and (is_of_many or self.are_towering)
        return True

    @cached_property
    def are_striking(self) -> bool:
        match = self.match
        if not match or not match.is_striking:
            return False
        has_own_id = self._cells.has_own_id
        if Figure.SUM not in match.figures:
            return match.is_fine_mean or (self._position.is_at_an_edge and not has_own_id)
        has_every_column = len(self._cells.numbers) == len(self._signs.number_columns)
        is_of_all_above = match.span.start < self._row and match.rows == self._row
        if has_every_column and is_of_all_above and not has_own_id:
            return True
        return self._are_convincing_sums

    # Kinds of total

    @cached_property
    def _are_convincing_sums(self) -> bool:
        """One column takes more, as some run of its rows often adds up to a candidate's mark."""
        if not self.match or not self.match.is_large_sum:
            return False
        if self.match.is_sum_in_several_columns:
            return True
        if not self.are_towering:
            return False
        return self.match.is_rare_sum or not self._cells.has_a_usual_full_name

    @property
    def are_short_sums(self) -> bool:
        """Whether they are sums of so few rows that it may be chance, unless another row agrees."""
        match = self.match_above
        if not match:
            return False
        return match.rows < FEWEST_SUMMED and self._are_convincing_sums

    @property
    def sum_a_small_table(self) -> bool:
        """Whether the row is last, and in several columns sums the two or three rows above it."""
        match = self.match
        if not match or not self._position.is_at_bottom or not self.are_short_sums:
            return False
        is_of_all = match.is_sum_in_several_columns and self._around.is_first(match.span.start)
        return is_of_all and match.is_very_rare_sum

    @property
    def are_stale_totals(self) -> bool:
        """Whether the row is last, and nearly the sum of all above it, as after a mark changed."""
        if self._signs.is_long or not self._position.is_at_bottom:
            return False
        numbers = self._cells.numbers
        if math.prod(number.value for number in numbers) < _LARGE_TOTAL:
            return False
        above = range(self._row)
        left_out = self._around.aside.within(above)
        return all(is_near_the_sum(number, above, left_out) for number in numbers)
