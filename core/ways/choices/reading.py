"""Reads each candidate's choices: a row of team numbers, best first, and then `NOBODY`."""

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from core.allocation.lists import items_in
from core.allocation.model import Contest
from core.allocation.solving import Numbers
from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Problem, suggestion
from core.base.progress import checkpoint
from core.ordering.groups import Divider
from core.rules.model import StandingRules, Team
from core.values.text import folded, folded_few, positions
from core.ways.choices.way import choices_of

NOBODY = -1
_NOT_CHOSEN = np.iinfo(np.int32).max
"""What an empty cell of a grid counts as, so that it sorts last."""
GRID_NUMBER = r"^0*([1-9][0-9]{0,8})(?:[.,]0+)?[^0-9]*$"
"""Such as 2, 2.0 or 2nd choice."""


def read_choices(contest: Contest) -> Numbers:
    rules = choices_of(contest.rules)
    columns = list(map(contest.calculator.divider, rules.columns))
    if rules.is_grid:
        return _from_grid(contest, columns)
    return _from_lists(contest, columns)


def slot_numbers(teams: Sequence[Team]) -> Numbers:
    """For each team, the number of the first of its slot. Those with no slot count as one."""
    slots = [fold(team.slot) for team in teams]
    return np.array([slots.index(slot) for slot in slots])


def lists_of_teams(rules: StandingRules) -> Numbers:
    """A number for each team. Choices are numbered among the teams that have the same."""
    if not choices_of(rules).per_slot:
        return np.zeros(len(rules.teams), int)
    return slot_numbers(rules.teams)


def _subjects_under(header: str, teams: Sequence[Team]) -> dict[str, int]:
    """Under a header that names one slot, a folded subject stands for its one team there."""
    slots = {fold(team.slot) for team in teams if team.slot}
    named = [slot for slot in slots if re.search(rf"(?<!\w){re.escape(slot)}(?!\w)", fold(header))]
    found: dict[str, list[int]] = {}
    for number, team in enumerate(teams):
        if team.subject and named == [fold(team.slot)]:
            found.setdefault(fold(team.subject), []).append(number)
    return {subject: numbers[0] for subject, numbers in found.items() if len(numbers) == 1}


def _text(contest: Contest, column: Divider) -> pl.Series:
    """What the unranked chose does not matter."""
    ranked = contest.ranking.ranked
    text = column.text(arrays.indices(len(contest.frame)))
    return text if ranked.all() else arrays.null_unless(text, ranked)


def _from_lists(contest: Contest, columns: list[Divider]) -> Numbers:
    """For cells that name teams."""
    team_names = folded(pl.Series([team.name for team in contest.rules.teams]))
    tables = []
    sources: list[str] = []
    for column in columns:
        tables.append(_listed(contest, column, team_names))
        sources += [column.key[1]] * tables[-1].shape[1]
    chosen = np.asfortranarray(np.hstack(tables))  # it is compared column by column
    _drop_repeats(contest, chosen, sources)
    return _without_gaps(np.ascontiguousarray(chosen))


def _listed(contest: Contest, column: Divider, team_names: pl.Series) -> Numbers:
    """The teams that one column names. It is as wide as the cell that names the most."""
    spellings, items = items_in(_text(contest, column), contest.all_rules.blank_marks, team_names)
    items = items.with_columns(team=positions(items["folded"], team_names))
    if subjects := _subjects_under(column.key[1], contest.rules.teams):
        by_subject = pl.col("folded").replace_strict(subjects, default=None)
        items = items.with_columns(team=pl.coalesce("team", by_subject))
    unknown = items.filter(pl.col("team").is_null())

    def describe(index: int) -> Message:
        typed = unknown.filter(pl.col("spelling") == spellings[index])["typed"][0]
        hint = suggestion(typed, [team.name for team in contest.rules.teams])
        return msg("there is no team “{name}”. {hint}", name=excerpt(typed), hint=hint)

    if len(unknown):
        is_faulty = spellings.is_in(unknown["spelling"].implode()).fill_null(False)
        contest.findings.mark(contest.frame, column.key[1], is_faulty, describe)
    items = items.drop_nulls("team")
    empty_cell = arrays.extremes(spellings)[1] + 1
    width = arrays.extremes(items["turn"])[1] + 1
    by_spelling = np.full((empty_cell + 1, width), NOBODY, np.int32)
    by_spelling[items["spelling"].to_numpy(), items["turn"].to_numpy()] = items["team"].to_numpy()
    return by_spelling.take(spellings.fill_null(empty_cell).to_numpy(), axis=0)


