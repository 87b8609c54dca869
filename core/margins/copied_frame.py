"""A frame that holds several copies of a roster's candidates, and the scorer that parts them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

import polars as pl

from core.base.messages import Message
from core.base.roles import Role
from core.base.sorting import Key
from core.formulas.syntax import ColumnRef, Node
from core.formulas.value import Value
from core.frames.frame import Frame, Typed
from core.ordering.groups import Divider, Groups, make_groups
from core.rules.model import Formula, Score, SortKey
from core.standings.scoring import Scorer
from core.standings.standing import Standing


class _CopiedColumns(Mapping[str, pl.Series]):
    """A column is copied only when it is asked for, as the rules read few of them as text."""

    def __init__(self, original: Frame, rows: pl.Series, changed: Mapping[str, pl.Series]) -> None:
        self._original = original
        self._rows = rows
        self._copied = dict(changed)

    def __getitem__(self, name: str) -> pl.Series:
        if name not in self._copied:
            self._copied[name] = self._original.columns[name].gather(self._rows)
        return self._copied[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._original.columns)

    def __len__(self) -> int:
        return len(self._original.columns)


class CopiedFrame(Frame, kw_only=True):
    """Each copy of a candidate has that candidate's id, row number and place in a draw."""

    original: Frame
    rows: pl.Series
    """Each row's index in the original."""
    copies: pl.Series
    """The number of the copy that each row is in."""
    text_orders: Mapping[Formula, pl.Series]
    """What the original sorts by for each key that is a text column. Collating again is slow."""

    @staticmethod
    def of(standing: Standing, rows: pl.Series, copies: pl.Series) -> "CopiedFrame":
        original = standing.frame
        return CopiedFrame(
            name=original.name,
            ids=original.ids.gather(rows),
            columns=_CopiedColumns(original, rows, {}),
            typed={name: _copied(typed, rows) for name, typed in original.typed.items()},
            texts=original.texts,
            aliases=original.aliases,
            original=original,
            rows=rows,
            copies=copies,
            text_orders=_text_orders(standing),
        )

    def with_texts(self, changed: Mapping[str, pl.Series]) -> "CopiedFrame":
        return replace(self, columns=_CopiedColumns(self.original, self.rows, changed))

    def origin(self, rows: pl.Series) -> tuple[Frame, pl.Series]:
        return self.original, self.rows.gather(rows)

    def unpadded(self, name: str) -> pl.Series | None:
        text = self.original.unpadded(name)
        return None if text is None else text.gather(self.rows)

    def maximum(self, name: str) -> Fraction | None:
        return self.original.maximum(name)

    def label(self, index: int) -> Message:
        return self.original.label(self.rows[index])

    @property
    def default_seed(self) -> str:
        return self.original.default_seed


def _text_orders(standing: Standing) -> dict[Formula, pl.Series]:
    orders = {}
    for key, entry in zip(standing.rules.order, standing.ranking.entries, strict=True):
        node = standing.plan.nodes[key.formula]
        if isinstance(node, ColumnRef) and node.name not in standing.frame.typed:
            orders[key.formula] = entry[0].values
    return orders


def _copied(typed: Typed, rows: pl.Series) -> Typed:
    return replace(
        typed,
        value=typed.value.gather(rows),
        state=None if typed.state is None else typed.state.gather(rows),
        local=None if typed.local is None else typed.local.gather(rows),
    )


class CopyScorer(Scorer):
    """No group spans two copies, so no figure, rank or team of one copy depends on another."""

    @property
    def _frame(self) -> CopiedFrame:
        assert isinstance(self.scope.frame, CopiedFrame)
        return self.scope.frame

    def score(self, scores: Iterable[Score]) -> None:
        """Those that the copies came with are kept."""
        super().score([score for score in scores if score.name not in self.scope.scores])

    def sort_keys(self, key: SortKey, values: Sequence[Value]) -> list[Key]:
        known = self._frame.text_orders.get(key.formula)
        if known is None:
            return super().sort_keys(key, values)
        return [Key(known.gather(self._frame.rows), key.descending)]

    def make_groups(self, refs: Sequence[Node], counted: pl.Series | None = None) -> Groups:
        frame = self._frame
        groups = super().make_groups(refs, counted)
        parts = [frame.copies] if groups.codes is None else [frame.copies, groups.codes]
        dividers = [Divider((Role.CELL, ""), codes, codes.gather) for codes in parts]
        return replace(groups, codes=make_groups(len(frame), dividers).codes)
