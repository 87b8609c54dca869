"""Decides which rows below a header are candidates. All such deciding is in `_Judge._decide`.

A plain label is enough to skip a row. Otherwise it takes two signs, and a row in doubt is kept
with a warning: dropping a real pupil is as bad as ranking a total.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile

import polars as pl

from core.base.messages import Message, msg
from core.readers.grid import Row
from core.readers.shape.labels import Label, read_label, says_weights
from core.readers.shape.signs import Figure, Signs

_TOP, _BOTTOM = 6, 12
"""How many rows at each end are looked at even if nothing marks them out."""


class Fate(Enum):
    """What becomes of a row that is not plainly a candidate."""

    REPEAT = auto()
    """The header or its title again. It is skipped without a word."""
    SKIPPED = auto()
    IN_DOUBT = auto()
    KEPT = auto()
    """By the user's word."""


@dataclass(frozen=True)
class Verdict:
    """A row's fate, and the reason for it."""

    fate: Fate
    reason: Message

    @property
    def is_out(self) -> bool:
        return self.fate in (Fate.REPEAT, Fate.SKIPPED)


@dataclass(frozen=True)
class Shape:
    """What was decided about a table's rows."""

    signs: Signs
    verdicts: dict[int, Verdict]
    maxima: int | None
    weights: int | None
    """The skipped rows that give each column's maximum and weight."""


def _gaps(lines: pl.Series, signs: Signs) -> set[int]:
    """The rows that have an empty line above them, unless the whole table is spaced out."""
    if len(lines) < 2 or lines[-1] - lines[0] < len(lines):
        return set()
    found = (lines.diff() > 1).arg_true()
    if 2 * len(found) >= len(lines) and len(found) > 1:
        return set()
    # In text, a cell with line breaks takes several lines.
    return {
        row
        for row in found[:20_000]
        if lines[row] - lines[row - 1] > 1 + "".join(signs.cells(row - 1)).count("\n")
    }


