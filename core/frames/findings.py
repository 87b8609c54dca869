"""Collects the faults and warnings about a frame's cells."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal

import polars as pl

from core.base import arrays
from core.base.frozen import Frozen
from core.base.messages import Message
from core.base.problems import ProblemLog
from core.frames.frame import Frame

Cause = Literal["", "blank", "key twice", "word", "readers", "readers apart", "no match"]
"""Set if one change to the rules could provide for the cells."""


class CellFault(Message, kw_only=True):
    """Why a formula has no result, where the fault lies in a column and is a whole sentence."""

    column: str
    cause: Cause

    @staticmethod
    def of(text: Message, column: str, cause: Cause = "") -> "CellFault":
        return CellFault(text.template, text.args, text.singular, column=column, cause=cause)


class FaultyCells(Frozen):
    """The cells of one column that share a fault."""

    standing: str
    column: str
    mask: pl.Series
    describe: Callable[[int], Message]
    cause: Cause = ""


@dataclass
class FindingsLog(ProblemLog):
    """A log that also knows every faulty cell, for the window to mark."""

    faulty_cells: list[FaultyCells] = field(default_factory=list)

    def mark(
        self,
        frame: Frame,
        column: str,
        mask: pl.Series,
        describe: Callable[[int], Message],
        cause: Cause = "",
    ) -> None:
        """Log a fault for each cell of a column where the mask is true."""
        if frame.is_looked_up(column):  # it is blank for those whose fault is that nothing matches
            mask = mask & ~self.faulty_rows(frame, [column])
        if mask.any():
            self.faulty_cells.append(FaultyCells(frame.name, column, mask, describe, cause))
            self.fault_each(
                frame.rows_to_report(column, mask),
                lambda index: frame.problem(index, column, describe(index)),
            )

    def faulty_rows(self, frame: Frame, columns: Collection[str]) -> pl.Series:
        """True for the entrants who have a faulty cell in one of these columns."""
        mask = arrays.flags(False, len(frame))
        for cells in self.faulty_cells:
            if cells.standing == frame.name and cells.column in columns:
                mask = mask | cells.mask
        return mask

    def take_over(self, other: "FindingsLog") -> None:
        self.faults += other.faults
        self.warnings += other.warnings
        self.unlisted += other.unlisted
        self.suspicions += other.suspicions
        self.faulty_cells += other.faulty_cells
