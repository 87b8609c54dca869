"""What a publication's sentences call an entrant, so that namesakes can be told apart."""

from collections.abc import Sequence
from functools import cached_property

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.purposes import Purpose
from core.base.roles import Role
from core.export.choosing.care import id_column
from core.export.columns import Shown
from core.frames.frame import Frame
from core.project.publish_options import Names
from core.values.text import folded


class PublishedNames:
    """A name that another has too gets a published id or group of its own, or else the row."""

    def __init__(
        self,
        frame: Frame,
        shown: Shown,
        names: Names,
        known: Sequence[pl.Series] = (),
    ) -> None:
        """`known` has what is printed beside the names, by the entrants' indices."""
        self._frame = frame
        self._shown = shown
        self._is_masked = names in ("masked", "initials")
        self._known = known

    @cached_property
    def _texts(self) -> pl.Series:
        return self._shown.told_apart.beside(self._known).text(arrays.indices(len(self._frame)))

    @cached_property
    def _as_read(self) -> list[pl.Series]:
        """All that a reader has to go by. Capitals and spaces tell nobody apart."""
        return [folded(self._texts), *self._known]

    @cached_property
    def _is_shared(self) -> pl.Series:
        return arrays.side_by_side(self._as_read).is_duplicated()

    @cached_property
    def _details(self) -> pl.Series:
        """For each entrant, the first that none of their namesakes has. A bare 9 would not tell."""
        frame = self._frame
        published = {column.key: column for column in self._shown.data}
        id_name = id_column(frame) or ""
        details = arrays.repeat(None, len(frame), pl.String)
        for name in (id_name, *frame.columns_for(Purpose.GROUP)):
            column = published.get((Role.CELL, name))
            if column and (name == id_name or not column.is_number):
                texts = column.text(arrays.indices(len(frame)))
                is_own = arrays.side_by_side([*self._as_read, texts]).is_unique()
                details = details.fill_null(arrays.null_unless(texts, is_own))
        return details

    def of(self, index: int) -> str:
        name: str = self._texts[index] or "—"
        if not self._is_shared[index]:
            return name
        if detail := self._details[index]:
            return f"{name} ({detail})"
        if self._is_masked:  # the row would undo the mask for anyone who has the roster
            return name
        return tr("{who} (row {row})", who=name, row=index + 1)

    def of_rows(self, rows: pl.Series) -> pl.Series:
        texts = self._texts.gather(rows).fill_null("—")
        shared = self._is_shared.gather(rows).arg_true()
        told = pl.Series([self.of(index) for index in rows.gather(shared)], dtype=pl.String)
        return texts.scatter(shared, told)