class _Judge:
    def __init__(
        self, signs: Signs, lines: pl.Series, header: Sequence[Row], titles: Sequence[Row]
    ) -> None:
        self._signs, self._count, self._gaps = signs, signs.count, _gaps(lines, signs)
        self._header = [row.filled for row in header]
        self._titles = [row.filled for row in titles]
        self.verdicts: dict[int, Verdict] = {}

    def _is_out(self, row: int) -> bool:
        return row in self.verdicts and self.verdicts[row].is_out

    def _is_aside(self, row: int) -> bool:
        return row in self.verdicts and self.verdicts[row].fate is not Fate.KEPT

    def _is_at_top(self, row: int) -> bool:
        """No candidate stands above it."""
        return row < _TOP and all(map(self._is_aside, range(row)))

    def _figures(self, row: int) -> set[Figure]:
        """What the other rows bear out: those below a row at the top, else those above it."""
        aside = [other for other in self.verdicts if self._is_aside(other)]
        found = self._figures_without(row, aside)
        # A row of maxima and a total would each hide the other.
        odd = [at for at in self._lacking_at_ends if at != row and at not in aside]
        return found | self._figures_without(row, aside + odd) if odd else found

    @cached_property
    def _lacking_at_ends(self) -> list[int]:
        top = takewhile(self._signs.lacks_cells, range(min(_TOP, self._count)))
        last = range(self._count - 1, max(-1, self._count - 1 - _BOTTOM), -1)
        return [*top, *takewhile(self._signs.lacks_cells, last)]

    def _figures_without(self, row: int, aside: list[int]) -> set[Figure]:
        if self._is_at_top(row):
            return self._signs.borne_out(row, range(row, self._count), aside) & {Figure.CEILING}
        end = next((at for at in range(row, 0, -1) if not self._is_aside(at - 1)), 0)
        breaks = [at + 1 for at in aside if at < end] + [at for at in self._gaps if at < end]
        starts = {max(breaks, default=0), *([0] if row >= self._count - _BOTTOM else [])}
        found = (self._signs.borne_out(row, range(start, end), aside) for start in starts)
        return set().union(*found) - {Figure.CEILING}

    def _weigh_figures(self, row: int) -> tuple[bool, bool]:
        """Whether the other rows bear its figures out at all, and whether beyond coincidence."""
        values = [value for _, value in self._signs.figures(row)]
        kinds = self._figures(row) if values else set()
        if Figure.CEILING in kinds:
            is_even = len(values) > 1 and len(set(values)) == 1
            is_round = all(value % 10 == 0 or value % 25 == 0 for value in values)
            return all(value % 5 == 0 for value in values) or is_even, is_round or is_even
        if len(values) == 1 and row == 2 < self._count - 1:  # third place is 1 + 2
            return bool(kinds), False
        if self._is_at_top(row):
            return len(values) > 1 and sum(values) in (1, 100), False
        is_fine = len(values) > 1 or any(value.denominator > 1 for value in values)
        return bool(kinds), Figure.SUM in kinds or (Figure.MEAN in kinds and is_fine)

    def _decide(self, row: int) -> Verdict | None:
        signs, text = self._signs, self._signs.label(row)
        filled = [cell for cell in signs.cells(row) if cell]
        if (filled in self._header and signs.words(row)) or filled in self._header[1:]:
            return Verdict(Fate.REPEAT, msg("it repeats the header"))
        if filled in self._titles:
            return Verdict(Fate.REPEAT, msg("it repeats the title"))
        if self._is_at_top(row) and signs.numbers_the_columns(row):
            return Verdict(Fate.SKIPPED, msg("it numbers the columns"))
        label, by_label = read_label(text), msg("its label suggests it")
        if signs.is_id_in_step(row):
            return Verdict(Fate.IN_DOUBT, by_label) if label is Label.PLAIN else None
        if label is Label.PLAIN and len(signs.words(row)) == 1:
            return Verdict(Fate.SKIPPED, msg("its label says so"))

        lacks, is_empty = signs.lacks_cells(row), signs.has_no_marks(row)
        is_labelled = label in (Label.PLAIN, Label.SUGGESTIVE) or (
            (is_empty or lacks) and signs.is_unlike_a_name(row)
        )
        above, below = self._is_out(row - 1), self._is_out(row + 1)
        is_near = above or below or row in self._gaps or row + 1 in self._gaps
        # Beyond a skipped row or a gap, with no candidate further out, nobody is expected.
        is_top, rest = self._is_at_top(row), range(row + 1, self._count)
        is_last = len(rest) < _BOTTOM and all(map(self._is_aside, rest))
        is_beyond = below if is_top else is_last and (above or row in self._gaps)
        is_worth = lacks or is_near or label is not Label.NONE or signs.can_compare()
        is_borne_out, is_sure = self._weigh_figures(row) if is_worth else (False, False)
        by_figures = msg("the other rows bear out its figures")
        by_place = msg("it is set off from the others")
        reasons = [
            reason
            for is_so, reason in (
                (lacks, msg("it lacks a cell that the others fill")),
                (is_labelled, by_label),
                (is_empty, msg("it has no marks")),
                (is_sure, by_figures),
            )
            if is_so
        ]
        has_several = len(signs.figures(row)) > 1
        if is_borne_out and not is_sure and (is_labelled or (lacks and (has_several or is_top))):
            reasons.append(by_figures)
        elif (
            is_borne_out
            and not (is_sure or is_top)
            and (label is Label.ALSO_A_NAME or (is_beyond and (above or has_several)))
        ):
            reasons += [by_figures, by_label if label is Label.ALSO_A_NAME else by_place]
        if label is Label.ALSO_A_NAME and is_sure:
            reasons.append(by_label)
        # A pupil who is absent or new may stand beside a total, so their place is no second sign.
        is_placed = is_near and (is_labelled or signs.is_nobody(row) or (is_sure and not is_top))
        if len(reasons) == 1 and (is_placed or (is_beyond and (is_empty or is_sure))):
            reasons.append(by_place)
        if len(reasons) > 1:
            return Verdict(Fate.SKIPPED, msg("{text}", text=reasons))
        return self._doubt(
            row, reasons, is_near, is_borne_out and (is_near or label is not Label.NONE)
        )

    def _doubt(
        self, row: int, reasons: list[Message], is_near: bool, may_be_figures: bool
    ) -> Verdict | None:
        """One sign that a real candidate often has, such as no marks, raises no doubt by itself."""
        signs = self._signs
        is_ordinary = signs.has_no_marks(row) or (signs.lacks_cells(row) and bool(signs.label(row)))
        if reasons and is_ordinary and read_label(signs.label(row)) is Label.NONE:
            return Verdict(Fate.IN_DOUBT, reasons[0]) if is_near else None
        if reasons and self._is_at_top(row) and not is_near and self._is_best_of_a_sorted_list(row):
            return None
        if reasons:
            return Verdict(Fate.IN_DOUBT, reasons[0]) if signs.label(row) or is_near else None
        if may_be_figures and (self._is_at_top(row) or len(signs.figures(row)) > 1):
            return Verdict(Fate.IN_DOUBT, msg("the other rows bear out its figures"))
        return None

    def _is_best_of_a_sorted_list(self, row: int) -> bool:
        if read_label(self._signs.label(row)) is not Label.NONE:
            return False
        rows = range(row, min(self._count, row + 8))
        totals = [sum(value for _, value in self._signs.figures(at)) for at in rows]
        return len(self._signs.figures(row)) < 2 or totals == sorted(totals, reverse=True)

    def run(self, fixed: dict[int, Verdict]) -> None:
        """A row's neighbours matter, so a change has them looked at again."""
        count, self.verdicts = self._count, dict(fixed)
        edges = {*range(min(_TOP, count)), *range(max(0, count - _BOTTOM), count)}
        waiting = self._signs.suspects() | edges | self._gaps | {at - 1 for at in self._gaps}
        for _ in range(_BOTTOM):
            changed = set()
            for row in sorted(waiting - fixed.keys()):
                before = self.verdicts.get(row)
                if before and before.is_out:
                    continue
                self.verdicts.pop(row, None)
                if verdict := self._decide(row):
                    self.verdicts[row] = verdict
                if (verdict and verdict.fate) != (before and before.fate):
                    changed.add(row)
            if not changed:
                return
            near = {row + step for row in changed for step in (-1, 1)}
            waiting = {row for row in near if 0 <= row < count} | edges

    def row_of(self, is_weights: bool) -> int | None:
        """The skipped row at the top that gives the maxima, or the weights."""
        for row in filter(self._is_out, range(min(_TOP, self._count))):
            if not self._is_at_top(row) or not (figures := self._signs.figures(row)):
                continue
            is_ceiling = Figure.CEILING in self._figures(row)
            is_shares = not is_ceiling and sum(value for _, value in figures) in (1, 100)
            if says_weights(self._signs.label(row)) or is_shares:
                if is_weights:
                    return row
            elif not is_weights and (
                is_ceiling or read_label(self._signs.label(row)) is Label.PLAIN
            ):
                return row
        return None


def find_shape(
    signs: Signs,
    lines: pl.Series,
    header: Sequence[Row],
    titles: Sequence[Row],
    fixed: dict[int, Verdict],
) -> Shape:
    """`fixed` has the rows that the user decided."""
    judge = _Judge(signs, lines, header, titles)
    judge.run(fixed)
    return Shape(signs, judge.verdicts, judge.row_of(False), judge.row_of(True))
