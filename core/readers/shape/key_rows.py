"""Decides which of the rows that are named like a key give a quiz's correct answers.

In a quiz, “Answer key” can be nothing else. “Key” is also a surname, so it takes a quiz and a
second sign. With less than that the user is asked. Outside a quiz the row is a candidate, and is
only noted, so that it can be asked about if the rules ever mark by a key.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from core.base.messages import msg
from core.base.names import fold
from core.formulas.binding import between
from core.readers.purposes.guessing import Guess, guess_purposes
from core.readers.purposes.headers import Hint, read_header, says_question
from core.readers.purposes.questions import guess_questions, is_a_quiz
from core.readers.shape import key_labels
from core.readers.shape.columns import Column
from core.readers.shape.key_cells import with_key_row
from core.readers.shape.key_labels import is_explicit_label, is_label, is_plain_label
from core.readers.shape.rows import Cause, Fate, Verdict, in_doubt
from core.readers.shape.signs import Signs
from core.rules.model import Rules
from core.rules.needs import names_in
from core.values.cells import Cells


def _is_headed_as_a_name(column: Column) -> bool:
    return read_header(column.cells.header) in (Hint.PERSON, Hint.NAME_PART)


class KeyRows:
    """Judges the rows of one table that are named like a key."""

    def __init__(self, signs: Signs, labelled: Sequence[int], rules: Rules | None) -> None:
        self._signs = signs
        self._labelled = labelled
        self._has_rules = rules is not None
        self._keys_in_rules = rules.answer_keys() if rules else []

    @cached_property
    def _guesses(self) -> dict[str, Guess]:
        columns = [column.cells for column in self._signs.columns]
        headers = (cells.header for cells in columns)
        return dict(zip(headers, guess_purposes(columns), strict=True))

    def _questions_in_rules(self) -> Iterator[str]:
        headers = {fold(header): header for header in self._guesses}
        formulas = (formula for key in self._keys_in_rules for formula in key.answers)
        for _, names, _ in (named for formula in formulas for named in names_in(formula)):
            ends = [fold(names[0]), fold(names[-1])]
            if set(ends) <= headers.keys():
                yield from (headers[name] for name in between(list(headers), *ends))

    @cached_property
    def _beside_questions(self) -> list[Column]:
        questions = set(self._questions_in_rules()) or guess_questions(self._guesses)
        return [column for column in self._signs.columns if column.cells.header not in questions]

    @cached_property
    def _names(self) -> list[Column]:
        """Unlike `Signs.names`, these leave out a username, and questions with “name” in them."""
        if headed := list(filter(_is_headed_as_a_name, self._signs.columns)):
            return headed
        columns = self._beside_questions
        return [column for column in columns if self._guesses[column.cells.header].is_own_name][:1]

    @cached_property
    def _usual_places(self) -> list[Column]:
        return list(dict.fromkeys([*self._names, *self._signs.ids, *self._signs.columns[:1]]))

    def _whole_name(self, row: int) -> str:
        return " ".join(dict.fromkeys(filter(None, (name.text(row) for name in self._names))))

    def _usual_labels(self, row: int) -> list[str]:
        """A form may have “Answer” for the first name, and “Key” for the last."""
        name = self._whole_name(row)
        texts = [name, " ".join(reversed(name.split()))]
        if not self._is_part_of_a_name(row):
            texts += [column.text(row) for column in self._usual_places]
        if not name:
            texts += filter(is_explicit_label, self._other_labels(row))
        return list(filter(is_label, texts))

    def _other_labels(self, row: int) -> list[str]:
        """Those in any column that is no question, but for a surname beside a first name."""
        labels = []
        for column in self._beside_questions:
            text = column.text(row)
            counts = is_plain_label if column in self._names else key_labels.is_label_among_remarks
            if counts(text):
                labels.append(text)
        return labels

    def _is_part_of_a_name(self, row: int) -> bool:
        """Whether it is, say, a surname beside a first name."""
        is_in_a_name = any(is_label(name.text(row)) for name in self._names)
        return is_in_a_name and not is_label(self._whole_name(row))

    def _stands_out(self, row: int) -> bool:
        """Whether its label is all in capitals, or has none, where most are not written so."""
        for column in [*self._usual_places, *self._signs.columns]:
            text = column.text(row)
            if not is_label(text):
                continue
            others = [other for other in column.sample if not is_label(other)]
            return any(
                is_so(text) and 2 * sum(map(is_so, others)) <= len(others)
                for is_so in (str.isupper, str.islower)
            )
        return False

    @cached_property
    def _may_be_a_quiz(self) -> bool:
        """In a plain table of marks, “Answers” or “Master Key” may be a song or a horse."""
        return not self._signs.marks or any(map(says_question, self._guesses))

    @cached_property
    def _is_a_quiz(self) -> bool:
        """A table of nothing but words is one too, if a row says that it has the answers."""
        if self._keys_in_rules or is_a_quiz(self._guesses):
            return True
        labels = (text for row in self._labelled for text in self._usual_labels(row))
        return not self._signs.marks and any(map(is_explicit_label, labels))

    def _has_a_total(self, row: int) -> bool:
        totals = (column for column in self._signs.marks if column.text(row))
        return any(read_header(column.cells.header) is Hint.TOTAL for column in totals)

    def _has_a_second_sign(self, row: int) -> bool:
        signs = self._signs
        is_wanted = any(key.key is None for key in self._keys_in_rules)
        if not is_wanted or signs.has_own_id(row) or not self._usual_labels(row):
            return False
        return row in (0, signs.count - 1) or signs.lacks_an_id(row)

    def _is_sure(self, row: int) -> bool:
        labels = self._usual_labels(row)
        if not (self._is_a_quiz and labels):
            return False
        return any(map(is_plain_label, labels)) or self._stands_out(row)

    def _is_possible(self, row: int) -> bool:
        """A new table of numbers may be a quiz too, which only the user can tell.

        Rules with a key know their questions, so a label elsewhere is left for them to ask about.
        """
        labels = self._usual_labels(row)
        if self._is_a_quiz:
            is_elsewhere = any(map(is_explicit_label, self._other_labels(row)))
            return bool(labels) or (is_elsewhere and not self._keys_in_rules)
        if self._has_rules or not labels or self._has_a_total(row):
            return False
        if any(map(is_explicit_label, labels)):
            return True
        return self._may_be_a_quiz and self._stands_out(row)

    def _is_only_a_namesake(self, row: int) -> bool:
        """Where one row is surely the key, someone called Key is a candidate."""
        return not self._other_labels(row) and not any(map(is_plain_label, self._usual_labels(row)))

    @cached_property
    def _sure(self) -> list[int]:
        return list(filter(self._is_sure, self._labelled))

    @cached_property
    def verdicts(self) -> dict[int, Verdict]:
        keys = self._sure
        possible = [row for row in self._labelled if row not in keys and self._is_possible(row)]
        if keys:
            possible = [row for row in possible if not self._is_only_a_namesake(row)]
        elif len(possible) == 1 and self._has_a_second_sign(possible[0]):
            keys = possible
        skipped = Verdict(Fate.SKIPPED, msg("it gives the correct answers"))
        return dict.fromkeys(possible, in_doubt(Cause.KEY)) | dict.fromkeys(keys, skipped)

    def _is_like_a_key(self, row: int) -> bool:
        """What seems a question may be where the names are, but “Key” is also an answer there."""
        if self._usual_labels(row) or self._other_labels(row):
            return not (self._sure and self._is_only_a_namesake(row))
        if self._is_part_of_a_name(row):
            return False
        return any(map(is_plain_label, self._signs.cells(row))) or self._stands_out(row)

    @cached_property
    def like_keys(self) -> list[int]:
        """The rows with no verdict that a quiz would have to ask about."""
        unjudged = (row for row in self._labelled if row not in self.verdicts)
        return list(filter(self._is_like_a_key, unjudged))

    def label(self, row: int) -> str:
        return next(iter(self._usual_labels(row)), "")

    def with_answers(self, columns: list[Cells], left_out: Collection[int]) -> list[Cells]:
        """The columns with what the keys among these rows say of them."""
        rows = [*self.verdicts]
        if self._is_a_quiz or self._may_be_a_quiz:
            rows += self.like_keys
        for row in sorted(row for row in rows if row in left_out):
            texts = {column.cells.header: column.text(row) for column in self._signs.columns}
            columns = with_key_row(columns, [texts.get(cells.header, "") for cells in columns])
        return columns
