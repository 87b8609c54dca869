"""The frame of a standing that is derived from another."""

from dataclasses import replace
from fractions import Fraction

import polars as pl

from core.base.problems import Place
from core.base.purposes import Purpose
from core.frames.frame import Frame
from core.rules.model import SIDE
from core.values.cells import Cells


class DerivedFrame(Frame, kw_only=True):
    """An entrant's place in the files, for a message, is that of their first member."""

    source: Frame
    first: pl.Series
    """Each entrant's first row in the source."""
    named_by: tuple[str, ...]
    """The columns that make an entrant. Empty if the entrants are the members themselves."""
    unkept: frozenset[str] = frozenset()
    """Columns that only a publication has, as the rules do not carry them along."""

    def place(self, index: int, name: str) -> Place:
        return self.source.place(self.first[index], name)

    def is_looked_up(self, name: str) -> bool:
        return self.source.is_looked_up(name)

    def unpadded(self, name: str) -> pl.Series | None:
        in_source = self.source.unpadded(name) if name in self.source.columns else None
        return None if in_source is None else in_source.gather(self.first)

    def maximum(self, name: str) -> Fraction | None:
        return self.source.maximum(name) if name in self.source.columns else None

    @property
    def key_columns(self) -> tuple[str, ...]:
        return self.named_by or super().key_columns

    def tickets(self) -> pl.Series:
        if not self.named_by:
            return super().tickets()
        return pl.select(pl.concat_str(map(self.text, self.named_by), separator=",")).to_series()

    def as_cells(self, name: str) -> Cells:
        """A column keeps the purpose that it has in the source."""
        cells = super().as_cells(name)
        if name in self.source.columns:
            return replace(cells, purpose=self.source.purpose(name))
        if name == SIDE:
            return replace(cells, purpose=Purpose.NAME)
        return cells
