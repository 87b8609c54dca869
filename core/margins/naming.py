"""What a list of close calls may show, and what it calls each candidate."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

import polars as pl

from core.base.messages import Message, excerpt, msg
from core.base.roles import ColumnKey, Role
from core.standings.group_names import group_in_a_sentence
from core.standings.standing import Standing
from core.values.text import joined_texts


@dataclass(frozen=True)
class Showing:
    """What the list may tell of the candidates."""

    id_column: str | None = None
    """The column of the codes by which scripts are filed."""
    hidden: frozenset[ColumnKey] = frozenset()

    def hides_cells(self, *names: str) -> bool:
        return any((Role.CELL, name) in self.hidden for name in names)


class Naming:
    """A candidate goes by name and id. The row stands in for an id that is missing or shared."""

    def __init__(
        self, standing: Standing, showing: Showing, render: Callable[[Message], str]
    ) -> None:
        self._standing = standing
        self._frame = standing.frame
        self._showing = showing
        self._render = render
        labels = self._frame.label_columns
        self._has_names = bool(labels) and not showing.hides_cells(*labels)
        behind = [
            name for ref in standing.plan.dividers for name in standing.plan.columns_behind(ref)
        ]
        hides_groups = showing.hides_cells(*behind) or showing.hidden & set(standing.groups.keys)
        self._has_groups = bool(standing.groups.dividers) and not hides_groups
        self._group_name = cache(lambda group: excerpt(group_in_a_sentence(standing, group)))
        self.briefly = cache(self._briefly)

    @cached_property
    def _has_namesake(self) -> pl.Series:
        frame = self._frame
        return joined_texts([frame.text(name) for name in frame.label_columns]).is_duplicated()

    @cached_property
    def _ids(self) -> pl.Series | None:
        """By index. One that two candidates share is null."""
        column = self._showing.id_column
        if column is None or self._showing.hides_cells(column):
            return None
        ids = self._frame.text(column)
        return ids.set(ids.is_duplicated(), None)

    def _name(self, index: int) -> str:
        return excerpt(self._frame.label_cell(index)) if self._has_names else ""

    def _in_full(self, index: int) -> str:
        name = self._name(index)
        code = "" if self._ids is None else excerpt(self._ids[index] or "")
        if not name:
            return code or self._render(msg("No. {row}", row=index + 1))
        if not code:
            return self._render(msg("{who} (row {row})", who=name, row=index + 1))
        return name if self._showing.id_column in self._frame.label_columns else f"{name} ({code})"

    def _briefly(self, index: int) -> str:
        """The name alone, where that tells who is meant."""
        name = self._name(index)
        return name if name and not self._has_namesake[index] else self._in_full(index)

    def with_group(self, index: int) -> str:
        """All that is needed to find the candidate's script."""
        who = self._in_full(index)
        if not self._has_groups:
            return who
        return f"{who} · {self._group_name(self._standing.groups.of(index))}"
