"""Goes down a table, and has `rows.decide` weigh each row that could be no candidate.

Most rows are never looked at. A row's neighbours matter, and a row of maxima and a total each hide
the other, so the table is gone through again until nothing changes.
"""

from collections.abc import Collection, Iterator, Sequence

import polars as pl

from core.base.messages import msg
from core.readers.grid import Row
from core.readers.shape.facts import Facts
from core.readers.shape.figures import Match, RunningSum
from core.readers.shape.labels import Label, says_weights
from core.readers.shape.rows import Cause, Fate, Verdict, decide, doubt_for_figures, in_doubt
from core.readers.shape.signs import Signs
from core.readers.shape.surroundings import EDGE, RowSet, Surroundings, find_gaps

_MOST_ROUNDS = 6
"""How often the table is gone through. More would settle longer chains of summaries that hide one
another, at the cost of a pass over the table each."""
_FIRST_ROWS = 2
"""How many rows at the top may be maxima or a total, though they look like candidates. More would
find those lower down, and question more of the best candidates of a sorted list."""


class Judge:
    """Finds the `verdicts` on a table's rows. A candidate has none."""

    def __init__(
        self,
        signs: Signs,
        lines: pl.Series,
        header: Sequence[Row],
        titles: Sequence[Row],
        unseen: Collection[int],
    ) -> None:
        """`unseen` are the rows that are hidden, or that the user left out."""
        self._signs = signs
        self._header = [row.filled for row in header]
        self._titles = [row.filled for row in titles]
        gaps = find_gaps(lines, signs)
        self._around = Surroundings(signs, gaps, unseen)
        self._unseen = set(unseen)
        rows = range(signs.count)
        ends = {*rows[:_FIRST_ROWS], *rows[-EDGE:]}
        beside_gaps = {*gaps, *(row - 1 for row in gaps)}
        self._suspects = RowSet(signs.suspects() | ends | beside_gaps)
        self._lookalikes: set[int] = set()
        """Rows that pass for candidates, though their figures could be a summary's."""
        self.verdicts: dict[int, Verdict] = {}

    def run(self) -> None:
        self._read_own_cells()
        self._around.find_ends()
        sums = self._running_sums()
        for _ in range(_MOST_ROUNDS):
            before = self._progress()
            for row, may_be_a_sum in self._rows_to_weigh(sums):
                self._weigh(Facts(row, self._signs, self._around, may_be_a_sum))
            self._around.find_ends()
            if self._progress() == before:
                return

    def _progress(self) -> tuple[int, int, int]:
        around = self._around
        return len(around.skipped.in_order), len(around.aside.in_order), len(self._lookalikes)

    def _as_a_repeat(self, row: int) -> Verdict | None:
        """A header's first row must have words, as marks may equal a header of bare numbers."""
        filled = self._signs.filled(row)
        if (filled in self._header and self._signs.words(row)) or filled in self._header[1:]:
            return Verdict(Fate.REPEAT, msg("it repeats the header"))
        if filled in self._titles:
            return Verdict(Fate.REPEAT, msg("it repeats the title"))
        return None

    def _read_own_cells(self) -> None:
        """Skips repeats and notes the odd rows, so that totals can then be tried without them."""
        for row in list(self._suspects.in_order):
            if verdict := self._as_a_repeat(row):
                self._record(row, verdict)
                continue
            facts = Facts(row, self._signs, self._around)
            if facts.cells.is_odd:
                self._around.odd.add(row)
            elif row < _FIRST_ROWS and self._may_head_the_table(facts):
                self._note_lookalike(facts.row)

    def _may_head_the_table(self, facts: Facts) -> bool:
        if self._signs.is_long or facts.cells.has_own_id:
            return False
        is_first = all(row in self._around.odd for row in range(facts.row))
        return is_first and self._around.may_head_the_table(facts.cells.numbers, facts.row)

    def _running_sums(self) -> list[RunningSum]:
        """A total may leave some columns empty, so both the first and the last are added up."""
        columns = self._signs.number_columns
        chosen = columns[-1:] if self._signs.is_long else {*columns[:1], *columns[-1:]}
        return [RunningSum(column, self._suspects.in_order) for column in chosen]

    def _rows_to_weigh(self, sums: Sequence[RunningSum]) -> Iterator[tuple[int, bool]]:
        """The suspects, and the rows that are large enough to be the sum of their block.

        Each comes with whether it is that large. Once no row further down can reach the running
        sums, this jumps to the next suspect, so that a long table is not walked row by row.
        """
        count = self._signs.count
        row = 0
        while row < count:
            if self._begins_a_block(row):
                for running in sums:
                    running.restart()
            may_be_a_sum = any(running.is_reached_by(row) for running in sums)
            if may_be_a_sum or row in self._suspects:
                yield row, may_be_a_sum
            is_counted = row not in self._around.odd and row not in self._unseen
            for running in sums:
                running.add(row, is_counted)
            if all(running.is_out_of_reach for running in sums):
                row = self._suspects.first_after(row, count)
            else:
                row += 1

    def _begins_a_block(self, row: int) -> bool:
        around = self._around
        if row == 0 or row in around.gaps:
            return True
        return row - 1 in around.aside or row - 1 in around.short_sums

    def _weigh(self, facts: Facts) -> None:
        if facts.row in self._around.skipped:
            return
        verdict = decide(facts)
        if verdict:
            self._record(facts.row, verdict)
            self._follow_up_summary(facts)
        elif facts.row not in self.verdicts and not facts.cells.has_own_id:
            self._look_again(facts)

    def _follow_up_summary(self, facts: Facts) -> None:
        """If the row surely sums up those above it, it also tells which of them are candidates."""
        match = facts.figures.match_above
        if not match or not match.is_sure:
            return
        if match.is_rare_sum or not facts.cells.has_a_usual_full_name:
            self._doubt_those_left_out(match)

    def _look_again(self, facts: Facts) -> None:
        """A row that passes for a candidate may yet be shown up by a total that leaves it out."""
        match = facts.figures.match_above
        if not match:
            return
        if facts.figures.are_short_sums:
            self._around.short_sums.add(facts.row)
            self._note_lookalike(facts.row)
            if match.span.start - 1 in self._around.short_sums:  # twice is no chance
                self._record(facts.row, in_doubt(Cause.SUM))
                self._doubt_those_left_out(match)
        elif facts.position.is_near_the_end or facts.cells.lacks_cells:
            self._note_lookalike(facts.row)

    def _note_lookalike(self, row: int) -> None:
        self._lookalikes.add(row)
        self._around.odd.add(row)

    def _doubt_those_left_out(self, total: Match) -> None:
        """An unsettled row that a true total does not count is probably no candidate either."""
        rows = set(total.left_out)
        if total.span.start - 1 in self._around.short_sums:
            rows.add(total.span.start - 1)
        for row in sorted(rows - self.verdicts.keys() - self._unseen):
            facts = Facts(row, self._signs, self._around)
            if row in self._lookalikes or facts.cells.is_odd:
                self._record(row, doubt_for_figures(facts))

    def _record(self, row: int, verdict: Verdict) -> None:
        """The row's neighbours become suspects, as summaries and notes come in runs."""
        self.verdicts[row] = verdict
        self._around.aside.add(row)
        if verdict.is_out:
            self._around.skipped.add(row)
        for neighbour in (row - 1, row + 1):
            if 0 <= neighbour < self._signs.count:
                self._suspects.add(neighbour)

    def doubt_hidden(self, hidden: Collection[int]) -> None:
        """Puts the hidden rows in doubt, except those that are skipped anyway."""
        verdict = in_doubt(Cause.HIDDEN)
        for row in hidden:
            if row not in self._around.skipped:
                self.verdicts[row] = verdict

    def _left_out_at_top(self, left_out: Collection[int]) -> Iterator[int]:
        """Those of the rows that stand above the first plain candidate."""
        for row in range(min(EDGE, self._signs.count)):
            if row in left_out:
                yield row
            elif row not in self.verdicts:
                return

    def maxima_and_weights(self, left_out: Collection[int]) -> tuple[int | None, int | None]:
        """Which of the rows that are left out above the candidates give these."""
        maxima: list[int] = []
        weights: list[int] = []
        for row in self._left_out_at_top(left_out):
            facts = Facts(row, self._signs, self._around)
            cells = facts.cells
            if not cells.numbers or cells.numbers_the_columns or facts.figures.are_a_summary:
                continue
            if says_weights(cells.text) or facts.figures.may_be_weights:
                weights.append(row)
            elif facts.figures.may_be_maxima or cells.label is Label.PLAIN:
                maxima.append(row)
        return min(maxima, default=None), min(weights, default=None)