def _drop_repeats(contest: Contest, chosen: Numbers, sources: list[str]) -> None:
    """`sources` has the roster's column for each of `chosen`'s, for the warnings."""
    is_repeat = np.zeros_like(chosen, bool)
    for turn in range(1, chosen.shape[1]):
        checkpoint()
        is_earlier = (chosen[:, :turn] == chosen[:, turn : turn + 1]).any(axis=1)
        is_repeat[:, turn] = is_earlier & (chosen[:, turn] != NOBODY)

    def describe(index: int) -> Problem:
        turn = int(is_repeat[index].argmax())
        team = excerpt(contest.rules.teams[chosen[index, turn]].name)
        text = msg("“{team}” is chosen twice, and counts where it first stands.", team=team)
        return contest.frame.problem(index, sources[turn], text)

    contest.findings.warn_each(np.flatnonzero(is_repeat.any(axis=1)).tolist(), describe)
    chosen[is_repeat] = NOBODY


def _without_gaps(chosen: Numbers) -> Numbers:
    """Later choices move up past an empty one."""
    is_gap = (chosen[:, :-1] == NOBODY) & (chosen[:, 1:] != NOBODY)
    rows = np.flatnonzero(is_gap.any(axis=1))
    filled_first = np.argsort(chosen[rows] == NOBODY, axis=1, kind="stable")
    chosen[rows] = np.take_along_axis(chosen[rows], filled_first, axis=1)
    return chosen


def _from_grid(contest: Contest, columns: list[Divider]) -> Numbers:
    """For a column for each team, in which candidates number their choices."""
    numbers = np.column_stack([_grid_numbers(contest, column) for column in columns])
    lists = lists_of_teams(contest.rules)
    teams = np.lexsort((np.broadcast_to(lists, numbers.shape), numbers)).astype(np.int32)
    numbers = np.take_along_axis(numbers, teams, axis=1)
    is_chosen = numbers != _NOT_CHOSEN
    equals_next = (numbers[:, 1:] == numbers[:, :-1]) & is_chosen[:, 1:]
    equals_next &= lists[teams[:, 1:]] == lists[teams[:, :-1]]

    def describe(index: int) -> Problem:
        turn = int(equals_next[index].argmax())
        first, second = (columns[team].key[1] for team in teams[index, turn : turn + 2])
        text = msg("“{other}” has the same number. Give each choice its own.", other=excerpt(first))
        return contest.frame.problem(index, second, text)

    contest.findings.fault_each(np.flatnonzero(equals_next.any(axis=1)).tolist(), describe)
    width = int(is_chosen.sum(axis=1).max(initial=1))
    return np.where(is_chosen, teams, NOBODY)[:, :width]


def _grid_numbers(contest: Contest, column: Divider) -> Numbers:
    checkpoint()
    text = _text(contest, column).fill_null("")
    blanks = folded(pl.Series(["", *contest.all_rules.blank_marks]))
    is_blank = folded_few(text).is_in(blanks.implode())
    number = text.str.extract(GRID_NUMBER).cast(pl.Int32)
    wrong = msg("a grid of choices holds 1, 2, 3 and so on. Correct the cell, or empty it.")
    is_wrong = number.is_null() & ~is_blank
    contest.findings.mark(contest.frame, column.key[1], is_wrong, lambda _: wrong)
    return arrays.null_unless(number, ~is_blank).fill_null(_NOT_CHOSEN).to_numpy()
