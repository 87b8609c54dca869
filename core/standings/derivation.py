"""Draws a standing's entrants from an earlier standing: by rolling its rows up, or as they are."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import polars as pl

from core.allocation.decliner import Decliner
from core.base import arrays
from core.base.cache import Cache
from core.base.entrants import BETWEEN_VALUES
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
from core.standings.standing import Standing
from core.values.number import NUMBER
from core.values.text import Categories, folded
from core.values.time import TIME


def _link(dividers: list[Divider], count: int) -> tuple[pl.Series, pl.Series]:
    """Where each entrant first comes among the members, ascending; and each member's entrant."""
    codes = make_groups(count, dividers).every()
    starts = codes.is_first_distinct().arg_true()
    return starts, arrays.inverse(codes.gather(starts)).gather(codes)


def _label_of_roll_up(source: Frame, per: list[str]) -> tuple[str, ...]:
    """A person is called by their name, and anything else by the last of `per`."""
    people = [name for name in source.columns_for(Purpose.NAME) if name in per]
    if people and set(source.label_columns) <= set(people):
        return source.label_columns
    return ((people or per)[-1],)


def carried_column(source: Scope, name: str, first: pl.Series) -> Typed:
    """A column of numbers or dates as the source reads it, at each entrant's first member."""
    typed = source.frame.typed[name]
    local = None if typed.local is None else typed.local.gather(first)
    return replace(typed, value=source.columns[name].gather(first), state=None, local=local)


