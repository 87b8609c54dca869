"""Asks about times in the first sort key that can hardly be meant as they are read."""

import operator
import re
from collections.abc import Iterator, Sequence
from functools import partial

import polars as pl

from core.base import arrays
from core.base.answers import Accept, Answer, SetCells, Show, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import NAMED, Doubt, Suspicion, quoted
from core.base.messages import excerpt, msg, some
from core.base.problems import ProblemLog
from core.exact.ratio import ZERO, Ratio
from core.exact.several import Grouped
from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.frames.roster import Roster
from core.standings.scope import Scope
from core.standings.standing import Standing
from core.values.time import TIME, clock_text

_FAR = 20
"""A time this many times its group's median, or that share of it, is in doubt.

Hours that are read as minutes are 60 times off. A lower figure would ask about slow finishers."""
_MINOR = 5
"""A column this many times shorter than another holds penalties or changeovers, which vary."""

Term = tuple[Scope, fx.Ref]
"""A column or a score, with the standing that has it."""


def check_times(standing: Standing, log: ProblemLog) -> None:
    if not standing.rules.order:
        return
    terms = _terms(standing, standing.plan.nodes[standing.rules.order[0].formula])
    columns: dict[str, Scope] = {}
    negative_ids: list[object] = []
    for scope, ref in terms:
        if isinstance(ref, fx.ScoreRef):
            negative_ids += _check_sign(scope, ref.name, log)
        elif ref.name in scope.frame.typed and scope.frame.typed[ref.name].type is TIME:
            columns[ref.name] = scope
    for name in _main_columns(columns):
        _check_lengths(columns[name], name, negative_ids, log)


def _added(node: fx.Node) -> Sequence[fx.Node]:
    """The operands that a node's value grows with."""
    if isinstance(node, fx.Chain):
        if not node.is_arithmetic:
            return []
        return [operand for sign, operand in node.signed_operands() if sign in "+*"]
    function = function_of(node)
    if function and function.outcomes:
        return function.outcomes(node.children)
    if fx.is_call_of(node, "abs", "-", "count", "members"):
        return []
    return node.children


def _terms(standing: Scope, key: fx.Node) -> Iterator[Term]:
    """The columns and scores that a sort key adds up, each once."""
    seen = set()
    stack = [(standing, key)]
    while stack:
        scope, node = stack.pop()
        if not isinstance(node, fx.Ref):
            stack += [(scope, operand) for operand in _added(node)]
            continue
        if node.of_members and scope.derived_from:
            scope = scope.derived_from.source
        if (scope, type(node), node.name) in seen:
            continue
        seen.add((scope, type(node), node.name))
        yield scope, node
        if isinstance(node, fx.ScoreRef):
            score = scope.score_named(node.name)
            formula = score.rank_by[0].formula if score.rank_by else score.formula
            if formula:
                stack.append((scope, scope.plan.nodes[formula]))


def _ranked(scope: Scope) -> pl.Series:
    return scope.present if scope.ranked is None else scope.ranked


def _check_sign(scope: Scope, name: str, log: ProblemLog) -> list[object]:
    """Returns the ids of those whose score is a negative time."""
    if not scope.score_named(name).is_time or name not in scope.scores:
        return []
    rows = (scope.scores[name].compare(operator.lt, ZERO) & _ranked(scope)).arg_true()
    ids = scope.frame.ids.gather(rows).to_list()
    if ids:
        subjects = [f"negative time:{entrant}" for entrant in ids]
        describe = partial(_negative_doubt, scope, name, rows)
        log.suspicions.append(Suspicion(DoubtKind.SCALE, subjects, describe))
    return ids


def _negative_doubt(scope: Scope, name: str, rows: pl.Series, open_ones: Sequence[int]) -> Doubt:
    frame = scope.frame
    rows = rows.gather(list(open_ones))
    first = rows[0]
    question = msg(
        "“{name}” is a negative time for {who}: {times}. Is that right?",
        name=excerpt(name),
        who=some([frame.label(index) for index in rows.head(NAMED)], len(rows)),
        times=quoted(scope.score_text(scope.score_named(name), rows.head(NAMED)), len(rows)),
    )
    columns = sorted(scope.plan.columns_behind(fx.ScoreRef(0, 0, name)))
    return Doubt(
        question,
        frame.place(first, name),
        frame.ref(first),
        advice=msg("Correct the cells. After midnight, write 00:20:00 as 24:20:00."),
        answers=(
            answer(msg("Show the cell"), Show(frame.ref(first), columns[0] if columns else "")),
            answer(msg("Keep as written"), Accept()),
        ),
    )


