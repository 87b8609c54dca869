"""Tests a condition that is no part of the rules on a finished standing, which it leaves as it is.

The condition may name columns that the rules never read. Those are read now, as the rules would.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import msg
from core.base.problems import fault
from core.formulas import syntax as fx
from core.formulas.checking import Checker
from core.formulas.inference import infer_kinds
from core.frames.derived import DerivedFrame
from core.frames.findings import FindingsLog
from core.frames.reading import CellReader
from core.frames.roster import Roster
from core.rules.model import Formula
from core.rules.parse_formulas import parse_at_stage
from core.standings.derivation import carried_column
from core.standings.planning import binder_of, tested_for_blanks
from core.standings.respelling import with_shown_spellings
from core.standings.scope import Scope
from core.standings.scoring import Scorer
from core.standings.standing import Standing
from core.values.kinds import Kind


def meeting(standing: Standing, condition: str, title: str) -> pl.Series:
    """The indices of the entrants who meet a condition. Its faults are raised under `title`."""
    try:
        return _Trial(standing, title).meeting(condition.strip().removeprefix("=").strip())
    except fx.FormulaError as error:
        raise fault(error.message, title) from None


class _Trial:
    """Takes one condition through the steps that the rules' own formulas have been through."""

    def __init__(self, standing: Standing, title: str) -> None:
        self._standing = standing
        self._title = title
        self._top = standing.with_sources()[-1]
        assert isinstance(self._top.frame, Roster)
        self._roster = self._top.frame
        self._log = FindingsLog()
        self._cache = Cache()
        self._reader = CellReader(self._roster, standing.all_rules, self._log, self._cache)

    def meeting(self, source: str) -> pl.Series:
        standing = self._standing
        root = parse_at_stage(source, fx.Stage.TEAMS)
        binder = binder_of(self._roster, standing.all_rules, standing.name, self._top.plan.kinds)
        bound = binder.bind(root)
        kinds = dict(self._top.plan.kinds)
        infer_kinds(kinds, [(bound, Kind.TRUTH)], self._reader.guess_kind)
        checker = Checker(source, kinds)
        node, kind = checker.check(bound)
        checker.expect(bound, kind, Kind.TRUTH)

        top = self._with_columns_read(kinds, node)
        self._log.raise_faults()
        formula = Formula(source, root, (), Kind.TRUTH)
        plan = with_shown_spellings(replace(standing.plan, nodes={formula: node}), self._roster)
        plan = replace(plan, nodes={**standing.plan.nodes, **plan.nodes})
        scope = replace(_drawn_from(standing, top), plan=plan)
        is_met = Scorer(scope, self._log, self._cache).test(formula, standing.ranked, self._title)
        self._log.raise_faults()
        return arrays.stretch(is_met, len(standing.frame)).arg_true()

    def _with_columns_read(self, kinds: Mapping[str, Kind], node: fx.Node) -> Scope:
        """The roster's standing, with the numbers and dates that only the condition reads."""
        unread = {name: kind for name, kind in kinds.items() if name not in self._top.plan.kinds}
        typed = self._reader.read(unread, unread).typed
        if not typed:
            return self._top
        roster = replace(self._roster, typed={**self._roster.typed, **typed})
        scorer = Scorer(replace(self._top, frame=roster), self._log, self._cache)
        scorer.read_columns()
        self._refuse_blanks(scorer.scope, typed.keys() - tested_for_blanks(node))
        return scorer.scope

    def _refuse_blanks(self, top: Scope, names: Iterable[str]) -> None:
        """As in the rules, a blank that nothing provides for is a fault."""
        blanks = top.blanks_that_mean("error")
        text = msg(
            "the cell is blank, so it is not known whether the condition is met. Fill it in, or "
            "say what is meant with isblank()."
        )
        for name in sorted(blanks.keys() & names):
            self._log.mark(top.frame, name, blanks[name] & self._top.ranked, lambda _: text)


def _drawn_from(scope: Scope, top: Scope) -> Scope:
    """The scope as it would be if `top` had been the roster's standing."""
    members = scope.derived_from
    if members is None:
        return top
    frame = scope.frame
    assert isinstance(frame, DerivedFrame)
    source = _drawn_from(members.source, top)
    typed = dict(frame.typed)
    columns = dict(scope.columns)
    for name, ref in scope.plan.carried.items():
        is_column = isinstance(ref, fx.ColumnRef) and ref.of_members
        if is_column and name in source.frame.typed and name not in typed:
            typed[name] = carried_column(source, name, frame.first)
            columns[name] = typed[name].value
    return replace(
        scope,
        frame=replace(frame, typed=typed),
        columns=columns,
        derived_from=replace(members, source=source),
    )