class _Deriver:
    """Throughout, `rows` are the members, and `first` each entrant's first, as source indices."""

    def __init__(self, source: Standing, plan: Plan, log: FindingsLog, cache: Cache) -> None:
        assert plan.rules.derivation
        self._source = source
        self._plan = plan
        self._derivation = plan.rules.derivation
        self._log = log
        self._cache = cache
        self.newcomers: pl.Series | None = None
        self.leavers: tuple[Decliner, ...] = ()
        """`derive` fills in these two, which are as in a `Scope`."""

    def _mark(self, name: str, rows: pl.Series, describe: Callable[[int], Message]) -> None:
        frame = self._source.frame
        if len(rows):
            mask = arrays.flags(False, len(frame)).scatter(rows, True)
            self._log.mark(frame, name, mask, describe)

    def _meeting_where(self, source: Standing) -> pl.Series:
        where = self._derivation.where
        if where is None:
            return source.ranked
        plan = replace(source.plan, nodes={**source.plan.nodes, where: self._plan.nodes[where]})
        scorer = Scorer(replace(source, plan=plan), self._log, self._cache)
        return source.ranked & scorer.test(where, source.ranked, "where")

    def _rows(self) -> pl.Series:
        """The source's ranked entrants who meet `where`. Declines change no roll-up's members."""
        source = self._source
        met_before = self._meeting_where(source.before_declines())
        has_declines = source.allocation and source.allocation.decliners
        if self._derivation.is_roll_up or not has_declines or self._log.faults:
            return met_before.arg_true()
        from core.standings.newcomers import entry_after_declines

        meets_now = self._meeting_where(source)
        entry = entry_after_declines(source, met_before, meets_now)
        self.newcomers = entry.newcomers if entry.newcomers.any() else None
        self.leavers = entry.leavers
        return entry.rows

    def _dividers(self, rows: pl.Series) -> list[Divider]:
        """What `per` names, for these members."""
        dividers = []
        for formula in self._derivation.per:
            divider = self._source.divider(self._plan.nodes[formula], self._cache)
            codes = divider.codes.gather(rows)
            _, name = divider.key
            self._mark(name, rows.filter(codes.is_null()), partial(self._blank, divider))
            dividers.append(replace(divider, codes=codes))
        return dividers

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
        """Faults the members who differ in a `keep` from their entrant's first, in `leaders`."""

        def describe(divider: Divider, row: int) -> Message:
            pair = pl.Series([row, leaders[rows.index_of(row) or 0]], dtype=pl.UInt32)
            value, leaders_value = (excerpt(text or "") for text in divider.text(pair))
            return msg(
                "“{value}” differs from “{other}” in {place}, but “{name}” keeps one value for "
                "both. Correct one, or change the rules so that this column is not carried along.",
                value=value,
                other=leaders_value,
                place=str(self._source.frame.place(pair[1], "")).removesuffix(": "),
                name=self._plan.rules.name,
            )

        for formula in self._derivation.keep:
            divider = self._source.divider(self._plan.nodes[formula], self._cache)
            differs = divider.codes.gather(rows).ne_missing(divider.codes.gather(leaders))
            self._mark(divider.key[1], rows.filter(differs), partial(describe, divider))

    def _typed(self, ref: fx.Ref, first: pl.Series) -> Typed | None:
        """The numbers or dates of a carried column or score. None for text."""
        source = self._source
        if isinstance(ref, fx.ScoreRef):
            if ref.name not in source.scores:
                return None
            value_type = TIME if source.score_named(ref.name).is_time else NUMBER
            return Typed(value_type, source.scores[ref.name].gather(first))
        if not ref.of_members or ref.name not in source.frame.typed:
            return None
        return carried_column(source, ref.name, first)

    def _cells(self, ref: fx.Ref, first: pl.Series, sides: pl.Series | None) -> pl.Series:
        source = self._source
        if isinstance(ref, fx.ScoreRef):
            return source.score_text(source.score_named(ref.name), first)
        if sides is not None and not ref.of_members:
            return sides
        return source.frame.columns[ref.name].gather(first)

    def _naming_columns(self) -> list[str]:
        """Those whose values make an entrant. There are none if the members are ranked again."""
        refs = [self._plan.nodes[formula] for formula in self._derivation.per]
        names = [ref.name for ref in refs if isinstance(ref, fx.Ref)]
        if self._derivation.sides:
            names.append(SIDE)
        return names

    def _frame(self, first: pl.Series, sides: pl.Series | None = None) -> DerivedFrame:
        source = self._source.frame
        columns = {}
        typed_columns = {}
        for name, ref in self._plan.carried.items():
            columns[name] = self._cells(ref, first, sides)
            if typed := self._typed(ref, first):
                typed_columns[name] = typed
        named_by = self._naming_columns()
        if named_by:
            parts = [folded(columns[name].cast(pl.String)) for name in named_by]
            ids = pl.select(pl.concat_str(parts, separator=BETWEEN_VALUES)).to_series()
            label = (SIDE,) if sides is not None else _label_of_roll_up(source, named_by)
            key = source.key if source.key in named_by else None
        else:
            ids = source.ids.gather(first)
            label = source.label_columns
            key = source.key
        return DerivedFrame(
            name=self._plan.rules.name,
            ids=ids,
            columns=columns,
            typed=typed_columns,
            texts=source.texts,
            aliases={alias: name for alias, name in source.aliases.items() if name in columns},
            key=key,
            wanted_label=self._plan.rules.label or label,
            source=source,
            first=first,
            named_by=tuple(named_by),
        )

    def _roll_up(self, rows: pl.Series, dividers: list[Divider]) -> tuple[pl.Series, pl.Series]:
        """As `_link`, having checked that each entrant's members agree on what is kept."""
        starts, owners = _link(dividers, len(rows))
        if self._derivation.keep:
            self._check_kept(rows, rows.gather(starts).gather(owners))
        return starts, owners

    def _from_matches(self, rows: pl.Series) -> tuple[DerivedFrame, Members]:
        matches = read_matches(self._source, self._plan, rows, self._log, self._cache)
        sides = matches.sides
        by_side = Divider((Role.CELL, SIDE), Categories.of(sides).codes, sides.gather)
        starts, owners = self._roll_up(matches.rows, [*self._dividers(matches.rows), by_side])
        frame = self._frame(matches.rows.gather(starts), sides.gather(starts))
        return frame, matches.members(self._source, owners)

    def derive(self) -> tuple[DerivedFrame, Members]:
        rows = self._rows()
        if self._derivation.sides:
            return self._from_matches(rows)
        if self._derivation.per:
            starts, owners = self._roll_up(rows, self._dividers(rows))
            return self._frame(rows.gather(starts)), Members(self._source, rows, owners)
        return self._frame(rows), Members(self._source, rows, arrays.indices(len(rows)))


def derived_scope(source: Standing, plan: Plan, log: FindingsLog, cache: Cache) -> Scope:
    """A standing's entrants, with nothing worked out yet but the scores that they bring along."""
    deriver = _Deriver(source, plan, log, cache)
    frame, members = deriver.derive()
    scores = {}
    text_scores = {}
    for name in (score.name for score in plan.rules.scores if score.is_carried):
        if name in source.scores:
            scores[name] = source.scores[name].gather(frame.first)
        if name in source.text_scores:
            text_scores[name] = source.text_scores[name].gather(frame.first)
    return Scope(
        frame=frame,
        all_rules=source.all_rules,
        plan=plan,
        groups=Groups(len(frame)),
        present=arrays.flags(True, len(frame)),
        derived_from=members,
        newcomers=deriver.newcomers,
        leavers=deriver.leavers,
        scores=scores,
        text_scores=text_scores,
    )
