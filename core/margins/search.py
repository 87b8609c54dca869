"""Finds every close call, by trying ever more steps for each mark and weight."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from core.base.messages import Message, excerpt, msg
from core.base.problems import fault
from core.base.progress import checkpoint
from core.base.purposes import Purpose
from core.margins.copies import MarkCopies
from core.margins.editing import Editing
from core.margins.marks import MarkColumn, deciding_columns, furthest_trials, mark_columns
from core.margins.model import Calls, Margins
from core.margins.movers import Movers
from core.margins.outcomes import Flags, Numbers, joined_effects, renumbered
from core.margins.routes import Route, route_of
from core.margins.trials import Trials, Trier, Work
from core.margins.weights import WeightCopies, furthest_weight_trials, weights_of
from core.readers.purposes.samples import Form
from core.standings.result import Result
from core.standings.standing import Standing

_AT_ONCE = 2_000_000
"""Moves that are searched together. More take more memory, and share more fillings of teams."""


def why_none(standing: Standing) -> Message | None:
    """Why close calls cannot be found under these rules, if they cannot."""
    rules = standing.rules
    if not rules.way.is_selection:
        return msg(
            "close calls are found for bands and for teams that are filled from the top, but these "
            "rules have [{way}].",
            way=rules.way.key,
        )
    if not (rules.bands or rules.teams):
        return msg("close calls are about who gets a band or a team, and these rules have neither.")
    if name := next(_marks_read_as_text(standing), None):
        return msg(
            "“{name}” is only looked up, as text. To try other marks in it, declare it as a number "
            "column.",
            name=excerpt(name),
        )
    return None


def _marks_read_as_text(standing: Standing) -> Iterator[str]:
    frame = standing.frame
    on = (name for lookup in standing.all_rules.lookups for name in lookup.on)
    for name in filter(None, map(frame.find, on)):
        if name in deciding_columns(standing) and name not in frame.typed:
            guess = frame.guesses[name]
            if guess.purpose is Purpose.MARK and guess.sample.form is Form.NUMBERS:
                yield name


def _selected(calls: Calls, chosen: Numbers) -> Calls:
    """These of the calls, in this order."""
    new_numbers = np.full(len(calls), -1)
    new_numbers[chosen] = np.arange(len(chosen))
    effects = renumbered(calls.effects, new_numbers).filter(pl.col("trial") >= 0)
    return Calls(calls.trials[chosen], effects.sort("trial"))


def _joined(parts: Sequence[Calls]) -> Calls:
    """By row, then by column, and down before up."""
    tables = [np.empty((3, 0), np.int64)]
    effects = []
    count = 0
    for part in parts:
        tables.append(np.stack([part.trials.indices, part.trials.columns, part.trials.steps]))
        effects.append(part.effects.with_columns(pl.col("trial") + count))
        count += len(part)
    table = np.concatenate(tables, axis=1)
    return _selected(Calls(Trials(*table), joined_effects(effects)), np.lexsort(table[::-1]))


class _Search:
    """For each of the furthest trials, finds the fewest steps that way that change the outcome."""

    def __init__(self, result: Result, columns: Sequence[MarkColumn], work: Work) -> None:
        self._roster = result.roster
        self._columns = columns
        self._work = work

    def _takes_a_key(self, trials: Trials) -> Flags:
        """A number that is the candidates' key cannot become another candidate's."""
        is_taken = np.zeros(len(trials), np.bool_)
        for number, column in enumerate(self._columns):
            if column.name == self._roster.key:
                is_of_key = trials.columns == number
                keys = set(column.typed.value.fractions())
                values = column.values(trials[is_of_key]).fractions()
                is_taken[is_of_key] = [value in keys for value in values]
        return is_taken

    def _try(self, trier: Trier, furthest: Trials, distances: Numbers) -> tuple[Calls, Numbers]:
        """Tries each at these distances. Returns the nearest calls, and whose they are."""
        owners, tried = np.nonzero(distances <= abs(furthest.steps)[:, np.newaxis])
        trials = furthest[owners]
        trials = Trials(trials.indices, trials.columns, np.sign(trials.steps) * distances[tried])
        is_free = ~self._takes_a_key(trials)
        owners = owners[is_free]
        trials = trials[is_free]
        effects = trier.effects(trials)
        changing = np.unique(effects["trial"].to_numpy())
        settled, nearest = np.unique(owners[changing], return_index=True)
        self._work.advance(int((abs(furthest.steps[settled]) - distances[-1]).clip(0).sum()))
        return _selected(Calls(trials, effects), changing[nearest]), settled

    def nearest(self, trier: Trier, furthest: Trials) -> list[Calls]:
        """Several steps are tried at once, as far as that fills a batch and wastes little."""
        parts = []
        for start in range(0, len(furthest), _AT_ONCE):
            unsettled = furthest[start : start + _AT_ONCE]
            gone = 0
            while len(unsettled):
                stride = min(max(trier.batch // len(unsettled), 1), gone + 2)
                calls, settled = self._try(trier, unsettled, gone + 1 + np.arange(stride))
                parts.append(calls)
                gone += stride
                goes_on = abs(unsettled.steps) > gone
                goes_on[settled] = False
                unsettled = unsettled[goes_on]
        return parts


def _trier(route: Route, result: Result, columns: Sequence[MarkColumn], work: Work) -> Trier:
    if route is Route.MOVERS:
        return Movers(result, columns, work)
    if route is Route.EDITING:
        return Editing(result, columns, work)
    return MarkCopies(result, columns, work, is_group_enough=route is Route.COPIES_OF_GROUP)


def _mark_calls(result: Result, columns: Sequence[MarkColumn], within: int, work: Work) -> Calls:
    standing = result.standing(result.roster.name)
    by_route: dict[Route, list[int]] = {}
    for number, column in enumerate(columns):
        by_route.setdefault(route_of(standing, result.roster, column.name), []).append(number)
    tasks = []
    for route, numbers in by_route.items():
        checkpoint()
        trier = _trier(route, result, columns, work)
        furthest = furthest_trials(standing, columns, numbers, within)
        work.spend(int((trier.cost(furthest.indices) * abs(furthest.steps)).sum()))
        tasks.append((trier, furthest))
    work.expect(sum(int(abs(furthest.steps).sum()) for _, furthest in tasks))
    search = _Search(result, columns, work)
    return _joined([calls for task in tasks for calls in search.nearest(*task)])


def find_margins(result: Result, within: int = 1) -> Margins:
    """The close calls of the roster's own standing, in a result that has no fault."""
    standing = result.standing(result.roster.name)
    if reason := why_none(standing):
        raise fault(reason)
    work = Work()
    checkpoint(msg("Trying the marks"))
    columns = mark_columns(standing)
    marks = _mark_calls(result, columns, within, work)
    weights = weights_of(standing)
    furthest = furthest_weight_trials(standing, weights)
    weight_calls = []
    if len(furthest):
        checkpoint(msg("Trying the weights"))
        work.expect(int(abs(furthest.steps).sum()))
        search = _Search(result, [], work)
        weight_calls = search.nearest(WeightCopies(result, weights, work), furthest)
    changes = work.changes.table()
    return Margins(standing, within, columns, marks, weights, _joined(weight_calls), changes)
