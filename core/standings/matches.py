"""Reads rows as matches, each of which is a member of both its sides. A bye has only one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, msg
from core.base.problems import Problem
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.frames.findings import FindingsLog
from core.standings.plan import Plan
from core.standings.scope import Members, Scope
from core.values.match_result import PER_GOAL, bare_spelling, read_result
from core.values.text import folded, folded_few, positions

_NOT_YET_PLAYED = ("", "-", "–")


@dataclass(frozen=True, eq=False)
class Matches:
    """An entry for each side of each row, one after the other. A side that is a bye has none."""

    rows: pl.Series
    sides: pl.Series
    is_played: pl.Series
    opponents: pl.Series
    """The other side's entry; null for a bye."""
    scored: Ratio | None
    conceded: Ratio | None

    def members(self, source: Scope, owners: pl.Series) -> Members:
        opponents = owners.gather(self.opponents)
        everyone = Members(source, self.rows, owners, self.scored, self.conceded, opponents)
        return everyone.gather(self.is_played.arg_true())


@dataclass(frozen=True, eq=False)
class _Results:
    """What each row says of how its match ended."""

    is_played: pl.Series
    is_empty: pl.Series
    """Nothing is written, not even a mark for a blank."""
    goals: list[Ratio]
    """The first side's and the second's; none if the rules name no result."""


def _is_among(text: pl.Series, spellings: Iterable[str]) -> pl.Series:
    """An empty cell is spelt ''."""
    wanted = folded(pl.Series(list(spellings), dtype=pl.String))
    return folded_few(text.fill_null("")).is_in(wanted.implode())


def _is_bye(sides: pl.Series, byes: Sequence[str]) -> pl.Series:
    """Punctuation round the word does not matter, as in "(bye)", or a full stop after it."""
    distinct = sides.unique().drop_nulls()
    words = distinct.str.replace(r"^\W*(\w.*?)\W*$", "${1}")
    dressed = distinct.filter(_is_among(words, byes))
    return _is_among(sides, [*byes, *dressed])


def _split_results(text: pl.Series, spellings: Iterable[tuple[str, str]]) -> list[Ratio]:
    """Each side's goals; blank where the text is no result. `spellings` are the rules' own."""
    meanings = {bare_spelling(spelling): meaning for spelling, meaning in spellings}
    distinct = text.unique().drop_nulls()
    results = [read_result(meanings.get(bare_spelling(cell), cell)) for cell in distinct]
    index = positions(text, distinct)
    goals = []
    for side in (0, 1):
        thousandths = Ints.of([None if result is None else result[side] for result in results])
        goals.append(Ratio(thousandths, whole(PER_GOAL)).gather(index))
    return goals


def _name(node: fx.Node) -> str:
    assert isinstance(node, fx.Ref)
    return node.name


