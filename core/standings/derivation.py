"""Draws a standing's entrants from an earlier standing: by rolling its rows up, or as they are."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg
from core.base.purposes import Purpose
from core.base.roles import Role
from core.formulas import syntax as fx
from core.frames.derived import DerivedFrame
from core.frames.findings import FindingsLog
from core.frames.frame import Frame, Typed
from core.ordering.groups import Divider, Groups, make_groups
from core.rules.model import SIDE
from core.standings.matches import read_matches
from core.standings.plan import Plan
from core.standings.scope import Members, Scope
from core.standings.scoring import Scorer
from core.values.number import NUMBER
from core.values.text import Categories, folded
from core.values.time import TIME


def _link(dividers: list[Divider], count: int) -> tuple[pl.Series, pl.Series]:
    """Each entrant's first member, in order of appearance; and each member's entrant."""
    groups = make_groups(count, dividers)
    codes = groups.every()
    first = codes.is_first_distinct().arg_true()
    return first, arrays.inverse(codes.gather(first)).gather(codes)


def _label_of_roll_up(source: Frame, per: list[str]) -> tuple[str, ...]:
    """A person is called by their name, and anything else by the last of `per`."""
    people = [name for name in source.columns_for(Purpose.NAME) if name in per]
    if people and set(source.label_columns) <= set(people):
        return source.label_columns
    return ((people or per)[-1],)


class _Deriver:
    def __init__(self, source: Scope, plan: Plan, log: FindingsLog, cache: Cache) -> None:
        assert plan.rules.derivation
        self._source, self._plan, self._derivation = source, plan, plan.rules.derivation
        self._log, self._cache = log, cache

    def _mark(self, name: str, rows: pl.Series, describe: Callable[[int], Message]) -> None:
        frame = self._source.frame
        if len(rows):
            self._log.mark(
                frame, name, arrays.flags(False, len(frame)).scatter(rows, True), describe
            )

    def _rows(self) -> pl.Series:
        source, where = self._source, self._derivation.where
        assert source.ranked is not None
        if where is None:
            return source.ranked.arg_true()
        plan = replace(source.plan, nodes={**source.plan.nodes, where: self._plan.nodes[where]})
        scorer = Scorer(replace(source, plan=plan), self._log, self._cache)
        meets = scorer.test(where, source.ranked, "where")
        return (source.ranked & meets).arg_true()

    def _dividers(self, rows: pl.Series) -> list[Divider]:
        """What `per` names, for these members."""
        found = []
        for formula in self._derivation.per:
            divider = self._source.divider(self._plan.nodes[formula], self._cache)
            codes = divider.codes.gather(rows)
            self._mark(divider.key[1], rows.filter(codes.is_null()), partial(self._blank, divider))
            found.append(replace(divider, codes=codes))
        return found

    def _blank(self, divider: Divider, row: int) -> Message:
        if divider.key[0] is Role.CELL:
            return msg(
                "the cell is empty, but “{name}” has an entrant for each of its values. "
                "Fill it in.",
                name=self._plan.rules.name,
            )
        return msg(
            "this score is blank, but “{name}” has an entrant for each of its values. Fill in what "
            "it is worked out from.",
            name=self._plan.rules.name,
        )

    def _check_kept(self, rows: pl.Series, leaders: pl.Series) -> None:
        """`leaders` has the first member of each member's entrant."""

        def describe(divider: Divider, row: int) -> Message:
            pair = pl.Series([row, leaders[rows.index_of(row) or 0]], dtype=pl.UInt32)
            value, other = (excerpt(text or "") for text in divider.text(pair))
            return msg(
                "“{value}” differs from “{other}” in {place}, but “{name}” keeps one value for "
                "both. Correct one, or take the column out of “keep”.",
                value=value,
                other=other,
                place=str(self._source.frame.place(pair[1], "")).removesuffix(": "),
                name=self._plan.rules.name,
            )

        for formula in self._derivation.keep:
            divider = self._source.divider(self._plan.nodes[formula], self._cache)
            differs = divider.codes.gather(rows).ne_missing(divider.codes.gather(leaders))
            self._mark(divider.key[1], rows.filter(differs), partial(describe, divider))

    def _typed(self, ref: fx.Ref, first: pl.Series) -> Typed | None:
        source = self._source
        if isinstance(ref, fx.ScoreRef):
            kind = TIME if source.score_named(ref.name).is_time else NUMBER
            return (
                Typed(kind, source.scores[ref.name].gather(first))
                if ref.name in source.scores
                else None
            )
        if not (ref.of_members and (typed := source.frame.typed.get(ref.name))):
            return None
        local = None if typed.local is None else typed.local.gather(first)
        return replace(typed, value=source.columns[ref.name].gather(first), state=None, local=local)

    def _frame(self, first: pl.Series, sides: pl.Series | None) -> DerivedFrame:
        source, carried, columns = self._source, self._plan.carried, {}
        for name, ref in carried.items():
            if isinstance(ref, fx.ScoreRef):
                columns[name] = source.score_text(source.score_named(name), first)
            elif sides is not None and not ref.of_members:
                columns[name] = sides
            else:
                columns[name] = source.frame.columns[name].gather(first)
        refs = [self._plan.nodes[formula] for formula in self._derivation.per]
        named_by = [ref.name for ref in refs if isinstance(ref, fx.Ref)]
        named_by += [] if sides is None else [SIDE]
        ids = source.frame.ids.gather(first)
        label = source.frame.label_columns
        key = source.frame.key
        if named_by:
            parts = [folded(columns[name].cast(pl.String)) for name in named_by]
            ids = pl.select(pl.concat_str(parts, separator="\x1f")).to_series()
            label = (SIDE,) if sides is not None else _label_of_roll_up(source.frame, named_by)
            key = key if key in named_by else None
        return DerivedFrame(
            name=self._plan.rules.name,
            ids=ids,
            columns=columns,
            typed={
                name: typed for name, ref in carried.items() if (typed := self._typed(ref, first))
            },
            texts=source.frame.texts,
            aliases={
                alias: name for alias, name in source.frame.aliases.items() if name in columns
            },
            key=key,
            wanted_label=self._plan.rules.label or label,
            source=source.frame,
            first=first,
            named_by=tuple(named_by),
        )

    def derive(self) -> tuple[DerivedFrame, Members]:
        rows = self._rows()
        if not self._derivation.is_roll_up:
            return self._frame(rows, None), Members(self._source, rows, arrays.indices(len(rows)))
        matches = None
        if self._derivation.sides:
            matches = read_matches(self._source, self._plan, rows, self._log, self._cache)
            rows = matches.rows
        dividers = self._dividers(rows)
        if matches:
            codes = Categories.of(matches.sides).codes
            dividers.append(Divider((Role.CELL, SIDE), codes, matches.sides.gather))
        first, owners = _link(dividers, len(rows))
        if self._derivation.keep:
            self._check_kept(rows, rows.gather(first).gather(owners))
        frame = self._frame(rows.gather(first), matches.sides.gather(first) if matches else None)
        members = (
            matches.members(self._source, owners)
            if matches
            else Members(self._source, rows, owners)
        )
        return frame, members


def derived_scope(source: Scope, plan: Plan, log: FindingsLog, cache: Cache) -> Scope:
    """A standing's entrants, with nothing worked out yet but the scores that they bring along."""
    frame, members = _Deriver(source, plan, log, cache).derive()
    carried = [score.name for score in plan.rules.scores if score.is_carried]
    return Scope(
        frame=frame,
        all_rules=source.all_rules,
        plan=plan,
        groups=Groups(len(frame)),
        present=arrays.flags(True, len(frame)),
        derived_from=members,
        scores={n: source.scores[n].gather(frame.first) for n in carried if n in source.scores},
        text_scores={
            n: source.text_scores[n].gather(frame.first) for n in carried if n in source.text_scores
        },
    )
