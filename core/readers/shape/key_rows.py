"""Decides which of the rows that are named like a key give a quiz's correct answers.

In a quiz, “Answer key” can be nothing else. “Key” is also a surname, so it takes a quiz and a
second sign. With less than that the user is asked, or the row is simply a candidate.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from core.base.messages import msg
from core.base.problems import Place, Problem, ProblemLog
from core.readers.purposes.guessing import Guess, guess_purposes
from core.readers.purposes.headers import says_question
from core.readers.purposes.questions import guess_questions, is_a_quiz
from core.readers.shape.columns import Column
from core.readers.shape.key_labels import is_label, is_plain_label, label_columns, name_columns
from core.readers.shape.rows import Cause, Fate, Verdict, in_doubt
from core.readers.shape.signs import Signs
from core.values.cells import Cells


class KeyRows:
    """Judges the rows of one table that are named like a key."""

    def __init__(self, signs: Signs, labelled: Sequence[int], is_wanted: bool) -> None:
        """`is_wanted` says that the rules take their key from the sheet."""
        self._signs = signs
        self._is_wanted = is_wanted
        self._labelled = labelled
        self._names = name_columns(signs)
        self._labels = label_columns(signs)

    @cached_property
    def _guesses(self) -> dict[str, Guess]:
        columns = [column.cells for column in self._signs.columns]
        headers = (cells.header for cells in columns)
        return dict(zip(headers, guess_purposes(columns), strict=True))

    @cached_property
    def _is_a_quiz(self) -> bool:
        return self._is_wanted or is_a_quiz(self._guesses)

    @property
    def _may_be_a_quiz(self) -> bool:
        """In a plain table of marks, “Answers” or “Master Key” may be a song or a horse."""
        return not self._signs.marks or any(map(says_question, self._guesses))

    def _whole_name(self, row: int) -> str:
        return " ".join(dict.fromkeys(filter(None, (name.text(row) for name in self._names))))

    def _is_plain(self, row: int) -> bool:
        """A form may have “Answer” for the first name, and “Key” for the last."""
        name = self._whole_name(row)
        texts = [name, " ".join(reversed(name.split()))]
        if not self._is_part_of_a_name(row):
            texts += [column.text(row) for column in self._labels]
        return any(map(is_plain_label, texts))

    def _is_part_of_a_name(self, row: int) -> bool:
        """Whether it is, say, a surname beside a first name."""
        is_in_a_name = any(is_label(name.text(row)) for name in self._names)
        return is_in_a_name and not is_label(self._whole_name(row))

    def _stands_out(self, row: int) -> bool:
        """Whether it is all in capitals, or has none, where most names are not written so."""
        column = next(column for column in self._labels if is_label(column.text(row)))
        text = column.text(row)
        others = [other for other in column.sample if other != text]
        for is_so in (str.isupper, str.islower):
            if is_so(text) and 2 * sum(map(is_so, others)) <= len(others):
                return True
        return False

    def _has_a_second_sign(self, row: int) -> bool:
        signs = self._signs
        if signs.has_own_id(row) or not self._is_wanted:
            return False
        return row in (0, signs.count - 1) or signs.lacks_an_id(row)

    def _is_sure(self, row: int) -> bool:
        if self._is_plain(row):
            return self._is_a_quiz or (self._may_be_a_quiz and not self._signs.has_own_id(row))
        return self._is_a_quiz and not self._is_part_of_a_name(row) and self._stands_out(row)

    def _is_possible(self, row: int) -> bool:
        if self._is_plain(row):
            return True
        return not self._is_part_of_a_name(row) and (self._is_a_quiz or self._stands_out(row))

    def verdicts(self) -> dict[int, Verdict]:
        """Where one row is surely the key, someone called Key is a candidate."""
        key = Verdict(Fate.SKIPPED, msg("it gives the correct answers"))
        verdicts = {row: key for row in self._labelled if self._is_sure(row)}
        if verdicts:
            return verdicts
        possible = list(filter(self._is_possible, self._labelled))
        if len(possible) == 1 and self._has_a_second_sign(possible[0]):
            return {possible[0]: key}
        return dict.fromkeys(possible, in_doubt(Cause.KEY))

    @cached_property
    def _answer_columns(self) -> list[Column]:
        """A form's time and address differ between two rows that give the same key."""
        headers = guess_questions(self._guesses, keyed=self._guesses)
        return [column for column in self._signs.columns if column.cells.header in headers]

    def _do_agree(self, rows: Collection[int]) -> bool:
        """Whether these rows give one key, as when it is repeated on each page."""
        columns = self._answer_columns
        return len({tuple(column.text(row).casefold() for column in columns) for row in rows}) == 1

    def with_answers(
        self, columns: list[Cells], rows: Sequence[int], place: Place, log: ProblemLog
    ) -> list[Cells]:
        """The columns with what these rows say of them. Of keys that differ, none is taken."""
        if not rows:
            return columns
        if len(rows) > 1 and not self._do_agree(rows):
            text = msg(
                "the sheet has several keys that differ, so none is used. Remove the wrong one, "
                "or put each version of the test in a sheet or a file of its own."
            )
            log.warnings.append(Problem(text, place))
            return columns
        answers = {
            column.cells.header: column.text(rows[0])
            for column in self._signs.columns
            if not (column in self._labels and is_label(column.text(rows[0])))
        }
        return [replace(cells, answer=answers.get(cells.header, "")) for cells in columns]
