"""Asks where a blank wins something: a seat, or a lower sum."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import polars as pl

from core.base import arrays
from core.base.answers import Accept, SetRule, Show, Step, Withdraw, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import NAMED, Doubt, Suspicion, quoted
from core.base.messages import Message, msg, some
from core.base.names import fold, formula_name, formula_text
from core.base.problems import ProblemLog
from core.formulas import syntax as fx
from core.frames.derived import DerivedFrame
from core.rules.model import SortKey
from core.standings.scope import Scope
from core.standings.standing import Standing
from core.values.text import folded

_MOST_IN_A_RULE = 100
"""More entrants than these are not listed by name in `ranked`."""

Winners = Mapping[SortKey, pl.Series]
"""For each sort key, those who win something by a blank in it."""
Question = Callable[[object, object], Message]
"""Given the entrants, and the sort keys."""


def ask_about_seats(standing: Standing, winners: Winners, log: ProblemLog) -> None:
    _ask(standing, "seat", winners, _seat_question, log)


def ask_about_sums(standing: Standing, winners: Winners, log: ProblemLog) -> None:
    _ask(standing, "short sum", winners, _sum_question, log)


def _seat_question(who: object, keys: object) -> Message:
    return msg(
        "A seat could go to {who}, with no result in {keys}. Should they be ranked?",
        who=who,
        keys=keys,
    )


def _sum_question(who: object, keys: object) -> Message:
    return msg(
        "For {who}, results are missing from {keys}, which makes the total look better. "
        "Should they be ranked?",
        who=who,
        keys=keys,
    )


def _blank_counts(standing: Standing, winners: Winners, rows: pl.Series) -> pl.Series:
    """How many blanks each has. It is part of the subject, so that a later blank is asked about."""
    plan = standing.plan
    names = {name for key in winners for name in plan.columns_behind(plan.nodes[key.formula])}
    counts = arrays.repeat(0, len(rows), pl.UInt32)
    for name in names & standing.columns.keys():
        counts += standing.columns[name].gather(rows).is_blank().cast(pl.UInt32)
    return counts


def _ask(
    standing: Standing, cause: str, winners: Winners, question: Question, log: ProblemLog
) -> None:
    rows = arrays.join(mask.arg_true() for mask in winners.values()).unique().sort()
    where = ".".join(map(str, standing.rules.path))
    counts = _blank_counts(standing, winners, rows)
    entrants = zip(standing.frame.ids.gather(rows), counts, strict=True)
    subjects = [f"{cause}:{where}:{entrant}:{count}" for entrant, count in entrants]
    describe = partial(_doubt, standing, winners, question, rows)
    log.suspicions.append(Suspicion(DoubtKind.BLANK, subjects, describe))


def _doubt(
    standing: Standing,
    winners: Winners,
    question: Question,
    rows: pl.Series,
    open_ones: Sequence[int],
) -> Doubt:
    frame = standing.frame
    rows = rows.gather(list(open_ones))
    keys = [key for key, mask in winners.items() if mask.gather(rows).any()]
    titles = list(dict.fromkeys(_title(standing, key) for key in keys))
    who = some([frame.label(index) for index in rows.head(NAMED)], len(rows))
    first = rows[0]
    show = _blank_cell(standing, first, next(key for key in keys if winners[key][first]))
    answers = [answer(msg("Show the cell") if show.column else msg("Show the row"), show)]
    if step := _unranking(standing, rows):
        title = msg("Withdraw them") if isinstance(step, Withdraw) else msg("Do not rank them")
        answers.insert(0, answer(title, step))
    return Doubt(
        question(who, quoted(titles, len(titles))),
        frame.place(first, "" if standing.derived_from else show.column),
        frame.ref(first),
        advice=msg(
            "Give the mark a value under [words], or leave them out with “ranked”, or with "
            'means = "unranked" under [blanks].'
        ),
        answers=(*answers, answer(msg("Rank them anyway"), Accept())),
    )


def _title(standing: Standing, key: SortKey) -> str:
    node = standing.plan.nodes[key.formula]
    return node.name if isinstance(node, fx.Ref) else key.formula.source


def _blank_cell(standing: Standing, index: int, key: SortKey) -> Show:
    """The roster's first blank cell behind an entrant's sort key, or else the entrant."""
    scope: Scope = standing
    rows = pl.Series([index], dtype=pl.UInt32)
    nodes = scope.plan.nodes_behind(scope.plan.nodes[key.formula])
    while members := scope.derived_from:
        rows = members.of(rows).rows
        scope = members.source
        refs = (ref for node in nodes for ref in fx.walk(node) if isinstance(ref, fx.Ref))
        for score in scope.plan.scores_behind([ref.name for ref in refs]):
            nodes += scope.plan.nodes_of(score)
    frame = scope.frame
    read = {name for node in nodes for name in fx.roster_columns_in(node)}
    for name in frame.columns:
        if name not in read:
            continue
        if name in scope.columns:
            is_blank = scope.columns[name].gather(rows).is_blank()
        else:
            is_blank = frame.columns[name].gather(rows).is_null()
        if is_blank.any():
            return Show(frame.ref(rows.filter(is_blank)[0]), name)
    return Show(standing.frame.ref(index))


def _unranking(standing: Standing, rows: pl.Series) -> Step | None:
    """The step that takes just these out: withdrawing candidates, or naming clubs in `ranked`."""
    frame = standing.frame
    rules = standing.rules
    if not isinstance(frame, DerivedFrame):
        return Withdraw(tuple(frame.ids.gather(rows)))
    columns = _naming_columns(standing, frame, rows)
    if not columns or len(rows) > _MOST_IN_A_RULE:
        return None
    conditions = [f"({rules.ranked.source})"] if rules.ranked else []
    for index in rows:
        cells = (
            f"{formula_name(name)} = {formula_text(frame.cell(index, name))}" for name in columns
        )
        conditions.append(f"not ({' and '.join(cells)})")
    return SetRule((*rules.path, "ranked"), " and ".join(conditions))


def _naming_columns(standing: Standing, frame: DerivedFrame, rows: pl.Series) -> Sequence[str]:
    """The columns by whose text a condition can tell these entrants from all others, if any."""
    columns = frame.named_by
    if not columns:
        columns = (frame.key,) if frame.key else frame.label_columns
    scores = {fold(score.name) for score in standing.rules.scores}
    if not columns or any(fold(name) in scores for name in columns):
        return ()
    for name in frame.typed.keys() & set(columns):
        if not frame.text(name, rows).str.contains("^[0-9]+$").all():
            return ()
    texts = pl.DataFrame({name: folded(frame.text(name)) for name in columns})
    return () if texts.is_duplicated().gather(rows).any() else columns