def _times(scope: Scope, name: str) -> Ratio:
    """The ranked entrants' times, other than zero."""
    times = scope.frame.typed[name].value
    return times.only(times.compare(operator.gt, ZERO) & _ranked(scope))


def _main_columns(columns: dict[str, Scope]) -> list[str]:
    """The columns of times, without those of penalties or changeovers."""
    if len(columns) < 2:
        return list(columns)
    medians = {}
    for name, scope in columns.items():
        everyone = arrays.repeat(0, len(scope.frame), pl.UInt32)
        medians[name] = Grouped(_times(scope, name), everyone, 1).median()[0] or 0
    return [name for name in columns if _MINOR * medians[name] >= max(medians.values())]


def _are_far(times: Ratio, medians: Ratio) -> pl.Series:
    far = Ratio.constant(_FAR)
    return times.compare(operator.ge, medians * far) | medians.compare(operator.ge, times * far)


def _check_lengths(scope: Scope, name: str, asked_ids: list[object], log: ProblemLog) -> None:
    """Asks about times far from their group's median. `asked_ids` have a doubt already."""
    frame = scope.frame
    groups = scope.groups
    times = _times(scope, name)
    shortest, longest = times.num.extremes
    if not isinstance(frame, Roster) or longest < _FAR * shortest:
        return
    medians = groups.spread(Grouped(times, groups.every(), len(groups)).median(), None)
    medians = medians.stretched(len(frame))
    rows = _are_far(times, medians).arg_true()
    rows = rows.filter(frame.text(name, rows).str.contains(":"))
    is_asked = frame.ids.gather(rows).cast(pl.String).is_in(list(map(str, asked_ids)))
    rows = rows.filter(~is_asked)
    if len(rows):
        column = frame.column_ids(name)[0]
        cells = zip(frame.ids.gather(rows), frame.text(name, rows), strict=True)
        subjects = [f"far time:{column}:{entrant}:{text}" for entrant, text in cells]
        describe = partial(_far_doubt, frame, name, rows, medians)
        log.suspicions.append(Suspicion(DoubtKind.SCALE, subjects, describe))


def _far_doubt(
    roster: Roster, name: str, rows: pl.Series, medians: Ratio, open_ones: Sequence[int]
) -> Doubt:
    rows = rows.gather(list(open_ones))
    first = rows[0]
    question = msg(
        "In “{column}”, {times} ({who}) is far from the usual time of {median}. Is it right?",
        column=excerpt(name),
        median=clock_text(medians.gather(rows.head(1)), 0)[0],
        times=quoted(roster.text(name, rows.head(NAMED)), len(rows)),
        who=some([roster.label(index) for index in rows.head(NAMED)], len(rows)),
    )
    return Doubt(
        question,
        roster.place(first, name),
        roster.ref(first),
        advice=msg("1:05 is read as minutes and seconds. Write hours as 1:05:00."),
        answers=(
            *_as_hours(roster, name, rows, medians),
            answer(msg("Show the cell"), Show(roster.ref(first), name)),
            answer(msg("Keep as written"), Accept()),
        ),
    )


def _as_hours(roster: Roster, name: str, rows: pl.Series, medians: Ratio) -> list[Answer]:
    """The answer that 1:05 is 1:05:00, if that brings all these times in line."""
    texts = roster.text(name, rows).to_list()
    longer = roster.typed[name].value.gather(rows) * Ratio.constant(60)
    if _are_far(longer, medians.gather(rows)).any():
        return []
    if not all(re.fullmatch(r"\d+:\d\d", text) for text in texts):
        return []
    cells = zip(roster.ids.gather(rows), texts, strict=True)
    retyped = {(entrant, name): f"{text}:00" for entrant, text in cells}
    return [answer(msg("Hours and minutes"), SetCells(retyped))]
