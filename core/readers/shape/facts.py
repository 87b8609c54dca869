"""All that is asked about one row. Each fact is worked out only if the decision needs it."""

import math
from functools import cached_property

from core.readers.shape.columns import names_a_class
from core.readers.shape.figures import (
    FEWEST_SUMMED,
    Figure,
    Match,
    Number,
    are_round,
    are_shares,
    is_near_the_sum,
    numbers_in,
)
from core.readers.shape.labels import Label, is_a_full_name, is_a_phrase, read_label
from core.readers.shape.signs import Signs, has_letters
from core.readers.shape.surroundings import EDGE, Surroundings

_LARGE_TOTAL = 100
_FOOTER_RUN = 3
"""More rows than this between two totals are a block of candidates."""


class Facts:
    """One row, as things stand with the others."""

    def __init__(
        self, row: int, signs: Signs, around: Surroundings, may_be_a_sum: bool = False
    ) -> None:
        self.row, self._signs, self._around = row, signs, around
        self._may_be_a_sum = may_be_a_sum
        self.text = signs.label(row)
        self.is_nameless = signs.is_nameless(row)
        self.lacks_an_id = signs.lacks_an_id(row)
        self.lacks_a_text = signs.lacks_a_text(row)
        self.is_at_top = around.is_at_top(row)
        self.is_at_an_end = around.is_at_an_end(row)
        self.is_beside_a_break = around.is_beside_a_break(row)

    # Its own cells

    @cached_property
    def label(self) -> Label:
        label = read_label(self.text)
        if label is Label.NONE or self._signs.names or self.lacks_cells:
            return label
        # With no column of names, the first word may be a grade such as Average.
        if not self.has_other_words:
            return label
        return Label.NONE if label is Label.ALSO_A_NAME else Label.IN_A_NAME

    @property
    def is_label_a_name(self) -> bool:
        """Whether its label stands where a name would, and is not a grade or a remark."""
        if self._signs.names:
            return not self.is_nameless or self.has_sure_figures
        return self.has_sure_figures

    @property
    def has_other_words(self) -> bool:
        """Beside its label, such as a first name."""
        return len(self._signs.words(self.row)) > 1

    @property
    def fills_several_names(self) -> bool:
        return self._signs.fills_several_names(self.row)

    @property
    def has_more_than_a_label(self) -> bool:
        """Such as the title An average day, or Tom Weight in two columns."""
        return self._is_in_names and (is_a_phrase(self.text) or self.fills_several_names)

    @property
    def _is_in_names(self) -> bool:
        return any(has_letters(column.text(self.row)) for column in self._signs.names)

    @property
    def has_a_usual_full_name(self) -> bool:
        return self._signs.has_a_usual_full_name(self.row)

    @cached_property
    def has_a_telling_gap(self) -> bool:
        """It lacks a cell that no candidate lacks."""
        return self.lacks_cells and not self._around.has_only_common_gaps(self.row)

    @property
    def may_lack_only_marks(self) -> bool:
        """With no column of numbers, the marks may be the letters or words that it lacks."""
        return not (self._signs.marks or self.lacks_an_id)

    @property
    def is_a_lone_mark(self) -> bool:
        return self.is_one_cell and bool(self.numbers)

    @property
    def lacks_cells(self) -> bool:
        return self.is_nameless or self.lacks_an_id or self.lacks_a_text

    @cached_property
    def has_own_id(self) -> bool:
        return self._signs.has_own_id(self.row)

    @cached_property
    def has_no_marks(self) -> bool:
        return self._signs.has_no_marks(self.row)

    @cached_property
    def is_one_cell(self) -> bool:
        return self._signs.is_one_cell(self.row)

    @property
    def is_one_word(self) -> bool:
        return self.is_one_cell and self.lacks_an_id and bool(self.text)

    @property
    def numbers_the_columns(self) -> bool:
        return self._signs.numbers_the_columns(self.row)

    @property
    def is_a_note(self) -> bool:
        """Such as a page number, a line to sign on, or a second row of headings."""
        if not (self.has_no_marks or (self.is_one_cell and not self._signs.marks)):
            return False
        if self._signs.has_a_note_for_a_name(self.row):
            return self.is_one_cell or self.lacks_cells or self.is_at_top
        return False

    @property
    def stands_as_a_candidate(self) -> bool:
        """It is in the column of names, between candidates, and has no colon or line to sign on."""
        if self.is_at_an_end or self.is_beside_a_break or not self._is_in_names:
            return False
        return self._signs.has_digits_for_its_only_sign(self.row)

    @property
    def is_a_spare_line(self) -> bool:
        """It is numbered, but has no name, and no mark but the zero of a formula."""
        if not (self.is_nameless and self._signs.are_names_headed):
            return False
        if self.is_one_cell or self.has_no_marks:
            return True
        return bool(self.numbers) and not any(number.value for number in self.numbers)

    @property
    def has_only_a_row_number(self) -> bool:
        return any(column.counts_rows and column.text(self.row) for column in self._signs.ids)

    @property
    def is_like_a_heading(self) -> bool:
        """It is outside the names; it is a class, as 7A is; or it is one of several headings."""
        if not self._is_in_names or names_a_class(self.text):
            return True
        if self._around.is_at_bottom(self.row) or is_a_full_name(self.text):
            return False
        if self.row in self._around.gaps:
            return True
        return self._signs.is_one_cell(0) and self._has_another_bare_row

    @property
    def _has_another_bare_row(self) -> bool:
        others = (row for row in self._around.odd.in_order if row != self.row)
        return any(map(self._signs.is_one_cell, others))

    @property
    def is_odd(self) -> bool:
        """Whether its own cells give any sign of its being no candidate."""
        if self.has_own_id:
            return self.label is Label.PLAIN or self.is_a_spare_line
        return self.lacks_cells or self.label in (Label.PLAIN, Label.SUGGESTIVE) or self.is_a_note

    # Its figures

    @cached_property
    def numbers(self) -> list[Number]:
        return numbers_in(self._signs.number_columns, self.row)

    @cached_property
    def match(self) -> Match | None:
        """What the other rows bear out: those above it or, if it heads them, those below."""
        if not self._is_worth_comparing() or not self.numbers:
            return None
        above = self._around.match_above(self.numbers, self.row, self._may_be_a_sum)
        if above and not self.is_at_top:
            return above
        if not (self.is_at_top or self.is_odd or self.label is not Label.NONE):
            return None
        below = self._around.match_below(self.numbers, self.row)
        if below and (below.is_sure or Figure.CEILING in below.figures or self.is_odd):
            return below
        return above

    def _is_worth_comparing(self) -> bool:
        """A long or gappy table is not added up for a row whose numbers are of the usual length."""
        is_crowded = self._around.is_crowded and not (self.is_at_top or self.is_near_the_end)
        if self._may_be_a_sum or not (self._signs.is_long or is_crowded):
            return True
        if self.label is not Label.NONE and not self.has_own_id:
            return True
        if self.is_odd and not is_crowded:
            return True
        columns = self._signs.number_columns
        return any(len(c.text(self.row)) > max(map(len, c.sample)) for c in columns)

    def holds(self, figure: Figure) -> bool:
        return self.match is not None and figure in self.match.figures

    @property
    def may_be_maxima(self) -> bool:
        return self.holds(Figure.CEILING)

    @property
    def looks_like_maxima(self) -> bool:
        """It is first, with round marks that nobody exceeds. A winner may be too, so it takes more.

        A list that is sorted begins with its best, who now and then has full marks.
        """
        match = self.match
        if not match or not self.may_be_maxima or not self._around.is_first(self.row):
            return False
        if self._is_unlike_a_heading_row:
            return False
        if not are_round(self.numbers) or (self.has_a_usual_full_name and not match.leads):
            return False
        is_out_of_order = not self._around.is_in_order(self.row)
        signs = [
            match.leads > 1,
            match.leads > 1 and match.is_far_ahead,
            match.leads > 0 and is_out_of_order,
            self._signs.has_an_unusual_name(self.row),
            self.has_a_telling_gap,
            self.has_a_telling_gap and self.lacks_an_id and not self.has_a_usual_full_name,
        ]
        return sum(signs) > 1

    @property
    def _is_unlike_a_heading_row(self) -> bool:
        """It lacks nothing, and either has a class or the like, or is below the maxima already."""
        if self.lacks_cells:
            return False
        above = self._around.skipped.within(range(self.row))
        columns = self._signs.number_columns
        return self.has_other_words or any(numbers_in(columns, row) for row in above)

    @property
    def may_be_weights(self) -> bool:
        return self.is_at_top and not self.may_be_maxima and are_shares(self.numbers)

    @cached_property
    def has_sure_figures(self) -> bool:
        """Whether its figures are a good second sign."""
        if self.match and self.match.is_sure:
            return True
        is_a_heading_row = self.is_at_top and not self.has_own_id
        if not is_a_heading_row or (self.label is Label.IN_A_NAME and not self.lacks_cells):
            return False
        return self.may_be_weights or (self.may_be_maxima and are_round(self.numbers))

    @property
    def has_unlikely_figures(self) -> bool:
        """Whether the other rows bear them out, as they seldom do a candidate's."""
        return self.match is not None and self.match.is_sure and not self._is_an_extreme_in_order

    @property
    def _is_an_extreme_in_order(self) -> bool:
        """In a sorted list, a neighbour often ties with the first or the last."""
        extremes = {Figure.CEILING, Figure.HIGHEST, Figure.LOWEST}
        if not self.match or not self.match.figures & extremes or self.match.is_striking:
            return False
        return self._around.is_in_order(self.row)

    @property
    def has_conclusive_figures(self) -> bool:
        """Whether a row with a name may be skipped for them. A small sum is met by chance."""
        match = self.match
        if not match or not self.has_unlikely_figures:
            return False
        if match.is_large_sum and not match.is_fine_mean:
            is_of_many = match.is_sum_of_many or match.is_sum_in_several_columns
            return match.is_rare_sum and (is_of_many or self.towers)
        return True

    @property
    def has_suggestive_figures(self) -> bool:
        """Whether it could be a summary, though a candidate's marks often match as well."""
        match = self.match
        if not match or match.span.start > self.row or self.has_a_usual_full_name:
            return False
        return self.is_beside_a_break or not self._around.is_in_order(self.row)

    @cached_property
    def has_striking_figures(self) -> bool:
        """Whether its figures alone are enough to ask."""
        match = self.match
        if not match or not match.is_striking:
            return False
        if Figure.SUM not in match.figures:
            is_at_an_edge = self.is_at_an_end or self.is_beside_a_break
            return match.is_fine_mean or (is_at_an_edge and not self.has_own_id)
        has_every_column = len(self.numbers) == len(self._signs.number_columns)
        is_of_all_above = match.span.start < self.row and match.rows == self.row
        if has_every_column and is_of_all_above and not self.has_own_id:
            return True
        return self._is_a_convincing_sum

    @cached_property
    def _is_a_convincing_sum(self) -> bool:
        """In one column, some run of rows often adds up to a candidate's mark."""
        if not self.match or not self.match.is_large_sum:
            return False
        if self.match.is_sum_in_several_columns:
            return True
        return self.towers and (self.match.is_rare_sum or not self.has_a_usual_full_name)

    @property
    def is_a_summary(self) -> bool:
        """Such a row may stand at the top too, and does not give the maxima."""
        match = self.match
        if not match or (are_round(self.numbers) and not match.is_sum_of_many):
            return False
        return match.is_large_sum or Figure.MEAN in match.figures

    @property
    def is_named_a_total(self) -> bool:
        """Such as Year Total, over sums. Mean Sok is a name."""
        is_sum = self.match is not None and self.match.is_large_sum
        return self.label is Label.IN_A_NAME and is_sum and self.towers

    @property
    def is_a_short_sum(self) -> bool:
        """It is the sum of so few rows that it may be chance, unless another total agrees."""
        match = self.match
        if not match or match.span.start > self.row:
            return False
        return match.rows < FEWEST_SUMMED and self._is_a_convincing_sum

    @property
    def sums_a_small_table(self) -> bool:
        """It is last, and in several columns the sum of the two or three rows above it."""
        match = self.match
        if not match or not self._around.is_at_bottom(self.row) or not self.is_a_short_sum:
            return False
        is_of_all = match.is_sum_in_several_columns and self._around.is_first(match.span.start)
        return is_of_all and match.is_very_rare_sum

    @property
    def is_a_stale_total(self) -> bool:
        """It is last, and nearly the sum of all the rows above it. Small sums are met by chance."""
        if self._signs.is_long or not self._around.is_at_bottom(self.row):
            return False
        if math.prod(number.value for number in self.numbers) < _LARGE_TOTAL:
            return False
        above = range(self.row)
        left_out = self._around.aside.within(above)
        return all(is_near_the_sum(number, above, left_out) for number in self.numbers)

    @property
    def towers(self) -> bool:
        return self._around.towers(self.numbers, self.row)

    # Its place

    @property
    def is_beyond(self) -> bool:
        return self._around.is_beyond(self.row)

    @property
    def is_near_the_end(self) -> bool:
        return self.row >= self._signs.count - EDGE

    @property
    def is_inside_footer(self) -> bool:
        """It stands between a total and the last skipped rows, and they do not count it."""
        around = self._around
        below = around.aside.first_after(self.row, self._signs.count + _FOOTER_RUN)
        if below - self.row > _FOOTER_RUN or not around.is_at_bottom(below):
            return False
        if not around.follows_a_summary(self.row, _FOOTER_RUN + 1 - (below - self.row)):
            return False
        match = Facts(below, self._signs, around).match
        return not (match and match.counts(self.row))

    @property
    def is_in_the_footer(self) -> bool:
        """Its place is a sign only with another: a latecomer may be written below the total."""
        if self.is_inside_footer:
            return True
        if not self._around.is_at_bottom(self.row):
            return False
        if self._around.follows_a_summary(self.row):
            return self.is_one_cell or self.match is not None or self.towers
        return self.is_one_cell and self.row in self._around.gaps
