"""What a publication's sentences call an entrant, so that namesakes can be told apart."""

from functools import cached_property

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.roles import Role
from core.export.care import id_column
from core.export.columns import Shown
from core.frames.frame import Frame
from core.project.publish_options import Names


class PublishedNames:
    """A name that another has too gets the id, if that is published, or else the row."""

    def __init__(self, frame: Frame, shown: Shown, names: Names) -> None:
        self._frame = frame
        self._shown = shown
        self._is_masked = names in ("masked", "initials")

    @cached_property
    def _texts(self) -> pl.Series:
        return self._shown.told_apart.text(arrays.indices(len(self._frame)))

    @cached_property
    def _is_shared(self) -> pl.Series:
        return self._texts.is_duplicated()

    def _published_id(self, index: int) -> str | None:
        key = (Role.CELL, id_column(self._frame))
        for column in self._shown.data:
            if column.key == key:
                text: str | None = column.text(pl.Series([index], dtype=pl.UInt32))[0]
                return text
        return None

    def of(self, index: int) -> str:
        name: str = self._texts[index] or "—"
        if not self._is_shared[index]:
            return name
        if published_id := self._published_id(index):
            return f"{name} ({published_id})"
        if self._is_masked:  # the row would undo the mask for anyone who has the roster
            return name
        return tr("{who} (row {row})", who=name, row=index + 1)