class _MatchReader:
    """Every series here has an item for each of `rows`, until `_entries` makes two of each."""

    def __init__(
        self, source: Scope, plan: Plan, rows: pl.Series, log: FindingsLog, cache: Cache
    ) -> None:
        assert plan.rules.derivation
        self._source = source
        self._derivation = plan.rules.derivation
        self._rows = rows
        self._log = log
        self._cache = cache
        self._side_nodes = [plan.nodes[formula] for formula in self._derivation.sides]
        self._result_nodes = [plan.nodes[formula] for formula in self._derivation.scored]

    def _text(self, node: fx.Node) -> pl.Series:
        return self._source.divider(node, self._cache).text(self._rows)

    def _numbers(self, node: fx.Node) -> Ratio:
        numbers = self._source.scores if isinstance(node, fx.ScoreRef) else self._source.columns
        return numbers[_name(node)].gather(self._rows)

    def _mark(self, node: fx.Node, mask: pl.Series, text: Message) -> None:
        if mask.any():
            frame = self._source.frame
            faulty = arrays.flags(False, len(frame)).scatter(self._rows.filter(mask), True)
            self._log.mark(frame, _name(node), faulty, lambda _: text)

    def _from_one_column(self, node: fx.Node) -> _Results:
        text = self._text(node)
        goals = _split_results(text, self._derivation.results)
        is_result = ~goals[0].is_blank()
        is_blank = _is_among(text, [*_NOT_YET_PLAYED, *self._source.all_rules.blank_marks])
        wrong = msg(
            "this is not a whole result. Write it as 2-1 or ½-½, or leave it empty if the match "
            "is not yet played. The rules can give other spellings, such as +/- for a forfeit."
        )
        self._mark(node, ~is_result & ~is_blank, wrong)
        return _Results(is_result, text.is_null(), goals)

    def _from_two_columns(self, first: fx.Node, second: fx.Node) -> _Results:
        goals = [self._numbers(first), self._numbers(second)]
        is_played = ~(goals[0].is_blank() & goals[1].is_blank())
        half = msg(
            "this is half a result. Fill in both sides' scores, or neither if the match is not "
            "yet played."
        )
        self._mark(first, is_played & goals[0].is_blank(), half)
        self._mark(second, is_played & goals[1].is_blank(), half)
        is_empty = self._text(first).is_null() & self._text(second).is_null()
        return _Results(is_played, is_empty, goals)

    def _results(self) -> _Results:
        if len(self._result_nodes) == 1:
            return self._from_one_column(*self._result_nodes)
        if len(self._result_nodes) == 2:
            return self._from_two_columns(*self._result_nodes)
        is_played = arrays.flags(True, len(self._rows))
        return _Results(is_played, ~is_played, [])

    def _check_sides(
        self, names: list[pl.Series], byes: list[pl.Series], is_played: pl.Series
    ) -> None:
        home, away = names
        is_nobodys = is_played & home.is_null() & away.is_null()
        missing = msg("the cell is empty, but a match needs both its sides.")
        for node, name, is_bye in zip(self._side_nodes, names, byes, strict=True):
            self._mark(node, (name.is_null() & ~is_bye) | is_nobodys, missing)
        is_same = (folded_few(home) == folded_few(away)).fill_null(False)
        itself = msg("a side cannot play against itself. Correct one of the two.")
        self._mark(self._side_nodes[1], is_same & ~byes[0], itself)

    def _warn_of_empty_byes(self, names: list[pl.Series], is_empty_bye: pl.Series) -> None:
        """A rest day and a free point that nobody typed look the same."""

        def describe(position: int) -> Problem:
            text = msg(
                "the bye in “{match}” has no result, so it scores nothing. Write the result that "
                "it is worth, or a dash for none.",
                match=" – ".join(name[position] for name in names if name[position]),
            )
            column = _name(self._result_nodes[0])
            return self._source.frame.problem(self._rows[position], column, text)

        self._log.warn_each(arrays.true_rows(is_empty_bye), describe)

    def read(self) -> Matches:
        results = self._results()
        names = [self._text(node) for node in self._side_nodes]
        byes = [_is_bye(name, self._derivation.byes) for name in names]
        self._check_sides(names, byes, results.is_played)
        if results.is_played.any():
            self._warn_of_empty_byes(names, (byes[0] ^ byes[1]) & results.is_empty)
        return self._entries(names, byes, results)

    def _entries(self, names: list[pl.Series], byes: list[pl.Series], results: _Results) -> Matches:
        """The second side's column is stacked under the first's, and each entry picks from that."""
        count = len(self._rows)
        turns = arrays.indices(2 * count)
        side = turns // 2 + (turns & 1) * count  # 0, count, 1, count + 1, and so on
        side = side.filter(~arrays.join(byes).gather(side))
        opponent = (side + count) % max(2 * count, 1)
        match = side % max(count, 1)
        entries = arrays.repeat(None, 2 * count, pl.UInt32).scatter(side, arrays.indices(len(side)))
        goals = Ratio.concat(results.goals) if results.goals else None
        return Matches(
            rows=self._rows.gather(match),
            sides=arrays.join(names).gather(side),
            is_played=results.is_played.gather(match),
            opponents=entries.gather(opponent),
            scored=None if goals is None else goals.gather(side),
            conceded=None if goals is None else goals.gather(opponent),
        )


def read_matches(
    source: Scope, plan: Plan, rows: pl.Series, log: FindingsLog, cache: Cache
) -> Matches:
    return _MatchReader(source, plan, rows, log, cache).read()
