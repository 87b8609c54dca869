"""Where one row stands: at an end of the table, beside a break, or among the candidates."""

from core.readers.shape.surroundings import Surroundings


class RowPosition:
    """One row's position, given the verdicts that were known when this was made."""

    def __init__(self, row: int, around: Surroundings) -> None:
        self._row = row
        self._around = around
        self.is_at_top = around.is_at_top(row)
        self.is_at_an_end = around.is_at_an_end(row)
        self.is_beside_a_break = around.is_beside_a_break(row)

    @property
    def is_at_an_edge(self) -> bool:
        """Whether it begins or ends the table, or a block of it, as summaries do."""
        return self.is_at_an_end or self.is_beside_a_break

    @property
    def is_first(self) -> bool:
        return self._around.is_first(self._row)

    @property
    def is_at_bottom(self) -> bool:
        return self._around.is_at_bottom(self._row)

    @property
    def is_near_the_end(self) -> bool:
        return self._around.is_near_the_end(self._row)

    @property
    def is_beyond(self) -> bool:
        """Whether an empty or a skipped row parts it from all the candidates."""
        return self._around.is_beyond(self._row)

    @property
    def is_below_an_empty_line(self) -> bool:
        return self._row in self._around.gaps

    @property
    def is_in_order(self) -> bool:
        """Whether the list is sorted by its marks, and the row is where its marks put it."""
        return self._around.is_in_order(self._row)
