"""Reads rows as matches, each of which is a member of both its sides."""

import re
from dataclasses import dataclass
from fractions import Fraction

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, msg
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.frames.findings import FindingsLog
from core.standings.plan import Plan
from core.standings.scope import Members, Scope
from core.values.text import folded, folded_few, positions

_GOALS = r"[0-9]{1,9}(?:[.,][0-9]{1,3})?|(?:[0-9]{1,9} ?)?½|(?:[0-9]{1,9} )?1/2"
_RESULT = re.compile(rf"({_GOALS})\s*[-–—−:]\s*({_GOALS})")
_UNIT = 1_000


@dataclass(frozen=True, eq=False)
class Matches:
    """Two entries for each row, one after the other: the first side's, and the second's."""

    rows: pl.Series
    sides: pl.Series
    is_played: pl.Series
    goals: Ratio | None

    def members(self, source: Scope, owners: pl.Series) -> Members:
        other = arrays.indices(len(owners)) ^ 1
        conceded = None if self.goals is None else self.goals.gather(other)
        everyone = Members(source, self.rows, owners, self.goals, conceded, owners.gather(other))
        return everyone.at(self.is_played.arg_true())


def _thousandths(text: str) -> int:
    if text.endswith(("½", "1/2")):
        return int(text.removesuffix("½").removesuffix("1/2").strip() or 0) * _UNIT + _UNIT // 2
    return int(Fraction(text.replace(",", ".")) * _UNIT)


def _split_results(text: pl.Series) -> list[Ratio]:
    """Each side's goals; blank where the text is no result."""
    distinct = text.unique().drop_nulls()
    found, index = [_RESULT.fullmatch(one) for one in distinct], positions(text, distinct)
    return [
        Ratio(Ints.of([one and _thousandths(one[side]) for one in found]), whole(_UNIT)).gather(
            index
        )
        for side in (1, 2)
    ]


def _name(node: fx.Node) -> str:
    assert isinstance(node, fx.Ref)
    return node.name


def _numbers(source: Scope, node: fx.Node) -> Ratio:
    return (source.scores if isinstance(node, fx.ScoreRef) else source.columns)[_name(node)]


def read_matches(
    source: Scope, plan: Plan, rows: pl.Series, log: FindingsLog, cache: Cache
) -> Matches:
    drawing, frame = plan.rules.drawing, source.frame
    assert drawing

    def mark(node: fx.Node, mask: pl.Series, text: Message) -> None:
        if mask.any():
            faulty = arrays.flags(False, len(frame)).scatter(rows.filter(mask), True)
            log.mark(frame, _name(node), faulty, lambda _: text)

    results, goals = [plan.nodes[formula] for formula in drawing.scored], []
    is_played = arrays.flags(True, len(rows))
    if len(results) == 1:
        text = source.divider(results[0], cache).text(rows)
        blanks = folded(pl.Series(["", "-", "–", *source.all_rules.blank_marks]))
        is_played, goals = (
            ~folded_few(text.fill_null("")).is_in(blanks.implode()),
            _split_results(text),
        )
        wrong = msg(
            "this is not a whole result. Write it as 2-1 or ½-½, or leave it empty if the match "
            "is not yet played."
        )
        mark(results[0], is_played & goals[0].is_blank(), wrong)
    elif results:
        goals = [_numbers(source, node).gather(rows) for node in results]
        is_played = ~(goals[0].is_blank() & goals[1].is_blank())
        half = msg(
            "this is half a result. Fill in both sides' scores, or neither if the match is not "
            "yet played."
        )
        for node, own in zip(results, goals, strict=True):
            mark(node, is_played & own.is_blank(), half)
    refs = [plan.nodes[formula] for formula in drawing.sides]
    home, away = (source.divider(ref, cache).text(rows) for ref in refs)
    for ref, names in zip(refs, (home, away), strict=True):
        mark(ref, names.is_null(), msg("the cell is empty, but a match needs both its sides."))
    is_own = (folded_few(home) == folded_few(away)).fill_null(False)
    mark(refs[1], is_own, msg("a side cannot play against itself. Correct one of the two."))
    entries = arrays.indices(2 * len(rows))
    places, both = entries // 2, entries // 2 + (entries & 1) * len(rows)
    return Matches(
        rows.gather(places),
        arrays.join([home, away]).gather(both),
        is_played.gather(places),
        Ratio.concat(goals).gather(both) if goals else None,
    )
