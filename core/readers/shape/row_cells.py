"""What one row's cells say: its label, what it leaves empty, and whether it is only a note."""

from functools import cached_property

from core.readers.shape.columns import names_a_class
from core.readers.shape.figures import Number, numbers_in
from core.readers.shape.labels import Label, is_a_full_name, is_a_phrase, read_label
from core.readers.shape.row_position import RowPosition
from core.readers.shape.signs import Signs, has_letters
from core.readers.shape.surroundings import Surroundings


class RowCells:
    """One row's cells, beside those that the candidates usually have."""

    def __init__(self, row: int, signs: Signs, around: Surroundings, position: RowPosition) -> None:
        self._row = row
        self._signs = signs
        self._around = around
        self._position = position
        self.text = signs.label(row)
        """The row's name or, if it has none, its first cell with letters."""
        self.is_nameless = signs.is_nameless(row)
        self.lacks_an_id = signs.lacks_an_id(row)
        self.lacks_a_text = signs.lacks_a_text(row)

    @cached_property
    def numbers(self) -> list[Number]:
        return numbers_in(self._signs.number_columns, self._row)

    @property
    def is_odd(self) -> bool:
        """Whether its cells give any sign of its being no candidate."""
        if self.is_a_response:
            return False
        if self.has_own_id:
            return self.label is Label.PLAIN or self.is_a_spare_line
        return self.lacks_cells or self.label in (Label.PLAIN, Label.SUGGESTIVE) or self.is_a_note

    # Its label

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
    def has_other_words(self) -> bool:
        """Whether it has text beside its label, such as a first name."""
        return len(self._signs.words(self._row)) > 1

    @property
    def fills_several_names(self) -> bool:
        return self._signs.fills_several_names(self._row)

    @property
    def has_more_than_a_label(self) -> bool:
        """Whether its name only contains a label, as “An average day” or “Tom Weight” does."""
        return self._is_in_names and (is_a_phrase(self.text) or self.fills_several_names)

    @property
    def _is_in_names(self) -> bool:
        return any(has_letters(column.text(self._row)) for column in self._signs.names)

    @property
    def has_a_usual_full_name(self) -> bool:
        return self._signs.has_a_usual_full_name(self._row)

    @property
    def has_an_unusual_name(self) -> bool:
        return self._signs.has_an_unusual_name(self._row)

    # What it fills and leaves empty

    @property
    def lacks_cells(self) -> bool:
        """Whether it lacks a name, an id or other text that the candidates usually have."""
        return self.is_nameless or self.lacks_an_id or self.lacks_a_text

    @cached_property
    def has_a_telling_gap(self) -> bool:
        """Whether it lacks a cell that no candidate lacks."""
        return self.lacks_cells and not self._around.has_only_common_gaps(self._row)

    @property
    def is_anonymous(self) -> bool:
        """Whether it has neither the id that every candidate has, nor a full name like theirs."""
        return self.lacks_an_id and self.has_a_telling_gap and not self.has_a_usual_full_name

    @property
    def may_lack_only_marks(self) -> bool:
        """With no column of numbers, the marks may be the letters or words that it lacks."""
        return not (self._signs.marks or self.lacks_an_id)

    @cached_property
    def has_own_id(self) -> bool:
        return self._signs.has_own_id(self._row)

    @cached_property
    def is_a_response(self) -> bool:
        """Whether it has a form's timestamp, beside a name that is no label."""
        if not self._signs.has_a_timestamp(self._row) or not self._is_in_names:
            return False
        return self.label in (Label.NONE, Label.IN_A_NAME)

    @property
    def lacks_only_a_text(self) -> bool:
        """Whether it has a full name like the others', and lacks no id."""
        return self.has_a_usual_full_name and not self.lacks_an_id

    @property
    def has_only_a_row_number(self) -> bool:
        if not self.is_one_cell:
            return False
        return any(column.counts_rows and column.text(self._row) for column in self._signs.ids)

    @cached_property
    def has_no_marks(self) -> bool:
        return self._signs.has_no_marks(self._row)

    @cached_property
    def is_one_cell(self) -> bool:
        return self._signs.is_one_cell(self._row)

    @property
    def is_a_lone_mark(self) -> bool:
        return self.is_one_cell and bool(self.numbers)

    @property
    def is_one_word(self) -> bool:
        return self.is_one_cell and self.lacks_an_id and bool(self.text)

    # Kinds of row that are nobody

    @property
    def numbers_the_columns(self) -> bool:
        return self._signs.numbers_the_columns(self._row)

    @property
    def is_a_note(self) -> bool:
        """Whether it is a page number, a line to sign on, a second row of headings or the like."""
        is_markless = self.has_no_marks or (self.is_one_cell and not self._signs.marks)
        if not is_markless or not self._signs.has_a_note_for_a_name(self._row):
            return False
        return self.is_one_cell or self.lacks_cells or self._position.is_at_top

    @property
    def stands_as_a_candidate(self) -> bool:
        """Whether a seeming note is between candidates, and only its digits are unlike a name."""
        if self._position.is_at_an_edge or not self._is_in_names:
            return False
        return self._signs.has_digits_for_its_only_sign(self._row)

    @property
    def is_a_spare_line(self) -> bool:
        """Whether a numbered row has no name, and no mark but the zero of a formula."""
        if not (self.is_nameless and self._signs.are_names_headed):
            return False
        if self.is_one_cell or self.has_no_marks:
            return True
        return bool(self.numbers) and not any(number.value for number in self.numbers)

    @property
    def is_like_a_heading(self) -> bool:
        """Whether a lone cell is outside the names, names a class, or heads a block of rows."""
        if not self._is_in_names or names_a_class(self.text):
            return True
        if self._position.is_at_bottom or is_a_full_name(self.text):
            return False
        if self._position.is_below_an_empty_line:
            return True
        return self._signs.is_one_cell(0) and self._has_another_bare_row

    @property
    def _has_another_bare_row(self) -> bool:
        other_rows = (row for row in self._around.odd.in_order if row != self._row)
        return any(map(self._signs.is_one_cell, other_rows))
