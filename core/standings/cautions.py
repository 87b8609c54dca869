"""Warns of what blanks did to a ranking, and of totals in the file that the rules contradict.

A blank that wins something is asked about instead. Most rosters have none, so `blank_doubts` is
loaded only when it is needed.
"""

import operator
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem, ProblemLog
from core.exact.digits import short_text
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.formulas.value import is_blank
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.rules.model import DEFAULT_DECIMALS, SortKey
from core.standings.scope import ShortSum
from core.standings.standing import Standing
from core.standings.surprises import is_counted_text


def warn_of_blanks(standing: Standing, short_sums: Sequence[ShortSum], log: FindingsLog) -> None:
    _warn_of_unranked(standing, log)
    _check_first_key(standing, log)
    _warn_of_empty_tie_breaks(standing, log)
    if short_sums or standing.derived_from:
        _check_sums(standing, short_sums, log)


def _about(standing: Standing, column: str, what: Message, index: int) -> Problem:
    frame = standing.frame
    text = msg("{who}: {what}", who=frame.label(index), what=what)
    return Problem(text, frame.place(index, column), frame.ref(index))


def _warn_of_unranked(standing: Standing, log: ProblemLog) -> None:
    """A declared mark takes someone out on purpose, but a cell may be empty by an oversight."""
    assert standing.entered is not None
    blanks = standing.blanks_that_mean("unranked")
    columns = standing.frame.columns
    unexplained = standing.entered
    for name, mask in blanks.items():
        unexplained = unexplained & ~(mask & columns[name].is_not_null())
    text = msg("the cell is empty, so they are not ranked.")
    for name, mask in blanks.items():
        log.warn_each(arrays.true_rows(mask & unexplained), partial(_about, standing, name, text))
        unexplained = unexplained & ~mask


def _first_key_is_blank(standing: Standing) -> pl.Series:
    if not standing.compared or not standing.compared[0].values:
        return arrays.flags(False, len(standing.frame))
    first = standing.compared[0]
    if first.levels is not None:  # a head-to-head is blank wherever it does not apply
        return arrays.flags(False, len(standing.frame))
    return is_blank(first.values[0]) & standing.ranked


def _check_first_key(standing: Standing, log: ProblemLog) -> None:
    """Someone with a blank there is asked about if they win a seat, and else only named."""
    blanks = _first_key_is_blank(standing)
    winners = {} if is_counted_text(standing) else _seated_with_a_blank(standing, blanks)
    if winners:
        from core.standings.blank_doubts import ask_about_seats

        ask_about_seats(standing, winners, log)
    for mask in winners.values():
        blanks = blanks & ~mask
    if blanks.any():
        key = excerpt(standing.rules.order[0].formula.source)
        text = msg("“{key}” is blank, so they are ranked last.", key=key)
        log.warn_each(arrays.true_rows(blanks), partial(_about, standing, "", text))


def _seated_with_a_blank(standing: Standing, blanks: pl.Series) -> dict[SortKey, pl.Series]:
    """For each team's first sort key: those who get or contend for a seat with a blank in it."""
    rules = standing.rules
    allocation = standing.allocation
    if allocation is None or rules.way.is_drawn:
        return {}
    winners: dict[SortKey, pl.Series] = {}
    for number, team in enumerate(rules.teams):
        is_blank_here = _blank_in_own_order(standing, number) if team.order else blanks
        if not is_blank_here.any():
            continue
        is_seated = allocation.seat.eq_missing(number)
        for tie in allocation.undecided:
            if tie.team == number:
                is_seated = is_seated.scatter(tie.contenders, True)
        mask = is_seated & is_blank_here
        if mask.any():
            key = (team.order or rules.order)[0]
            winners[key] = winners[key] | mask if key in winners else mask
    return winners


def _blank_in_own_order(standing: Standing, team: int) -> pl.Series:
    assert standing.allocation
    values = standing.allocation.first_key_values(team)
    return is_blank(values[0]) if values else arrays.flags(False, len(standing.frame))


def _warn_of_empty_tie_breaks(standing: Standing, log: ProblemLog) -> None:
    frame = standing.frame
    rules = standing.all_rules
    if (rules.empty_means or rules.blank_means) == "skip":
        return
    text = msg("the cell is empty, so the candidate sorts last on it.")
    for key in standing.rules.order[1:]:
        node = standing.plan.nodes[key.formula]
        if isinstance(node, fx.ColumnRef) and node.name not in frame.typed:
            rows = arrays.true_rows(frame.columns[node.name].is_null() & standing.ranked)
            log.warn_each(rows, partial(frame.problem, name=node.name, message=text))


def _check_sums(standing: Standing, short_sums: Sequence[ShortSum], log: ProblemLog) -> None:
    """A short sum is asked about where the lowest wins. Any other short `sum_lowest` is named."""
    from core.standings.short_sums import short_entrants

    winners = {} if is_counted_text(standing) else short_entrants(standing, short_sums)
    if winners:
        from core.standings.blank_doubts import ask_about_sums

        ask_about_sums(standing, winners, log)
    is_short = arrays.flags(False, len(standing.frame))
    for short_sum in short_sums:
        if short_sum.call.function == "sum_lowest":
            is_short = is_short.scatter(short_sum.rows, True)
    for mask in winners.values():
        is_short = is_short & ~mask
    text = msg("sum_lowest() has fewer values than it should add.")
    rows = arrays.true_rows(is_short & standing.ranked)
    log.warn_each(rows, partial(_about, standing, "", text))


def check_given_figures(standing: Standing, frame: Frame, log: ProblemLog) -> None:
    """Warn where a column of a score's name disagrees with the score.

    `frame` has the standing's entrants, and may have columns that the standing leaves out.
    """
    for score in standing.rules.scores:
        name = frame.find(score.name)
        if not name or score.name not in standing.scores:
            continue
        given = frame.lenient_numbers(name)
        places = DEFAULT_DECIMALS if score.is_exact else score.places
        slack = _rounding_slack(given.places, places, len(frame))
        differs = abs(given.value - standing.scores[score.name]).compare(operator.gt, slack)
        differing = partial(_differing, frame, name, standing.scores[score.name])
        log.warn_each(arrays.true_rows(differs), differing)


def _rounding_slack(cell_decimals: pl.Series | None, score_decimals: int, count: int) -> Ratio:
    """Half a unit of the last decimal that both a cell and the score have."""
    if cell_decimals is None:
        cell_decimals = arrays.repeat(0, count, pl.Int8)
    shared = cell_decimals.fill_null(0).clip(0, score_decimals).cast(pl.Int64)
    return Ratio(whole(1).stretched(count), Ints(2 * 10**shared))


def _differing(frame: Frame, name: str, score: Ratio, index: int) -> Problem:
    text = msg(
        "the file says {given}, but the rules give {score}, which is used.",
        given=excerpt(frame.cell(index, name)),
        score=short_text(score[index] or Fraction(0)),
    )
    return frame.problem(index, name, text)
