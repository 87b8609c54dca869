"""What a row's own cells show, beside the usual ones. `rows` decides what that adds up to."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

import polars as pl

from core.base import arrays
from core.readers.purposes.headers import (
    Hint,
    read_header,
    says_name,
    says_question,
    says_whole_name,
)
from core.readers.purposes.samples import is_a_moment, is_serial
from core.readers.shape.columns import MOST_GAPS, Column, Holds, describe, is_number
from core.readers.shape.header import is_figure
from core.readers.shape.labels import LABEL_WORD, WHOLE_LABEL, is_a_full_name
from core.values.cells import Cells

_LONG_TABLE = 50_000
"""In a table with more rows, only the quick signs are looked for. That keeps a million rows fast,
and misses a label inside a phrase or a total that is out of date."""
_MOST_MINOR_GAPS = 200
"""With more gaps than this in a column such as the class, a gap there makes no suspect. More would
find more summaries by their gaps, and take longer."""
_FEWEST_ALIKE = 3
"""How many other names it takes to call one unusual. Fewer agree too often by chance."""
_FEWEST_WORDED_QUESTIONS = 2
"""So many make a table a quiz. With one, a remark beside each question's marks would."""
_NO_NAME = re.compile(r":|__|\d\D+\d|^[\W_]+$|^[`~]{3}")
"""A colon, a line to sign on, two numbers as in a page number or a date, or no letter at all."""
_REMARK = re.compile(r"(?<=\w) ?\([^:]*\)$")
"""Such as the class that tells two namesakes apart."""


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _is_a_question(column: Column) -> bool:
    return says_question(column.cells.header)


def _form(name: str) -> tuple[bool, bool]:
    """Whether it has several words, and whether any begins with a small letter."""
    words = name.split()
    return len(words) > 1, any(word[0].islower() for word in words)


def _looks_like_names(column: Column, is_first: bool) -> bool:
    """Whether its words mostly differ. Only in the first column of text are two of them enough."""
    if not (column.is_usually_filled and column.is_mostly_distinct):
        return False
    with_letters = sum(map(has_letters, column.sample))
    return is_first or (with_letters > 2 and 2 * with_letters > len(column.sample))


def _name_columns(texts: Sequence[Column]) -> list[Column]:
    """Those whose header says so, the likeliest first; else those whose cells mostly differ."""
    headed = [column for column in texts if says_name(column.cells.header) and column.sample]
    if headed:
        return sorted(headed, key=lambda column: not says_whole_name(column.cells.header))
    return [column for column in texts if _looks_like_names(column, column is texts[0])]


