"""Reads each candidate's choices: a row of team numbers, best first, and then `NOBODY`."""

from functools import partial

import numpy as np
import polars as pl

from core.allocation.lists import items_in
from core.allocation.model import Contest
from core.allocation.solving import Numbers
from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem, suggestion
from core.base.progress import checkpoint
from core.ordering.groups import Divider
from core.values.text import folded, folded_few, positions
from core.ways.choices.way import choices_of

NOBODY = -1


def _text(contest: Contest, column: Divider) -> pl.Series:
    """What the unranked chose does not matter."""
    ranked, text = contest.ranking.ranked, column.text(arrays.indices(len(contest.frame)))
    return text if ranked.all() else arrays.null_unless(text, ranked)


def _listed(contest: Contest, column: Divider, names: pl.Series) -> Numbers:
    spellings, items = items_in(_text(contest, column), contest.all_rules.blank_marks, names)
    items = items.with_columns(team=positions(items["folded"], names))
    unknown = items.filter(pl.col("team").is_null())

    def describe(index: int) -> Message:
        typed = unknown.filter(pl.col("spelling") == spellings[index])["typed"][0]
        hint = suggestion(typed, [team.name for team in contest.rules.teams])
        return msg("there is no team “{name}”. {hint}", name=excerpt(typed), hint=hint)

    if len(unknown):
        is_faulty = spellings.is_in(unknown["spelling"].implode()).fill_null(False)
        contest.findings.mark(contest.frame, column.key[1], is_faulty, describe)
    items, empty = items.drop_nulls("team"), arrays.extremes(spellings)[1] + 1
    table = np.full((empty + 1, arrays.extremes(items["turn"])[1] + 1), NOBODY, np.int32)
    table[items["spelling"].to_numpy(), items["turn"].to_numpy()] = items["team"].to_numpy()
    return table.take(spellings.fill_null(empty).to_numpy(), axis=0)


def _repeated(
    contest: Contest, chosen: Numbers, repeats: Numbers, names: list[str], index: int
) -> Problem:
    at = int(repeats[index].argmax())
    team = excerpt(contest.rules.teams[chosen[index, at]].name)
    text = msg("“{team}” is chosen twice, and counts where it first stands.", team=team)
    return contest.frame.problem(index, names[at], text)


def _from_lists(contest: Contest, columns: list[Divider]) -> Numbers:
    teams = folded(pl.Series([team.name for team in contest.rules.teams]))
    parts = [_listed(contest, column, teams) for column in columns]
    names = [c.key[1] for c, part in zip(columns, parts, strict=True) for _ in range(part.shape[1])]
    chosen = np.asfortranarray(np.hstack(parts))
    repeats = np.zeros_like(chosen, bool)
    for at in range(1, chosen.shape[1]):
        checkpoint()
        is_earlier = (chosen[:, :at] == chosen[:, at : at + 1]).any(axis=1)
        repeats[:, at] = is_earlier & (chosen[:, at] != NOBODY)
    twice = np.flatnonzero(repeats.any(axis=1)).tolist()
    contest.findings.warn_each(twice, partial(_repeated, contest, chosen, repeats, names))
    chosen[repeats] = NOBODY
    chosen = np.ascontiguousarray(chosen)
    has_gap = np.flatnonzero(((chosen[:, :-1] == NOBODY) & (chosen[:, 1:] != NOBODY)).any(axis=1))
    closed = np.argsort(chosen[has_gap] == NOBODY, axis=1, kind="stable")
    chosen[has_gap] = np.take_along_axis(chosen[has_gap], closed, axis=1)
    return chosen


def _from_grid(contest: Contest, columns: list[Divider]) -> Numbers:
    frame, last, parts = contest.frame, np.iinfo(np.int32).max, []
    blanks = folded(pl.Series(["", *contest.all_rules.blank_marks])).implode()
    wrong = msg("a grid of choices holds 1, 2, 3 and so on. Correct the cell, or empty it.")
    for column in columns:
        checkpoint()
        text = _text(contest, column).fill_null("")
        is_blank = folded_few(text).is_in(blanks)
        number = text.str.extract(r"^0*([1-9][0-9]{0,8})(?:[.,]0+)?[^0-9]*$").cast(pl.Int32)
        contest.findings.mark(frame, column.key[1], number.is_null() & ~is_blank, lambda _: wrong)
        parts.append(arrays.null_unless(number, ~is_blank).fill_null(last).to_numpy())
    numbers = np.column_stack(parts)
    teams = np.argsort(numbers, axis=1, kind="stable").astype(np.int32)
    numbers = np.take_along_axis(numbers, teams, axis=1)
    is_equal = (numbers[:, 1:] == numbers[:, :-1]) & (numbers[:, 1:] != last)

    def describe(index: int) -> Problem:
        at = int(is_equal[index].argmax())
        first, second = (columns[team].key[1] for team in teams[index, at : at + 2])
        text = msg("“{other}” has the same number. Give each choice its own.", other=excerpt(first))
        return frame.problem(index, second, text)

    contest.findings.fault_each(np.flatnonzero(is_equal.any(axis=1)).tolist(), describe)
    width = int((numbers != last).sum(axis=1).max(initial=1))
    return np.where(numbers == last, NOBODY, teams)[:, :width]


def read_choices(contest: Contest) -> Numbers:
    rules = choices_of(contest.rules)
    columns = list(map(contest.calculator.divider, rules.columns))
    return (_from_grid if rules.is_grid else _from_lists)(contest, columns)
