"""What a candidate would have needed in one cell to get a seat.

Formulas can be anything, so values are tried by ranking again: each step nearby, then ever
wider strides, with a bisection wherever two strides give different outcomes. No stride passes
over a turning point.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from core.allocation.model import Outcome
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import fault, suggestion
from core.exact.digits import fraction_text
from core.explain.steps import result_with, steps_in_one
from core.explain.turning_points import turning_points
from core.project.joined import by_candidate
from core.standings.evaluate import evaluate
from core.standings.result import Result
from core.standings.standing import Standing
from core.values.kinds import Kind
from core.values.number import lenient_numbers

_SMALL_ROSTER = 2_000
"""Up to this size a trial is cheap, so strides start with single steps and grow more slowly."""
_SHORT_RANGE = 300
"""In a small roster, every value is tried of a column that has no more steps than this."""
_SINGLE_STEPS = 30
"""Of a longer range, this many are tried each way. More would miss less, at a ranking each."""
_SCANNED_STEPS = 20_000
"""How far each way turning points are looked for. The scan's time and memory grow with it."""
_MOST_TURNS = 200
"""Only the nearest turning points end a stride, as each of them costs a ranking."""
_FARTHEST = 10**6
"""Without a min or max, the search ends at this many times the column's largest value."""


def number_columns(standing: Standing) -> list[str]:
    """The columns that can be varied. Those that the first sort key depends on come first."""
    plan = standing.plan
    rules = standing.rules
    if standing.derived_from or rules.way.is_drawn:
        return []
    nodes = (plan.nodes[key.formula] for key in rules.order[:1])
    deciding = {name for node in nodes for name in plan.columns_behind(node)}
    names = [name for name, typed in standing.frame.typed.items() if typed.type.kind is Kind.NUMBER]
    names = [name for name in names if not standing.frame.is_looked_up(name)]
    names = [name for name in names if name not in standing.corrections]
    return sorted(names, key=lambda name: name not in deciding)


def why_unknown(standing: Standing, column: str) -> Message | None:
    """Why no value can be worked out for this column, if that is so."""
    worked = standing.of_unknown_effect.get(column)
    if worked is None:
        return None
    return msg(
        "This cannot be worked out: “{mark}” counts through “{column}”, whose formula only the "
        "sheet has.",
        mark=excerpt(column),
        column=excerpt(worked),
    )


def find_question(standing: Standing, team: str, column: str) -> tuple[int, str]:
    """The number of the team and the name of the column that the user asks about."""
    if standing.derived_from:
        raise fault(msg("only a cell of the roster's own standing can be varied."))
    teams = [fold(known.name) for known in standing.rules.teams]
    if fold(team) not in teams:
        hint = suggestion(team, [known.name for known in standing.rules.teams]) if teams else ""
        raise fault(msg("there is no team “{name}”. {hint}", name=excerpt(team), hint=hint))
    name = standing.frame.find(column) or standing.frame.find(unbracketed(column))
    if why := why_unknown(standing, name or ""):
        raise fault(why)
    if name not in number_columns(standing):
        hint = suggestion(column, number_columns(standing))
        text = msg(
            "“{name}” is not a number column of the rules. {hint}", name=excerpt(column), hint=hint
        )
        raise fault(text)
    return teams.index(fold(team)), name or ""