class Signs:
    """A table's rows, looked at one by one."""

    def __init__(self, columns: Sequence[Cells], count: int) -> None:
        self.count = count
        self.is_long = count > _LONG_TABLE
        self.columns = describe(columns, count)
        self.ids = self._holding(Holds.IDS)
        self.marks = [column for column in self._holding(Holds.MARKS) if column.sample]
        self._texts = self._holding(Holds.TEXT, Holds.CLASSES)
        self.names = _name_columns(self._holding(Holds.TEXT))
        self.are_names_headed = any(says_name(column.cells.header) for column in self.names)

    def _holding(self, *kinds: Holds) -> list[Column]:
        return [column for column in self.columns if column.holds in kinds]

    @cached_property
    def number_columns(self) -> list[Column]:
        """Times and amounts are slow to read, so in a long table they are not compared.

        Where questions are answered in words, numbers under a question are answers too.
        """
        marks = self.marks
        if sum(map(_is_a_question, self._texts)) >= _FEWEST_WORDED_QUESTIONS:
            marks = [column for column in marks if not _is_a_question(column)]
        if self.is_long:
            return [column for column in marks if column.is_usually_numbers]
        return [
            column
            for column in marks
            if column.is_usually_numbers or column.is_usually_times or column.is_usually_amounts
        ]

    @cached_property
    def _usual_ids(self) -> list[Column]:
        return [column for column in self.ids if column.is_usually_filled]

    @cached_property
    def _usual_texts(self) -> list[Column]:
        """The columns of text that nearly every candidate fills, apart from names and answers."""
        keys = [*self.names, *self._usual_ids]
        candidates = min((column.cells.values.count() for column in keys), default=self.count)
        usual = []
        for column in self._texts:
            if column in self.names or not column.is_usually_filled:
                continue
            if _is_a_question(column):  # anyone may leave a question blank
                continue
            if 3 * column.cells.values.count() > 2 * candidates:
                usual.append(column)
        return usual

    def cells(self, row: int) -> list[str]:
        return [column.text(row) for column in self.columns]

    def filled(self, row: int) -> list[str]:
        return [text for text in self.cells(row) if text]

    def words(self, row: int) -> list[str]:
        return [text for text in self.cells(row) if has_letters(text)]

    def label(self, row: int) -> str:
        """The row's name or, if it has none, its first word."""
        for column in [*self.names, *self.columns]:
            text = column.text(row)
            if has_letters(text):
                return text
        return ""

    def suspects(self) -> set[int]:
        """The rows with a label, a header's name, no marks, or a gap where others have none."""
        rows = self._rows_with_labels()
        rows |= self._rows_without_marks()
        rows |= self._rows_with_gaps()
        rows |= self._rows_with_words_for_ids()
        return rows

    def _rows_with_labels(self) -> set[int]:
        """The rows whose name, or else whose first filled cell, is a label or its own header."""
        pattern = WHOLE_LABEL if self.is_long else f"{WHOLE_LABEL}|{LABEL_WORD}"
        rows: set[int] = set()
        unread: pl.Series | None = None  # the rows that were empty so far; None for all
        for column in [*self.names[:1], *self.columns]:
            values = arrays.take(column.cells.values, unread)
            if values.dtype == pl.String:
                hits = values.str.contains(pattern)
                for name in (column.cells.header, *column.cells.aliases):
                    hits |= values == name
                if hits.any():
                    rows.update(hits.arg_true() if unread is None else unread.filter(hits))
            if not values.has_nulls():
                break
            empty = values.is_null().arg_true()
            unread = empty if unread is None else unread.gather(empty)
        return rows

    def _rows_without_marks(self) -> set[int]:
        if not self.marks or not all(column.cells.values.has_nulls() for column in self.marks):
            return set()
        is_empty = arrays.flags(True, self.count)
        for column in self.marks:
            is_empty &= column.cells.values.is_null()
        return set(is_empty.arg_true()[:MOST_GAPS])

    def _rows_with_gaps(self) -> set[int]:
        rows: set[int] = set()
        names = [column for column in self.names if column.is_usually_filled]
        texts = [
            column
            for column in self._usual_texts
            if column.cells.values.null_count() <= _MOST_MINOR_GAPS
        ]
        for column in [*names, *texts, *self._usual_ids]:
            if column.cells.values.has_nulls():
                rows.update(column.cells.values.is_null().arg_true())
        return rows

    def _rows_with_words_for_ids(self) -> set[int]:
        rows: set[int] = set()
        for column in self._usual_ids:
            values = column.cells.values
            if values.dtype == pl.String and column.usually_has_digits:
                unlike = values.str.contains(r"^\D*$|\s").arg_true()
                if len(unlike) <= MOST_GAPS:
                    rows.update(unlike)
        return rows

    @cached_property
    def _are_names_plain(self) -> bool:
        """Whether the usual name is written as a person's, and not as a code or a title."""
        sample = self.names[0].sample if self.names else []
        return 2 * sum(bool(_NO_NAME.search(text)) for text in sample) < len(sample)

    def is_nameless(self, row: int) -> bool:
        """It has no name at all, where the others have one."""
        if not any(column.is_usually_filled for column in self.names):
            return False
        for column in self.names:
            text = column.text(row)
            if has_letters(text) or (text and column.is_usually_figures):
                return False
            if text and not is_figure(text):  # such as an emoji
                return False
        return True

    def has_a_note_for_a_name(self, row: int) -> bool:
        """Its text is unlike the others' names, or is a heading for them, as First Name is."""
        text = self.label(row) or next(iter(self.filled(row)), "")
        if read_header(text) in (Hint.PERSON, Hint.NAME_PART):
            return True
        if len(self.columns) > 1 and not re.search(r"\w", "".join(self.filled(row))):
            return True
        return self._are_names_plain and bool(_NO_NAME.search(_REMARK.sub("", text)))

    def has_digits_for_its_only_sign(self, row: int) -> bool:
        """Whether only its digits make its name look like a note, as R2D2's do."""
        text = self.label(row)
        return any(map(str.isdigit, text)) and not _NO_NAME.search(re.sub(r"\d", "", text))

    def fills_several_names(self, row: int) -> bool:
        """Whether it has, say, a surname and a first name in columns of their own."""
        texts = {column.text(row) for column in self._parts_of_names}
        return sum(map(has_letters, texts)) > 1

    @cached_property
    def _parts_of_names(self) -> list[Column]:
        """Beside a surname, the first names may be under a header that is not known."""
        hints = {column: read_header(column.cells.header) for column in self._texts}
        parts = [column for column in self.names if says_name(column.cells.header)]
        if Hint.NAME_PART in hints.values():
            unknown = [column for column in self._holding(Holds.TEXT) if hints[column] is Hint.NONE]
            parts += [column for column in unknown if _looks_like_names(column, is_first=False)]
        return parts

    @cached_property
    def _has_full_names(self) -> bool:
        sample = self.names[0].sample if self.names else []
        return 2 * sum(map(is_a_full_name, sample)) > len(sample)

    def has_a_usual_full_name(self, row: int) -> bool:
        """It has two names or more, as most of the others have."""
        if self._has_full_names and is_a_full_name(self.names[0].text(row)):
            return True
        return self.fills_several_names(row)

    def has_an_unusual_name(self, row: int) -> bool:
        """The other names are all of one form and it is not, or it is much longer than any."""
        if not self.names:
            return False
        name = self.names[0].text(row)
        others = [text for text in self.names[0].sample if text != name]
        if len(others) < _FEWEST_ALIKE:
            return False
        forms = set(map(_form, others))
        is_of_another_form = len(forms) == 1 and _form(name) not in forms
        return is_of_another_form or len(name) > 2 * max(map(len, others))

    def _is_an_id(self, column: Column, text: str) -> bool:
        """Whether the text is written as the column's ids are, and is no label or page number."""
        if not text:
            return False
        if not column.usually_has_digits:
            return True
        if is_figure(text):
            return True
        if column.has_ids_in_figures:
            return re.fullmatch(r"[A-Za-z]{0,3}[\d./-]+[A-Za-z]?", text) is not None
        if " " in text and not column.usually_has_spaces:
            return False
        return any(map(str.isdigit, text))

    def lacks_an_id(self, row: int) -> bool:
        """It has none, where the others have one."""
        has_an_id = any(self._is_an_id(column, column.text(row)) for column in self._usual_ids)
        return bool(self._usual_ids) and not has_an_id

    def lacks_a_text(self, row: int) -> bool:
        """It leaves empty a cell that the others fill, such as the class."""
        return any(not column.text(row) for column in self._usual_texts)

    def gaps_in(self, row: int) -> set[Column]:
        """The usual columns of ids and of text that it leaves empty."""
        usual = [*self._usual_ids, *self._usual_texts]
        return {column for column in usual if not column.text(row)}

    def has_own_id(self, row: int) -> bool:
        """It has an id like the others', which is in step with them or is nobody else's."""
        for column in self.ids:
            text = column.text(row)
            if not self._is_an_id(column, text) or not any(map(str.isdigit, text)):
                continue
            above = column.nearest_serial(row, -1)
            below = column.nearest_serial(row, 1)
            if is_serial([above, text]) or is_serial([text, below]):
                return True
            if column.sample.count(text) <= 1:
                return True
        return False

    @cached_property
    def _timestamps(self) -> list[Column]:
        return [column for column in self.marks if column.is_usually_moments]

    def has_a_timestamp(self, row: int) -> bool:
        """A form writes one for each response."""
        return any(is_a_moment(column.text(row)) for column in self._timestamps)

    def has_no_marks(self, row: int) -> bool:
        """Its marks are all empty, text, or dates where the others have numbers."""
        for column in self.marks:
            text = column.text(row)
            if text and (is_number(text) or column.has_usual_digits(text)):
                return False
        return bool(self.marks)

    def is_one_cell(self, row: int) -> bool:
        filled = (column for column in self.columns if column.text(row))
        return len(self.columns) > 1 and len(list(islice(filled, 2))) == 1

    def numbers_the_columns(self, row: int) -> bool:
        """Whether it reads 1, 2, 3 and so on, even in columns of text, as on official forms."""
        cells = self.filled(row)
        if len(cells) < 3 or cells != [str(number + 1) for number in range(len(cells))]:
            return False
        return any(column.text(row) and not column.is_usually_figures for column in self._texts)
