"""Warns of results that the rules give, but that their author may not expect."""

import operator
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem, ProblemLog
from core.exact.digits import fraction_text
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.frames.findings import FindingsLog
from core.frames.text_columns import check_order_of_text
from core.standings.rows import Failure
from core.standings.scoring import is_blank
from core.standings.standing import Standing


def _allowed(standing: Standing, title: str, why: Message, index: int) -> Problem:
    frame = standing.frame
    text = msg("{who}: {what}", who=frame.label(index), what=why)
    return Problem(text, frame.place(index, title), frame.ref(index))


def _is_declared_text(standing: Standing, name: str) -> bool:
    declared = (column for column in standing.all_rules.columns if column.type == "text")
    return any(standing.frame.find(column.name) == name for column in declared)


def warn_of_blanks(
    standing: Standing, cautions: Sequence[tuple[str, Failure]], log: FindingsLog
) -> None:
    frame, ranked = standing.frame, standing.ranked
    for at, key in enumerate(standing.rules.order):
        node, compared = standing.plan.nodes[key.formula], standing.compared[at]
        is_text = isinstance(node, fx.ColumnRef) and node.name not in frame.typed
        if is_text and not _is_declared_text(standing, fx.columns_in(node)[0]):
            check_order_of_text(frame, fx.columns_in(node)[0], log)
        if is_text and standing.all_rules.blank_means != "skip":
            text = msg("the cell is empty, so the candidate sorts last on it.")
            rows = arrays.true_rows(is_blank(compared.values[0]) & ranked)
            name = fx.columns_in(node)[0]
            log.warn_each(rows, partial(frame.problem, name=name, message=text))
        elif at == 0 and compared.values and compared.levels is None:
            why = msg("“{key}” is blank, so they are ranked last.", key=excerpt(key.formula.source))
            rows = arrays.true_rows(is_blank(compared.values[0]) & ranked)
            log.warn_each(rows, partial(_allowed, standing, "", why))
    seen = arrays.flags(False, len(frame))
    for title, (found, why) in cautions:
        mask = arrays.flags(False, len(frame)).scatter(found, True) & ranked & ~seen
        text = msg("{why}, which makes the total look better.", why=why)
        log.warn_each(arrays.true_rows(mask), partial(_allowed, standing, title, text))
        seen = seen | mask


def check_given_figures(standing: Standing, log: ProblemLog) -> None:
    """Warn where a roster's column of a score's name disagrees with the score."""
    frame, count = standing.frame, len(standing.frame)
    for score in standing.rules.scores:
        if not (name := frame.find(score.name)) or score.name not in standing.scores:
            continue
        given = frame.lenient_numbers(name)
        places = arrays.repeat(0, count, pl.Int8) if given.places is None else given.places
        coarser = places.fill_null(0).clip(0, score.places).cast(pl.Int64)
        slack = Ratio(whole(1).stretched(count), Ints(2 * 10**coarser))
        differs = abs(given.value - standing.scores[score.name]).compare(operator.gt, slack)
        log.warn_each(arrays.true_rows(differs), partial(_differing, standing, score.name, name))


def _differing(standing: Standing, score: str, name: str, index: int) -> Problem:
    text = msg(
        "the file says {given}, but the rules give {score}, which is used.",
        given=excerpt(standing.frame.cell(index, name)),
        score=fraction_text(standing.scores[score][index] or Fraction(0)),
    )
    return standing.frame.problem(index, name, text)