class _Search:
    """Tries values in one cell. They are counted in steps, of which `unit` make 1."""

    def __init__(self, result: Result, index: int, team: int, column: str) -> None:
        standing = result.standing(result.roster.name)
        self._result = result
        self._standing = standing
        self._index = index
        self._team = team
        self._column = column
        typed = standing.frame.typed[column]
        spec = typed.spec
        self.unit = steps_in_one(typed)
        far = _FARTHEST * max(typed.value.num.bound, self.unit)
        self.least = -far if spec.min is None else math.ceil(spec.min * self.unit)
        self.most = far if spec.max is None else math.floor(spec.max * self.unit)
        self.today = (standing.columns[column][index] or Fraction(0)) * self.unit
        self._cache = Cache()
        self._seen: dict[int, tuple[Outcome, ...]] = {}

    def _outcomes_in(self, result: Result) -> tuple[Outcome, ...]:
        allocation = None if result.error else result.standing(self._standing.name).allocation
        if not allocation:
            return ()
        earlier = range(self._team if self._standing.rules.way.is_selection else 0)
        return tuple(allocation.outcome(self._index, team) for team in (*earlier, self._team))

    def _try(self, steps: int) -> tuple[Outcome, ...]:
        """A seat by a decision is not earned by the value, so it must also be won without."""
        value = Fraction(steps, self.unit)
        result = result_with(self._result, self._index, self._column, value, self._cache)
        outcomes = self._outcomes_in(result)
        if Outcome.SELECTED not in outcomes[-1:]:
            return outcomes
        allocation = result.standing(self._standing.name).allocation
        assert allocation
        helping = [tie.decision for tie in allocation.decided if self._index in tie.contenders]
        if not helping:
            return outcomes
        project = by_candidate(result.project, result.roster)
        others = tuple(decision for decision in project.decisions if decision not in helping)
        return self._outcomes_in(evaluate(replace(project, decisions=others), self._cache))

    def outcomes(self, steps: int) -> tuple[Outcome, ...]:
        """For the teams up to the one wanted; none if the value gives a fault."""
        if steps not in self._seen:
            self._seen[steps] = self._try(steps)
        return self._seen[steps]

    def _first_between(self, near: int, far: int) -> int | None:
        """The nearest value after `near`, up to `far`, that gives the seat."""
        if abs(far - near) <= 1:
            return far if Outcome.SELECTED in self.outcomes(far)[-1:] else None
        if self.outcomes(near) == self.outcomes(far):
            return None
        middle = (near + far) // 2
        hit = self._first_between(near, middle)
        return self._first_between(middle, far) if hit is None else hit

    @cached_property
    def _turns(self) -> set[int]:
        middle = min(max(math.floor(self.today), self.least), self.most)
        steps = range(
            max(self.least, middle - _SCANNED_STEPS), min(self.most, middle + _SCANNED_STEPS) + 1
        )
        turns = turning_points(self._standing, self._index, self._column, steps, self.unit)
        turns = {*turns, *self._steps_in_lookups()}
        return set(sorted(turns, key=lambda step: (abs(step - middle), step))[:_MOST_TURNS])

    def _steps_in_lookups(self) -> Iterator[int]:
        """Each row that the column can match may give another outcome."""
        for matched in self._result.roster.lookups:
            if self._column in matched.on:
                keys = lenient_numbers(matched.keys[matched.on.index(self._column)]).value
                yield from (int(key * self.unit) for key in keys.fractions() if key is not None)

    def _stride(self, gone: int) -> int:
        """How many steps to take next, after so many."""
        if len(self._standing.frame) > _SMALL_ROSTER:
            return max(1, gone)
        is_short = self.most - self.least <= _SHORT_RANGE
        single_steps = _SHORT_RANGE if is_short else _SINGLE_STEPS
        return 1 if gone < single_steps else gone // 2

    def outward(self, direction: int) -> Iterator[tuple[Fraction, int | None]]:
        """A galloping search: after each stride, how far it has got, and any value that works."""
        start = math.ceil(self.today) if direction > 0 else math.floor(self.today)
        start = min(max(start, self.least), self.most)
        end = self.most if direction > 0 else self.least
        near = start
        yield abs(near - self.today), self._first_between(near, near)
        while near != end:
            distances = [(turn - near) * direction for turn in self._turns]
            turns_ahead = [distance for distance in distances if distance > 0]
            stride = min(self._stride(abs(near - start)), abs(end - near), *turns_ahead)
            far = near + direction * stride
            yield abs(far - self.today), self._first_between(near, far)
            near = far


def needed(result: Result, index: int, team: int, column: str) -> str | None:
    """The value nearest to today's that gives the seat with no decision; the higher of two."""
    allocation = result.standing(result.roster.name).allocation
    if allocation and allocation.decliner(index):
        return None
    search = _Search(result, index, team, column)
    if search.least > search.most:
        return None
    # The search upwards and the search downwards take turns: the one that is behind goes next.
    searches = {1: search.outward(1), -1: search.outward(-1)}
    reached = {1: Fraction(-1), -1: Fraction(-1)}
    hits: list[int] = []
    while searches:
        direction = min(searches, key=reached.__getitem__)
        if hits and reached[direction] >= min(abs(hit - search.today) for hit in hits):
            break
        distance, hit = next(searches[direction], (None, None))
        if hit is not None:
            hits.append(hit)
        if distance is None or hit is not None:
            del searches[direction]
        else:
            reached[direction] = distance
    best = min(hits, key=lambda hit: (abs(hit - search.today), -hit), default=None)
    return None if best is None else fraction_text(Fraction(best, search.unit))
