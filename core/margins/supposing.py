"""Works formulas and bands out for candidates who are supposed to have other marks or ranks."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.formulas.calculating import calculate
from core.formulas.value import Value, as_truth, stretched
from core.margins.outcomes import NONE, Flags, Numbers, as_flags, as_numbers, as_rows
from core.rules.model import Band, Formula, Score
from core.standings import bands
from core.standings.rows import Rows
from core.standings.scope import names_at
from core.standings.score_values import has_too_many_digits, score_value
from core.standings.standing import Standing


@dataclass(frozen=True, eq=False)
class Position:
    """What `rank()`, `tied()` and `entrants()` are to give."""

    ranks: Numbers
    tied: Numbers
    entrants: Numbers


class Supposed(Rows):
    """A candidate may be here many times, each time with other figures."""

    def __init__(self, standing: Standing, indices: Numbers, cache: Cache) -> None:
        self.rows = as_rows(indices)
        super().__init__(standing, self.rows, {}, cache)
        self._standing = standing
        self.position: Position
        """To be set before a band or a team's condition is worked out."""
        self.band_numbers: Numbers
        """To be set before a team's condition is worked out."""
        self._has_failed = np.zeros(self.count, np.bool_)

    def fail(self, mask: pl.Series, why: Message) -> None:
        self._has_failed |= as_flags(mask)

    def take_failures(self) -> Flags:
        """For whom a formula has failed since this was last asked."""
        has_failed = self._has_failed
        self._has_failed = np.zeros(self.count, np.bool_)
        return has_failed

    def sort_value(self, node: fx.Node, active: pl.Series) -> Value:
        value = self.what_if.get((type(node), node.name)) if isinstance(node, fx.Ref) else None
        if value is None:
            return super().sort_value(node, active)
        return value if isinstance(value, Ratio) else arrays.null_unless(value, value != "")

    def ranks(self) -> Ratio:
        return Ratio.integers(pl.Series(self.position.ranks))

    def tie_sizes(self) -> Ratio:
        return Ratio.integers(pl.Series(self.position.tied))

    def ranked_counts(self) -> Ratio:
        return Ratio.integers(pl.Series(self.position.entrants))

    def bands(self) -> pl.Series:
        names = ["", *(band.name for band in self._standing.rules.bands)]
        return names_at(names, as_rows(self.band_numbers + 1), arrays.indices(self.count))

    def score_again(self, score: Score) -> None:
        value = stretched(score_value(self._standing.plan, score, self), self.count)
        self.what_if[fx.ScoreRef, score.name] = value
        too_long = has_too_many_digits(score, value) if isinstance(value, Ratio) else None
        if too_long is not None:
            self._has_failed |= as_flags(too_long)

    def test(self, condition: Formula, active: Flags) -> Flags:
        holds = as_truth(calculate(self._standing.plan.nodes[condition], self, pl.Series(active)))
        return active & as_flags(holds)


class _BandTest:
    """One band, with what its `top`, `ties` and `line` come to in each group."""

    def __init__(self, standing: Standing, band: Band) -> None:
        self._standing = standing
        self._band = band
        self._groups = as_numbers(standing.groups.every())
        self._entrants = as_numbers(standing.ranking.entrants)

    @cached_property
    def _places(self) -> Numbers:
        """By group: the places that `top` takes in, today and with one entrant fewer."""
        assert self._band.top
        figures = bands.in_groups(self._standing, self._band.top, range(len(self._entrants)))
        places = np.zeros((len(figures), 2), np.int64)
        for group, (figure, count) in enumerate(zip(figures, self._entrants.tolist(), strict=True)):
            if figure:
                places[group] = [bands.places_among(figure, count - fewer) for fewer in (0, 1)]
        return places

    @cached_property
    def _takes_ties(self) -> Flags:
        return bands.takes_ties_by_group(self._standing, self._band).to_numpy()

    @cached_property
    def _lines(self) -> Ratio:
        assert self._band.line
        return bands.line_by_entrant(self._standing, self._band.line).stretched(len(self._groups))

    @cached_property
    def _is_free_of_top(self) -> Flags:
        return bands.free_by_group(self._standing, self._band.top).to_numpy()

    @cached_property
    def _is_free_of_line(self) -> Flags:
        return bands.free_by_group(self._standing, self._band.line).to_numpy()

    def _is_in_top(self, entrants: Supposed, groups: Numbers) -> Flags:
        position = entrants.position
        last_of_tie = position.ranks + position.tied - 1
        deciding_place = np.where(self._takes_ties[groups], position.ranks, last_of_tie)
        places: Numbers = self._places[groups, self._entrants[groups] - position.entrants]
        return deciding_place <= places

    def met_by(self, entrants: Supposed, first_key: Ratio | None, waiting: Flags) -> Flags:
        groups = self._groups[entrants.rows.to_numpy()]
        meets = waiting
        if self._band.top:
            meets = meets & (self._is_in_top(entrants, groups) | self._is_free_of_top[groups])
        if self._band.line:
            assert first_key is not None
            comparison = operator.ge if self._standing.rules.order[0].descending else operator.le
            lines = self._lines.gather(entrants.rows)
            reaches = first_key.compare(comparison, lines).to_numpy()
            meets = meets & (reaches | self._is_free_of_line[groups])
        if self._band.when:
            meets = entrants.test(self._band.when, meets)
        return meets


@dataclass(frozen=True, eq=False)
class Terms:
    """All that the rules say of some entrants, once their ranks are known."""

    bands: Numbers
    has_fault: Flags
    """Their band cannot be worked out."""
    conditions: Numbers
    """A column for each condition of the teams: 0 if it is false, 1 if true, more if it fails."""


class Judge:
    """Gives the bands as `standings.bands` does, and tests the teams' conditions."""

    def __init__(self, standing: Standing) -> None:
        rules = standing.rules
        self._tests = [_BandTest(standing, band) for band in rules.bands]
        self._conditions: Sequence[Formula] = [
            formula for team in rules.teams for formula in team.conditions()
        ]

    def terms(self, entrants: Supposed, first_key: Ratio | None, is_ranked: Flags) -> Terms:
        numbers = np.full(entrants.count, NONE)
        for number, test in enumerate(self._tests):
            numbers[test.met_by(entrants, first_key, is_ranked & (numbers == NONE))] = number
        has_fault = entrants.take_failures()
        entrants.band_numbers = numbers
        conditions = np.zeros((entrants.count, len(self._conditions)), np.int64)
        for column, condition in enumerate(self._conditions):
            conditions[:, column] = entrants.test(condition, is_ranked)
            conditions[:, column] += 2 * entrants.take_failures()
        return Terms(numbers, has_fault, conditions)
